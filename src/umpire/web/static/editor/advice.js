/** The umpire's advice on the set-up, in the panel and on the map. It lasts until it is closed. */

import { whenPrepared } from "../board/connection.js";
import { byId, drawing, html } from "../board/dom.js";
import { button, patch } from "./controls.js";
import { desk } from "./desk.js";
import { draft } from "./draft.js";
import { isSameName, listAt, placeNamed } from "./paths.js";
import { post } from "./server.js";

/** @typedef {{heading: string, text: string, board: string | null, svg: string}} Remark */

/** @type {{text: string, remarks?: Remark[], pieces?: Record<string, string>, note?: string} | undefined} */
let review;
/** @type {Remark | undefined} */
let chosen;
let drawn = "";

/** @param {string} text */
export async function checkSetUp(text) {
  if (review && !review.remarks) return;
  [review, chosen] = [{ text }, undefined];
  desk.set({ tool: null });
  try {
    await whenPrepared();
    const found = await post("/api/editor/advice", { text, house: draft.house });
    review &&= { text, ...found };
    choose(review?.remarks?.[0]);
  } catch (error) {
    close();
    throw error;
  }
}

export function showAdvice() {
  const here = draft.isCampaign ? draft.data.boards[draft.board ?? -1]?.name : "";
  const isCurrent = review?.text === draft.text && here !== undefined;
  const figures = chosen && isSameName(chosen.board, here) ? chosen.svg : "";
  const svg = isCurrent ? figures + (review?.pieces?.[here] ?? "") : "";
  if (svg !== drawn) byId("advised").replaceChildren(drawing({ svg }));
  drawn = svg;
  byId("advice").hidden = !review;
  const heading = html("div", "top", html("h2", "", "The set-up"), button("Close", close));
  patch(byId("advice"), review ? [heading, html("p", "quiet", standing()), ...(review.remarks ?? []).map(row)] : []);
}

function standing() {
  if (!review?.remarks) return "The umpire is looking it over…";
  if (review.text !== draft.text) return "The scenario has changed since this. Check it again.";
  return review.note ?? "";
}

/** @param {Remark} remark */
function row(remark) {
  const label = [html("strong", "", `${remark.heading}: `), remark.text];
  return button(label, () => choose(remark), { "aria-pressed": remark === chosen });
}

/** @param {Remark | undefined} remark */
function choose(remark) {
  chosen = remark;
  const board = placeNamed(listAt(draft.data, ["boards"]), remark?.board);
  if (board >= 0) desk.turnTo(board);
  desk.set();
}

function close() {
  review = chosen = undefined;
  desk.set();
}
