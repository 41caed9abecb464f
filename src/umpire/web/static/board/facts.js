/** What the page itself says about the game. */

import { byId } from "./dom.js";

/** @type {import("./types.js").Facts} */
export const facts = JSON.parse(byId("facts").textContent ?? "");

/** The little symbol that tells a side apart. @param {number | null} side */
export function sideKey(side) {
  const template = side === null ? null : byId(`side-key-${side}`);
  return template instanceof HTMLTemplateElement ? template.content.cloneNode(true) : "";
}
