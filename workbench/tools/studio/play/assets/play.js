// Play: shows each state that the server gives (see `showing.py`), and asks for the next.
import { element, get, onPackChange, post, showProblems, worded } from "/assets/studio/studio.js";
import { ask, cancel } from "./choosing.js";
import { complain, fillSetUp, onStart } from "./forms.js";
import { clearHint, progress, showHint, showLog, showScores, stepAt } from "./side.js";
import { draw, fit, kit, loadDrawing } from "./table.js";

const byId = (id) => document.getElementById(id);
const room = byId("room"), pace = byId("pace");
const POLL = 400, THINKING = 500;
const BRIEF = 0.4; // of the usual pause, after a person's own move
const LINES_SHOWN = 3;
let state = { phase: "empty" }, drawn = null, latest = 0, isByKeyboard = false, isSettingUp = false;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const send = (path, more) => post(`/play/${path}`, { id: state.id, version: state.version, ...more });
const act = (path, more) => show(send(path, more)).catch(recover);
const button = (words, onclick, kind = "") => element("button", { type: "button", class: `button ${kind}`, onclick }, words);

function recover(error) {
  room.ariaBusy = "false";
  showProblems(error);
  if (state.phase === "asking") ask(state, move, refuse);
}

// Whatever was asked for earlier and has not come yet is dropped.
async function show(coming, notBefore = null) {
  const number = ++latest;
  room.ariaBusy = "true";
  const [next] = await Promise.all([coming, notBefore]);
  if (next.scenery && (next.id !== drawn || "news" in next)) await loadDrawing(`${(drawn = next.id)}-${next.version}`);
  if (number !== latest) return;
  isSettingUp = next.phase === "empty" || (isSettingUp && next.id === state.id);
  if (next.id !== state.id || next.news) tell(next.news ?? "");
  const isSame = next.phase === "waiting" && state.phase === "waiting" && next.id === state.id;
  state = { scenery: state.scenery, looks: state.looks, ...next };
  if (isSame) byId("question").replaceChildren(...progress(state.waiting));
  else render();
  room.ariaBusy = "false";
  goOn();
}

function render() {
  const { phase } = state, hadFocus = !document.activeElement.closest("#side, dialog, header");
  room.dataset.phase = phase;
  showSetUp();
  byId("edited").hidden = !state.isEdited;
  byId("cover").hidden = phase !== "handing over" || isSettingUp;
  for (const id of ["reason", "answers"]) byId(id).replaceChildren();
  if (phase === "empty") return;
  draw(state);
  ask(phase === "asking" && state, move, refuse);
  clearHint();
  showScores(state);
  showLog(state);
  byId("question").replaceChildren(...PROMPTS[phase]());
  const able = { undo: state.canUndo, hint: phase === "asking", wrong: state.log, save: state.log };
  for (const [id, isAble] of Object.entries(able)) byId(id).ariaDisabled = String(!isAble);
  fit(phase === "asking");
  const first = byId("cover").hidden ? (room.querySelector(".lit") ?? byId("answers").querySelector("button, select, a")) : byId("take-seat");
  if (isByKeyboard && hadFocus && !isSettingUp) first?.focus();
}

const named = (seat) => element("b", {}, kit.badge(seat), state.players[seat][0]);
const lastLines = (count) => stepAt(-1).lines.slice(-count).map(([text]) => text);

const PROMPTS = {
  waiting: () => progress(state.waiting),
  watching: () => [element("b", {}, state.active !== null && kit.badge(state.active), stepAt(-1).title), element("span", { class: "told" }, lastLines(LINES_SHOWN).join(" "))],
  asking: () => [named(state.toMove), state.question, element("span", { class: "help" }, "Click something that is lit.")],
  "handing over"() {
    const [name] = state.players[state.toMove];
    byId("cover").querySelector("h2").replaceChildren("Pass the screen to ", named(state.toMove));
    byId("take-seat").textContent = `I am ${name}`;
    return [];
  },
  over() {
    byId("answers").append(button("Play again", restart, "primary"));
    byId("reason").textContent = `${state.recorded} The seed was ${state.seed}.`.trim();
    const [scores, verdict] = [lastLines(3).findLast((line) => line.startsWith("Final score")), lastLines(1)[0]];
    return [element("b", { class: "verdict" }, verdict), scores ?? ""];
  },
  broken() {
    byId("reason").replaceChildren(...worded(state.problems.map((problem) => problem.text).join("\n")));
    const [{ file, line }] = state.problems, href = line ? `/edit/text?${new URLSearchParams({ file, line })}` : "/edit/";
    byId("answers").append(element("a", { class: "button primary", href }, "Mend it in Edit"));
    return [element("b", {}, "The rules broke."), "The table is as it was just before."];
  },
};

// The next frame is asked for at once, so that a bot thinks while this one is being read.
async function goOn() {
  const number = latest, isHeld = isSettingUp || byId("complaint").open || (state.phase === "watching" && pace.value === "");
  if (state.phase === "watching") byId("answers").replaceChildren(pace.value ? "" : button("Next", () => act("move-on"), "primary"));
  if (isByKeyboard && document.activeElement === document.body) byId("answers").querySelector(".primary")?.focus();
  if (isHeld || !["watching", "waiting"].includes(state.phase)) return;
  if (state.phase === "waiting") {
    await pause(POLL);
    if (number === latest) act("move-on");
    return;
  }
  const isOwn = state.people.includes(state.active) || !state.canUndo && state.active === null;
  const shown = pause(Number(pace.value) * (isOwn ? BRIEF : 1));
  show(send("move-on"), shown).catch(recover);
  await shown.then(() => pause(THINKING));
  if (latest === number + 1 && room.ariaBusy === "true") byId("reason").textContent = "The bots are thinking…";
}

function move(number) {
  ask(null);
  act("move", { move: number });
}

async function refuse(spots) {
  const { version } = state;
  byId("reason").replaceChildren();
  if (!spots) return;
  if ([spots[0], `${spots[0]}/0`].includes(state.picked.at(-1))) return void act("undo"); // it is put down again
  const answer = await send("why-not", { spots }).catch(showProblems);
  if (answer && version === state.version) byId("reason").replaceChildren(...worded(answer.reason || "That cannot be chosen now."));
}

async function hint() {
  const { version, id } = state, isCurrent = () => version === state.version && id === state.id;
  const answer = await send("hint").catch(showProblems);
  if (!isCurrent() || !(answer?.waiting || answer?.moves)) return;
  showHint(answer, state.offers, move);
  if (answer.waiting) pause(POLL).then(() => isCurrent() && hint());
}

const tell = (...parts) => byId("news").replaceChildren(...parts);
const restart = () => show(post("/play/start")).catch(recover);

function showSetUp() {
  byId("set-up").hidden = !isSettingUp;
  byId("resume").hidden = state.phase === "empty";
  room.classList.toggle("setting-up", isSettingUp);
}

function setUp(isWanted) {
  isSettingUp = isWanted;
  render();
  if (isWanted) byId("count").focus();
  else goOn();
}

const TOOLS = {
  undo: () => act("undo"),
  hint,
  wrong: () => complain(state.phase === "broken", ({ news }) => tell(news)),
  "new-game": () => setUp(true),
  resume: () => setUp(false),
  "take-seat": () => act("take-seat"),
  "play-again": () => act("play-again"),
  restart,
  async save() {
    const saved = await send("save").catch(showProblems);
    if (saved) tell(element("a", { href: saved.address, target: "_blank" }, "Watch the replay."), " ", saved.news);
  },
};
const use = (id) => byId(id).ariaDisabled !== "true" && TOOLS[id]();
const carryOn = () => room.ariaBusy !== "true" && goOn();

for (const id of Object.keys(TOOLS)) byId(id).onclick = () => use(id);
byId("complaint").onclose = carryOn;
pace.value = localStorage.getItem("pace") ?? pace.value;
pace.onchange = () => {
  if (pace.value) localStorage.setItem("pace", pace.value);
  carryOn();
};
addEventListener("pointerdown", () => (isByKeyboard = false));
addEventListener("keydown", (event) => {
  isByKeyboard = true;
  if (event.target.closest("input, select, textarea, dialog") || event.ctrlKey || event.metaKey || event.altKey || isSettingUp) return;
  if (event.key === "Escape") cancel();
  const tool = { u: "undo", h: "hint" }[event.key.toLowerCase()];
  if (tool) use(tool);
});
onPackChange(async () => {
  fillSetUp().catch(showProblems);
  byId("edited").hidden = !(await get("/play/edited").catch(() => false));
  fit();
});
onStart(show);
await fillSetUp().catch(showProblems);
await show(get("/play/state")).catch(recover);
