/** What is done with the scenario as a whole: saving it, taking it elsewhere, and opening files. */

import { Refusal } from "../board/connection.js";
import { byId, html, inputById, say } from "../board/dom.js";
import { checkSetUp } from "./advice.js";
import { draft, kit } from "./draft.js";
import { carryPhotos } from "./photo_album.js";
import { post } from "./server.js";

/** @type {Record<string, () => unknown>} */
const DEEDS = {
  save: () => save(draft.id),
  copy: () => save(""),
  play: () => leaveFor((id) => `/new/${id}?`),
  balance: () => leaveFor((id) => `/lab/${id}?`),
  print: () => leaveFor((id) => `/print/${kit().ruleset}?scenario=${id}&`),
  check: async () => void checkSetUp(await playable()),
  fresh: () =>
    draft.id ? location.assign(`/editor?ruleset=${draft.kit?.ruleset ?? ""}`) : draft.type(draft.savedText),
  revert: () => draft.type(draft.savedText),
  download,
};
let isDoing = false;
let savedHouse = draft.house;

/** One at a time, so that a second press saves no second copy. @param {string} deed */
export async function perform(deed) {
  if (isDoing) return;
  const field = document.activeElement;
  if (field instanceof HTMLInputElement) field.blur();
  byId("menu").hidePopover();
  isDoing = true;
  try {
    await DEEDS[deed]();
  } finally {
    isDoing = false;
  }
}

export function listenForDeeds() {
  for (const control of document.querySelectorAll("[data-deed]")) {
    control.addEventListener("click", () => perform(control.getAttribute("data-deed") ?? ""));
  }
  inputById("open-file").onchange = () => inputById("open-file").form?.submit();
  inputById("open-house").onchange = () => openHouseRules(inputById("open-house"));
}

/** @param {string} over The id to save it over, if that is this browser's to change. */
async function save(over) {
  const text = await draft.written();
  const { id } = await post("/api/editor/save", { text, house: draft.house, id: over });
  await carryPhotos(draft.id, id).catch(() => say("notice", "The photo will be gone after a reload."));
  savedHouse = draft.house;
  draft.moveTo({ id, savedText: text });
}

async function playable() {
  const text = await draft.written();
  if (draft.faults.length) throw new Refusal(`It cannot be played yet. ${draft.faults[0].text}`);
  return text;
}

/** @param {(id: string) => string} address It ends ready for one more part of a query. */
async function leaveFor(address) {
  await playable();
  if (!(draft.id && draft.isSaved && savedHouse === draft.house)) await save(draft.id);
  location.assign((address(draft.id) + (draft.house && `house-rules=${draft.house}`)).replace(/[?&]$/, ""));
}

async function download() {
  const link = html("a", "");
  link.href = URL.createObjectURL(new Blob([await draft.written()], { type: "application/yaml" }));
  const words = String(draft.data.title ?? "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  link.download = `${words?.join("-") ?? "scenario"}.yaml`;
  link.click();
}

/** @param {HTMLInputElement} chooser */
async function openHouseRules(chooser) {
  const form = new FormData();
  form.set("file", chooser.files?.[0] ?? "");
  chooser.value = "";
  byId("menu").hidePopover();
  if (!draft.kit) throw new Refusal("Correct the scenario's text first, so that its ruleset is known.");
  draft.moveTo(await post(`/editor/house-rules/${kit().ruleset}`, form));
}
