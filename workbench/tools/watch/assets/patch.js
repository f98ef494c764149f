// Brings an element up to date by changing only what differs, so that focus, selections and open parts stay as they are.

function kindOf(node) {
  return `${node.nodeName} ${node.dataset?.key ?? ""}`;
}

export function update(node, wanted) {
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
