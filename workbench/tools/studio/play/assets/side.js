// Beside the table: the scores, the hint and the log.
import { element } from "/assets/studio/studio.js";
import { targetsOf } from "./choosing.js";
import { kit, label } from "./table.js";

const byId = (id) => document.getElementById(id);
const MOST_HINTS = 8, MOST_LABELS = 30;
let told = []; // each step of the log, as JSON

export function showScores({ players, scores, active, viewer }) {
  const row = ([name, playedBy], seat) =>
    element("li", { class: seat === active && "active" }, kit.badge(seat), name, element("small", {}, seat === viewer ? "you" : playedBy), element("b", {}, scores[seat]));
  byId("scores").replaceChildren(...(scores ? players.map(row) : []));
}

function sentences(lines) {
  const blocks = [];
  lines.forEach(([text, cause], number) => {
    if (!cause) return blocks.push(element("p", {}, text));
    if (String(lines[number - 1]?.[1]) !== String(cause)) blocks.push(element("div", { class: "effect" }, element("p", { class: "rule" }, element("b", {}, cause[0]), " ", cause[1])));
    return blocks.at(-1).append(element("p", {}, text));
  });
  return blocks;
}

export const stepAt = (number) => JSON.parse(told.at(number) ?? "null");

// Only the steps that have changed are drawn again.
export function showLog({ log = [], firstStep = 0 }) {
  const list = byId("log"), fresh = [...told.slice(0, firstStep), ...log.map((step) => JSON.stringify(step))];
  const changed = fresh.findIndex((step, number) => step !== told[number]), kept = changed < 0 ? fresh.length : changed;
  while (list.children.length > kept) list.lastChild.remove();
  for (const { title, seat, lines } of fresh.slice(kept).map((step) => JSON.parse(step))) {
    list.append(element("li", {}, element("h3", {}, seat !== null && kit.badge(seat), title), sentences(lines)));
  }
  if (kept < fresh.length) list.scrollTop = list.scrollHeight;
  told = fresh;
}

// Such as when a hint takes some of its room.
new ResizeObserver(([{ target }]) => (target.scrollTop = target.scrollHeight)).observe(byId("log"));

export const progress = ({ text, share }) => [text, element("progress", { value: share, "aria-label": "Progress" })];

export function clearHint() {
  byId("hints").replaceChildren();
  label([]);
}

export function showHint({ waiting, moves, isForPoints }, offers, onMove) {
  if (waiting) return byId("hints").replaceChildren(element("p", { class: "help" }, progress(waiting)));
  // Only a certainty is rounded to 0 or 100.
  const percent = (share) => `${Number.isInteger(share) ? 100 * share : Math.min(99, Math.max(1, Math.round(100 * share)))}%`;
  const said = (figure) => (isForPoints ? `${figure < 0 ? "−" : "+"}${Math.abs(figure).toFixed(1)}` : percent(figure));
  const rows = moves.map((each, move) => ({ ...each, move, offer: offers[move], figure: each.breaks ? "breaks the game" : said(each.mean) }));
  rows.sort((one, other) => other.isPick - one.isPick || other.mean - one.mean);
  const row = ({ move, offer, figure, mean, low, high, isPick, breaks }) =>
    element(
      "button",
      { type: "button", class: isPick && "best", style: !isForPoints && !breaks && `--share: ${100 * mean}%`, onclick: () => onMove(move) },
      element("span", {}, isPick && "★ ", offer.words),
      !breaks && said(low) !== said(high) && element("small", {}, `${said(low)} to ${said(high)}`),
      element("b", {}, figure),
    );
  const rest = rows.slice(MOST_HINTS);
  byId("hints").replaceChildren(
    element("h3", {}, isForPoints ? "Your expected lead in points" : "Your chance of winning"),
    ...rows.slice(0, MOST_HINTS).map(row),
    rest.length ? element("details", {}, element("summary", {}, `${rest.length} more`), rest.map(row)) : "",
    element("p", { class: "help" }, `The learned bot's estimate, from what you can see, if all play on as it would.${isForPoints ? "" : " A shared win counts in part."} The range is that of its six trainings. ★ is its own pick.`),
  );
  // A thing that begins several moves gets the figure of the first of them here.
  const pinned = new Map();
  for (const each of rows.slice(0, MOST_LABELS)) {
    const target = targetsOf(each.offer)[0];
    if (target && !pinned.has(target)) pinned.set(target, [target, each.figure, each.isPick]);
  }
  return label([...pinned.values()]);
}
