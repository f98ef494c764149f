// Draws a scene from `scenes.py`.
function drawScene(box, scene, game, { html, colour, ink, badge, dressed, active, viewer }) {
  const MOST_EMPTY_PLACES = 14;
  const { kinds, areas } = game.scenery;
  const nameOf = (seat) => game.players[seat][0];

  function token(spot, kind, placer = null, flags = "u") {
    const spec = kind === null ? null : kinds[kind], isUp = flags.includes("u"), seat = spec ? spec.seat : null;
    const classes = [
      "token",
      spec ? (seat === null ? "neutral" : "wizard") : "unseen",
      !isUp && "facedown",
      flags.includes("s") && "silenced",
      flags.includes("t") && "touched",
    ];
    const facts = [
      spec ? spec.name : "A token not seen",
      !isUp && "facedown",
      flags.includes("s") && "silenced",
      placer !== null && `placed by ${nameOf(placer)}`,
    ];
    const label = `${facts.filter(Boolean).join(", ")}. ${spec ? spec.text : ""}`.trim();
    const letters = Math.max(...(spec ? spec.name : "").split(/[\s-]/).map((word) => word.length), 1);
    const style = `--letters: ${Math.min(letters, 10)};${seat === null ? "" : `--seat: ${colour(seat)}; --on-seat: ${ink(seat)};`}`;
    return html(
      "li",
      { class: classes.filter(Boolean).join(" "), style: style + dressed(game.looks[`kind ${kind}`]), title: label, "aria-label": label, "data-spot": spot },
      html("span", { class: "name" }, spec ? spec.name : "?"),
      placer !== null && html("span", { class: "placer" }, badge(placer)),
    );
  }

  function result({ sums, winner }) {
    const sum = ([seat, support]) =>
      html("li", { class: seat === winner && "winner" }, badge(seat), `${nameOf(seat)} ${support}`, seat === winner && ": wins");
    // The instigator can win without being a contender.
    const unlisted = Number.isInteger(winner) && !sums.some(([seat]) => seat === winner);
    return html(
      "ul",
      { class: "sums" },
      unlisted && html("li", { class: "winner" }, badge(winner), `${nameOf(winner)}, the instigator: wins`),
      winner === null && html("li", { class: "winner" }, "Nobody wins"),
      sums.map(sum),
    );
  }

  function area([number, capacity, score, tokens, remarks]) {
    const battle = scene.battle?.area === number ? scene.battle : null, spec = areas[number];
    const empty = Math.max(0, Math.min(capacity - tokens.length, MOST_EMPTY_PLACES));
    return html(
      "div",
      { class: battle ? "area fought" : "area", style: dressed(game.looks[`area ${number}`]), "data-spot": `area ${number}` },
      html(
        "div",
        { class: "heading" },
        html("h4", {}, spec.name),
        html("span", { class: "filled" }, [`${tokens.length} of ${capacity}`, ...remarks].join(", ")),
        html("span", { class: "worth" }, `${score} ${Math.abs(score) === 1 ? "point" : "points"}`),
      ),
      battle && result(battle),
      spec.text && html("p", { class: "text" }, spec.text),
      html(
        "ul",
        { class: "tokens" },
        tokens.map((lying, at) => token(`lying ${number} ${at}`, ...lying)),
        Array.from({ length: empty }, () => html("li", { class: "token place", "aria-hidden": true })),
      ),
    );
  }

  function hand([held, about], seat) {
    return html(
      "div",
      { class: `hand${seat === active ? " active" : ""}${seat === viewer ? " own" : ""}`, style: `--holder: ${colour(seat)}`, "data-spot": `seat ${seat}` },
      html("p", {}, html("b", {}, badge(seat), nameOf(seat)), html("span", {}, about)),
      held.length ? html("ul", { class: "tokens" }, held.map((kind) => token(`hand ${seat} ${kind}`, kind))) : html("span", { class: "none" }, "Empty hand"),
    );
  }

  const piles = [["Deck", "draw token"], ["Discarded"], ["Areas", "draw area"]].map(([name, spot], pile) =>
    html("span", { class: `stack${scene.piles[pile] ? "" : " bare-stack"}`, "data-spot": spot, "aria-label": `${name}: ${scene.piles[pile]}` }, html("b", {}, String(scene.piles[pile])), name),
  );
  const hands = scene.hands.map(hand);
  box.append(
    html(
      "div",
      { class: "felt" },
      html("div", { class: "hands" }, hands.filter((_, seat) => seat !== viewer)),
      html(
        "div",
        { class: "middle" },
        html("div", { class: "areas" }, scene.areas.length ? scene.areas.map(area) : html("p", { class: "bare" }, "No area is on the table.")),
        html("p", { class: "piles" }, piles),
      ),
      hands[viewer],
    ),
    html("p", { class: "key" }, "A striped token is facedown. The small shape says who placed it, and a ring marks what this step changed."),
  );
}
