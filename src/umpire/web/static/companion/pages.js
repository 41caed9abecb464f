/** Putting the next page in this one's place, without losing the reader's place in it. */

import { say } from "../board/dom.js";

const LOST = "The server cannot be reached, so that may not have been entered. Look again when it is back.";
const PATIENCE_MILLISECONDS = 15_000;

/** @type {Map<string | undefined, number>} Where each view of the table itself was last scrolled to. */
const scrolled = new Map();

export function main() {
  return /** @type {HTMLElement} */ (document.querySelector("main"));
}

/** @param {string} address @param {URLSearchParams} [body] */
export async function fetchPage(address, body) {
  const options = { method: body ? "POST" : "GET", body, signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) };
  const text = await fetch(address, options).then(
    (reply) => reply.text(),
    () => "",
  );
  const page = new DOMParser().parseFromString(text, "text/html");
  if (page.querySelector("main[data-address]")) return page;
  throw new Error(page.querySelector("main p")?.textContent ?? LOST);
}

/** @param {Document} page @param {"push" | "replace"} history Whether Back should return to the page before. */
export function show(page, history) {
  const [before, next] = [main(), /** @type {HTMLElement} */ (page.querySelector("main"))];
  const [focus, isSameView] = [placeOfFocus(), before.dataset.view === next.dataset.view];
  const open = new Set([...before.querySelectorAll("details[open] summary")].map(({ textContent }) => textContent));
  if (isSameView || before.querySelector("#books")) scrolled.set(before.dataset.view, scrollY);
  before.replaceWith(next);
  document.querySelector("nav")?.replaceWith(page.querySelector("nav") ?? "");
  document.title = page.title;
  window.history[history === "push" ? "pushState" : "replaceState"](null, "", next.dataset.address);
  for (const summary of next.querySelectorAll("summary")) {
    if (isSameView && open.has(summary.textContent)) summary.parentElement?.setAttribute("open", "");
  }
  scrollTo(0, isSameView || next.querySelector("#books") ? (scrolled.get(next.dataset.view) ?? 0) : 0);
  next.querySelector("#refusal")?.scrollIntoView({ block: "center" });
  if (isSameView) controls()[focus]?.focus({ preventScroll: true });
  say("notice", "");
}

function controls() {
  return /** @type {HTMLElement[]} */ ([...main().querySelectorAll("a, button, summary")]);
}

function placeOfFocus() {
  return controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
}
