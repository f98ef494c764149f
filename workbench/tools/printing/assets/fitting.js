// Fits words to pieces and the rules to pages. Only the browser can, since only it knows the fonts.
// A pack's words are only ever read and written as text.
(() => {
  "use strict";

  const POINTS_PER_PIXEL = 0.75;
  const SMALLEST = 6; // points
  const COMFORTABLE = 7;
  const STEP = 0.25;
  const SLACK = 4; // pixels left at the foot of a column, in case a printer sets lines a little differently
  const LONG_PASSAGE = 0.3; // of a column; a longer one is split rather than leave that much empty

  const sheets = document.querySelector(".sheets");
  const overflows = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

  function characters(text) {
    return Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), (each) => each.segment) : [...text];
  }

  // The largest number up to `most` that passes a test which all smaller ones pass too.
  function largest(most, passes) {
    let least = 0;
    while (least < most) {
      const middle = Math.ceil((least + most) / 2);
      if (passes(middle)) least = middle;
      else most = middle - 1;
    }
    return least;
  }

  function shrink(box, floor) {
    box.style.fontSize = "";
    let size = parseFloat(getComputedStyle(box).fontSize) * POINTS_PER_PIXEL;
    while (overflows(box) && size > floor) {
      size = Math.max(floor, size - STEP);
      box.style.fontSize = `${size}pt`;
    }
    return !overflows(box);
  }

  // Smaller, then with its words broken, then cut short. Says whether it is still whole.
  function fitName(box, name, floor) {
    box.textContent = name;
    box.style.overflowWrap = "";
    if (shrink(box, floor)) return true;
    box.style.overflowWrap = "anywhere";
    if (!overflows(box)) return true;
    const letters = characters(name);
    const show = (count) => (box.textContent = `${letters.slice(0, count).join("")}…`);
    show(largest(letters.length, (count) => show(count) && !overflows(box)));
    return false;
  }

  // Says whether all its words are on it. Half a rule would mislead, so a text is given whole or not at all.
  function fitPiece(piece) {
    const [name, text, caption] = [".name", ".text", ".piece-caption"].map((part) => piece.querySelector(part));
    const fitsName = () => !name || fitName(name, piece.dataset.name, SMALLEST);
    let hasName = fitsName();
    let hasText = !text || shrink(text, COMFORTABLE);
    if (!hasText && piece.matches(".pictured")) {
      piece.classList.add("snug");
      hasText = shrink(text, COMFORTABLE);
    }
    if (!hasText) {
      piece.classList.add("compact");
      hasName = fitsName();
      hasText = shrink(text, SMALLEST);
    }
    if (!hasText) {
      const { number } = piece.querySelector(".pointer").dataset;
      text.firstElementChild.textContent = `Its text is too long to fit here. See #${number} in the rules.`;
      shrink(text, SMALLEST);
    }
    const isWhole = hasName && hasText && !(caption && caption.scrollWidth > caption.clientWidth);
    if (!isWhole) piece.classList.add("points");
    return isWhole;
  }

  function fitPieces() {
    const copies = new Map();
    for (const piece of sheets.querySelectorAll(".piece:has(.name)")) {
      const markup = piece.outerHTML;
      if (!copies.has(markup)) copies.set(markup, []);
      copies.get(markup).push(piece);
    }
    const shortened = new Set();
    for (const [first, ...others] of copies.values()) {
      if (!fitPiece(first)) shortened.add(first.querySelector(".name").textContent);
      for (const other of others) other.replaceWith(first.cloneNode(true));
    }
    const note = document.getElementById("shortened");
    note.hidden = shortened.size === 0;
    note.querySelector("span").textContent = [...shortened].join(", ");
  }

  function fitSpaces() {
    for (const text of sheets.querySelectorAll(".spot-text")) {
      if (!shrink(text, SMALLEST)) text.firstElementChild.textContent = `See #${text.dataset.number}`;
    }
  }

  // Leaves as much of a passage as ends above `foot`, and returns the rest.
  function split(passage, foot) {
    const breaks = [];
    const nodes = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
      const node = nodes.currentNode;
      for (const word of node.data.matchAll(/\S{1,30}/gu)) breaks.push([node, word.index + word[0].length]);
    }
    const range = document.createRange();
    range.selectNodeContents(passage);
    const kept = largest(breaks.length - 1, (at) => {
      range.setEnd(...breaks[at]);
      return range.getBoundingClientRect().bottom <= foot - 2 * SLACK;
    });
    range.selectNodeContents(passage);
    range.setStart(...breaks[kept]);
    const rest = passage.cloneNode(false);
    rest.append(range.extractContents());
    return rest;
  }

  function* columns(masthead) {
    for (let isFirst = true; ; isFirst = false) {
      sheets.append(document.getElementById("rules-sheet").content.cloneNode(true));
      if (isFirst) {
        sheets.lastElementChild.querySelector(".field").prepend(masthead);
        const title = masthead.querySelector(".name");
        fitName(title, title.textContent, 2 * SMALLEST);
      }
      yield* sheets.lastElementChild.querySelectorAll(".column");
    }
  }

  function pageRules() {
    const unpaged = document.getElementById("unpaged");
    const [masthead, ...waiting] = unpaged.children;
    unpaged.remove();
    for (const column of columns(masthead)) {
      const space = column.getBoundingClientRect();
      const foot = space.bottom - SLACK;
      while (waiting.length) {
        const box = column.appendChild(waiting[0]).getBoundingClientRect();
        if (box.bottom <= foot) {
          waiting.shift();
          continue;
        }
        if (foot - box.top > LONG_PASSAGE * space.height) {
          waiting[0] = split(waiting[0], foot);
        } else {
          waiting[0].remove();
          const last = column.lastElementChild;
          if (last.matches(".chapter")) waiting.unshift(column.removeChild(last));
        }
        break;
      }
      if (!waiting.length) return;
    }
  }

  function numberPages() {
    const folios = sheets.querySelectorAll(".folio");
    folios.forEach((folio, at) => (folio.textContent = `${at + 1} / ${folios.length}`));
    const firstOfRules = folios.length - sheets.querySelectorAll(".rules").length + 1;
    document.getElementById("pages").textContent = `${folios.length} pages. The rules start on page ${firstOfRules}.`;
  }

  function scalePreview() {
    const preview = sheets.firstElementChild;
    sheets.style.setProperty("--scale", preview.clientWidth / preview.firstElementChild.offsetWidth);
  }

  fitPieces();
  fitSpaces();
  pageRules();
  numberPages();
  scalePreview();
  addEventListener("resize", scalePreview);
  addEventListener("afterprint", scalePreview);
  document.getElementById("print").addEventListener("click", () => print());
  document.body.classList.add("drawn");
})();
