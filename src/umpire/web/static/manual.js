/** Searching the manual as you type. The server does the searching, and its page takes the place of this one's rules. */

import { byId, inputById } from "./board/dom.js";
import { Latest } from "./board/latest.js";

const form = /** @type {HTMLFormElement} */ (byId("search"));
const box = inputById("q");
const searches = new Latest();

function address() {
  const url = new URL(form.action);
  for (const [name, value] of new FormData(form)) {
    if (String(value).trim()) url.searchParams.set(name, String(value));
  }
  return url;
}

/** @param {URL} url */
async function fetched(url) {
  const response = await fetch(url).catch(() => null);
  return new DOMParser().parseFromString(response?.ok ? await response.text() : "", "text/html");
}

/** @param {Document} page @param {URL} url */
function show(page, url) {
  const [rules, count] = [page.getElementById("manual"), page.getElementById("count")];
  byId("count").textContent = count
    ? count.textContent
    : "The search got no answer. Check the connection, and try again.";
  if (!rules) return;
  byId("manual").replaceWith(rules);
  history.replaceState(null, "", url);
  scrollTo(0, 0);
}

function search() {
  const url = address();
  searches.ask(
    () => fetched(url),
    (page) => show(page, url),
  );
}

box.addEventListener("input", search);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  search();
  if (matchMedia("(pointer: coarse)").matches) box.blur(); // puts the keyboard away
});
