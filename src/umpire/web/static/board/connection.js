/** Talking to the server. Every request is safe to repeat, so a lost one is simply sent again. */

import { pause, say } from "./dom.js";

const LOST = "The connection to the server is lost. Your game is saved. Trying again…";
const PREPARING = "Preparing the table. The first time, this takes about half a minute…";
const RETRY_MILLISECONDS = 1000;

/** The server said no, and why. */
export class Refusal extends Error {}

/** @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function request(path, body) {
  const sending = { method: "POST", headers: { "Content-Type": "application/json" } };
  for (let tries = 0; ; tries++) {
    const reply = await fetch(`/api/${path}`, body && { ...sending, body: JSON.stringify(body) })
      .then(async (response) => ({ ok: response.ok, answer: await response.json() }))
      .catch(() => null);
    if (reply) {
      if (tries) say("notice", "");
      if (!reply.ok) throw new Refusal(reply.answer.error);
      return reply.answer;
    }
    say("notice", LOST);
    await pause(RETRY_MILLISECONDS);
  }
}

export async function whenPrepared() {
  while (!(await request("prepared"))) {
    say("notice", PREPARING);
    await pause(RETRY_MILLISECONDS / 2);
  }
  say("notice", "");
}
