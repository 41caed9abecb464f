/** What the board and the replay share: zooming, the briefing, the log's drawer, keys, and reporting trouble. */

import { reportRefusals } from "./connection.js";
import { showDialog } from "./dialogs.js";
import { byId, onPress } from "./dom.js";

/** @import { Camera } from "./camera.js" */

const ZOOM_STEP = 1.4;
const TALL_PIXELS = 800;

/** @param {Camera} camera @param {(event: KeyboardEvent) => (() => unknown) | undefined} keyMeaning */
export function wireFrame(camera, keyMeaning) {
  const zoomIn = () => camera.zoom(ZOOM_STEP);
  const zoomOut = () => camera.zoom(1 / ZOOM_STEP);
  const showAll = () => camera.showAll();
  const brief = () => showDialog("briefing");
  onPress("zoom-in", zoomIn);
  onPress("zoom-out", zoomOut);
  onPress("show-all", showAll);
  onPress("open-briefing", brief);
  onPress("open-log", toggleLog);
  byId("standing").toggleAttribute("open", innerHeight >= TALL_PIXELS);

  /** @type {Record<string, () => unknown>} */
  const keys = { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: showAll, "?": brief };
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open], #say :focus")) return;
    const meaning = keyMeaning(event) ?? (event.ctrlKey || event.metaKey ? undefined : keys[event.key]);
    if (!meaning) return;
    event.preventDefault();
    meaning();
  });
  reportRefusals();
}

function toggleLog() {
  byId("open-log").ariaExpanded = String(document.body.classList.toggle("log-open"));
}
