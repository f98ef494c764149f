import { element, onPackChange, post, redraw, showProblems } from "/assets/studio/studio.js";

async function make(form) {
  const [button, problems, made] = ["button", ".problems", ".made"].map((part) => form.querySelector(part));
  if (button.ariaDisabled === "true") return;
  const asked = Object.fromEntries(new FormData(form));
  button.ariaDisabled = "true";
  problems.replaceChildren();
  made.replaceChildren(element("p", {}, "Drawing the pieces…"));
  try {
    const { lines, link } = await post(form.action, { ...asked, players: Number(asked.players) });
    const download = element("a", { class: "button", href: link, download: true }, "Download");
    made.replaceChildren(...lines.map((line) => element("p", {}, line)), download);
  } catch (error) {
    made.replaceChildren();
    showProblems(error, problems);
  } finally {
    button.ariaDisabled = "false";
  }
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  make(event.target);
});

onPackChange(() => {
  if (!document.forms.length) return location.reload();
  for (const link of document.querySelectorAll(".made a")) {
    link.parentNode.replaceChildren(element("p", {}, "The pack has changed since. Make it again."));
  }
  redraw("faults");
});
