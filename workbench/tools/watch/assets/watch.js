// Keeps the page up to date by changing only what differs, so that focus, selections and open parts stay as they are.
"use strict";

const PAUSE = 150;
const PAUSE_WHEN_GONE = 1000;
const PATIENCE = 15000; // compiling can keep the workbench busy for seconds
const live = document.getElementById("live");

function kindOf(node) {
  return `${node.nodeName} ${node.dataset?.key ?? ""}`;
}

function update(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  updateChildren(node, wanted);
}

// An element that is moved loses the focus, so only text and new elements are ever put in place.
function updateChildren(parent, wanted) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (!spare.has(kindOf(child))) spare.set(kindOf(child), []);
    spare.get(kindOf(child)).push(child);
  }
  const children = [...wanted.childNodes].map((child) => {
    const kept = spare.get(kindOf(child))?.shift();
    if (kept) update(kept, child);
    return kept ?? child;
  });
  for (const unused of [...spare.values()].flat()) unused.remove();
  let next = parent.firstChild;
  for (const child of children) {
    const staysPut = child.parentNode === parent && child.nodeType === Node.ELEMENT_NODE;
    while (staysPut && next !== child && next.nodeType !== Node.ELEMENT_NODE) {
      const text = next;
      next = next.nextSibling;
      text.remove();
    }
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

async function refresh() {
  const response = await fetch(`/body?after=${live.dataset.revision}`, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(response.statusText);
  if (response.status === 204) live.querySelector("progress")?.setAttribute("value", response.headers.get("Progress"));
  else update(live, new DOMParser().parseFromString(await response.text(), "text/html").getElementById("live"));
}

async function follow() {
  const isGone = await refresh().then(() => false, () => true);
  document.getElementById("gone").hidden = !isGone;
  document.body.classList.toggle("gone", isGone);
  setTimeout(follow, isGone ? PAUSE_WHEN_GONE : PAUSE);
}

live.addEventListener("click", (event) => {
  const number = event.target.closest("[data-baseline]")?.dataset.baseline;
  // If the workbench has stopped, `follow` says so.
  if (number) fetch(`/baseline/${number}`, { method: "POST" }).catch(() => {});
});

document.body.classList.add("drawn");
follow();
