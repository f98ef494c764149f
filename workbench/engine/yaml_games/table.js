// Draws any game in YAML: see `scenes.py` for its scenery and its scenes.
function drawScene(box, scene, game, kit) {
  "use strict";
  const { html, svg } = kit, { kinds, areas, roles, isScored } = game.scenery;
  const MOST_LAID_OUT = 20; // heaps in a zone; more are drawn small
  const MOST_NAMED = 40; // in a pile's title
  const WIDE = 1.6; // a map's spaces, to leave room for their names
  const SUITS = { hearts: "#c22a2a", diamonds: "#c22a2a", clubs: "#1d2329", spades: "#1d2329" };
  const COLOUR_NAMES = /^(red|orange|yellow|green|blue|purple|pink|brown|black|white|grey|gray|gold|silver)$/;
  const TONES = ["#8a6d3b", "#3f7f74", "#8b5a86", "#5a6f9e", "#a65b43", "#6f8438", "#77797c", "#b08d1e"];
  const tones = [...new Set(kinds.map((kind) => kind.tone).filter(Boolean))];

  const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
  const sentences = (...parts) => parts.filter(Boolean).map((part) => (/[.!?]$/.test(part) ? part : `${part}.`)).join(" ");
  const place = (area, space, owner) => {
    const [heaps, counters] = scene.places[`${area} ${space} ${owner}`] ?? [[], []];
    const read = ([kind, seat, isFacedown, shows, note, size]) => ({ kind: kinds[kind ?? -1], seat, isFacedown, shows, note, size });
    return { heaps: heaps.map(read), counters };
  };
  const total = (heaps) => heaps.reduce((sum, heap) => sum + heap.size, 0);
  const chips = (counters) => counters.length > 0 && html("p", { class: "counters" }, counters.map((each) => html("span", {}, each)));

  function toneOf({ tone }) {
    if (!tone) return "#b9b29f";
    if (Object.hasOwn(SUITS, tone)) return SUITS[tone];
    return COLOUR_NAMES.test(tone) ? tone : TONES[tones.indexOf(tone) % TONES.length];
  }

  function nameOf({ kind, seat, isFacedown, shows, note, size }) {
    const name = `${kind?.name ?? "Unseen"}${size > 1 ? ` × ${size}` : ""}${shows && ` showing ${shows}`}`;
    return [name, seat !== null && `${game.players[seat][0]}'s`, isFacedown && "facedown", note].filter(Boolean).join(", ");
  }

  const titleOf = (heap) => sentences(nameOf(heap), heap.kind?.facts, heap.kind?.text);

  function piece(heap) {
    const { kind, seat, isFacedown, shows, note, size } = heap;
    const classes = ["piece", kind ? `of-${kind.sort}` : "unseen", isFacedown && "facedown", kind?.name.length <= 3 && "short"];
    return html(
      "li",
      { class: classes.filter(Boolean).join(" "), title: titleOf(heap), style: kind && `--tone: ${toneOf(kind)}` },
      shows ? html("b", { class: "shows" }, shows) : null,
      html("span", { class: "name" }, seat !== null && kit.badge(seat), kind?.name ?? "?"),
      kind?.brief.map((fact) => html("small", {}, fact)),
      note && html("small", { class: "piece-note" }, note),
      size > 1 && html("i", { class: "size" }, `×${size}`),
    );
  }

  // A deck is drawn as one back, even for someone who sees everything. Its title lists what is known.
  function pile(heaps) {
    const listed = heaps.slice(0, MOST_NAMED).map(nameOf).join("; ") + (heaps.length > MOST_NAMED ? "; and more" : "");
    return html("li", { class: "piece unseen pile", title: `From the top: ${listed}.` }, html("span", { class: "name" }, String(total(heaps))));
  }

  function zone(area, number, owner) {
    const { heaps, counters } = place(number, 0, owner), count = total(heaps);
    const isPile = area.isPile && count > 1;
    return html(
      "div",
      { class: `zone${heaps.length > MOST_LAID_OUT || /discard/.test(area.name) ? " crowded" : ""}` },
      html("h5", {}, capital(area.name), html("span", {}, area.size ? `${count} of ${area.size}` : count ? String(count) : "empty")),
      chips(counters),
      count > 0 && html("ul", {}, isPile ? pile(heaps) : heaps.map(piece)),
    );
  }

  function fitted(text, x, y, size, room, attributes = {}) {
    const isLong = [...text].length * size * 0.56 > room;
    const squeezed = isLong ? { textLength: room, lengthAdjust: "spacingAndGlyphs" } : {};
    const most = Math.floor(room / (size * 0.36)), shown = [...text].length > most ? `${[...text].slice(0, most - 1).join("")}…` : text;
    return svg("text", { x, y, "font-size": size, ...squeezed, ...attributes }, shown);
  }

  function marker(heap, x, y, radius) {
    const { kind, seat, shows, size, note, isFacedown } = heap;
    const body = seat === null ? svg("circle", { cx: x, cy: y, r: radius, class: kind ? "plain" : "back" }) : kit.shape(seat, x, y, radius * 0.92);
    const letters = shows || (!kind ? "?" : kinds.length > 1 || seat === null ? kind.letters : "");
    const ink = seat !== null ? kit.ink(seat) : kind ? "#1d2329" : "#fff";
    return svg(
      "g",
      { class: isFacedown ? "marker facedown" : "marker" },
      svg("title", {}, titleOf(heap)),
      body,
      fitted(letters, x, y + radius * 0.33, radius * 0.95, radius * 1.6, { fill: ink }),
      (size > 1 || note) && svg("text", { x: x + radius, y: y + radius * 1.15, "font-size": radius * 0.95, class: "size" }, `${size > 1 ? size : ""}${note && "*"}`),
    );
  }

  // In as many rows as lets them be largest.
  function markers(heaps, x, y, width, height) {
    const stepFor = (rows) => Math.min(width / Math.ceil(heaps.length / rows), height / rows);
    const rows = heaps.reduce((best, _, at) => (stepFor(at + 1) > stepFor(best) ? at + 1 : best), 1);
    const columns = Math.ceil(heaps.length / rows), step = stepFor(rows);
    return heaps.map((heap, at) =>
      marker(heap, x + ((at % columns) - (columns - 1) / 2) * step, y + (Math.floor(at / columns) - (rows - 1) / 2) * step, step * 0.43),
    );
  }

  function outline(shape, x, y, width) {
    if (shape === "hex") return `M${x} ${y - 0.577}l.5.289v.577l-.5.289l-.5-.289v-.577z`;
    const gap = shape === "grid" ? 0 : 0.04;
    return `M${x - width / 2 + gap} ${y - 0.5 + gap}h${width - 2 * gap}v${1 - 2 * gap}h${2 * gap - width}z`;
  }

  function board(area, number, owner) {
    const isMap = area.shape === "map", width = isMap ? WIDE : 1;
    const centres = area.spaces.map(({ at }) => [at[0] * width, at[1]]);
    const [across, down] = [0, 1].map((axis) => Math.max(0, ...centres.map((centre) => centre[axis])));
    const spaces = area.spaces.map((space, at) => {
      const [x, y] = centres[at], { heaps, counters } = place(number, at, owner);
      const foot = [...counters, ...(space.brief ?? [])].join(", ");
      const title = sentences(space.name, counters.join(", "), space.facts, space.text, space.touches && `Next to ${space.touches.join(", ")}`);
      const isSpecial = !isMap && (space.facts || space.text);
      return [
        svg(
          "g",
          { class: isSpecial ? "space special" : "space" },
          (space.facts || space.text || space.touches || counters.length > 0) && svg("title", {}, title),
          svg("path", { d: outline(area.shape, x, y, width) }),
          isMap ? fitted(space.label, x, y - 0.24, 0.2, width - 0.2, { class: "title" }) : fitted(space.label, x, y - 0.31, 0.17, 0.8, { class: "small-print" }),
          foot && fitted(foot, x, y + (isMap ? 0.4 : 0.43), 0.14, width - 0.2, { class: "small-print" }),
        ),
        isMap ? markers(heaps, x, y + (foot ? 0.05 : 0.1), width - 0.2, 0.44) : markers(heaps, x, y + (foot ? 0.01 : 0.08), 0.86, foot ? 0.58 : 0.7),
      ];
    });
    const lines = area.links.map(([one, other]) => svg("path", { class: "link", d: `M${centres[one].join(" ")}L${centres[other].join(" ")}` }));
    const [wide, tall] = [across + width + 0.1, down + 1.2];
    const style = `width: ${wide * (isMap ? 4.3 : 3.6)}rem`;
    return html(
      "div",
      { class: "zone board" },
      html("h5", {}, capital(area.name)),
      svg("svg", { viewBox: `${-width / 2 - 0.05} -0.6 ${wide} ${tall}`, style, role: "group" }, isMap && lines, spaces, !isMap && lines),
    );
  }

  const areasOf = (owner) =>
    areas.map((area, number) => area.isEachPlayers === owner > 0 && (area.shape ? board : zone)(area, number, owner)).filter(Boolean);

  function player(counters, seat) {
    const own = areasOf(seat + 1), role = roles[seat];
    if (!own.length && !counters.length && !role) return null;
    return html(
      "div",
      { class: `seat${seat === kit.active ? " active" : ""}`, style: `--seat: ${kit.colour(seat)}` },
      html("div", { class: "whose" }, html("h4", { title: role && sentences(role.name, role.facts, role.text) }, kit.badge(seat), game.players[seat][0]), chips(counters)),
      own.length > 0 && html("div", { class: "zones" }, own),
    );
  }

  box.closest(".replay").classList.toggle("unscored", !isScored);
  const shared = areasOf(0), hasShared = shared.length + scene.counters.length > 0;
  box.append(
    html(
      "div",
      { class: "any-table" },
      hasShared && html("div", { class: "shared" }, chips(scene.counters), html("div", { class: "zones" }, shared)),
      html("div", { class: "seats" }, scene.players.map(player)),
    ),
  );
}
