/** Putting the next page in this one's place, without losing the reader's place in it. */

import { say } from "../board/dom.js";
import { notePlace, showPlan } from "./plan.js";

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

/** @param {Document} page */
export function show(page, { isFollowed = false } = {}) {
  const [before, next] = [main(), /** @type {HTMLElement} */ (page.querySelector("main"))];
  const [focus, isSameView] = [placeOfFocus(), before.dataset.view === next.dataset.view];
  const open = new Set([...before.querySelectorAll("details[open] summary")].map(({ textContent }) => textContent));
  if (isSameView || before.querySelector("#books")) scrolled.set(before.dataset.view, scrollY);
  notePlace();
  before.replaceWith(next);
  showPlan();
  document.querySelector("nav")?.replaceWith(page.querySelector("nav") ?? "");
  document.title = page.title;
  remember(String(next.dataset.address), isFollowed);
  for (const summary of next.querySelectorAll("summary")) {
    if (isSameView && open.has(summary.textContent)) summary.parentElement?.setAttribute("open", "");
  }
  scrollTo(0, isSameView || next.querySelector("#books") ? (scrolled.get(next.dataset.view) ?? 0) : 0);
  next.querySelector("#refusal")?.scrollIntoView({ block: "center" });
  if (isSameView) controls()[focus]?.focus({ preventScroll: true });
  say("notice", "");
}

/** All of a table's slips share one place in the history, so Back leads to the table and not to a spent shot.
 * @param {string} address @param {boolean} isFollowed */
function remember(address, isFollowed) {
  const [from, to] = [location.href, address].map((each) => new URL(each, location.href).searchParams.get("board"));
  if (isFollowed && (from !== to || !history.state)) history.pushState(from === to ? "slip" : null, "", address);
  else history.replaceState(history.state, "", address);
}

function controls() {
  return /** @type {HTMLElement[]} */ ([...main().querySelectorAll("a, button, summary")]);
}

function placeOfFocus() {
  return controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
}
