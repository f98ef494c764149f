// Draws any game in YAML: see `scenes.py` for its scenery, looks and scenes, and `offers.py` for its spots.
function drawScene(box, scene, game, kit) {
  "use strict";
  const { html, svg, viewer } = kit, { kinds, areas, roles, isScored } = game.scenery;
  const MOST_AT_FULL_SIZE = { shared: 16, own: 6, besideBoards: 0 }; // heaps in a zone; more are drawn small
  const MOST_SPREAD = 20; // like pieces in a hand; more are stacked
  const MOST_LOOSE = 5; // like tokens elsewhere
  const LONGEST_UNDER_INITIAL = 44; // a card's text; with more there is no room for one
  const MOST_NAMED = 40; // in a pile's title
  const SUITS = { hearts: ["♥", "#c22a2a"], diamonds: ["♦", "#c22a2a"], clubs: ["♣", "#1d2329"], spades: ["♠", "#1d2329"] };
  const NAMED = {
    red: "#b8352f", orange: "#b85c14", yellow: "#f0c93c", green: "#2f7a45", blue: "#2a62a8", purple: "#73459b", pink: "#f2a9c4",
    brown: "#7a5230", black: "#26292d", white: "#ece8dc", grey: "#6c7075", gray: "#6c7075", gold: "#e0b23c", silver: "#c5cad0",
  };
  const LIGHT = /^(yellow|pink|white|gold|silver)$/;
  const TONES = ["#9a4f2c", "#2f6f73", "#7b4784", "#3d5c9c", "#5d7326", "#a03d52", "#5c6168", "#8a6a14"];
  const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
  const tones = [...new Set(kinds.map((kind) => kind.tone).filter(Boolean))];
  const hasBoards = areas.some((area) => area.shape && !area.isEachPlayers);
  const arePlain = kinds.every((kind) => kind.sort !== "cards" || (!kind.text && kind.name.length <= 3));
  const isLettered = kinds.filter((kind) => kind.sort !== "dice").length > 1;

  const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
  const classes = (...names) => names.filter(Boolean).join(" ");
  const sentences = (...parts) => parts.filter(Boolean).map((part) => (/[.!?]$/.test(part) ? part : `${part}.`)).join(" ");
  const total = (heaps) => heaps.reduce((sum, heap) => sum + heap.size, 0);
  const dressed = (key) => kit.dressed(game.looks[key]);

  function place(area, space, owner) {
    const key = `${area} ${space} ${owner}`, [heaps, counters] = scene.places[key] ?? [[], []];
    const read = ([number, seat, isFacedown, shows, note, size], at) => {
      const kind = kinds[number ?? -1], holder = seat ?? (kind?.isOwn && owner ? owner - 1 : null);
      const style = kind ? toneOf(kind) + dressed(`kind ${number}`) : dressed(`back ${area}`);
      return { kind, seat, holder, isFacedown, shows, note, size, style, sort: kind?.sort ?? areas[area].sort, spot: `piece ${key} ${at}` };
    };
    return { heaps: heaps.map(read), counters, spot: `zone ${key}` };
  }

  function toneOf({ tone: first, tags }) {
    const colours = tags.filter((tag) => Object.hasOwn(NAMED, tag)), tone = colours.length === 1 ? colours[0] : first;
    if (!tone) return "";
    if (Object.hasOwn(SUITS, tone)) return `--tone: ${SUITS[tone][1]};`;
    if (Object.hasOwn(NAMED, tone)) return `--tone: ${NAMED[tone]}; --on-tone: ${LIGHT.test(tone) ? "#1d2329" : "#fff"};`;
    return `--tone: ${TONES[tones.indexOf(tone) % TONES.length]}; --on-tone: #fff;`;
  }

  function chips(counters) {
    const chip = ([, name, value]) => html("span", {}, name, value && html("b", {}, value));
    return counters.length > 0 && html("p", { class: "counters" }, counters.map((each) => chip(/^(.*: )(.*)$/s.exec(each) ?? [0, each])));
  }

  function nameOf({ kind, seat, isFacedown, shows, note, size }) {
    const name = `${kind?.name ?? "Unseen"}${size > 1 ? ` × ${size}` : ""}${shows && ` showing ${shows}`}`;
    return [name, seat !== null && `of ${game.players[seat][0]}`, isFacedown && "facedown", note].filter(Boolean).join(", ");
  }

  // A card of a traditional pack, or one that is little more than a number.
  function indexOf({ name, tone, text, brief }) {
    const suit = Object.hasOwn(SUITS, tone) ? SUITS[tone][0] : "", numbered = /^(\p{L}+) (\d{1,3})$/u.exec(name);
    if (text || (brief.length && !arePlain) || !(numbered || name.length <= (arePlain ? 3 : 2))) return null;
    if (numbered) return { rank: numbered[2], suit, word: numbered[1] };
    return { rank: suit && name.length > 1 ? name.replace(/[CDHS]$/i, "").replace(/^T$/, "10") : name, suit };
  }

  function cardFace(kind) {
    const index = indexOf(kind), fact = ([, name, value]) => html("span", {}, html("small", {}, name), html("b", {}, value));
    if (index) {
      const { rank, suit, word } = index, corner = () => html("span", { class: "corner" }, rank, suit && html("span", {}, suit));
      return [corner(), html("span", { class: "middle" }, suit || rank, word && html("small", {}, word)), corner()];
    }
    const facts = kind.brief.map((each) => /^(.*) (\S+)$/s.exec(each)).filter(Boolean), isNumber = ([, , value]) => /^-?\d+$/.test(value);
    const sorts = facts.filter((each) => !isNumber(each)).map(([, , value]) => value);
    return [
      html("span", { class: "name" }, kind.name),
      html("span", { class: "art" }, kind.text.length <= LONGEST_UNDER_INITIAL && html("span", {}, kind.letters.charAt(0))),
      html("span", { class: "sort" }, [...sorts, ...kind.tags].join(", ")),
      kind.text && html("span", { class: classes("text", kind.text.length > 2 * LONGEST_UNDER_INITIAL && "long") }, kind.text),
      html("span", { class: "facts" }, facts.filter(isNumber).map(fact)),
    ];
  }

  function dieFace(shows) {
    if (!Object.hasOwn(PIPS, shows)) return html("b", { class: "shows" }, String(shows));
    const pip = (at) => svg("circle", { cx: at % 3, cy: Math.floor(at / 3), r: 0.36 });
    return svg("svg", { viewBox: "-.9 -.9 3.8 3.8", "aria-hidden": true }, PIPS[shows].map(pip));
  }

  function faceOf({ kind, sort, shows, holder }, isOnBoard) {
    if (!kind) return null;
    if (sort === "dice") return dieFace(shows);
    if (sort === "cards" && !isOnBoard) return cardFace(kind);
    const mark = holder !== null && svg("svg", { viewBox: "-1.4 -1.4 2.8 2.8", "aria-hidden": true }, kit.shape(holder, 0, 0, 1, { fill: "currentColor" }));
    return [mark, (!mark || isLettered) && html("span", { class: "name" }, isOnBoard ? kind.letters : kind.name)];
  }

  function piece(heap, { copy, isOnBoard } = {}) {
    const { kind, sort, seat, holder, isFacedown, note, size } = heap, isCard = sort === "cards" && !isOnBoard;
    const isHeld = holder !== null && !isCard, isBare = isHeld && kind && !isLettered;
    return html(
      "li",
      {
        class: classes("piece", `of-${sort}`, !kind && "unseen", isFacedown && "facedown", isCard && kind && indexOf(kind) && "short", size > 1 && "stacked", isHeld && "held", isBare && "bare"),
        title: sentences(nameOf(heap), kind?.facts, kind?.text),
        style: heap.style + (isHeld ? `--tone: ${kit.colour(holder)}; --on-tone: ${kit.ink(holder)};` : ""),
        "data-spot": heap.spot,
        "data-copy": copy,
        "data-kind": kind?.name ?? "",
      },
      html("span", { class: "face" }, faceOf(heap, isOnBoard)),
      seat !== null && isCard && html("span", { class: "owner" }, kit.badge(seat)),
      note && html("small", { class: "piece-note" }, isOnBoard ? note.replace(/[^,]*: /g, "") : note),
      size > 1 && html("i", { class: "size" }, String(size)),
    );
  }

  const spread = (heap, options) => Array.from({ length: heap.size }, (_, copy) => piece({ ...heap, size: 1 }, { ...options, copy }));

  // A deck is drawn as one back, even for someone who sees everything. Its title lists what is known.
  function pile(heaps, area, number) {
    const listed = heaps.slice(0, MOST_NAMED).map(nameOf).join("; ") + (heaps.length > MOST_NAMED ? "; and more" : "");
    const title = heaps.some((heap) => heap.kind) ? `From the top: ${listed}.` : `${capital(area.name)}: ${total(heaps)}, unseen.`;
    const back = html("li", { class: `piece of-${area.sort} unseen pile stacked`, title, style: dressed(`back ${number}`), "data-kind": "" }, html("span", { class: "face" }));
    return viewer !== null && heaps[0].kind ? [back, piece(heaps[0])] : back;
  }

  function zone(area, number, owner) {
    const { heaps, counters, spot } = place(number, 0, owner), count = total(heaps);
    if (area.isAside && !count) return null;
    const isPile = area.isPile && count > 1, isSpent = area.isSpent && !isPile && heaps.length > 1;
    const isNear = !owner || owner - 1 === viewer, isSpread = (heap) => count <= MOST_SPREAD && !area.isSpent && (area.isHand || area.size || !heap.kind || (heap.sort !== "cards" && heap.size <= MOST_LOOSE));
    const most = owner && !area.isHand ? MOST_AT_FULL_SIZE[hasBoards ? "besideBoards" : "own"] : MOST_AT_FULL_SIZE.shared;
    const isSmall = !isNear || (hasBoards && area.isPile) || (isSpent || isPile ? 1 : Math.max(heaps.length, 1)) > most;
    const slots = Array.from({ length: Math.max(count ? 0 : 1, area.size <= 8 ? area.size - count : 0) }, () => html("li", { class: `slot of-${area.sort}` }));
    const opener = isSpent && html("button", { type: "button", "aria-expanded": "false" }, "spread");
    const drawn = html(
      "div",
      { class: classes("zone", isSmall && "small", isSpent && "spent", area.isHand && "hand"), "data-spot": spot, "aria-label": capital(area.name) },
      html("h5", {}, area.name, count > 0 && html("span", {}, area.size ? `${count} of ${area.size}` : String(count)), opener),
      chips(counters),
      html("ul", { style: `--heaps: ${isPile || isSpent ? 1 : heaps.length || 1}` }, isPile ? pile(heaps, area, number) : heaps.map((heap) => (isSpread(heap) ? spread(heap) : piece(heap))), slots),
    );
    if (opener) opener.onclick = () => opener.setAttribute("aria-expanded", drawn.classList.toggle("open"));
    return drawn;
  }

  // In ems. A map's spaces have room for their words, and a small grid's are large.
  function spaceSize(area, owner) {
    const [across, down] = [0, 1].map((axis) => 1 + Math.max(0, ...area.spaces.map(({ at, isGap }) => (isGap ? 0 : at[axis]))));
    const isAlone = areas.length === 1 || area.spaces.some((space) => space.like), side = area.shape === "track" ? 3.3 : Math.max(2.6, Math.min((isAlone ? 23 : 14) / down, 40 / across, isAlone ? 7 : 4));
    const [wide, tall] = area.shape === "map" ? [7.4, area.spaces.some((space) => space.text) ? 6.6 : 4.7] : [side, side];
    const scale = owner && owner - 1 !== viewer ? 0.7 : 1;
    return { wide, tall, width: across * wide, height: (down + (area.shape === "hex" ? 0.16 : 0)) * tall, scale };
  }

  // Spaces that come and go are set in rows, in the order in which they came.
  function asLaid(area, laid) {
    const at = (place) => [Math.max(place, 0) % 4, Math.floor(Math.max(place, 0) / 4)];
    return laid ? { ...area, spaces: area.spaces.map((space, number) => ({ ...space, at: at(laid.indexOf(number)), isGap: !laid.includes(number) })) } : area;
  }

  function board(whole, number, owner) {
    const area = asLaid(whole, scene.laid?.[number]);
    const { wide, tall, width, height, scale } = spaceSize(area, owner), isMap = area.shape === "map";
    const centres = area.spaces.map(({ at }) => [(at[0] + 0.5) * wide, (at[1] + (area.shape === "hex" ? 0.58 : 0.5)) * tall]);
    const spaces = area.spaces.map((space, at) => {
      if (space.isGap) return null;
      const { heaps, counters, spot } = place(number, at, owner), count = total(heaps), [x, y] = centres[at];
      const foot = [...counters, ...(space.brief ?? [])].join(", "), isFew = count <= (isMap ? 6 : 4);
      const title = sentences(space.name, counters.join(", "), space.facts, space.text, space.touches && `Next to ${space.touches.join(", ")}`);
      const shown = isFew ? count : heaps.length, size = isMap ? (shown < 4 ? 2 : 1.5) : wide * (shown < 2 && area.shape !== "track" ? 0.76 : shown < 5 ? 0.42 : 0.28);
      return html(
        "div",
        {
          class: classes("space", !isMap && (space.facts || space.text) && "special", Math.round(space.at[0] + space.at[1]) % 2 && "odd"),
          style: `left: ${x}em; top: ${y}em; --size: ${size}em; ${dressed(space.like ?? `space ${number} ${at}`)}`,
          title: title !== `${space.name}.` && title,
          "aria-label": space.name,
          "data-spot": spot,
        },
        html("span", { class: "space-name" }, space.label),
        isMap && space.text && html("span", { class: "text" }, space.text),
        html("ul", {}, heaps.map((heap) => (isFew ? spread(heap, { isOnBoard: true }) : piece(heap, { isOnBoard: true })))),
        foot && html("span", { class: "foot" }, foot),
      );
    });
    const lines = area.links.map(([one, other]) => svg("path", { class: "link", d: `M${centres[one].join(" ")}L${centres[other].join(" ")}` }));
    const style = `font-size: min(${scale}em, ${88 / width}cqw); width: ${width}em; height: ${height}em; --wide: ${wide}em; --tall: ${tall}em;`;
    return html(
      "div",
      { class: `zone board ${area.shape === "grid" ? "squares" : area.shape}` },
      html("h5", {}, area.name),
      html("div", { class: "mat", style: dressed(`area ${number}`) }, html("div", { class: "spaces", style }, svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, lines), spaces)),
    );
  }

  const areasOf = (owner) =>
    areas.map((area, number) => area.isEachPlayers === owner > 0 && (area.shape ? board : zone)(area, number, owner)).filter(Boolean);

  function player(counters, seat) {
    const own = areasOf(seat + 1), role = roles[seat], [name, playedBy] = game.players[seat];
    const score = kit.scores && isScored && kit.scores[seat];
    if (!own.length && !counters.length && !role && !kit.scores) return null;
    return html(
      "div",
      { class: classes("seat", seat === kit.active && "active", seat === viewer && "own"), style: `--seat: ${kit.colour(seat)}`, "data-spot": `seat ${seat}`, "aria-label": name },
      html(
        "div",
        { class: "whose" },
        html("h4", { title: role && sentences(role.name, role.facts, role.text) }, kit.badge(seat), name, kit.scores && html("small", {}, seat === viewer ? "you" : playedBy)),
        chips([...(typeof score === "number" ? [`score: ${score}`] : []), ...counters.filter((each) => each !== `points: ${score}`)]),
        seat === viewer && role?.text && html("p", { class: "power" }, role.text),
      ),
      own.length > 0 && html("div", { class: "zones" }, own),
    );
  }

  box.closest(".replay")?.classList.toggle("unscored", !isScored);
  const shared = areasOf(0), seats = scene.players.map(player);
  const rivals = viewer === null ? seats : [...seats.slice(viewer + 1), ...seats.slice(0, viewer)];
  const rolls = scene.rolls?.map(([shows, sides]) =>
    html("li", { class: "piece of-dice", title: `A roll of ${shows}, out of ${sides}.` }, html("span", { class: "face" }, sides === 6 ? dieFace(shows) : html("b", { class: "shows" }, String(shows)))),
  );
  box.append(
    html(
      "div",
      { class: classes("any-table", hasBoards && "with-boards", !kinds.some((kind) => kind.sort === "cards" && !indexOf(kind)) && "plain-cards") },
      html("div", { class: "seats" }, rivals),
      html("div", { class: "shared" }, chips(scene.counters), html("div", { class: "zones" }, shared, rolls && html("div", { class: "zone" }, html("h5", {}, "last rolled"), html("ul", { class: "rolls" }, rolls)))),
      seats[viewer],
    ),
  );
}
