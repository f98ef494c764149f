// One component as a row of the table, and how rows are filtered and sorted.
import { element } from "/assets/studio/studio.js";
import { Box, PROSE } from "./boxes.js";
import { isShipped, state, textAddress } from "./frame.js";

export const [ENGLISH, STRENGTH] = ["(english)", "(strength)"];
const BLANK = { text: "", otherwise: "", where: "Not set.", is_fixed: false };
const COMPARISON = /([^\s<>=]+)\s*(<=|>=|<|>|=)\s*(-?\d+(?:\.\d+)?)/g;
const TESTS = { "<": (gap) => gap < 0, ">": (gap) => gap > 0, "=": (gap) => gap === 0, "<=": (gap) => gap <= 0, ">=": (gap) => gap >= 0 };
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const numberIn = (value) => (value === "" ? NaN : Number(value));

// Blanks come last either way.
export function byColumn(key, direction) {
  return (first, second) => {
    const [a, b] = [first, second].map((row) => valueOf(row, key));
    if (a === "" || b === "") return (a === "") - (b === "");
    return direction * (Number.isNaN(a - b) ? collator.compare(a, b) : a - b);
  };
}

export function valueOf(row, key) {
  if (key === STRENGTH) return row.strength?.value ?? "";
  if (key === ENGLISH) return row.english;
  return row.cells[key] ? row.cells[key].text || row.cells[key].otherwise : key === "name" ? row.name : "";
}

// Every word must be somewhere in the row, and every comparison such as `cost > 3` must hold.
export function matcher(typed) {
  const comparisons = [...plain(typed).matchAll(COMPARISON)];
  const words = plain(typed).replace(COMPARISON, " ").split(/\s+/).filter(Boolean);
  return (row) => {
    const holds = ([, key, sign, number]) => TESTS[sign](numberIn(valueOf(row, key === "strength" && !row.cells[key] ? STRENGTH : key)) - number);
    const text = words.length && plain([row.id, row.name, row.english, ...Object.values(row.cells).map((cell) => cell.text), ...(row.strength?.labels ?? [])].join(" "));
    return comparisons.every(holds) && words.every((word) => text.includes(word));
  };
}

// Strength stands beside the numbers, where a narrow window still shows it, and the English beside the designer's words.
export function withResults(columns, parts, strength, english) {
  const prose = columns.findIndex((field) => PROSE.includes(field.key));
  return [...parts.toSpliced(prose < 0 ? parts.length : prose, 0, strength), english];
}

function strengthOf(strength) {
  if (!strength) return [];
  const [, figure, range] = (strength.value !== null && strength.text.match(/^(.*?) \((.*)\)$/)) || [null, strength.text];
  const tags = strength.labels.map((label) => element("span", { class: "tag doubtful" }, label));
  const remark = [range, !strength.is_proven && "could be luck"].filter(Boolean).join(", ");
  return [element(strength.is_proven ? "b" : "span", {}, figure), " ", ...tags, element("small", {}, remark)];
}

export class Row {
  // `table` has `keys`, `renamed(row, id)`, `copy(row)` and `remove(row)`.
  constructor(table, columns, data) {
    this.data = data;
    this.boxes = columns.map(
      (field) =>
        new Box(field, {
          keys: () => [...table.keys, this.data.id, field.key],
          label: () => `${field.title} of ${this.data.name}`,
          saved: ({ id }) => id && table.renamed(this, id),
        }),
    );
    const cells = this.boxes.map(({ field, control }) =>
      element(field.key === "name" ? "th" : "td", { scope: field.key === "name" && "row", "data-key": field.key }, control),
    );
    const name = columns[0]?.key !== "name" && element("th", { scope: "row", class: "fixed-name" }, data.name);
    [this.strength, this.english] = ["strength", "english"].map((kind) => element("td", { class: kind }));
    this.buttons = Object.entries(isShipped || data.family ? {} : { Copy: table.copy, Remove: table.remove }).map(([label, act]) =>
      element("button", { class: "quiet", onclick: () => act(this) }, label),
    );
    this.line = element("tr", { class: data.family ? "member" : null }, name, withResults(columns, cells, this.strength, this.english), element("td", { class: "row-buttons" }, this.buttons));
  }

  show(data) {
    const written = JSON.stringify(data);
    this.data = data;
    if (written === this.written) return;
    this.written = written;
    for (const box of this.boxes) {
      const cell = data.cells[box.field.key] ?? BLANK;
      box.show(cell);
      box.control.parentNode.dataset.cell = cell.cell ?? "";
    }
    for (const button of this.buttons) button.ariaLabel = `${button.textContent} ${data.name}`;
    this.strength.title = data.strength?.meaning ?? "";
    this.strength.replaceChildren(...strengthOf(data.strength));
    const file = state.files.find((each) => each.name === data.file);
    const verb = !file?.is_own ? data.english && "See" : data.english ? "Edit" : "Write";
    const link = file && verb && element("a", { href: textAddress(data.file, data.line), "aria-label": `${verb} the rules of ${data.name}` }, `${verb} rules`);
    this.english.replaceChildren(data.english, " ", link || "");
  }
}
