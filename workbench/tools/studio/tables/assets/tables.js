// Entering, correcting, removing and importing games. The server draws the rest.
import { element, onPackChange, post, redraw, showProblems, toast } from "/assets/studio/studio.js";

const byId = (id) => document.getElementById(id);
const entry = byId("entry");
const form = entry.querySelector("form");
const fields = form.elements;
const rows = [...byId("seats").tBodies[0].rows];
const FACTS = ["id", "date", "minutes", "version", "difficulty", "result", "notes"].filter((name) => fields[name]);

const controlsOf = (row) => [...row.querySelectorAll("[data-field]")];
const keyOf = (control) => (control.type === "checkbox" ? "checked" : "value");
const refresh = () => redraw("results").catch(showProblems);

function showSeats() {
  const count = Number(fields.count.value);
  const isTogether = count === 1 || byId("seats").dataset.cooperative === "1";
  rows.forEach((row, at) => {
    row.hidden = at >= count;
    for (const seat of row.querySelector("[data-field=seat]").options) seat.hidden = seat.disabled = Number(seat.value) > count;
  });
  for (const part of form.querySelectorAll(".rivals, .together")) {
    part.hidden = part.disabled = part.matches(".together") !== isTogether;
  }
  form.querySelector(".several").hidden = count === 1;
  fields.result.options[0].text = isTogether ? "not noted" : "as above";
  if (fields.result.selectedOptions[0]?.hidden) fields.result.value = "";
}

function openForm(title, game) {
  byId("entry-title").textContent = title;
  form.querySelector(".problems").replaceChildren();
  for (const name of FACTS) fields[name].value = game[name] ?? "";
  fields.count.value = game.players.length;
  if (!fields.count.value) fields.count.selectedIndex = fields.count.length - 1;
  rows.forEach((row, at) => {
    for (const control of controlsOf(row)) control[keyOf(control)] = game.players[at]?.[control.dataset.field] ?? "";
  });
  showSeats();
  entry.showModal();
}

function addGame() {
  const { players, version } = byId("results").dataset;
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  openForm("Add a game", { players: Array(Number(players)), version, date: today });
}

async function saveGame(event) {
  event.preventDefault();
  if (form.ariaBusy) return;
  const box = form.querySelector(".problems");
  if (fields.date.validity.badInput) return box.replaceChildren(element("p", {}, "Finish the date, or clear it."));
  const typed = (row) => controlsOf(row).map((control) => [control.dataset.field, control[keyOf(control)]]);
  const game = Object.fromEntries(FACTS.map((name) => [name, fields[name].value]));
  game.players = rows.filter((row) => !row.hidden).map((row) => Object.fromEntries(typed(row)));
  form.ariaBusy = true;
  try {
    await post("/tables/save", game);
    entry.close();
    toast("Saved.");
    await refresh();
  } catch (error) {
    showProblems(error, box);
  } finally {
    form.ariaBusy = null;
  }
}

// Gives the key of the answer that was chosen, or "" if none was.
function ask(title, text, answers) {
  const dialog = byId("question");
  const button = ([value, label]) => element("button", { class: "button", value }, label);
  byId("question-title").textContent = title;
  dialog.querySelector("p").textContent = text;
  dialog.querySelector(".buttons").replaceChildren(...Object.entries({ ...answers, "": "Cancel" }).map(button));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

async function removeGame(button) {
  const who = [...button.closest("tr").querySelectorAll("li")].map((each) => each.textContent).join(", ");
  if (!(await ask("Remove this game for good?", who, { yes: "Remove it" }))) return;
  await post("/tables/remove", { id: button.dataset.remove }).then(() => toast("Removed."), showProblems);
  await refresh();
  byId("add").focus();
}

async function importSheet(upload) {
  const { date, alike, said } = await post("/tables/import", upload);
  if (date) {
    const answers = { day: date.day_first, month: date.month_first };
    const first = await ask(`Which day is ${date.typed}?`, "The sheet's other dates will be read the same way.", answers);
    return first && importSheet({ ...upload, is_day_first: first === "day" });
  }
  if (alike) {
    const title = alike.length > 1 ? `${alike.length} games are nearly the same as ones here` : "A game is nearly the same as one here";
    const choice = await ask(title, alike.join("\n\n"), { sheet: "Correct them from the sheet", here: "Keep those here, and add any new" });
    return choice && importSheet({ ...upload, is_corrected: choice === "sheet" });
  }
  byId("imported").replaceChildren(...said.map((text) => element("p", {}, text)));
  await refresh();
}

function readFile() {
  const [file] = byId("file").files;
  const reader = new FileReader();
  for (const id of ["import-problems", "imported"]) byId(id).replaceChildren();
  reader.onerror = () => toast("That file cannot be read. Close it in other programs.", true);
  reader.onload = () => {
    const upload = { name: file.name, content: reader.result.split(",")[1] ?? "" };
    importSheet(upload).catch((error) => showProblems(error, byId("import-problems")));
  };
  reader.readAsDataURL(file);
  byId("file").value = ""; // so that the same file can be chosen once it is mended
}

byId("add").addEventListener("click", addGame);
byId("import").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", readFile);
byId("in-order").addEventListener("click", () => {
  rows.forEach((row, at) => (row.querySelector("[data-field=seat]").value = row.hidden ? "" : at + 1));
});
fields.count.addEventListener("change", showSeats);
form.addEventListener("submit", saveGame);
form.querySelector("[data-close]").addEventListener("click", () => entry.close());
byId("results").addEventListener("click", ({ target }) => {
  if (target.dataset.correct) openForm("Correct a game", JSON.parse(target.dataset.correct));
  if (target.dataset.remove) removeGame(target);
});
byId("results").addEventListener("change", ({ target }) => {
  history.replaceState(null, "", `?${new URLSearchParams({ version: target.value })}`);
  refresh();
});
// A sheet may have been saved in another window. New roles or seats change the form too.
window.addEventListener("focus", () => redraw("results").catch(() => {}));
onPackChange(() => entry.open || location.reload());
