// What a game's own script draws with, in a replay and in the studio: drawScene(box, scene, game, kit).
//
// The page adds `active` and `viewer`, each a seat or null. The studio adds `scores`, and looks for `data-spot`.
function drawingKit() {
  "use strict";

  // Okabe and Ito's colour-blind safe palette, as in the charts, and two darker colours. Each seat has a shape too.
  const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#332288", "#7d6b1e"];
  const INKS = ["#fff", "#1d2329", "#fff", "#1d2329", "#1d2329", "#fff", "#fff", "#fff"];
  const SHAPES = [
    "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z",
    "M-.88-.88h1.76v1.76h-1.76z",
    "M0-1.22L1.22 0 0 1.22-1.22 0z",
    "M0-1.3L1.22.85h-2.44z",
    "M0 1.3L1.22-.85h-2.44z",
    "M0-1.2L.35-.42 1.18-.35.55.2.74 1.02 0 .58-.74 1.02-.55.2-1.18-.35-.35-.42z",
    "M-.45-1.1h.9v.65h.65v.9h-.65v.65h-.9v-.65h-.65v-.9h.65z",
    "M0-1.15L1 -.58V.58L0 1.15-1 .58V-.58z",
  ];

  function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== null && value !== undefined && value !== false) element.setAttribute(name, value);
    }
    element.append(...children.flat(Infinity).filter((child) => child || child === 0));
    return element;
  }

  const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
  const svg = (tag, attributes = {}, ...children) =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
  const colour = (seat) => COLOURS[seat % COLOURS.length];
  const ink = (seat) => INKS[seat % INKS.length];
  const shape = (seat, x, y, size, attributes = {}) =>
    svg("path", {
      d: SHAPES[seat % SHAPES.length],
      transform: `translate(${x} ${y}) scale(${size})`,
      fill: colour(seat),
      ...attributes,
    });
  const badge = (seat) => svg("svg", { class: "badge", viewBox: "-1.4 -1.4 2.8 2.8", "aria-hidden": true }, shape(seat, 0, 0, 1));

  // The designer's own colour and picture, as a style.
  const dressed = ({ colour, ink, picture } = {}) =>
    (colour ? `--tone: ${colour}; --on-tone: ${ink};` : "") + (picture ? `--picture: url("${picture}");` : "");

  return { html, svg, colour, ink, shape, badge, dressed };
}
