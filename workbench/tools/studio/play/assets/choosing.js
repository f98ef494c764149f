// Makes one of the offers out of clicks: on the table where a move has spots, and on buttons where it has not.
import { element } from "/assets/studio/studio.js";
import { spotsOf, spotted } from "./table.js";

const felt = document.getElementById("felt"), answers = document.getElementById("answers");
const MOST_BUTTONS = 14; // of one verb, before they become a list
let asking = null; // the state, with what to call on a move and on a click that is none
let clicked = [], verb = "", open = [];

export function ask(state, onMove, onRefusal) {
  asking = state ? { ...state, onMove, onRefusal } : null;
  cancel();
}

export function cancel() {
  [clicked, verb] = [[], ""];
  light();
}

const fits = (spots, target) => spotsOf(target).some((spot) => spots?.includes(spot));
export const targetsOf = (offer, at = 0) => (offer.clicks[at] ? spotted().filter((each) => fits(offer.clicks[at], each)) : []);

function light() {
  const all = spotted(), drawn = new Set(all.flatMap(spotsOf));
  const offers = (asking?.offers ?? []).map((offer, move) => ({ ...offer, move, isDrawn: offer.clicks.every((spots) => spots.some((spot) => drawn.has(spot))) }));
  open = offers.filter((offer) => (!verb || offer.verb === verb) && clicked.every((target, at) => offer.isDrawn && fits(offer.clicks[at], target)));
  const wanted = new Set(open.flatMap((offer) => (offer.isDrawn && offer.clicks[clicked.length]) || []));
  for (const each of all) {
    // A stack stays lit when one of it has been picked, since it may have more to give.
    const isPicked = clicked.includes(each) || Boolean(asking && fits(asking.picked, each));
    const isPartPicked = !each.dataset.copy && asking?.picked.some((spot) => spot.startsWith(`${each.dataset.spot}/`));
    const isLit = spotsOf(each).some((spot) => wanted.has(spot)) && !(isPicked && each.dataset.copy);
    each.classList.toggle("picked", isPicked || Boolean(isPartPicked));
    each.classList.toggle("lit", isLit);
    each.setAttribute("role", isLit ? "button" : "group");
    each.setAttribute("tabindex", isLit ? 0 : -1);
  }
  felt.tabIndex = wanted.size ? -1 : 0;
  if (asking) answers.replaceChildren(...buttons(offers));
}

const button = (words, onclick, more = {}) => element("button", { type: "button", class: "button", onclick, ...more }, words);
const moveButton = (offer, words = offer.words) => button(words, () => asking?.onMove(offer.move), { class: "button move", title: offer.about || null, "data-move": offer.move });

function buttons(offers) {
  const isDirect = (offer) => offer.hasButton || !offer.isDrawn || offer.clicks.length === clicked.length;
  const verbs = [...new Set(offers.map((offer) => (!isDirect(offer) && offer.verb) || null).filter(Boolean))];
  const groups = new Map();
  for (const offer of open.filter(isDirect)) groups.set(offer.verb, [...(groups.get(offer.verb) ?? []), offer]);
  const narrow = (name) => () => {
    [clicked, verb] = [[], verb === name ? "" : name];
    light();
    felt.querySelector(".lit")?.focus();
  };
  const about = (name) => offers.find((offer) => offer.verb === name).about || null;
  if (clicked.length) return [...[...groups.values()].flat().map((offer) => moveButton(offer)), button("Cancel", cancel)];
  return [
    ...verbs.map((name) => verbs.length === 1 && !groups.size ? element("b", {}, `${name}: click something that is lit.`) : button(`${name}…`, narrow(name), { class: "button verb", title: about(name), "aria-pressed": String(verb === name) })),
    ...[...groups].map(([name, group]) => grouped(name, group)),
    ...Object.entries(asking.barred).map(([spot, words]) => button(words, () => asking?.onRefusal([spot]), { class: "button barred", "aria-label": `${words}: why not?` })),
  ].flat();
}

function grouped(name, group) {
  const short = (offer) => (name ? offer.words.slice(name.length).replace(/^:? /, "") : offer.words);
  if (group.length > MOST_BUTTONS) {
    const list = element("select", { class: "input", "aria-label": name || "Moves" }, group.map((offer) => element("option", { value: offer.move }, short(offer))));
    return element("span", { class: "group" }, list, button(name || "Choose", () => asking?.onMove(Number(list.value)), { class: "button move" }));
  }
  if (!name || group.length < 3) return group.map((offer) => moveButton(offer));
  return element("span", { class: "group", role: "group", "aria-label": name }, name, group.map((offer) => moveButton(offer, short(offer))));
}

// A space or a zone with just one lit piece in it stands for that piece, which may be small.
function meant(target) {
  const lit = target.closest(".lit"), inside = target.closest(".space")?.querySelectorAll(".lit");
  return lit ?? (inside?.length === 1 ? inside[0] : target.closest("[data-spot]"));
}

function click(event) {
  const target = asking && !event.target.closest("button") && meant(event.target);
  if (!target) return;
  if (clicked.includes(target)) return cancel();
  if (!target.matches(".lit")) {
    const isAnotherStart = (clicked.length || verb) && asking.offers.some((offer) => fits(offer.clicks[0], target));
    if (!isAnotherStart) return asking.onRefusal([...clicked, target].map((each) => spotsOf(each)[0]));
    cancel();
  }
  clicked.push(target);
  light();
  asking.onRefusal(null);
  if (open.length === 1 && open[0].clicks.length === clicked.length) asking.onMove(open[0].move);
  else if (event.type === "keydown") (felt.querySelector(".lit") ?? answers.querySelector("button")).focus();
}

felt.addEventListener("click", click);
felt.addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || event.target.matches("button")) return;
  event.preventDefault();
  click(event);
});
