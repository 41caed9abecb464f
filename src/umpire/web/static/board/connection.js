/** Talking to the server. Every request is safe to repeat, so a lost one is simply sent again. */

import { pause, say } from "./dom.js";

const LOST = "The connection to the server is lost. Your game is saved. Trying again…";
const PREPARING = "Preparing the table. The first time, this takes about half a minute…";
const RETRY_MILLISECONDS = 1000;
const PATIENCE_MILLISECONDS = 30_000;

/** The server said no, and why. */
export class Refusal extends Error {}

/** @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function request(path, body) {
  for (let tries = 0; ; tries++) {
    const reply = await send(path, body).catch(() => null);
    if (reply && !reply.isBusy) {
      if (tries) say("notice", "");
      if (!reply.ok) throw new Refusal(reply.answer.error);
      return reply.answer;
    }
    say("notice", reply ? `${reply.answer.error} Trying again…` : LOST);
    await pause(RETRY_MILLISECONDS);
  }
}

/** @param {string} path @param {object} [body] */
async function send(path, body) {
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api${path}`, { ...posting, signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
  const isBusy = response.status === 503 || response.headers.get("Retry-After") === "1";
  return { ok: response.ok, isBusy, answer: await response.json() };
}

export async function whenPrepared() {
  if (await request("/prepared")) return;
  do {
    say("notice", PREPARING);
    await pause(RETRY_MILLISECONDS / 2);
  } while (!(await request("/prepared")));
  say("notice", "");
}

/** A refusal that nothing else explains is put at the top of the page. */
export function reportRefusals() {
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    say("notice", event.reason.message);
  });
}
