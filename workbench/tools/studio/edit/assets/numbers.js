// The form of a game's numbers, settings and rulings.
import { element, worded } from "/assets/studio/studio.js";
import { Box, follow } from "./boxes.js";
import { byId } from "./frame.js";

const lines = new Map();
let layout;

function lineFor({ keys, field, cell }) {
  const id = `setting-${keys.join(".")}`;
  const identity = JSON.stringify([id, field.title, field.options]);
  if (!lines.has(identity)) {
    const box = new Box(field, { keys: () => keys, label: () => field.title });
    const help = element("span", { class: "help", id: `${id}-help` });
    box.control.id = id;
    box.control.setAttribute("aria-describedby", help.id);
    const label = element("label", { for: id }, field.title);
    lines.set(identity, { box, help, line: element("div", { class: `setting ${field.kind}` }, label, box.control, help) });
  }
  const { box, help, line } = lines.get(identity);
  box.show(cell, field);
  help.replaceChildren(...worded(field.help));
  return line;
}

follow("/edit/data/numbers", ({ groups }) => {
  const drawn = groups.map(({ title, settings }) => [title, settings.map(lineFor)]);
  const wanted = JSON.stringify(groups.map(({ settings }) => settings.map(({ keys, field }) => [keys, field.title, field.options])));
  if (wanted === layout) return;
  layout = wanted;
  const focused = document.activeElement;
  byId("settings").replaceChildren(...drawn.map(([title, settings]) => element("section", { class: "sheet" }, element("h2", {}, title), settings)));
  focused.focus();
});
