/** Following a run of the lab. Its page is loaded again when it ends. */

import { pause } from "./board/dom.js";

const ASK_MILLISECONDS = 700;
const SECONDS_TO_JUDGE_BY = 3;

/** @typedef {{status: string, stage: string, done: number, games: number}} Progress */

/** @type {{stage: string, games: number, done: number, at: number} | undefined} When this stage was first seen moving. */
let first;

/** @param {Progress} now */
function timeLeft({ stage, done, games }) {
  if (!first?.done || first.stage !== stage || first.games !== games) first = { stage, games, done, at: Date.now() };
  const seconds = (Date.now() - first.at) / 1000;
  if (seconds < SECONDS_TO_JUDGE_BY || done <= first.done) return "";
  const left = (seconds * (games - done)) / (done - first.done);
  return `, and about ${left < 90 ? `${Math.ceil(left)} s` : `${Math.round(left / 60)} minutes`} to go`;
}

/** @param {HTMLProgressElement} bar @param {Progress} now */
function show(bar, now) {
  const [stage, count] = ["stage", "count"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  if (stage.textContent !== now.stage) stage.textContent = now.stage;
  count.textContent = now.games ? `${now.done} of ${now.games} games${timeLeft(now)}.` : "";
  if (now.games) bar.value = now.done / now.games;
  else bar.removeAttribute("value");
}

/** @param {HTMLProgressElement} bar */
async function follow(bar) {
  for (;;) {
    /** @type {Progress | null} */
    const now = await fetch(String(bar.dataset.news)).then(
      (reply) => (reply.status < 429 ? reply.json() : null),
      () => null,
    );
    if (now && now.status !== "going") return location.reload();
    if (now) show(bar, now);
    await pause(ASK_MILLISECONDS);
  }
}

const bar = document.querySelector("progress");
if (bar) follow(bar);
