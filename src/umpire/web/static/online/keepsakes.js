/** What this browser remembers of a seat. A browser that stores nothing only loses these comforts. */

import { byId, say } from "../board/dom.js";

/** @import { OnlineFacts } from "./types.js" */

/** @returns {OnlineFacts} */
export function onlineFacts() {
  return JSON.parse(byId("online-facts").textContent ?? "");
}

/** @param {string} here @param {string} what */
export function recall(here, what) {
  try {
    return localStorage.getItem(`${here} ${what}`);
  } catch {
    return null;
  }
}

/** @param {string} here @param {string} what @param {string | number} value */
export function remember(here, what, value) {
  try {
    localStorage.setItem(`${here} ${what}`, String(value));
  } catch {}
}

export function randomHex() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Hold the server to the seal that it showed, and the phrase that it was given. @param {OnlineFacts} facts */
export function checkSeal({ here, commitment, phrases }) {
  const [shown, given] = [recall(here, "commitment"), recall(here, "phrase")];
  if (shown && shown !== commitment) say("notice", "The seal of the dice is not the one that this browser was shown.");
  else if (given && !phrases.includes(given)) say("notice", "The phrase that this browser gave is not in the dice.");
}
