/** Taking a seat: the browser adds its phrase to the dice, and notes the seal that it was shown. */

import { byId } from "../board/dom.js";
import { onlineFacts, randomHex, recall, remember } from "./keepsakes.js";

const { here, commitment } = onlineFacts();
const phrase = document.getElementById("phrase");

if (phrase instanceof HTMLInputElement) {
  const suggested = randomHex();
  phrase.value = suggested;
  byId("sit").addEventListener("submit", () => {
    const typed = phrase.value === suggested ? "" : phrase.value.trim();
    phrase.value = typed || recall(here, "phrase") || suggested; // another tab may have sat down already
    remember(here, "phrase", phrase.value);
  });
}
remember(here, "commitment", commitment);
