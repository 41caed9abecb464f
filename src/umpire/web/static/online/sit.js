/** Taking a seat: the browser adds its phrase to the dice, and notes the seal that it was shown. */

import { byId } from "../board/dom.js";
import { onlineFacts, randomHex, remember } from "./keepsakes.js";

const { here, commitment } = onlineFacts();
const phrase = document.getElementById("phrase");

if (phrase instanceof HTMLInputElement) {
  phrase.value = randomHex();
  byId("sit").addEventListener("submit", () => {
    phrase.value = phrase.value.trim() || randomHex();
    remember(here, "phrase", phrase.value);
  });
}
remember(here, "commitment", commitment);
