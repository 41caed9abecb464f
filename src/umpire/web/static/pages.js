/** What the ordinary pages need: a question before deleting, forms that wait for the table, and summed-up options. */

import { whenPrepared } from "./board/connection.js";
import { ask } from "./board/dialogs.js";
import { localTime } from "./board/dom.js";

for (const form of [...document.forms].filter(({ method }) => method === "post")) {
  form.addEventListener("submit", async (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    if (button?.formMethod === "get" || button?.name) return;
    event.preventDefault();
    const { question, answer = "" } = form.dataset;
    if (question && !(await ask(question, answer))) return;
    if (form.inert) return;
    form.inert = true;
    if (!(question || form.closest(".club"))) await whenPrepared();
    form.submit();
  });
  form.querySelector("input[type=file]")?.addEventListener("change", () => form.requestSubmit());
}

addEventListener("pageshow", () => {
  for (const form of document.forms) form.inert = false;
});

for (const group of document.querySelectorAll("#options details")) {
  const sumUp = () => {
    const switched = [...group.querySelectorAll("select")].filter(({ selectedIndex }) => selectedIndex > 0);
    const words = switched.map(({ dataset, value }) => `${dataset.words}: ${value}`);
    group.querySelector(".switched")?.replaceChildren(words.join(" · "));
  };
  group.addEventListener("change", sumUp);
  addEventListener("pageshow", sumUp);
}

document.getElementById("go-back")?.addEventListener("click", () => history.back());

for (const time of document.querySelectorAll("time")) {
  time.textContent = localTime(time.dateTime);
}
