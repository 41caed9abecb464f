/** A campaign's boards: the ground of each, fetched once, and the tabs that lead to them. */

import { byId, html, say } from "./dom.js";
import { facts, sideKey } from "./facts.js";

/** @import { Ground, Point, Scene } from "./types.js" */

export const MAP = "";

/** @type {Map<string, Ground>} */
export const grounds = new Map();

/** @param {string} board */
export function titleOf(board) {
  return board === MAP ? "Map" : board;
}

/** The board whose picture is at a point of the map. @param {Point} at */
export function boardAt([x, y]) {
  const cards = Object.entries(facts.cards);
  return cards.find(
    ([, [west, north, width, depth]]) => x >= west && x <= west + width && y >= north && y <= north + depth,
  )?.[0];
}

/** The first board with a question for the player, unless the one in view has one. @param {Scene} scene */
export function awaitedAt({ board, tabs }) {
  const asking = tabs.filter((tab) => tab.asks);
  return asking.some((tab) => tab.board === board) ? undefined : asking[0]?.board;
}

/** A button for the board that waits for the player, while another is in view. @param {Scene | undefined} scene */
export function showWayOn(scene) {
  const board = scene && awaitedAt(scene);
  say("way-on", board ? `Go to ${board}` : "");
  byId("way-on").dataset.board = board;
}

/** @param {(board: string) => unknown} handler */
export function onTabPressed(handler) {
  document.addEventListener("click", ({ target }) => {
    const board = target instanceof Element ? target.closest("button")?.dataset.board : undefined;
    if (board !== undefined) handler(board);
  });
}

/** The buttons stay the same, so that a press is not lost while a scene changes. @param {Scene} scene */
export function showTabs({ board, tabs }) {
  if (!tabs.length) return;
  const strip = byId("boards");
  if (!strip.children.length) strip.append(...tabs.map(() => html("button", "")));
  for (const [n, tab] of tabs.entries()) {
    const button = /** @type {HTMLButtonElement} */ (strip.children[n]);
    const [look, isShown] = [`${tab.holder} ${tab.asks}`, tab.board === board];
    if (button.dataset.look !== look) button.replaceChildren(sideKey(tab.holder), titleOf(tab.board), ...note(tab));
    Object.assign(button.dataset, { board: tab.board, look });
    button.classList.toggle("others", !tab.commands);
    if (isShown && button.ariaCurrent !== "true") button.scrollIntoView({ block: "nearest", inline: "center" });
    button.ariaCurrent = String(isShown);
  }
}

/** @param {import("./types.js").Tab} tab */
function note({ holder, asks }) {
  const held = holder === null ? [] : [html("span", "unseen", `, held by ${facts.sides[holder]}`)];
  return asks ? [...held, html("span", "asks", "your move")] : held;
}
