// A textarea over a copy of its lines, which carry the numbers, colours and marks. Both wrap alike.
import { element } from "/assets/studio/studio.js";

const STEP = "  ";
const PARTS = /("(?:[^"\\]|\\.)*"|(?<!\w)'[^']*')|((?<!\S)#.*)|([\p{L}\d_<][\p{L}\d_-]*<?(?=:(?:\s|$)))/gu;

// How much two lists or texts share at their start and then at their end.
function shared(old, fresh) {
  const most = Math.min(old.length, fresh.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === fresh[start]) start += 1;
  while (start + end < most && old.at(-1 - end) === fresh.at(-1 - end)) end += 1;
  return [start, end];
}

function coloured(line) {
  const parts = [];
  let done = 0;
  for (const { 0: text, 2: comment, 3: key, index } of line.matchAll(PARTS)) {
    parts.push(line.slice(done, index), element("span", { class: comment ? "comment" : key ? "key" : "quoted" }, text));
    done = index + text.length;
  }
  return [...parts, line.slice(done)];
}

export class Editor {
  constructor(area, copy) {
    Object.assign(this, { area, copy, lines: [], isYaml: true, letsTabOut: false });
    area.addEventListener("input", () => this.draw());
    area.addEventListener("keydown", (event) => this.onKey(event));
    area.addEventListener("blur", () => (this.letsTabOut = false));
    area.addEventListener("scroll", () => (area.scrollTop = 0)); // it overflows for a moment, until the copy grows
  }

  get text() {
    return this.area.value;
  }

  open(text, isYaml) {
    Object.assign(this, { isYaml, lines: [] });
    this.copy.replaceChildren();
    this.area.value = text;
    this.area.setSelectionRange(0, 0);
    this.copy.closest(".scrolls").scrollTop = 0;
    this.draw();
  }

  // For a change made elsewhere. The caret keeps its place.
  follow(text) {
    const [start, end] = shared(this.text, text);
    this.area.setRangeText(text.slice(start, text.length - end), start, this.text.length - end, "preserve");
    this.draw();
  }

  // As if it were typed, so that Ctrl+Z takes it back.
  retype(text) {
    const [old, fresh] = [this.text, text].map((each) => each.split(/(?<=\n)/));
    const [start, end] = shared(old, fresh);
    this.type(fresh.slice(start, fresh.length - end).join(""), old.slice(0, start).join("").length, old.slice(0, old.length - end).join("").length);
  }

  type(text, start = this.area.selectionStart, end = this.area.selectionEnd) {
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, end);
    if (text || start < end) document.execCommand(text ? "insertText" : "delete", false, text); // nothing newer keeps the undo history
  }

  draw() {
    const lines = this.text.split("\n");
    const [start, end] = shared(this.lines, lines);
    for (const old of [...this.copy.children].slice(start, this.lines.length - end)) old.remove();
    const fresh = document.createDocumentFragment();
    for (const line of lines.slice(start, lines.length - end)) fresh.append(element("div", {}, this.isYaml ? coloured(line) : line));
    this.copy.insertBefore(fresh, this.copy.children[start] ?? null);
    this.lines = lines;
  }

  mark(problems, warnings) {
    for (const line of this.copy.querySelectorAll(".wrong, .doubted")) line.classList.remove("wrong", "doubted");
    for (const { line } of warnings) this.copy.children[line - 1]?.classList.add("doubted");
    for (const { line } of problems) this.copy.children[line - 1]?.classList.add("wrong");
    this.area.ariaInvalid = problems.length > 0;
  }

  goTo(line, column = 1) {
    const number = Math.min(line, this.lines.length) - 1;
    const start = this.lines.slice(0, number).reduce((sum, each) => sum + each.length + 1, 0);
    const at = start + Math.min((column ?? 1) - 1, this.lines[number].length);
    this.area.setSelectionRange(at, at);
    this.area.focus({ preventScroll: true });
    this.copy.children[number].scrollIntoView({ block: "center" });
    this.copy.children[number].animate({ backgroundColor: ["#e9b949", "transparent"] }, 1500);
  }

  onKey(event) {
    const { selectionStart: start, selectionEnd: end, value, readOnly } = this.area;
    const isLeaving = this.letsTabOut;
    if (event.key !== "Shift") this.letsTabOut = event.key === "Escape";
    if (readOnly || !this.isYaml || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const first = start && value.lastIndexOf("\n", start - 1) + 1;
    if (event.key === "Enter") {
      event.preventDefault();
      const before = value.slice(first, start);
      const [opening, spaces] = before.match(/^( *)(?:- +)?/);
      this.type(`\n${/:\s*([|>][-+]?\s*)?$/.test(before) ? " ".repeat(opening.length) + STEP : spaces}`);
    } else if (event.key === "Tab" && !isLeaving) {
      event.preventDefault();
      if (start === end && !event.shiftKey) return this.type(STEP);
      const last = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
      const old = value.slice(first, last);
      const moved = event.shiftKey ? old.replace(/^ {1,2}/gm, "") : old.replace(/^(?=.)/gm, STEP);
      if (moved === old) return;
      this.type(moved, first, last);
      const caret = Math.max(first, start + moved.length - old.length);
      this.area.setSelectionRange(...(start === end ? [caret, caret] : [first, first + moved.length]));
    }
  }
}
