// The table of components. It shows one group at a time.
import { element, post, worded } from "/assets/studio/studio.js";
import { PROSE, boxOf, follow, say, showRefusal } from "./boxes.js";
import { ask, byId, catchUp, inTurn, isShipped } from "./frame.js";
import { ENGLISH, Row, STRENGTH, byColumn, matcher, valueOf, withResults } from "./rows.js";

const MEASURE = "/ask/?kind=impact";
const NAME = { key: "name", title: "Name" };

let data, group, body, layout;
let chosen = decodeURIComponent(location.hash.slice(1));
let rows = new Map(); // by id
let sorting = null; // `key` and `direction`, or else the files' own order
const knownColumns = new Map(); // by group

const idOf = (each) => each.keys.join(".");
const act = (address, request) =>
  inTurn(async () => {
    const answer = await post(address, request);
    say(answer.said);
    await catchUp();
    return answer;
  });

const table = {
  get keys() {
    return group.keys;
  },
  renamed(row, id) {
    rows = new Map([...rows].map(([old, each]) => [each === row ? id : old, each]));
    row.data = { ...row.data, id };
  },
  copy: (row) => addComponent(row.data),
  async remove({ data: { id, name }, line }) {
    const next = line.nextElementSibling ?? line.previousElementSibling;
    try {
      await act("/edit/remove", { keys: [...group.keys, id] });
      (next?.querySelector(".box") ?? byId("add")).focus();
    } catch (error) {
      showRefusal(`${name} was not removed.`, error);
    }
  },
};

// A column stays, once it has been shown or asked for, even if it is empty.
function columnsOf() {
  const known = knownColumns.get(chosen) ?? [];
  const keys = [...new Set([...known.map((each) => each.key), ...group.shown])];
  knownColumns.set(chosen, keys.map((key) => [...group.fields, ...known].find((field) => field.key === key)));
  return knownColumns.get(chosen);
}

function heading({ key, title, help }) {
  function onclick() {
    const first = key === STRENGTH ? -1 : 1;
    sorting = sorting?.key !== key ? { key, direction: first } : sorting.direction === first ? { key, direction: -first } : null;
    arrange(true);
  }
  return element("th", { scope: "col", "data-key": key, title: help?.replaceAll("`", "") }, element("button", { onclick }, title));
}

function draw(fresh = data) {
  data = fresh;
  group = data.groups.find((each) => idOf(each) === chosen) ?? data.groups.find((each) => each.rows.length) ?? data.groups[0];
  drawNotes();
  byId("table").hidden = byId("groups").parentNode.hidden = !group;
  if (!group) {
    byId("nothing").hidden = false;
    return byId("nothing").replaceChildren("This game has no components. ", element("a", { href: "/edit/numbers" }, "Change its numbers"), ".");
  }
  chosen = idOf(group);
  const columns = columnsOf();
  const wanted = JSON.stringify([chosen, columns.map((field) => field.key)]);
  if (wanted !== layout) {
    const all = withResults(columns, columns, { key: STRENGTH, title: "Measured strength" }, { key: ENGLISH, title: "Rules, as played" });
    const headings = [...(columns[0]?.key === "name" ? [] : [NAME]), ...all].map(heading);
    const last = element("th", {}, element("span", { class: "unseen" }, "Copy or remove"));
    [layout, rows, body] = [wanted, new Map(), element("tbody", { onkeydown })];
    table.columns = columns;
    byId("table").replaceChildren(element("thead", {}, element("tr", {}, headings, last)), body);
  }
  const [before, ids] = [rows.size, new Set(group.rows.map((row) => row.id))];
  for (const [id, row] of rows) if (!ids.has(id) && rows.delete(id)) row.line.remove();
  for (const each of group.rows) {
    if (!rows.has(each.id)) rows.set(each.id, new Row(table, table.columns, each));
    rows.get(each.id).show(each);
  }
  byId("table").ariaLabel = group.title;
  byId("table").classList.toggle("stale", Boolean(data.measured?.is_stale));
  byId("table").classList.toggle("unmeasured", !group.rows.some((row) => row.strength));
  if (!isShipped) byId("add").textContent = `Add ${/^[aeiou]/.test(group.noun) ? "an" : "a"} ${group.noun}`;
  fitColumns();
  arrange(rows.size !== before || body.children.length !== rows.size);
}

function fitColumns() {
  for (const { key } of table.columns) {
    const longest = Math.max(3, ...group.rows.map((row) => valueOf(row, key).length));
    const cell = [...byId("table").tHead.rows[0].cells].find((each) => each.dataset.key === key);
    cell.style.minWidth = `${Math.min(longest + 4, 24)}ch`;
    cell.style.width = PROSE.includes(key) ? "22%" : cell.style.minWidth;
  }
}

// As in a spreadsheet, a row that is edited stays where it is until the designer sorts or filters again.
function arrange(isAfresh) {
  const matches = matcher(byId("filter").value);
  drawGroups(matches);
  if (!isAfresh) return;
  const ordered = sorting ? group.rows.toSorted(byColumn(sorting.key, sorting.direction)) : group.rows;
  let next = body.firstChild;
  for (const each of ordered) {
    const { line } = rows.get(each.id);
    line.hidden = !matches(each);
    if (line === next) next = next.nextSibling;
    else body.insertBefore(line, next);
  }
  for (const cell of byId("table").tHead.rows[0].cells) {
    cell.ariaSort = sorting && sorting.key === cell.dataset.key ? (sorting.direction > 0 ? "ascending" : "descending") : null;
  }
  byId("nothing").hidden = ordered.some(matches);
  byId("nothing").textContent = ordered.length ? "Nothing here matches the filter." : `This game has no ${group.title.toLowerCase()}.`;
}

function drawGroups(matches) {
  const hadFocus = byId("groups").contains(document.activeElement) && [...byId("groups").children].indexOf(document.activeElement);
  const chips = data.groups.map((each) => {
    function onclick() {
      inTurn(() => {
        [chosen, sorting] = [idOf(each), null];
        history.replaceState(null, "", `#${encodeURIComponent(chosen)}`);
        draw();
        arrange(true);
      });
    }
    const families = new Set(each.rows.map((row) => row.family));
    const kinds = each.rows.filter((row) => !families.has(row.id));
    const found = kinds.filter(matches).length;
    const count = found === kinds.length ? `${found}` : `${found} of ${kinds.length}`;
    return element("button", { "aria-pressed": `${each === group}`, onclick }, each.title, " ", element("small", {}, count));
  });
  if (JSON.stringify(chips.map((chip) => chip.outerHTML)) === JSON.stringify([...byId("groups").children].map((chip) => chip.outerHTML))) return;
  byId("groups").replaceChildren(...chips);
  if (hadFocus !== false) chips[hadFocus]?.focus();
}

// What most of the figures mean. Each has its own as a title.
function usualMeaning() {
  const measured = group.rows.filter((row) => row.strength);
  const meanings = Map.groupBy(measured, ({ name, strength }) => strength.meaning.replace(name, "it"));
  const [usual] = [...meanings].sort((a, b) => b[1].length - a[1].length)[0];
  return `${meanings.size > 1 ? "Mostly, strength" : "Strength"} is ${/^The /.test(usual) ? "" : "the "}${usual[0].toLowerCase()}${usual.slice(1)}`;
}

function strengthNote({ games, run, is_stale, caveat }) {
  const link = (href, text) => element("a", { href }, text);
  if (!group.rows.some((row) => row.strength)) return ["Strength has not been measured. ", link(MEASURE, "Measure it")];
  const stale = [element("span", { class: "tag doubtful" }, "The pack has changed since"), " ", link(MEASURE, "Measure again")];
  return [`${usualMeaning()}, with ${games}. ${caveat} `, link(`/ask/reports/${encodeURIComponent(run)}`, "See the report"), " ", ...(is_stale ? stale : [])];
}

function sheetNote({ file, sheet }) {
  if (sheet) return worded(`Grey cells come from the sheet \`${sheet}\` of \`${file}\`. Change them there and save, and they will show here.`);
  const onclick = () => act("/edit/copy-in", { file }).catch((error) => showRefusal("The sheet was not copied.", error));
  return [...worded(`Grey cells come from \`${file}\`, outside this pack's folder. `), element("button", { class: "button small", onclick }, "Use a copy that I can edit here")];
}

function drawNotes() {
  const notes = group?.rows.length ? [strengthNote(data.measured ?? {}), ...group.fixed_sheets.map(sheetNote)] : [];
  byId("notes").replaceChildren(...notes.map((parts) => element("p", { class: "help" }, parts)));
}

// Enter and the up and down arrows go from row to row. In text, the arrows first go to its ends.
function onkeydown(event) {
  const control = event.target;
  const [isText, isChoice] = ["TEXTAREA", "SELECT"].map((tag) => control.tagName === tag);
  if (!boxOf(control) || event.isComposing || event.altKey || event.shiftKey) return;
  const way = { ArrowUp: -1, ArrowDown: 1, Enter: isChoice ? 0 : 1 }[event.key];
  const isAtEnd = way < 0 ? control.selectionStart === 0 : control.selectionEnd === control.value.length;
  if (!way || (isText && event.key !== "Enter" && !isAtEnd)) return;
  event.preventDefault();
  const lines = [...body.rows].filter((line) => !line.hidden);
  const next = lines[lines.indexOf(control.closest("tr")) + way]?.cells[control.parentNode.cellIndex].firstChild;
  next?.focus();
  next?.select?.();
}

function labelled(title, attributes, help) {
  const input = element("input", { required: true, autocomplete: "off", ...attributes });
  return element("label", { class: "field" }, title, input, help && element("span", { class: "help" }, worded(help)));
}

async function addComponent(original) {
  const needed = group.fields.filter(({ key, is_required }) => key !== "name" && (is_required || (key === "count" && !original)));
  const fields = [
    labelled("Name", { name: "name", value: original && `${original.name} copy`, onfocus: (event) => event.target.select() }),
    ...needed.map(({ key, title, help }) => labelled(title, { name: key, value: original ? valueOf(original, key) : key === "count" && "1" }, help)),
  ];
  let added;
  const title = original ? `Copy ${original.name}` : byId("add").textContent;
  await ask(title, element("div", { class: "fields stacked" }, fields), { add: original ? "Copy" : "Add", "": "Cancel" }, async ({ name, ...settings }) => {
    added = await act("/edit/add", { group: group.keys, name, like: original?.id ?? "", settings });
  });
  if (!rows.has(added?.id)) return;
  rows.get(added.id).line.hidden = false;
  byId("nothing").hidden = true;
  rows.get(added.id).line.querySelector(".box")?.focus();
}

async function addColumn() {
  const hidden = group.fields.filter((field) => !table.columns.some((each) => each.key === field.key));
  const options = hidden.map(({ key, title }) => element("option", { value: group.is_open ? title : key }, title));
  const content = group.is_open
    ? [labelled("Heading", { name: "heading", list: "headings" }, "An attribute of your own, such as `Weight`, or one from the list."), element("datalist", { id: "headings" }, options)]
    : element("label", { class: "field" }, "Heading", element("select", { name: "heading", required: true }, options));
  let key;
  await ask("Add a column", element("div", { class: "fields stacked" }, content), { add: "Add", "": "Cancel" }, async ({ heading: title }) => {
    key = title.trim().toLowerCase().normalize().replace(/[\s_-]+/g, "_");
    const field = { key, title: title.trim(), kind: "attribute", options: [] };
    if (key) knownColumns.get(chosen).push(field);
    draw();
  });
  const at = table.columns.findIndex((field) => field.key === key);
  [...rows.values()].find((row) => !row.line.hidden)?.boxes[at]?.control.focus();
}

byId("filter").addEventListener("input", () => arrange(true));
byId("add")?.addEventListener("click", () => addComponent());
byId("add-column")?.addEventListener("click", addColumn);
follow("/edit/data/components", draw);
