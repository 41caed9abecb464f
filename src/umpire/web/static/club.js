/** The club's pages: a pass from a link, the browser's time zone, and its phrase for the dice. */

import { randomHex } from "./online/keepsakes.js";

/** @param {string} selector */
function inputs(selector) {
  return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);
}

for (const input of inputs("input[name=token]")) input.value ||= location.hash.match(/[\w-]+/)?.[0] ?? "";
for (const input of inputs("input[name=phrase]")) input.value = randomHex();

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const select of inputs("select[data-guess-zone]")) {
  if (select.querySelector(`[value="${CSS.escape(zone)}"]`)) select.value = zone;
}
