/** What the ordinary pages need: a question before deleting, and forms that wait for the table. */

import { whenPrepared } from "./board/connection.js";
import { ask } from "./board/dialogs.js";
import { localTime } from "./board/dom.js";

for (const form of [...document.forms].filter(({ method }) => method === "post")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { question, answer = "" } = form.dataset;
    if (question && !(await ask(question, answer))) return;
    if (form.inert) return;
    form.inert = true;
    if (!question) await whenPrepared();
    form.submit();
  });
  form.querySelector("input[type=file]")?.addEventListener("change", () => form.requestSubmit());
}

addEventListener("pageshow", () => {
  for (const form of document.forms) form.inert = false;
});

document.getElementById("go-back")?.addEventListener("click", () => history.back());

for (const time of document.querySelectorAll("time")) {
  time.textContent = localTime(time.dateTime);
}
