// A box for one value of the pack, in a table or a form. It saves when it is left, and keeps what was typed until then.
import { element, get, post, worded } from "/assets/studio/studio.js";
import { ask, byId, catchUp, counted, inTurn, onChange, problemLine, state } from "./frame.js";

export const PROSE = ["text", "note", "summary", "credit"];
const boxes = new WeakMap();

export const boxOf = (control) => boxes.get(control);

export function say(text = "") {
  byId("said").replaceChildren(...worded(text));
  byId("refused").replaceChildren();
}

export function showRefusal(opening, error) {
  if (!error.problems) throw error;
  say();
  byId("refused").append(element("p", {}, element("b", {}, opening)), ...error.problems.map((each) => problemLine(each)));
  if (error.problems.some(({ file }) => state.files.some((each) => each.name === file && !each.is_own))) {
    byId("refused").append(element("p", {}, "To change both at once, ", element("a", { href: "/edit/text" }, "use the text"), "."));
  }
}

export class Box {
  // `owner` has `keys()` and `label()`, and may have `saved(answer)`.
  constructor(field, owner) {
    Object.assign(this, { field, owner, was: "", sending: 0 });
    const tag = field.options.length ? "select" : PROSE.includes(field.key) ? "textarea" : "input";
    this.control = element(tag, {
      class: `box ${field.kind}`,
      rows: tag === "textarea" && 1,
      autocomplete: "off",
      spellcheck: `${tag === "textarea"}`,
      oninput: () => this.control.classList.toggle("typed", this.isTyped),
      onchange: () => tag === "select" && this.save(),
      onblur: () => document.hasFocus() && this.save(), // a look at another window does not save half a word
      onfocus: () => {
        byId("where").textContent = this.cell.where;
        if (this.control.ariaInvalid) this.explain();
      },
      onkeydown: (event) => this.onKey(event),
    });
    if (tag === "select") this.control.append(...field.options.map((option) => element("option", { value: option }, option.replaceAll("_", " "))));
    boxes.set(this.control, this);
  }

  get isTyped() {
    return this.control.value !== this.shown;
  }

  // What is being typed, or was refused, stays. It is then compared with what it began as.
  show(cell, field = this.field) {
    const { control } = this;
    const isKept = this.cell && (this.sending || this.isTyped);
    const changed = JSON.stringify(cell) !== JSON.stringify(this.cell);
    Object.assign(this, { cell, field });
    control.ariaLabel = this.owner.label();
    if (changed) {
      control[control.tagName === "SELECT" ? "disabled" : "readOnly"] = cell.is_fixed;
      Object.assign(control, { title: cell.where, placeholder: cell.otherwise });
      if (control === document.activeElement) byId("where").textContent = cell.where;
    }
    if (!isKept) this.reset();
  }

  reset() {
    const { control, cell } = this;
    this.was = cell.text;
    const value = control.tagName === "SELECT" ? cell.text || cell.otherwise : cell.text;
    if (control.value !== value) {
      const isSelected = control === document.activeElement && control.selectionEnd > control.selectionStart;
      control.value = value;
      if (isSelected) control.select();
    }
    [this.shown, this.sent, control.ariaInvalid] = [control.value, null, null];
    control.classList.remove("typed");
  }

  onKey(event) {
    if (event.isComposing) return;
    if (event.key === "Escape" && this.isTyped) {
      this.reset();
      say();
    } else if (event.key === "Enter" && this.control.tagName !== "SELECT" && !(event.shiftKey && this.control.tagName === "TEXTAREA")) {
      event.preventDefault();
      this.sent = this.sending ? this.sent : null;
      this.save();
    }
  }

  save() {
    const { control } = this;
    const text = control.value;
    if (!this.isTyped && !this.sending) return this.reset();
    if (text === this.sent) return;
    this.sent = text;
    this.sending += 1;
    control.ariaBusy = true;
    control.classList.remove("typed");
    inTurn(async () => {
      let isSettled = false;
      try {
        await this.send(text);
        isSettled = true;
      } catch (error) {
        [control.ariaInvalid, this.refusal] = [true, error];
        this.explain();
      }
      await catchUp().catch(() => {});
      control.ariaBusy = (this.sending -= 1) > 0;
      if (isSettled) this.was = this.cell.text;
      if (isSettled && control.value === text) this.reset();
    });
  }

  explain() {
    showRefusal(`${this.owner.label()} was not saved. Correct it, or press Esc in it to put it back.`, this.refusal);
  }

  async send(text) {
    const answer = await post("/edit/set", { keys: this.owner.keys(), text, was: this.was });
    if (answer.theirs === undefined) {
      this.owner.saved?.(answer);
      return say(answer.said);
    }
    const sides = [["You typed", text], ["The file now has", answer.theirs]];
    const both = element("div", { class: "sides" }, sides.map(([title, value]) => element("div", {}, element("h3", {}, title), element("pre", {}, value || "(blank)"))));
    this.was = answer.theirs;
    const choice = await ask(`${this.owner.label()} was changed elsewhere`, both, { theirs: "Keep the file's", mine: "Save mine" });
    if (choice === "mine") await this.send(text);
  }
}

// Draws the data at `address` now and after each change, unless the pack has mistakes.
export function follow(address, draw) {
  async function load() {
    const data = await get(address);
    const warnings = data.warnings ?? [];
    [byId("broken").hidden, byId("sound").hidden] = [!data.problems, Boolean(data.problems)];
    byId("warnings").hidden = !warnings.length;
    byId("warnings").firstChild.textContent = counted(warnings.length, "warning");
    byId("warnings").lastChild.replaceChildren(...warnings.map((each) => problemLine(each)));
    if (!data.problems) return draw(data);
    byId("broken").replaceChildren(
      element("h2", {}, `The pack has ${data.problems.length === 1 ? "a mistake" : "mistakes"}`),
      element("div", { class: "problems" }, data.problems.map((each) => problemLine(each))),
      element("p", {}, element("a", { href: "/edit/text" }, "Mend it in the text"), ", or undo the last change."),
    );
  }
  onChange(load);
  return inTurn(load);
}

addEventListener("beforeunload", (event) => document.querySelector(".box.typed, .box[aria-busy=true]") && event.preventDefault());
