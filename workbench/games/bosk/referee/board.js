// Draws a scene from `scenes.py`. A square is one unit wide, and a1 has its corner at the origin.
function drawScene(box, scene, game, { html, svg, colour, ink, shape, badge, active }) {
  // As in the report's heat maps. Borders and names repeat what the colours say.
  const GROUND = ["#dfe8a0", "#d5d5d5", "#a5dcc8", "#b9dcf7", "#ffd6de", "#f8cdb8", "#c9cf9f", "#f7eec0", "#c6cdee", "#e3cbe6"];
  const WINDS = ["north", "east", "south", "west"];
  const SQUIRREL =
    "M-.55.8h1.05c.1-.2-.05-.3-.2-.32.12-.2.14-.4.1-.55l.3.1.08-.16-.3-.2c.2 0 .42-.05.42-.17 0-.15-.2-.33-.4-.35l-.08-.22" +
    "-.16.27c-.12.1-.16.25-.14.4-.25.1-.45.35-.5.65-.2-.25.12-.55.06-.9-.06-.35-.55-.42-.72-.1.25.05.22.3.12.55-.2.45-.05.95.37 1z";
  const { grid, side, treesEach, terrains, trees, tiles } = game.scenery;
  const rows = grid.length, columns = grid[0].length;
  const ground = (terrain) => game.looks[`terrain ${terrain}`]?.colour || GROUND[terrain % GROUND.length];
  const place = (square, inset) => [(square % side) + inset, Math.floor(square / side) + inset];
  const letter = (column) => String.fromCharCode(97 + column);
  const nameOf = (square) => letter(square % side) + (Math.floor(square / side) + 1);
  const titled = (title, attributes, ...parts) => svg("g", attributes, svg("title", {}, title), parts);
  const cells = grid.flatMap((row, y) => row.map((terrain, x) => ({ terrain, x, y })));

  const squares = cells.map(({ terrain, x, y }) =>
    svg("rect", { class: "square", x, y, width: 1, height: 1, fill: ground(terrain), "data-spot": `square ${letter(x)}${y + 1}` }, svg("title", {}, `${letter(x)}${y + 1}: ${terrains[terrain]}`)),
  );
  // Each is named after the square above it and to its left. They show only while they are lit.
  const crossings = cells
    .filter(({ x, y }) => x < columns - 1 && y < rows - 1)
    .map(({ x, y }) => svg("circle", { class: "crossing", cx: x + 1, cy: y + 1, r: 0.2, "data-spot": `crossing ${letter(x)}${y + 1}`, "aria-label": `Crossing ${letter(x)}${y + 1}` }));
  const planted = new Set(scene.trees.map(([, crossing]) => `crossing ${nameOf(crossing)}`));
  const borders = cells.map(
    ({ terrain, x, y }) => (x && grid[y][x - 1] !== terrain ? `M${x} ${y}v1` : "") + (y && grid[y - 1][x] !== terrain ? `M${x} ${y}h1` : ""),
  );
  const labels = [
    grid[0].map((_, x) => svg("text", { class: "axis", x: x + 0.5, y: -0.3 }, letter(x))),
    grid.map((_, y) => svg("text", { class: "axis", x: -0.33, y: y + 0.5 }, String(y + 1))),
  ];

  const piles = [], held = terrains.map(() => game.players.map(() => 0));
  for (let index = 0; index < scene.piles.length; index += 4) {
    const [square, seat, height, hasSquirrel] = scene.piles.slice(index, index + 4), [x, y] = place(square, 0.5);
    held[grid[Math.floor(y)][Math.floor(x)]][seat] += 1;
    const mark = hasSquirrel
      ? svg("path", { d: SQUIRREL, transform: `translate(${x} ${y + 0.02}) scale(.24)`, fill: ink(seat) })
      : height > 1 && svg("text", { class: "height", x, y: y + 0.02, fill: ink(seat) }, String(height));
    const title = `${nameOf(square)}: ${game.players[seat][0]}'s ${hasSquirrel ? "squirrel" : "leaf"}, on a pile of ${height}`;
    piles.push(titled(title, { class: "pile", "data-spot": `square ${nameOf(square)}` }, shape(seat, x, y, hasSquirrel ? 0.38 : 0.28), mark));
  }

  function tree([number, crossing], state = number === scene.tree ? "new" : "") {
    const seat = Math.floor(number / treesEach), value = trees[number % treesEach], [x, y] = place(crossing, 1);
    return titled(
      `${nameOf(crossing)}: ${game.players[seat][0]}'s tree of value ${value}${state === "shed" ? ", just shed" : ""}`,
      { class: `tree ${state}`, "data-spot": `crossing ${nameOf(crossing)}` },
      state === "new" && svg("circle", { class: "halo", cx: x, cy: y, r: 0.5 }),
      shape(seat, x, y, 0.27, { class: "crown", stroke: colour(seat) }),
      svg("text", { x, y: y + (seat === 3 ? 0.06 : 0.02) }, String(value)),
    );
  }
  const isShed = scene.path && !scene.trees.some(([number]) => number === scene.tree);
  const route = scene.path?.length > 0 && [place(scene.from, 1), ...scene.path.map((square) => place(square, 0.5))];
  const path = route && [
    scene.path.map((square) => svg("rect", { class: "trodden", x: place(square, 0.05)[0], y: place(square, 0.05)[1], width: 0.9, height: 0.9, rx: 0.12 })),
    svg("polyline", { class: "route", points: route.join(" ") }),
  ];

  const trails = (scene.trails ?? []).map(([trail, leaders]) => {
    const isColumn = trail < side, along = (trail % side) + 1;
    const marks = leaders.map((seat, order) => {
      const out = (isColumn ? rows : columns) + 0.22, across = along + (order - (leaders.length - 1) / 2) * 0.26;
      return shape(seat, isColumn ? across : out, isColumn ? out : across, 0.11);
    });
    const stroke = leaders.length === 1 ? colour(leaders[0]) : "#59626b";
    return [svg("path", { class: "trail", d: isColumn ? `M${along} 0V${rows}` : `M0 ${along}H${columns}`, stroke }), marks];
  });

  const board = svg(
    "svg",
    { class: "board", viewBox: `-.6 -.6 ${columns + 1.05} ${rows + 1.05}`, role: "group", "aria-label": "The board" },
    squares,
    svg("path", { class: "borders", d: `M0 0H${columns}V${rows}H0z${borders.join("")}` }),
    labels,
    trails,
    path,
    piles,
    crossings.filter((each) => !planted.has(each.dataset.spot)),
    isShed && tree([scene.tree, scene.from], "shed"),
    scene.trees.map((each) => tree(each)),
  );

  const arrow = svg("svg", { viewBox: "-8 -8 16 16", "aria-hidden": true }, svg("path", { d: "M0 7V-6M-5-1 0-6l5 5", transform: `rotate(${90 * scene.wind})` }));
  const season =
    scene.wind === null
      ? [scene.trails ? "Summer: who leads each trail" : "Spring"]
      : scene.leaders
        ? ["Winter"]
        : [arrow, `${scene.round ? `Round ${scene.round}: the` : "The"} wind blows ${WINDS[scene.wind]}`];

  const terrain = (number) =>
    html(
      "li",
      {},
      html("span", { class: "swatch", style: `background: ${ground(number)}` }),
      html("span", { class: "terrain" }, terrains[number]),
      held[number].map((count, seat) => count > 0 && html("span", { class: scene.leaders?.[number].includes(seat) ? "held leads" : "held" }, badge(seat), String(count))),
    );
  const mapped = [...new Set(grid.flat())].sort((first, second) => first - second);

  const player = ([supply, played], seat) =>
    html(
      "li",
      { class: seat === active && "active" },
      html("b", {}, badge(seat), game.players[seat][0]),
      html("span", { class: "tiles" }, tiles.map((name, own) => html("span", { class: played[own] ? "played" : null, title: `Tile ${name}: ${played[own] ? "played" : "not yet played"}`, "data-spot": `tile ${seat} ${own}` }, name))),
      html("span", { class: "supply" }, `${supply} ${supply === 1 ? "leaf" : "leaves"}`),
    );

  box.append(
    html("p", { class: "season" }, season),
    html(
      "div",
      { class: "park" },
      board,
      html("ul", { class: "terrains", "aria-label": "Squares held in each terrain" }, mapped.map(terrain)),
      html("ul", { class: "holdings" }, scene.players.map(player)),
    ),
    html("p", { class: "key" }, "Outlined shapes are trees, with their values. Solid ones are leaves, numbered where they top a pile. Beside each terrain are the squares that each player holds."),
  );
}
