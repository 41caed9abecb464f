/** What the designer has in hand: a tool, a selection, and the open parts of the panel. */

import { draft } from "./draft.js";
import { valueAt } from "./paths.js";

/** @import { Path, Tool } from "./types.js" */

/** It sends `change`. */
class Desk extends EventTarget {
  tab = "Map";
  side = 0;
  /** With none, a tap selects. @type {Tool | null} */
  tool = null;
  /** The selected one of the selection's points. @type {{run: string, number: number} | null} */
  corner = null;
  /** @type {Path | null} */
  #selection = null;
  /** @type {Map<string, boolean>} */
  #unfolded = new Map();

  get selection() {
    return this.#selection && valueAt(draft.data, this.#selection) ? this.#selection : null;
  }

  /** Where the table in view, its zones and its objectives are kept. The campaign map has none. @returns {Path | null} */
  get ground() {
    if (!draft.isCampaign) return [];
    return draft.board === null ? null : ["boards", draft.board];
  }

  /** @param {Partial<Pick<Desk, "tab" | "side" | "tool" | "corner">>} news */
  set(news = {}) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }

  /** The panel turns to it, unless the text is being watched. @param {Path | null | undefined} path */
  select(path) {
    this.#selection = path ?? null;
    const isForce = path?.[0] === "sides";
    if (isForce) this.#unfolded.set(path.slice(0, 4).join(), true);
    const tab = !path || this.tab === "YAML" ? this.tab : isForce ? "Forces" : "Map";
    this.set({ corner: null, tab, side: isForce ? Number(path[1]) : this.side });
    this.dispatchEvent(new Event("select"));
  }

  /** @param {number | null} board */
  turnTo(board) {
    if (board === draft.board) return;
    this.#selection = null;
    this.tool = null;
    draft.turnTo(board);
  }

  /** @param {Path} path @param {boolean} usually */
  isUnfolded(path, usually) {
    return this.#unfolded.get(path.join()) ?? usually;
  }

  /** @param {Path} path @param {boolean} isUnfolded */
  unfold(path, isUnfolded) {
    this.#unfolded.set(path.join(), isUnfolded);
    this.set();
  }
}

export const desk = new Desk();
