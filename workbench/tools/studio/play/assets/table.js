// The felt: the game's own drawing, fitted to the window, with what changed marked and what can be clicked lit.
import { element } from "/assets/studio/studio.js";

const felt = document.getElementById("felt"), scene = document.getElementById("scene");
const marks = document.getElementById("marks"), detail = document.getElementById("detail");
const ZOOMS = [1.3, 1.2, 1.1, 1, 0.94, 0.88, 0.82, 0.76];
const ROOM_TO_GROW = 3; // of those
const GLIDE = { duration: 380, easing: "ease-out" };
const isStill = matchMedia("(prefers-reduced-motion: reduce)");
let drawing, zoom = 0, labels = [];

export let kit;

// Each game has a script and a style sheet of its own.
export async function loadDrawing(id) {
  const style = element("link", { rel: "stylesheet", href: `/play/drawing.css?${id}`, "data-drawing": true });
  const styled = new Promise((resolve) => (style.onload = style.onerror = resolve));
  const old = document.querySelector("[data-drawing]");
  document.head.append(style);
  [drawing] = await Promise.all([import(`/play/drawing.js?${id}`), styled]);
  old?.remove();
  [kit, zoom] = [drawing.drawingKit(), 0];
}

export const spotsOf = ({ dataset }) => (dataset.copy ? [`${dataset.spot}/${dataset.copy}`, dataset.spot] : [dataset.spot]);
export const spotted = () => [...scene.querySelectorAll("[data-spot]")];
const isShown = (each) => each.getClientRects().length > 0;
const piecesIn = (box) => [...box.querySelectorAll("[data-about]")];
const placeOf = (piece) => piece.parentElement.closest("[data-spot]")?.dataset.spot;
const signature = (piece) => `${placeOf(piece)} ${piece.dataset.about}`;

// The browser's own tooltips are slow, and never come for a keyboard or a finger.
function drawInto(box, state, drawn) {
  drawing.drawScene(box, drawn, state, { ...kit, active: state.active, viewer: state.viewer, scores: state.scores });
  for (const each of box.querySelectorAll("[title], :has(> title)")) {
    const title = each.querySelector(":scope > title");
    each.dataset.about = title?.textContent ?? each.title;
    each.setAttribute("aria-label", each.dataset.about);
    each.removeAttribute("title");
    title?.remove();
  }
  return box;
}

// Those of `pieces` that have no like among `others`, in the same place.
function without(pieces, others) {
  const counts = new Map();
  for (const each of others) counts.set(signature(each), (counts.get(signature(each)) ?? 0) + 1);
  return pieces.filter((each) => {
    const left = counts.get(signature(each)) ?? 0;
    counts.set(signature(each), left - 1);
    return left <= 0;
  });
}

export function draw(state) {
  const old = piecesIn(scene), boxes = new Map(old.map((each) => [each, each.getBoundingClientRect()]));
  scene.replaceChildren();
  detail.replaceChildren();
  label([]);
  if (!state.scene) return;
  const pieces = piecesIn(drawInto(scene, state, state.scene));
  if (state.before) for (const each of without(pieces, piecesIn(drawInto(element("div"), state, state.before)))) each.classList.add("fresh");
  if (!isStill.matches && old.length) requestAnimationFrame(() => glide(without(pieces, old), without(old, pieces), boxes));
}

// From where its like has gone, or else from where an unseen piece has.
function glide(come, gone, boxes) {
  for (const piece of come.filter((each) => each.matches(".piece:not(.pile), .token") && isShown(each))) {
    const left = gone.filter((each) => placeOf(each) !== placeOf(piece) && boxes.get(each).width && "kind" in each.dataset);
    const source = left.find((each) => each.dataset.kind === piece.dataset.kind) ?? left.find((each) => !each.dataset.kind);
    const [from, to] = [boxes.get(source), piece.getBoundingClientRect()];
    const shift = from && [from.x - to.x, from.y - to.y].map((gap) => `${gap / ZOOMS[zoom]}px`).join(" ");
    piece.animate([from ? { translate: shift } : { scale: 1.25, opacity: 0 }, {}], GLIDE);
  }
}

function fitsAt(size) {
  scene.style.zoom = ZOOMS[size];
  return felt.scrollHeight <= felt.clientHeight + 1;
}

// It shrinks at once, but grows only if there is plenty of room, so that the table does not jump about.
export function fit(mayGrow) {
  if (mayGrow && zoom >= ROOM_TO_GROW && fitsAt(zoom - ROOM_TO_GROW)) zoom -= ROOM_TO_GROW - 1;
  while (!fitsAt(zoom) && zoom < ZOOMS.length - 1) zoom += 1;
  label(labels);
}

// Each is an element and some words to pin on it.
export function label(wanted) {
  marks.replaceChildren();
  if (wanted.length) for (const each of scene.getAnimations({ subtree: true })) each.finish();
  const origin = marks.getBoundingClientRect();
  for (const [target, text, isBest] of (labels = wanted)) {
    const { x, y, width, height } = target.getBoundingClientRect();
    marks.append(element("b", { class: isBest && "best", style: `left: ${x + width / 2 - origin.x}px; top: ${y + height * 0.3 - origin.y}px` }, text));
  }
}

function describe({ target }) {
  const about = target.closest("[data-about]");
  detail.textContent = about?.dataset.about ?? "";
  if (!about) return;
  const box = about.getBoundingClientRect(), { width, height } = detail.getBoundingClientRect();
  detail.style.left = `${Math.max(8, Math.min(box.x + (box.width - width) / 2, innerWidth - width - 8))}px`;
  detail.style.top = `${box.top - height - 14 > felt.getBoundingClientRect().top ? box.top - height - 14 : box.bottom + 10}px`;
}

// Left and Right go round what is lit, and Up and Down round everything.
function step(event) {
  const [way, isLit] = { ArrowRight: [1, true], ArrowLeft: [-1, true], ArrowDown: [1], ArrowUp: [-1] }[event.key] ?? [];
  if (!way) return;
  const all = [...scene.querySelectorAll("[data-spot]:not(.crossing:not(.lit)), [data-about]")].filter(isShown), at = all.indexOf(event.target);
  const onward = way > 0 ? [...all.slice(at + 1), ...all] : [...all.slice(0, Math.max(at, 0)).reverse(), ...all.reverse()];
  const next = onward.find((each) => !isLit || each.matches(".lit"));
  event.preventDefault();
  if (next && !next.hasAttribute("tabindex")) next.setAttribute("tabindex", -1);
  next?.focus();
}

felt.addEventListener("keydown", step);
for (const name of ["pointerover", "focusin"]) felt.addEventListener(name, describe);
// A long press reads a card without playing it.
felt.addEventListener("contextmenu", (event) => event.pointerType === "touch" && event.preventDefault());
felt.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && detail.replaceChildren());
for (const name of ["focusout", "scroll"]) felt.addEventListener(name, () => detail.replaceChildren());
addEventListener("resize", () => {
  zoom = 0;
  fit();
});
