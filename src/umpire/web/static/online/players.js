/** The Players page: copying links, and keeping up as people sit down. */

import { reportRefusals } from "../board/connection.js";
import { inputById, say } from "../board/dom.js";
import { checkSeal, onlineFacts } from "./keepsakes.js";
import { followNews } from "./news.js";

const RETRY_MILLISECONDS = 500;

const facts = onlineFacts();
let isInUse = false;

for (const button of document.querySelectorAll("button")) {
  const { copy } = button.dataset;
  if (!copy) continue;
  button.addEventListener("click", async () => {
    inputById(copy).select();
    // The clipboard's own interface is missing on a page without TLS, as on a club's network.
    if (navigator.clipboard) await navigator.clipboard.writeText(inputById(copy).value);
    else document.execCommand("copy");
    button.textContent = "Copied";
  });
}

addEventListener("input", () => {
  isInUse = true;
});

function refresh() {
  if (isInUse) say("notice", "There is news. Save what you have typed, or reload the page.");
  else if (document.querySelector("dialog[open], form[inert]")) setTimeout(refresh, RETRY_MILLISECONDS);
  else location.reload();
}

checkSeal(facts);
reportRefusals();
if (!document.getElementById("to-the-game")) followNews(facts.here, (mark) => mark !== facts.mark && refresh());
