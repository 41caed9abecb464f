/** Animation, for those who want it. */

import { prefersStillness } from "./dom.js";

/**
 * Call `draw` on each frame with an eased share from 0 to 1. With reduced motion it is called once, with 1.
 * @param {number} milliseconds
 * @param {(share: number) => void} draw
 */
export async function animate(milliseconds, draw) {
  const start = performance.now();
  for (let time = 0; time < 1 && !prefersStillness() && !document.hidden; ) {
    draw(time * time * (3 - 2 * time));
    await new Promise(requestAnimationFrame);
    time = (performance.now() - start) / milliseconds;
  }
  draw(1);
}
