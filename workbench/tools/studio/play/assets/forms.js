// The two forms: who plays, and what was wrong.
import { element, get, post, showProblems } from "/assets/studio/studio.js";
import { stepAt } from "./side.js";

const byId = (id) => document.getElementById(id);
const setUp = byId("set-up"), complaint = byId("complaint");
const SLOW_START = 600;
const option = (value, words = value) => element("option", { value }, words);
let choices;

// It keeps whatever was chosen before, as far as the pack still allows it.
export async function fillSetUp() {
  choices = await get("/play/choices");
  byId("start").disabled = !choices;
  if (!choices) return;
  const count = Number(byId("count").value);
  byId("count").replaceChildren(...choices.counts.map((each) => option(each)));
  byId("count").value = choices.counts.includes(count) ? count : choices.usual;
  byId("bots-help").hidden = !choices.bots.includes("learned");
  fillSeats();
}

const chosen = (name) => [...setUp.querySelectorAll(`[name=${name}]`)].map((each) => each.value);

function fillSeats() {
  const [players, roles] = [chosen("player"), chosen("role")];
  const select = (name, label, options, ...wanted) => {
    const made = element("select", { name, class: "input", "aria-label": label }, options);
    made.value = wanted.find((value) => options.some((each) => each.value === value)) ?? options[0].value;
    return made;
  };
  const seat = (_, at) =>
    element(
      "div",
      { class: "field row" },
      `Seat ${at + 1}`,
      select("player", `Seat ${at + 1}`, [option("person", "A person"), ...choices.bots.map((bot) => option(bot, `${bot[0].toUpperCase()}${bot.slice(1)} bot`))], players[at], at ? "greedy" : "person"),
      choices.roles.length > 0 && select("role", `Seat ${at + 1}'s ${choices.noun}`, [option("", `Any ${choices.noun}`), ...choices.roles.map((role) => option(...role))], roles[at]),
    );
  byId("seats").replaceChildren(...Array.from({ length: Number(byId("count").value) }, seat));
}

export function onStart(show) {
  byId("count").onchange = fillSeats;
  setUp.onsubmit = async (event) => {
    event.preventDefault();
    const timer = setTimeout(() => (byId("starting").textContent = "Setting up. The first time, a game may have to be compiled, which takes up to a minute."), SLOW_START);
    setUp.querySelector(".problems").replaceChildren();
    try {
      await show(post("/play/start", { seats: { players: chosen("player"), roles: chosen("role"), seed: byId("seed").value } }));
    } catch (error) {
      showProblems(error, setUp.querySelector(".problems"));
    }
    clearTimeout(timer);
    byId("starting").replaceChildren();
  };
}

async function fillComplaint(step) {
  const form = await post("/play/wrong-form", { step });
  byId("turn").replaceChildren(...form.turns.map((turn) => option(...turn)));
  byId("turn").value = form.step;
  byId("turn-told").textContent = stepAt(form.step).lines.map(([text]) => text).join(" ");
  const field = ({ key, label, value }) => element("label", { class: "field" }, label, element("input", { type: "number", step: 1, required: true, value, name: key }));
  byId("figures").replaceChildren(...form.figures.map(field));
  byId("corrections").hidden = !form.figures.length || byId("illegal").checked;
}

export function complain(isBroken, onSaved) {
  const form = complaint.querySelector("form"), problems = complaint.querySelector(".problems");
  const fill = (step) => fillComplaint(step).catch((error) => showProblems(error, problems));
  form.reset();
  for (const each of [problems, byId("turn"), byId("figures")]) each.replaceChildren();
  byId("particulars").hidden = isBroken;
  byId("turn").onchange = () => fill(Number(byId("turn").value));
  byId("illegal").onchange = () => (byId("corrections").hidden = byId("illegal").checked || !byId("figures").children.length);
  byId("never-mind").onclick = () => complaint.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    const figures = Object.fromEntries([...byId("figures").querySelectorAll("input")].map((each) => [each.name, each.valueAsNumber]));
    const said = { step: byId("turn").value ? Number(byId("turn").value) : null, note: byId("note").value, should_be: figures, was_illegal: byId("illegal").checked };
    form.ariaBusy = "true";
    try {
      onSaved(await post("/play/save-wrong", said));
      complaint.close();
    } catch (error) {
      showProblems(error, problems);
    }
    form.ariaBusy = "false";
  };
  complaint.showModal();
  if (!isBroken) fill(null);
}
