"use strict";

const view = document.querySelector("#view");
const control = document.querySelector(".control");
const overview = view.innerHTML;
const sortings = new Map(); // by a table's noun, so that they outlast a change of view
let drawing = 0;

function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

// ---- Charts

function reserveRoom(root) {
  for (const chart of root.querySelectorAll(".chart")) {
    chart.figure = JSON.parse(chart.querySelector("script").textContent);
    chart.style.height = `${chart.figure.layout.height}px`;
    // Plotly follows the width of its box only if the layout fixes no size.
    delete chart.figure.layout.height;
  }
}

function draw(chart) {
  return Plotly.newPlot(chart, chart.figure.data, chart.figure.layout, { displayModeBar: false, responsive: true });
}

function undrawnCharts() {
  const distance = (chart) => Math.abs(chart.getBoundingClientRect().top);
  return [...document.querySelectorAll(".chart:not(.js-plotly-plot)")].sort((a, b) => distance(a) - distance(b));
}

async function drawCharts(turn) {
  try {
    for (const chart of undrawnCharts()) {
      // Yield between charts, so that the findings can be read while the rest is drawn.
      await new Promise((resume) => setTimeout(resume));
      if (turn !== drawing) return;
      await draw(chart);
    }
  } finally {
    if (turn === drawing) document.body.classList.add("drawn");
  }
}

// Printing does not wait, and lays the page out at a width that no script can measure. So it is given one.
function fitToPaper(isPrinting) {
  document.body.classList.toggle("on-paper", isPrinting);
  document.querySelectorAll(".chart").forEach(draw);
}

// ---- Ranges are set in smaller type, so that a sentence can be read past them

const RANGE = /(\([-<>]?[\d.,]+%? to [-<>]?[\d.,]+%?\))/;

function softenRanges(root) {
  for (const sentence of root.querySelectorAll(".answer, .key-points p, .cards p")) {
    for (const text of [...sentence.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
      const asRange = (part) => Object.assign(document.createElement("span"), { className: "range", textContent: part });
      text.replaceWith(...text.data.split(RANGE).map((part, place) => (place % 2 ? asRange(part) : part)));
    }
  }
}

// ---- Sorting

function sortTable(table, { column, isRising }) {
  const direction = isRising ? 1 : -1;
  const byName = (a, b) => direction * a.querySelector("b").textContent.localeCompare(b.querySelector("b").textContent, undefined, { numeric: true });
  const byValue = (a, b) => {
    const [first, second] = [a, b].map((row) => row.cells[column].dataset.value);
    return first === undefined || second === undefined ? (first === undefined) - (second === undefined) : direction * (first - second);
  };
  table.tBodies[0].append(...[...table.tBodies[0].rows].sort(column ? byValue : byName));
  for (const heading of table.tHead.rows[0].cells) {
    heading.ariaSort = heading.cellIndex !== column ? null : isRising ? "ascending" : "descending";
  }
}

function onHeading({ target }) {
  const heading = target.closest(".sortable thead th");
  if (!heading) return;
  const table = heading.closest("table");
  const isRising = heading.ariaSort ? heading.ariaSort === "descending" : heading.cellIndex === 0;
  sortings.set(table.dataset.noun, { column: heading.cellIndex, isRising });
  sortTable(table, sortings.get(table.dataset.noun));
}

// ---- The choice of games

function chosenView(changed) {
  const find = () => {
    const [players, bots] = ["players", "bots"].map((name) => control.elements[name]?.value ?? "");
    return [...document.querySelectorAll("template")].find(({ dataset }) => dataset.players === players && dataset.bots === bots);
  };
  const other = [...control.elements].find((chooser) => chooser !== changed);
  const wasPlayed = find() || !other?.value;
  if (!wasPlayed) other.value = "";
  control.querySelector("[role=status]").textContent = wasPlayed ? "" : "Those two were not played together.";
  return find();
}

async function onChoice({ target }) {
  const turn = ++drawing;
  document.body.classList.remove("drawn");
  const chosen = chosenView(target);
  writeAddress();
  const html = chosen ? await unpack(chosen.dataset.packed).text() : overview;
  if (turn !== drawing) return;
  keepingPlace(() => {
    view.querySelectorAll(".js-plotly-plot").forEach((chart) => Plotly.purge(chart));
    view.innerHTML = html;
    prepare(view);
  });
  await drawCharts(turn);
}

// The choice goes in the query, since the links to sections use the hash.
function writeAddress() {
  const address = new URL(location);
  address.search = new URLSearchParams([...new FormData(control)].filter(([, value]) => value));
  if (/^(file|https?):/.test(address.protocol)) history.replaceState(null, "", address);
}

// Says whether it names a choice that this page offers.
function readAddress() {
  const query = new URLSearchParams(location.search);
  for (const chooser of control.elements) {
    chooser.selectedIndex = Math.max(0, [...chooser.options].findIndex(({ value }) => value === query.get(chooser.name)));
  }
  return [...control.elements].some(({ value }) => value);
}

// The reader stays at the section that they were reading, with the same tables open.
function keepingPlace(change) {
  const nameOf = (fold) => `${fold.closest("section").id} ${fold.firstElementChild.textContent}`;
  const opened = new Set([...view.querySelectorAll("details[open]")].map(nameOf));
  const reading = [...view.querySelectorAll("section")].findLast((section) => section.getBoundingClientRect().top < innerHeight / 2);
  const top = reading?.getBoundingClientRect().top;
  change();
  view.querySelectorAll("details").forEach((fold) => (fold.open ||= opened.has(nameOf(fold))));
  const same = reading && document.getElementById(reading.id);
  if (same) scrollBy(0, same.getBoundingClientRect().top - top);
}

// ---- Starting

function prepare(root) {
  reserveRoom(root);
  softenRanges(root);
  for (const table of root.querySelectorAll(".sortable")) {
    if (sortings.has(table.dataset.noun)) sortTable(table, sortings.get(table.dataset.noun));
  }
}

async function unpackPlotly() {
  const packed = document.querySelector("#packed-plotly")?.dataset.packed;
  if (packed) document.head.append(Object.assign(document.createElement("script"), { text: await unpack(packed).text() }));
}

async function start() {
  prepare(document);
  await unpackPlotly();
  document.addEventListener("click", onHeading);
  control?.addEventListener("change", onChoice);
  addEventListener("beforeprint", () => fitToPaper(true));
  addEventListener("afterprint", () => fitToPaper(false));
  for (const link of document.querySelectorAll("a[data-packed]")) {
    link.href = URL.createObjectURL(await unpack(link.dataset.packed).blob());
  }
  await (control && readAddress() ? onChoice({ target: control.elements[0] }) : drawCharts(drawing));
}

start();
