// Opens a pack, or asks for the name of a new one.
import { post, showProblems } from "/assets/studio/studio.js";

const dialog = document.querySelector("dialog");
const problems = dialog.querySelector(".problems");
let template;

async function go(url, choice, box) {
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = true;
  await post(url, choice).then(({ page }) => location.assign(page), (error) => showProblems(error, box));
  document.body.ariaBusy = null;
}

function askName(chosen, title) {
  template = chosen;
  dialog.querySelector("h2 span").textContent = title;
  problems.replaceChildren();
  dialog.showModal();
}

for (const button of document.querySelectorAll("[data-open]")) {
  button.onclick = () => go("/games/open", { template: button.dataset.template, name: button.dataset.name });
}
for (const button of document.querySelectorAll("[data-new]")) {
  button.onclick = () => askName(button.dataset.template, button.dataset.title);
}
dialog.querySelector("form").onsubmit = (event) => {
  event.preventDefault();
  go("/games/new", { template, name: event.target.elements.title.value }, problems);
};
document.getElementById("cancel").onclick = () => dialog.close();
if (new URLSearchParams(location.search).has("copy") && dialog.dataset.shipped) askName("", dialog.dataset.shipped);
