// What Edit's views share: undo and redo, questions, links into the text, and a queue that keeps edits in order.
import { element, get, post, showProblems, toast, worded } from "/assets/studio/studio.js";

const PAUSE = 1000;
const LEAVE = "a[href]:not([href^='#'])";

export const byId = (id) => document.getElementById(id);
export const isShipped = "shipped" in byId("edit").dataset;
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const textAddress = (file, line) => `/edit/text?${new URLSearchParams({ file, ...(line ? { line } : {}) })}`;

export function problemLine({ file, line, cell, message, text }, onclick) {
  if (!file) return element("p", {}, worded(message ?? text));
  const place = cell ? `${file}, cell ${cell}` : line ? `${file}, line ${line}` : file;
  const isText = state.files.some((each) => each.name === file);
  const link = element(isText ? "a" : "b", { href: isText && textAddress(file, line), onclick }, place);
  return element("p", {}, link, ": ", worded(message));
}

let queue = Promise.resolve();
let waiting = 0;

export const isBusy = () => waiting > 0;

export function inTurn(task) {
  waiting += 1;
  const result = queue.then(task).finally(() => (waiting -= 1));
  queue = result.catch(() => {});
  return result;
}

// Gives the value of the button that was pressed, or "" for none. `accept` may throw a Refusal, to keep it open.
export function ask(title, content, buttons, accept = async () => {}) {
  const [dialog, problems] = [byId("question"), element("div", { class: "problems", role: "alert" })];
  const choices = Object.entries(buttons).map(([value, label], at) =>
    value
      ? element("button", { class: at ? "button" : "button primary", value }, label)
      : element("button", { class: "button", type: "button", onclick: () => dialog.close("") }, label),
  );
  let isAccepting = false;
  async function onsubmit(event) {
    event.preventDefault();
    if (isAccepting) return;
    isAccepting = true;
    try {
      await accept(Object.fromEntries(new FormData(event.target)));
      dialog.close(event.submitter.value);
    } catch (error) {
      if (!error.problems) throw error;
      problems.replaceChildren(...error.problems.map((problem) => problemLine(problem)));
    } finally {
      isAccepting = false;
    }
  }
  const heading = element("h2", { id: "question-title" }, title);
  dialog.replaceChildren(element("form", { onsubmit }, heading, content, problems, element("div", { class: "buttons" }, choices)));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

// Unsaved text is kept in the browser, for each file of each pack.
const draftKey = (file) => `draft-1 ${byId("edit").dataset.pack} ${file}`;
export const drafts = {
  get: (file) => JSON.parse(localStorage.getItem(draftKey(file))),
  set: (file, draft) => (draft ? localStorage.setItem(draftKey(file), JSON.stringify(draft)) : localStorage.removeItem(draftKey(file))),
};

export let state = await get("/edit/data/state");
let redos = { at: null, versions: [] }; // they hold only while `at` is the newest version
let listener = async () => {};

// The listener runs after each change to any file, made here or elsewhere.
export function onChange(given) {
  listener = given;
}

export async function catchUp() {
  const before = JSON.stringify(state);
  state = await get("/edit/data/state");
  drawState();
  if (JSON.stringify(state) !== before) await listener();
}

export function drawState() {
  if (redos.at !== state.version) redos = { at: null, versions: [] };
  byId("undo").ariaDisabled = !state.undoable;
  byId("redo").ariaDisabled = !redos.versions.length;
  byId("last-change").textContent = state.undoable ? `Last change: ${state.undoable}` : "";
  byId("view-text").classList.toggle("unsaved", state.files.some((file) => drafts.get(file.name)));
}

const step = (isRedo) =>
  inTurn(async () => {
    if (isRedo ? !redos.versions.length : !state.undoable) return;
    const said = isRedo ? "Redone." : `Undone: ${state.undoable}`;
    try {
      const { version, redo } = await post("/edit/step", { version: state.version, to: isRedo ? redos.versions.at(-1) : null });
      redos = { at: version, versions: isRedo ? redos.versions.slice(0, -1) : redo ? [...redos.versions, redo] : [] };
      toast(said);
    } finally {
      await catchUp();
    }
  }).catch(showProblems);

byId("undo").addEventListener("click", () => step(false));
byId("redo").addEventListener("click", () => step(true));

// In a box that has been typed in, the keys keep their usual meaning.
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !(key === "z" || (key === "y" && event.ctrlKey))) return;
  if (event.target.closest("#text, #filter, dialog, .typed")) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey);
});

// Clicking a link is also how a designer leaves a cell, so its saving is waited for.
document.addEventListener("click", async (event) => {
  const link = event.target.closest(LEAVE);
  if (!link || !isBusy() || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const refused = () => document.querySelectorAll("[aria-invalid=true]").length;
  const before = refused();
  await queue;
  if (refused() <= before) location.assign(link.href);
});

async function follow() {
  if (!document.hidden && !isBusy()) await inTurn(catchUp).catch(() => {}); // the shell says if the studio has stopped
  setTimeout(follow, PAUSE);
}

drawState();
setTimeout(follow, PAUSE);
