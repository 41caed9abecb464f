/** A photo of the real table, laid on the map to be traced. */

import { Refusal } from "../board/connection.js";
import { byId, html } from "../board/dom.js";
import { button, withAttributes } from "./controls.js";
import { desk } from "./desk.js";
import { draft } from "./draft.js";
import { findPhoto, keepPhoto } from "./photo_album.js";
import { boxBetween } from "./shapes.js";
import { askForCorners, straighten } from "./straightening.js";

/** @import { Photo } from "./photo_album.js" */

const MOST_BYTES = 40e6;
const canvas = /** @type {HTMLCanvasElement} */ (byId("photo"));
/** @type {Photo | undefined} */
let photo;
let shownPlace = "";
let strength = 60;

/** @returns {[string, number]} */
function place() {
  return [draft.id, draft.board ?? 0];
}

/** Each board has its own. */
export async function showPhoto() {
  const wanted = desk.ground ? place().join() : "";
  if (wanted === shownPlace) return;
  shownPlace = wanted;
  const found = wanted ? await findPhoto(place()).catch(() => undefined) : undefined;
  if (wanted === shownPlace) await lay(found);
}

export function photoControls() {
  const chooser = withAttributes(html("input", "unseen"), { type: "file", accept: "image/*", name: "photo" });
  chooser.onchange = ({ target }) => choose(/** @type {HTMLInputElement} */ (target));
  if (!photo) return html("div", "buttons", html("label", "button", "Trace a photo of your table", chooser));
  const { file, corners } = photo;
  const slider = withAttributes(html("input", ""), { type: "range", min: 0, max: 100, value: strength });
  slider.oninput = ({ target }) => fade(Number(/** @type {HTMLInputElement} */ (target).value));
  return html(
    "div",
    "buttons",
    html("label", "field slider", html("span", "", "Strength of the photo"), slider),
    button("Straighten", () => adjust({ file, corners })),
    button("Remove the photo", () => keep(undefined)),
  );
}

/** @param {HTMLInputElement} chooser */
async function choose(chooser) {
  const file = chooser.files?.[0];
  chooser.value = "";
  if (!file) return;
  if (file.size > MOST_BYTES) throw new Refusal(`${file.name} is larger than the limit of ${MOST_BYTES / 1e6} MB.`);
  await adjust({ file, corners: boxBetween([0.04, 0.04], [0.96, 0.96]) });
}

/** @param {Photo} start */
async function adjust({ file, corners: start }) {
  const corners = await askForCorners(await imageOf(file), start);
  if (corners) await keep({ file, corners });
}

/** @param {Photo | undefined} chosen */
async function keep(chosen) {
  await lay(chosen);
  await keepPhoto(place(), chosen).catch(() => {
    throw new Refusal("This browser has no room to keep the photo, so it will be gone after a reload.");
  });
}

/** @param {Photo | undefined} chosen */
async function lay(chosen) {
  if (chosen) straighten(canvas, await imageOf(chosen.file), chosen.corners);
  photo = chosen;
  canvas.hidden = !chosen;
  fade(strength);
  desk.set();
}

/** @param {number} percent */
function fade(percent) {
  strength = percent;
  canvas.style.opacity = String(percent / 100);
}

/** @param {Blob} file */
function imageOf(file) {
  return createImageBitmap(file).catch(() => {
    throw new Refusal("This browser cannot read that picture. Choose a JPEG, PNG or WebP.");
  });
}
