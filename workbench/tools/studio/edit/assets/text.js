// The pack's files as text, with their mistakes marked and the English, or the examples' verdicts, beside them.
import { element, get, post, showProblems, toast } from "/assets/studio/studio.js";
import { Editor } from "./editor.js";
import { ask, byId, catchUp, counted, drafts, drawState, inTurn, onChange, problemLine, state } from "./frame.js";

const TYPING_PAUSE = 250;
const MOST_LISTED = 30;
const INDENTING = "Tab indents. To leave the text, press Esc and then Tab. Ctrl+S saves.";
const READ_ONLY = "This file comes with the workbench. To change something in it, write that part in your own pack.";

const editor = new Editor(byId("text"), byId("lines"));
let file; // the open one, with the `text` and `digest` that the editor's text began as
let timer, checking, isKept = true;

const isUnsaved = () => editor.text !== file.text;
const unsaved = () => ({ file: file.name, text: editor.text, digest: file.digest, began_as: file.text });
const fetchFile = (name) => get(`/edit/data/file?${new URLSearchParams({ name })}`);

async function open(name, line, column) {
  if (file?.name !== name) {
    const [fresh, draft] = [await fetchFile(name), drafts.get(name)];
    file = draft && draft.text !== fresh.text ? { ...fresh, text: draft.began_as, digest: draft.digest } : fresh;
    editor.open(draft?.text ?? file.text, file.kind !== "sheet");
    Object.assign(editor.area, { readOnly: !file.is_own, ariaLabel: name });
    history.replaceState(null, "", `?${new URLSearchParams({ file: name })}`);
    byId("keys").textContent = !file.is_own ? READ_ONLY : file.kind === "sheet" ? "Ctrl+S saves." : INDENTING;
    byId("run").hidden = file.kind !== "examples";
    byId("beside").ariaLabel = file.kind === "examples" ? "How the examples came out" : "The rules in English";
    byId("beside").replaceChildren(file.kind === "examples" ? element("p", { class: "help" }, "Run the examples to see which of them hold.") : "");
    byId("faults").replaceChildren();
    changed();
  }
  if (line) editor.goTo(line, column);
}

function changed() {
  try {
    drafts.set(file.name, isUnsaved() && unsaved());
    isKept = true;
  } catch {
    if (isKept) toast("The browser has no room to keep this text. Save it before you leave.", true);
    isKept = false;
  }
  drawFiles();
  clearTimeout(timer);
  timer = setTimeout(check, TYPING_PAUSE);
}

function drawFiles() {
  const chips = state.files.map(({ name, is_own }) => {
    const onclick = () => isKept && inTurn(() => open(name)).catch(showProblems);
    const marks = { class: drafts.get(name) && "unsaved", "aria-pressed": `${name === file.name}` };
    return element("button", { ...marks, onclick }, name, !is_own && element("small", {}, " read only"));
  });
  if (chips.map((chip) => chip.outerHTML).join("") !== byId("files").innerHTML) {
    const hadFocus = byId("files").contains(document.activeElement);
    byId("files").replaceChildren(...chips);
    if (hadFocus) byId("files").querySelector("[aria-pressed=true]")?.focus();
  }
  byId("save").hidden = !file.is_own;
  byId("save").ariaDisabled = byId("discard").hidden = !isUnsaved();
  byId("said").textContent = !file.is_own ? "" : isUnsaved() ? "Not saved" : "Saved";
  byId("clash").hidden = !isUnsaved() || state.files.find((each) => each.name === file.name)?.digest === file.digest;
  drawState();
}

// One check runs at a time, and an answer about older text is dropped.
async function check() {
  await checking;
  const asked = { file: file.name, text: editor.text };
  if (check.asked === (check.asked = JSON.stringify([asked, state]))) return;
  checking = post("/edit/check", asked).catch((error) => ({ problems: error.problems, warnings: [] }));
  const { problems, warnings, english } = await checking;
  if (asked.file !== file.name || asked.text !== editor.text) return (check.asked = null);
  showFaults(problems, warnings);
  if (file.kind !== "examples") showEnglish(english);
}

function faultLine(problem) {
  return problemLine(problem, (event) => {
    event.preventDefault();
    inTurn(() => open(problem.file, problem.line, problem.cell ? 1 : problem.column)).catch(showProblems);
  });
}

function showFaults(problems, warnings = []) {
  const here = (list) => list.filter((each) => each.file === file.name);
  editor.mark(here(problems), here(warnings));
  const listed = problems.length ? problems : warnings;
  const count = problems.length ? counted(problems.length, "mistake") : `No mistakes${file.kind === "examples" ? " in how they are written" : ""}${warnings.length ? `, but ${counted(warnings.length, "warning")}` : ""}`;
  byId("faults").className = `faults ${problems.length ? "wrong" : warnings.length ? "doubted" : ""}`;
  byId("faults").replaceChildren(element("b", {}, count), ...listed.slice(0, MOST_LISTED).map(faultLine));
}

// Lines that the last edit changed are lit, and brought into view.
function showEnglish(lines) {
  const beside = byId("beside");
  beside.classList.toggle("behind", !lines);
  if (!lines) return beside.children.length || beside.append(element("p", { class: "help" }, "The English will show here once the mistakes are mended."));
  const before = beside.querySelector("h2") && new Set([...beside.children].map((line) => line.textContent));
  if (before && lines.length === beside.children.length && lines.every(([, , text], at) => text === beside.children[at].textContent)) return;
  const drawn = lines.map(([style, depth, text]) =>
    element({ title: "h2", heading: "h3" }[style] ?? "p", { class: `${style} ${before && !before.has(text) ? "fresh" : ""}`, style: `--depth: ${depth}` }, text),
  );
  beside.replaceChildren(...drawn);
  beside.querySelector(".fresh")?.scrollIntoView({ block: "nearest" });
}

async function run() {
  const [asked, beside] = [unsaved(), byId("beside")];
  if (byId("run").ariaDisabled === "true") return;
  byId("run").ariaDisabled = true;
  beside.replaceChildren(element("p", { role: "status" }, "Running the examples. The first time, this can take a minute."));
  const { verdict, examples = [], problems } = await post("/edit/run", asked).catch((error) => ({ verdict: "The examples cannot be run.", problems: error.problems }));
  byId("run").ariaDisabled = false;
  if (asked.file !== file.name) return;
  const told = examples.toSorted((a, b) => Math.sign(b.failures.length) - Math.sign(a.failures.length)).map(({ name, failures, remark, story }) => {
    const tag = element("span", { class: `tag ${failures.length ? "bad" : "good"}` }, failures.length ? "Does not hold" : "Holds");
    const lines = [...failures.map(faultLine), remark && element("p", {}, remark), element("pre", {}, story.join("\n") || "No moves were played.")];
    return element("details", { open: failures.length > 0 }, element("summary", {}, tag, " ", name), lines);
  });
  beside.classList.toggle("behind", asked.text !== editor.text);
  beside.replaceChildren(element("h2", { role: "status" }, verdict), ...(told.length ? told : problems.map(faultLine)));
  if (asked.text === editor.text) editor.mark(problems.filter((each) => each.file === file.name), []);
}

async function save() {
  if (!isUnsaved()) return;
  const sent = unsaved();
  const answer = await post("/edit/save", sent);
  if (answer.parts) return choose(answer);
  file = { ...file, text: sent.text, digest: answer.digest };
  await catchUp();
  changed();
}

async function choose({ theirs, digest, parts, both }) {
  const side = (lines) => element("div", { class: "differing" }, lines.map(([number, text, differs]) => element("div", { class: differs && "differs", "data-line": number }, text)));
  const content = [
    element("p", {}, "Nothing has been overwritten. Whichever you choose, Undo brings back the file's text and Ctrl+Z brings back yours."),
    element("div", { class: "sides long", tabindex: 0 }, element("h3", {}, "Your text"), element("h3", {}, "The file now"), parts.flatMap((part) => part.map(side))),
  ];
  const buttons = { ...(both === null ? {} : { both: "Keep both changes" }), mine: "Save mine", theirs: "Use the file's", "": "Decide later" };
  const choice = await ask(`${file.name} was changed elsewhere`, content, buttons);
  if (!choice) return catchUp();
  file = { ...file, text: theirs, digest };
  if (choice !== "mine") editor.retype(choice === "both" ? both : theirs);
  await save();
  await catchUp();
  changed();
}

async function followFile() {
  const now = state.files.find((each) => each.name === file.name);
  if (now && now.digest !== file.digest) {
    const fresh = await fetchFile(file.name);
    if (!isUnsaved()) editor.follow(fresh.text);
    byId("beside").classList.add("behind");
    if ([editor.text, file.text].includes(fresh.text)) file = fresh;
  }
  changed();
}

const inOrder = (task) => () => inTurn(task).catch(showProblems);

editor.area.addEventListener("input", () => {
  if (file.kind === "examples") byId("beside").classList.add("behind");
  changed();
});
byId("save").addEventListener("click", inOrder(save));
byId("run").addEventListener("click", run);
byId("compare").addEventListener("click", inOrder(async () => choose(await post("/edit/compare", unsaved()))));
byId("discard").addEventListener("click", inOrder(async () => {
  file = await fetchFile(file.name);
  editor.retype(file.text);
  changed();
  toast("Discarded. Ctrl+Z brings your text back.");
}));
document.addEventListener("keydown", (event) => {
  if (event.key?.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  if (!byId("question").open) inOrder(save)();
});
addEventListener("beforeunload", (event) => isKept || event.preventDefault());

// The same file may be open in another of the browser's tabs, which shares its draft.
addEventListener("storage", () => {
  const draft = file && drafts.get(file.name);
  if (!draft || draft.text === editor.text) return;
  file = { ...file, text: draft.began_as, digest: draft.digest };
  editor.follow(draft.text);
  drawFiles();
  check();
});

const wanted = new URLSearchParams(location.search);
const first = [(each) => each.name === wanted.get("file"), (each) => drafts.get(each.name), () => true].map((test) => state.files.find(test)).find(Boolean);
if (first) {
  await inOrder(() => open(first.name, Number(wanted.get("line"))))();
  onChange(followFile);
} else byId("keys").textContent = "This game has no files to edit.";
