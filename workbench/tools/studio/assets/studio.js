// What every page of the studio shares.
import { update } from "/assets/watch/patch.js";

export { update };

const PAUSE = 500;
const TOAST_TIME = 5000;
const STOPPED = "The studio has stopped. Start it again with: workbench studio";
const { dataset } = document.body;

// `problems` are as in pages.py: each has `text`, `message`, `file`, `line`, `column` and `cell`.
export class Refusal extends Error {
  constructor(problems) {
    super(problems.map((problem) => problem.text).join("\n"));
    this.problems = problems;
  }
}

async function send(url, options) {
  const headers = { "Content-Type": "application/json", Desk: dataset.desk };
  const response = await fetch(url, { ...options, headers }).catch(() => {
    throw new Refusal([{ text: STOPPED }]);
  });
  if (response.ok) return response;
  const { problems } = await response.json().catch(() => ({}));
  throw new Refusal(problems ?? [{ text: "The studio could not do that. Its terminal may say why." }]);
}

// These two give the answer's JSON, or throw a Refusal.
export const get = async (url) => (await send(url)).json();
export const post = async (url, data = {}) => (await send(url, { method: "POST", body: JSON.stringify(data) })).json();

// As in element("p", { class: "help", onclick: run }, "Text", child). Text is never read as HTML.
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.slice("on".length), value);
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat().filter((child) => child !== false && child != null));
  return made;
}

// Messages put the designer's own words in backticks.
export const worded = (text) => text.split(/`([^`\n]*)`/).map((part, at) => (at % 2 ? element("code", {}, part) : part));

let toastTimer;
export function toast(text, isBad = false) {
  const box = document.getElementById("toast");
  box.replaceChildren(element("span", {}, worded(text)));
  box.classList.toggle("bad", isBad);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_TIME * (isBad ? 2 : 1));
}

// In `box`, which has the class "problems" and the role "alert", or else as a toast.
export function showProblems(error, box) {
  if (!(error instanceof Refusal)) throw error;
  if (box) box.replaceChildren(...error.problems.map((problem) => element("p", {}, worded(problem.text))));
  else toast(error.message, true);
}

// Fetches this page again, and brings the elements with these ids up to date.
export async function redraw(...ids) {
  const fresh = new DOMParser().parseFromString(await (await send(location.href)).text(), "text/html");
  for (const id of ids) {
    if (document.getElementById(id) && fresh.getElementById(id)) update(document.getElementById(id), fresh.getElementById(id));
  }
}

// After each save, whether in the studio or in an editor. The listener is given the new revision.
export function onPackChange(listener) {
  document.addEventListener("pack-change", (event) => listener(event.detail));
}

async function follow() {
  const state = await get("/state").catch(() => null);
  const gone = document.getElementById("studio-gone");
  gone.hidden = state?.desk === dataset.desk;
  const why = state ? "The studio has been restarted or has another pack open. Reload this page." : STOPPED;
  if (!gone.hidden && gone.textContent !== why) gone.textContent = why;
  if (gone.hidden && `${state.revision}` !== dataset.revision) {
    dataset.revision = state.revision;
    document.dispatchEvent(new CustomEvent("pack-change", { detail: state.revision }));
    await redraw("pack-title", "studio-notices").catch(() => {});
  }
  setTimeout(follow, PAUSE);
}

setTimeout(follow, PAUSE);
