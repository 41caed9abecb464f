/** The scenario editor. Whenever the draft or the desk changes, the whole page is brought up to date. */

import { reportRefusals } from "../board/connection.js";
import { byId, onPress, say } from "../board/dom.js";
import { showAdvice } from "./advice.js";
import { listenForDeeds, perform } from "./deeds.js";
import { desk } from "./desk.js";
import { draft } from "./draft.js";
import { showFaults } from "./faults.js";
import { showThings } from "./marks.js";
import { showPanel } from "./panel.js";
import { showPhoto } from "./photo.js";
import { listenToPointer } from "./pointer.js";
import { showToolbar, toolInHand } from "./toolbar.js";
import { view } from "./view.js";

let isDue = false;

function showSoon() {
  document.body.dataset.state = "busy";
  if (!isDue) requestAnimationFrame(show);
  isDue = true;
}

function show() {
  isDue = false;
  showHeading();
  showPanel();
  showFaults();
  if (draft.kit) {
    view.show();
    showThings();
    showToolbar();
    showAdvice();
    showPhoto();
  }
  document.body.dataset.state = draft.isBusy ? "busy" : "ready";
}

function showHeading() {
  const title = String(draft.data.title || "Scenario editor");
  say("title", title);
  document.title = `${title} · Umpire`;
  say("saved", draft.isSaved ? (draft.id ? "No changes to save" : "Not saved yet") : "Unsaved changes");
  byId("undo").setAttribute("aria-disabled", String(!draft.canStep(-1)));
  byId("redo").setAttribute("aria-disabled", String(!draft.canStep(1)));
}

/** @param {-1 | 1} way */
function step(way) {
  if (way < 0 && toolInHand()?.press?.("Undo")) return;
  draft.step(way);
  desk.set({ corner: null });
}

/** A field that is being typed in keeps its own keys. @param {KeyboardEvent} event */
function press({ key, target, ctrlKey, metaKey, shiftKey }) {
  const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
  const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
  if (letter === "s") perform("save");
  else if (within("input:not([type=checkbox]), #forms textarea, dialog")) return false;
  else if (letter === "z" || letter === "y") step(letter === "z" && !shiftKey ? -1 : 1);
  else if (letter || within("#yaml, select, #menu") || (key === "Enter" && !within("#map"))) return false;
  else if (toolInHand()?.press?.(key)) return true;
  else if (key === "Escape") desk.set({ tool: null });
  else return false;
  return true;
}

reportRefusals();
listenForDeeds();
listenToPointer();
onPress("undo", () => step(-1));
onPress("redo", () => step(1));
addEventListener("keydown", (event) => press(event) && event.preventDefault());
addEventListener("pointerdown", () => say("notice", ""));
for (const source of [draft, desk]) source.addEventListener("change", showSoon);
view.camera.addEventListener("rest", showSoon);
if (draft.begin()) say("notice", "Here are the changes that you left unsaved. Undo takes them back.");
