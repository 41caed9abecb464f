/** The Players page: copying links, and keeping up as people sit down. */

import { reportRefusals } from "../board/connection.js";
import { inputById } from "../board/dom.js";
import { checkSeal, onlineFacts } from "./keepsakes.js";
import { followNews } from "./news.js";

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

for (const use of ["input", "submit"]) addEventListener(use, () => (isInUse = true), { capture: true });

checkSeal(facts);
reportRefusals();
if (!document.getElementById("to-the-game")) {
  followNews(facts.here, (mark) => mark !== facts.mark && !isInUse && location.reload());
}
