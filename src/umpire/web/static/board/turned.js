/** Turning the server's drawing of a block to another facing. */

import { drawing } from "./dom.js";

/**
 * What is printed on it is turned back by quarters to stay upright, or all the way to stay level.
 * @param {{svg: string}} block
 * @param {number} from The facing that it was drawn with.
 * @param {number} to
 */
export function turned(block, from, to) {
  const group = drawing(block, { transform: `rotate(${to - from})` });
  const quarters = Math.round(from / 90) - Math.round(to / 90);
  for (const part of group.querySelectorAll(".upright")) part.setAttribute("transform", `rotate(${90 * quarters})`);
  for (const part of group.querySelectorAll(".level")) part.setAttribute("transform", `rotate(${from - to})`);
  return group;
}
