"""How soon a click in the studio's Play is answered: from the click to the next painted frame of its answer.

Each game is played to its end in Chromium, against random bots so that no thinking is counted. At every few
decisions it also clicks something that is not lit, and undoes a move. Run `python -m benchmarks.studio [PACK...]`.
"""

import sys
from collections import defaultdict
from contextlib import closing
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Locator, Page

from tests.browser import close_browser, fresh_context
from workbench.inputs.packs.locate import CONTENT
from workbench.tools.studio.app import Studio, studio_server

SETTLED = "#room[aria-busy=false]:is([data-phase=asking], [data-phase=over])"
UNLIT = ".barred, :is(.piece, .token, .tiles span)[data-spot]:not(.lit, .lit *, .picked):visible"
EVERY = 4  # decisions, between undoings
# The answer is the next table or, if nothing was sent, a new reason or new buttons.
TIMER = """
localStorage.setItem("pace", "0");
addEventListener("click", ({ timeStamp }) => {
  window.answered = new Promise((resolve) => {
    const watch = new MutationObserver((changes) => {
      const isAnswer = (change) => change.addedNodes.length && (change.target === scene || room.ariaBusy !== "true");
      if (!changes.some(isAnswer)) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    for (const id of ["scene", "reason", "answers"]) watch.observe(document.getElementById(id), { childList: true });
  });
}, true);
"""


def timed(page: Page, target: Locator) -> float:
    target.click(force=True)
    milliseconds = float(page.evaluate("answered"))
    page.wait_for_selector(SETTLED)
    return milliseconds


def play(page: Page) -> dict[str, list[float]]:
    """With as many players as the game takes."""
    page.goto("/play/")
    page.wait_for_selector("[name=player]")
    page.select_option("#count", index=page.locator("#count option").count() - 1)
    for chooser in page.locator("[name=player]").all()[1:]:
        chooser.select_option("random")
    page.fill("#seed", "1")
    page.click("#start")
    page.wait_for_selector(SETTLED)
    chance, times = Random(1), defaultdict(list)
    lit, unlit = page.locator("#scene .lit, #answers .move"), page.locator(UNLIT)
    while choices := lit.count():
        times["move"].append(timed(page, lit.nth(chance.randrange(choices))))
        if len(times["move"]) % EVERY == 0 and lit.count() and not page.locator(".picked").count():
            times["undo"].append(timed(page, page.locator("#undo")))
            if unlit.count():
                times["why not"].append(timed(page, unlit.last))
    return times


def main(packs: list[str]) -> None:
    print("| Game | Clicks | Median move | Undo | Refusal | 95% within | Slowest | In the last quarter |")
    print("|---|---|---|---|---|---|---|---|")
    with closing(Studio(jobs=1)) as studio, studio_server(studio) as server:
        for pack in packs:
            studio.open(pack)
            with fresh_context(viewport={"width": 1366, "height": 768}, base_url=server.url) as context:
                context.add_init_script(TIMER)
                times = play(context.new_page())
            every = [each for sort in times.values() for each in sort]
            late = [each for sort in times.values() for each in sort[len(sort) * 3 // 4 :]]
            middles = [f"{median(times[sort]):.0f} ms" if times[sort] else "" for sort in ("move", "undo", "why not")]
            tail = quantiles([*every, *every], n=20, method="inclusive")[-1]
            cells = [pack, str(len(every)), *middles, *(f"{each:.0f} ms" for each in (tail, max(every), max(late)))]
            print(f"| {' | '.join(cells)} |", flush=True)
    close_browser()


if __name__ == "__main__":
    main(sys.argv[1:] or sorted(file.parent.name for file in CONTENT.glob("*/pack.yaml")))
