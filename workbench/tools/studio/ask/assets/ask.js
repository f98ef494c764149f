// The form, which shows only the fields that its question needs.
import { followAnswers } from "/assets/ask/progress.js";
import { onPackChange, post, showProblems } from "/assets/studio/studio.js";

const MOST_SWEPT = 2;
const MOST_STEPS = 8;
const form = document.getElementById("question");
const spans = document.getElementById("spans");
const addButton = document.getElementById("add-span");
const fields = form.elements;
const redraw = followAnswers("answers", "against", "changed", "only", "players", "bots", "aims");

const field = (row, name) => row.querySelector(`[name=${name}]`);
const presentValue = (select) => Number(select.selectedOptions[0]?.dataset.now ?? 0);
const numberIn = (input) => (input.value === "" ? null : Number(input.value));

function showFields() {
  const kind = fields.kind.value;
  const wanted = [kind, kind === "compare" && fields.against.value === "change:" && "change"];
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = part.disabled = !part.dataset.for.split(" ").some((each) => wanted.includes(each));
  }
  addButton.hidden = kind === "sweep" && spans.children.length >= MOST_SWEPT;
}

function suggestSpan(row) {
  const now = presentValue(field(row, "path"));
  const reach = Math.max(2, Math.ceil(Math.abs(now) / 2));
  const step = Math.ceil((2 * reach) / MOST_STEPS);
  const stepsDown = Math.floor((now < 0 ? reach : Math.min(reach, Math.max(now - 1, 0))) / step);
  field(row, "low").value = now - stepsDown * step; // so that the pack's own value is among them
  field(row, "high").value = now + Math.floor(reach / step) * step;
  field(row, "step").value = step;
}

function fillNumbers(select) {
  const chosen = select.value;
  select.replaceChildren(...fields.changed.cloneNode(true).children);
  if (chosen) select.value = chosen;
}

function addSpan() {
  const row = document.getElementById("span").content.firstElementChild.cloneNode(true);
  const select = field(row, "path");
  const taken = [...spans.children].map((each) => field(each, "path").value);
  fillNumbers(select);
  select.value = [...select.options].find((option) => !taken.includes(option.value))?.value;
  select.onchange = () => suggestSpan(row);
  row.querySelector(".remove").onclick = () => {
    row.remove();
    showFields();
    addButton.focus();
  };
  suggestSpan(row);
  spans.append(row);
  showFields();
  return select;
}

function question() {
  const kind = fields.kind.value;
  const asked = { kind, players: numberIn(fields.players), games: numberIn(fields.games) };
  if (kind !== "verify") asked.bots = fields.bots.value;
  if (kind === "impact") asked.only = fields.only.value;
  if (kind === "compare" && fields.against.value) {
    const [, how, which] = fields.against.value.match(/(.*?):(.*)/s);
    asked[how] = { earlier: Number(which), other: which, change: [fields.changed.value, numberIn(fields.value)] }[how];
  }
  if (kind === "sweep" || kind === "tune") {
    asked.spans = [...spans.children].map((row) => ({
      path: field(row, "path").value,
      ...Object.fromEntries(["low", "high", "step"].map((name) => [name, numberIn(field(row, name))])),
    }));
  }
  return asked;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const problems = form.querySelector(".problems");
  problems.replaceChildren();
  try {
    const { run } = await post("/ask/start", question());
    await redraw();
    document.getElementById(`run-${run}`)?.focus();
  } catch (error) {
    showProblems(error, problems);
  }
});
form.addEventListener("change", showFields);
fields.changed.onchange = () => (fields.value.value = presentValue(fields.changed) + 1);
addButton.onclick = () => addSpan().focus();
onPackChange(async () => {
  await redraw();
  for (const row of spans.children) fillNumbers(field(row, "path"));
  showFields();
});

fields.changed.onchange();
addSpan();
