/** Hearing that something has changed. A tab out of sight gives up its stream, as a browser has few to spare. */

import { request } from "../board/connection.js";
import { pause } from "../board/dom.js";

const SILENCE_MILLISECONDS = 40_000;
const OUT_OF_SIGHT_MILLISECONDS = 15_000;
const RETRY_MILLISECONDS = 500;

/**
 * Goes on until the server refuses, as it does once a link is replaced.
 * @param {string} here
 * @param {(mark: string) => void} hear It may be told the same mark again.
 */
export async function followNews(here, hear) {
  for (;;) {
    if (!document.hidden) await listen(here, hear);
    await (document.hidden ? untilSightChanges(OUT_OF_SIGHT_MILLISECONDS) : pause(RETRY_MILLISECONDS));
    hear((await request(`${here}/talk`, { heard: Number.MAX_SAFE_INTEGER })).mark);
  }
}

/** Until the stream breaks or falls silent, or the tab is hidden. @param {string} here @param {(mark: string) => void} hear */
async function listen(here, hear) {
  const stream = new EventSource(`/api${here}/news`);
  const ended = new AbortController();
  let silence = setTimeout(() => ended.abort(), SILENCE_MILLISECONDS);
  stream.addEventListener("message", ({ data }) => {
    clearTimeout(silence);
    silence = setTimeout(() => ended.abort(), SILENCE_MILLISECONDS);
    if (data) hear(data);
  });
  stream.addEventListener("error", () => ended.abort());
  document.addEventListener("visibilitychange", () => ended.abort(), { signal: ended.signal });
  await new Promise((done) => ended.signal.addEventListener("abort", done));
  clearTimeout(silence);
  stream.close();
}

/** @param {number} milliseconds At most. */
function untilSightChanges(milliseconds) {
  const signal = AbortSignal.timeout(milliseconds);
  return new Promise((done) => {
    signal.addEventListener("abort", done);
    document.addEventListener("visibilitychange", done, { signal });
  });
}
