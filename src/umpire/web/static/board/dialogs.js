/** Questions that need an answer before anything else happens. */

import { byId, say } from "./dom.js";

/** @param {string} id @returns {Promise<string>} The value of the button that closed it. */
export function showDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((closed) => {
    dialog.addEventListener("close", () => closed(dialog.returnValue), { once: true });
  });
}

/** @param {string} question @param {string} answer The words on the button that agrees. */
export async function ask(question, answer) {
  say("question-text", question);
  say("question-yes", answer);
  return (await showDialog("question")) === "yes";
}
