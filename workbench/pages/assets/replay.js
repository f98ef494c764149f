// Steps through games. The game's own script comes first, and defines drawScene(box, scene, game, kit).
//
// A game is {label, caption, players: [[name, played by]], scenery, looks, causes: [[name, text]], firstTurn, views}.
// A view is {seat, steps}, and a step {turn, title, seat, scores, lines: [[text, cause]], scene}.
// Whatever a scene draws with a title can be tapped to read it and, unless it is an SVG rect, reached by keyboard.
// A pack's words only ever reach the page as text nodes and titles.
(() => {
  "use strict";

  const kit = drawingKit(), { html, svg, colour, badge } = kit;
  const DASHES = ["", "6 3", "2 2", "8 2 2 2", "4 4", "1 3", "10 3", "6 2 1 2 1 2"];
  const MILLISECONDS_A_STEP = 1400;

  const root = document.currentScript.previousElementSibling;
  const part = (selector) => root.querySelector(selector);
  const games = JSON.parse(part("script").textContent);
  const slider = part("input"), chooser = part("select"), playButton = part("[data-go=play]");
  let game, view, at, pieces, timer = null;

  function openGame(number) {
    pause();
    game = games[number];
    part(".tabs").querySelectorAll("button").forEach((tab, each) => tab.setAttribute("aria-pressed", each === number));
    part(".caption").textContent = game.caption;
    const viewName = ({ seat }) => (seat === null ? "everything" : `what ${game.players[seat][0]} saw`);
    chooser.replaceChildren(...game.views.map((each, value) => html("option", { value }, viewName(each))));
    chooser.disabled = game.views.length === 1;
    part(".seen-by").hidden = game.views.length === 1 && game.views[0].seat === null;
    view = game.views[0];
    slider.max = view.steps.length - 1;
    drawRace();
    show(view.steps.findIndex((step) => step.turn >= game.firstTurn));
  }

  function drawRace() {
    const { steps } = view, last = Math.max(steps.length - 1, 1);
    const top = steps.reduce((most, step) => Math.max(most, ...step.scores), 1);
    const bottom = steps.reduce((least, step) => Math.min(least, ...step.scores), 0);
    const height = (score) => 96 - (92 * (score - bottom)) / (top - bottom);
    const line = (_, seat) =>
      svg("path", {
        d: `M0 ${height(0)}${steps.map((step, x) => `H${x}V${height(step.scores[seat])}`).join("")}`,
        stroke: colour(seat),
        "stroke-dasharray": DASHES[seat % DASHES.length],
      });
    part(".race").setAttribute("viewBox", `0 0 ${last} 100`);
    part(".race").replaceChildren(...game.players.map(line), svg("path", { class: "now" }));
  }

  function show(number) {
    const { steps } = view;
    at = Math.max(0, Math.min(number, steps.length - 1));
    const step = steps[at];
    slider.value = at;
    slider.setAttribute("aria-valuetext", step.title);
    part(".now").setAttribute("d", `M${at} 0V100`);
    part(".counter").textContent = `Turn ${step.turn} of ${steps.at(-1).turn}`;
    for (const [go, isStuck] of Object.entries({ first: !at, back: !at, next: at === steps.length - 1, last: at === steps.length - 1 })) {
      part(`[data-go=${go}]`).setAttribute("aria-disabled", isStuck);
    }
    part(".scores").replaceChildren(...game.players.map((_, seat) => scoreOf(seat, step, steps[at - 1])));
    part(".words").replaceChildren(html("h3", {}, step.seat !== null && badge(step.seat), step.title), ...sentences(step));
    // On a phone the words scroll, and a battle or a scoring ends with its result.
    part(".words").scrollTop = at && step.seat === null ? part(".words").scrollHeight : 0;
    if (part(".scene").contains(document.activeElement)) root.focus({ preventScroll: true });
    part(".detail").textContent = "";
    part(".scene").replaceChildren();
    drawScene(part(".scene"), step.scene, game, { ...kit, active: step.seat, viewer: view.seat });
    pieces = [...part(".scene").querySelectorAll("[title], :has(> title):not(rect)")].filter((each) => each.getClientRects().length);
    // One stop for Tab, since a board can hold hundreds.
    pieces.forEach((piece, number) => (piece.tabIndex = number ? -1 : 0));
  }

  function describe({ target }) {
    const drawn = target.closest(":has(> title)")?.querySelector("title");
    part(".detail").textContent = drawn?.textContent ?? target.closest("[title]")?.title ?? "";
  }

  function scoreOf(seat, step, before) {
    const [name, playedBy] = game.players[seat], change = step.scores[seat] - (before ? before.scores[seat] : 0);
    return html(
      "li",
      { class: seat === step.seat && "active", style: `--seat: ${colour(seat)}` },
      html("span", { class: "who" }, badge(seat), name),
      html("b", {}, String(step.scores[seat]), change !== 0 && html("small", {}, ` ${change > 0 ? "+" : "−"}${Math.abs(change)}`)),
      html("span", { class: "played-by" }, playedBy),
    );
  }

  function sentences(step) {
    const blocks = [];
    step.lines.forEach(([text, cause], number) => {
      if (cause === null) return blocks.push(html("p", {}, text));
      if (step.lines[number - 1]?.[1] !== cause) {
        const [name, rule] = game.causes[cause];
        blocks.push(html("div", { class: "effect" }, html("p", { class: "rule" }, html("b", {}, name), " ", rule)));
      }
      return blocks.at(-1).append(html("p", {}, text));
    });
    return blocks;
  }

  function landmark(direction) {
    let number = at + direction;
    while (view.steps[number] && view.steps[number].seat !== null) number += direction;
    return number;
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    playButton.setAttribute("aria-pressed", false);
  }

  function playOrPause() {
    if (timer !== null) return pause();
    show(at === view.steps.length - 1 ? 0 : at + 1);
    playButton.setAttribute("aria-pressed", true);
    timer = setInterval(() => (at === view.steps.length - 1 ? pause() : show(at + 1)), MILLISECONDS_A_STEP);
  }

  const TARGETS = {
    first: () => 0,
    back: () => at - 1,
    next: () => at + 1,
    last: () => Infinity,
    earlier: () => landmark(-1),
    later: () => landmark(1),
  };
  const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", PageUp: "earlier", PageDown: "later", p: "play" };

  function go(where) {
    if (where === "play") return playOrPause();
    pause();
    show(TARGETS[where]());
  }

  // In a report the keys scroll the page as usual, until the reader clicks or tabs into a game.
  (document.body.classList.contains("one-replay") ? document : root).addEventListener("keydown", (event) => {
    const where = KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!where || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(where);
  });
  root.querySelectorAll("[data-go]").forEach((button) => button.addEventListener("click", () => go(button.dataset.go)));
  slider.addEventListener("input", () => {
    pause();
    show(Number(slider.value));
  });
  // A phone cannot hover, so a tap says what a piece is.
  part(".scene").addEventListener("click", describe);
  part(".scene").addEventListener("focusin", describe);
  part(".scene").addEventListener("keydown", (event) => {
    const onward = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!onward) return;
    event.preventDefault();
    pieces.at((pieces.indexOf(event.target) + onward) % pieces.length).focus();
  });
  chooser.addEventListener("change", () => {
    view = game.views[chooser.value];
    show(at);
  });
  games.forEach(({ label }, number) => {
    if (!label) return;
    const tab = html("button", { type: "button" }, label);
    tab.addEventListener("click", () => openGame(number));
    part(".tabs").append(tab);
  });
  openGame(0);
})();
