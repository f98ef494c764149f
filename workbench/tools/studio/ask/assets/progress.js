// Shows how the question under way is getting on, in Ask and in History.
import { get, onPackChange, post, redraw, showProblems, toast } from "/assets/studio/studio.js";

const PAUSE = 400;

// `ids` are the parts of the page that change when a question starts or ends, or the pack is saved.
export function followAnswers(...ids) {
  const again = () => redraw(...ids).catch(() => {}); // the shell says if the studio has gone
  let last;

  async function follow() {
    const running = await get("/ask/progress").catch(() => null);
    const shown = document.querySelector(".running")?.dataset.run;
    if (running?.run !== last || (shown && shown !== running?.run)) await again();
    last = running?.run;
    const box = document.querySelector(".running");
    if (running && box) {
      box.querySelector(".doing").textContent = running.doing;
      box.querySelector(".said").textContent = running.said;
      if (running.share !== null) box.querySelector("progress").value = running.share;
    }
    setTimeout(follow, PAUSE);
  }

  // A button sends its `data-json` to its `data-post`.
  document.addEventListener("click", async (event) => {
    const button = event.target.closest("[data-post]");
    if (!button) return;
    const place = button.closest("[tabindex]");
    const answer = await post(button.dataset.post, JSON.parse(button.dataset.json ?? "{}")).catch(showProblems);
    if (answer?.said) toast(answer.said);
    await again();
    if (!button.isConnected) place.focus();
  });
  onPackChange(again);
  follow();
  return again;
}
