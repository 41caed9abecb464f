/** Slips. Each tap goes to the server, in turn, and the page that it answers with takes this one's place. */

import { pause, say } from "../board/dom.js";
import { fetchPage, main, show } from "./pages.js";
import { tapOn } from "./plan.js";

const ASK_MILLISECONDS = 1000;
const BOUNCE = { milliseconds: 400, pixels: 30 };

let inTurn = Promise.resolve();
let isFingerDown = false;
let lastTap = { at: 0, x: 0, y: 0 };

/** @param {() => Promise<void>} job */
function queue(job) {
  inTurn = inTurn.then(job).catch((fault) => say("notice", fault.message));
  return inTurn;
}

/** A quick second tap waits for the first, and is dropped if its button has gone by then.
 * @param {string} tap */
async function send(tap) {
  const form = /** @type {HTMLFormElement} */ (main().querySelector("form"));
  const controls = /** @type {NodeListOf<HTMLButtonElement>} */ (form.querySelectorAll("button, option"));
  const onThePlan = /** @type {HTMLElement | null} */ (form.querySelector("#plan"))?.dataset.tap;
  const isOnOffer = [...controls].some(({ value }) => value === tap) || (onThePlan && tap.startsWith(onThePlan));
  if (tap && !/^(set|add|drop) /.test(tap) && !isOnOffer) return;
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  fields.set("tap", tap);
  const [path, isPost] = [String(form.getAttribute("action")), form.method === "post"];
  show(await (isPost ? fetchPage(path, fields) : fetchPage(`${path}?${fields}`)));
}

/** The second half of a double tap would land on whatever has come under the finger. Only + and − take it. */
document.addEventListener(
  "click",
  (event) => {
    const control = /** @type {Element} */ (event.target).closest(
      "main :is(a, button, [data-hex]):not([data-repeats])",
    );
    if (!control || !event.detail) return;
    const [last, tap] = [lastTap, { at: Date.now(), x: event.clientX, y: event.clientY }];
    if (tap.at - last.at > BOUNCE.milliseconds || Math.hypot(tap.x - last.x, tap.y - last.y) > BOUNCE.pixels) {
      lastTap = tap;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const tapped = /** @type {HTMLButtonElement | null} */ (event.submitter)?.value;
  const typedIn = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.tap;
  queue(() => send(tapped || typedIn || ""));
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) queue(() => send(target.value));
  if (target instanceof HTMLInputElement && "answer" in target.dataset)
    queue(() => send(`set ${target.name}=${target.value}`));
});

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[data-slip]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  queue(async () => show(await fetchPage(link.href), { isFollowed: true }));
});

document.addEventListener("click", ({ target }) => {
  const tap = tapOn(/** @type {Element} */ (target));
  if (tap) queue(() => send(tap));
});

addEventListener("popstate", () => queue(async () => show(await fetchPage(location.href))));
addEventListener("pointerdown", () => (isFingerDown = true));
for (const lifted of ["pointerup", "pointercancel"])
  addEventListener(lifted, () => setTimeout(() => (isFingerDown = false), 50));

/** The page is never changed under a finger, or while something is being typed or picked. */
function isBusy() {
  const isTyped = [...main().querySelectorAll("input")].some(({ value, defaultValue }) => value !== defaultValue);
  return isFingerDown || isTyped || Boolean(document.activeElement?.matches("main :is(input, select)"));
}

/** @param {string} path */
async function keepInStep(path) {
  for (;;) {
    await pause(ASK_MILLISECONDS);
    if (document.hidden) continue;
    const steps = await fetch(`/api${path}`).then(
      (reply) => reply.text(),
      () => null,
    );
    document.body.classList.toggle("cut-off", steps === null);
    if (steps !== null) await queue(() => catchUp(Number(steps)));
  }
}

/** @param {number} steps */
async function catchUp(steps) {
  if (!(steps > Number(main().dataset.steps)) || isBusy()) return;
  const page = await fetchPage(location.href);
  if (!isBusy()) show(page);
}

const { news } = main().dataset;
if (news) keepInStep(news);
document.body.dataset.ready = "";
