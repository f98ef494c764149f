// Keeps the live answer up to date.

const PAUSE = 150;
const PAUSE_WHEN_GONE = 1000;
const PATIENCE = 15000; // compiling can keep the workbench busy for seconds
const live = document.getElementById("live");

async function refresh(patch) {
  const response = await fetch(`/body?after=${live.dataset.revision}`, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(response.statusText);
  if (response.status === 204) live.querySelector("progress")?.setAttribute("value", response.headers.get("Progress"));
  else patch(live, new DOMParser().parseFromString(await response.text(), "text/html").getElementById("live"));
}

// `patch` is handed in because `workbench watch` serves one script, which can import nothing.
export async function follow(patch, isWanted = () => true) {
  const isGone = isWanted() && (await refresh(patch).then(() => false, () => true));
  document.getElementById("gone").hidden = !isGone;
  document.body.classList.toggle("gone", isGone);
  setTimeout(follow, isGone ? PAUSE_WHEN_GONE : PAUSE, patch, isWanted);
}

live.addEventListener("click", (event) => {
  const number = event.target.closest("[data-baseline]")?.dataset.baseline;
  // If the workbench has stopped, `follow` says so.
  if (number) fetch(`/baseline/${number}`, { method: "POST" }).catch(() => {});
});

document.body.classList.add("drawn");
