/** The scenario being edited, as text and as data, with its history. The server keeps the two in step. */

import { Refusal } from "../board/connection.js";
import { byId, pause, say } from "../board/dom.js";
import { post, Unreachable } from "./server.js";

/** @import { Fault, Ground, Kit, Part } from "./types.js" */

/**
 * One of `text` and `data` may be `behind` the other. Changes of one `group` are undone together.
 * @typedef {{text: string, data: Part, behind: "text" | "data" | null, group?: unknown}} Version
 */

const MOST_VERSIONS = 300;
const LULL_MILLISECONDS = 120;
const RETRY_MILLISECONDS = 2000;

/** @type {{id: string, house: string, text: string}} */
const opened = JSON.parse(byId("facts").textContent ?? "");

/** It sends `change` whenever there is something new to show. */
class Draft extends EventTarget {
  id = opened.id;
  house = opened.house;
  savedText = opened.text;
  /** @type {Kit | undefined} */
  kit;
  /** @type {Fault[]} */
  faults = [];
  /** How each side's units face unless they are told. @type {number[]} */
  facings = [];
  /** The board in view. With none it is the only table, or the campaign map. @type {number | null} */
  board = null;
  /** @type {Map<number | null, Ground>} */
  #grounds = new Map();
  /** @type {Version[]} */
  #versions = [{ text: opened.text, data: {}, behind: "data" }];
  #place = 0;
  /** @type {Promise<void> | undefined} */
  #asking;
  #isStale = false;
  #changedAt = 0;

  get #now() {
    return this.#versions[this.#place];
  }

  get text() {
    return this.#now.text;
  }

  get data() {
    return this.#now.data;
  }

  get ground() {
    return this.#grounds.get(this.board);
  }

  /** Has the text changed in a way that has not been read, or cannot be? Then the data may not be changed. */
  get isLocked() {
    return this.#now.behind === "data";
  }

  get isBusy() {
    return this.#asking !== undefined;
  }

  get isSaved() {
    return this.#now.behind !== "text" && this.text === this.savedText;
  }

  get isCampaign() {
    return Boolean(this.data.boards?.length);
  }

  /** Take up whatever this browser left unsaved here. Undo leads back to the saved scenario. */
  begin() {
    const left = kept(this.#shelf);
    if (left) this.#add(left.behind === "text" ? left : { ...left, behind: "data" });
    else this.#refresh();
    return Boolean(left);
  }

  /** @template T @param {(data: Part) => T} edit It changes a copy. @param {unknown} [group] */
  change(edit, group) {
    if (this.isLocked) return undefined;
    const data = structuredClone(this.data);
    const result = edit(data);
    if (JSON.stringify(data) !== JSON.stringify(this.data)) this.#add({ text: this.text, data, behind: "text", group });
    return result;
  }

  /** @param {string} text @param {unknown} [group] */
  type(text, group) {
    this.#add({ text, data: this.data, behind: "data", group });
  }

  /** @param {-1 | 1} way */
  canStep(way) {
    return this.#place + way in this.#versions;
  }

  /** Undo, or redo. @param {-1 | 1} way */
  step(way) {
    if (!this.canStep(way)) return;
    this.#place += way;
    this.#now.group = undefined;
    this.#refresh();
  }

  /** @param {number | null} board */
  turnTo(board) {
    this.board = board;
    this.#refresh();
  }

  /** @param {{id?: string, house?: string, savedText?: string}} news */
  moveTo(news) {
    keep(this.#shelf, null);
    Object.assign(this, news);
    const query = new URLSearchParams(this.id ? "" : location.search);
    if (this.house) query.set("house-rules", this.house);
    history.replaceState(null, "", `/editor${this.id && `/${this.id}`}${query.size ? `?${query}` : ""}`);
    this.#refresh();
  }

  /** The text, once it says all that the data does. */
  async written() {
    await this.#asking;
    if (this.#now.behind === "text") throw new Refusal(this.faults[0].text);
    return this.text;
  }

  get #shelf() {
    return `draft:${this.id || (new URLSearchParams(location.search).get("ruleset") ?? "")}`;
  }

  /** @param {Version} version */
  #add(version) {
    const joins = version.group !== undefined && version.group === this.#now.group;
    this.#versions = [...this.#versions.slice(0, this.#place + Number(!joins)), version].slice(-MOST_VERSIONS);
    this.#place = this.#versions.length - 1;
    this.#changedAt = joins ? performance.now() : 0;
    this.#refresh();
  }

  #refresh() {
    if (!this.isLocked && !this.data.boards?.[this.board ?? 0]) this.board = null;
    this.#isStale = true;
    this.#asking ??= this.#catchUp();
    this.#tell();
  }

  #tell() {
    keep(this.#shelf, this.isSaved ? null : { ...this.#now, group: undefined });
    this.dispatchEvent(new Event("change"));
  }

  async #catchUp() {
    while (this.#isStale) {
      do await pause(this.#changedAt && LULL_MILLISECONDS / 2);
      while (this.#changedAt && performance.now() - this.#changedAt < LULL_MILLISECONDS);
      this.#isStale = false;
      await this.#ask(this.#now, this.board).catch((error) => this.#fail(error));
    }
    this.#asking = undefined;
    this.#tell();
  }

  /** @param {Version} version @param {number | null} board */
  async #ask(version, board) {
    const holds = [this.kit?.mark ?? "", this.#grounds.get(board)?.mark ?? ""];
    const data = version.behind === "text" ? version.data : null;
    const sketch = await post("/api/editor/sketch", { text: version.text, data, house: this.house, board, holds });
    if (sketch.data) Object.assign(version, { data: data ?? sketch.data, behind: null });
    else version.behind = "data";
    if (sketch.ground) this.#grounds.set(board, sketch.ground);
    version.text = sketch.text;
    this.kit = sketch.kit ?? this.kit;
    this.facings = sketch.facings ?? this.facings;
    this.faults = version === this.#now ? sketch.faults : [];
    this.#isStale ||= board !== null && !this.isLocked && !this.data.boards?.[board];
    if (this.#isStale) this.#refresh();
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!(error instanceof Refusal)) throw error;
    this.faults = [{ text: error.message, path: [], line: null }];
    if (error instanceof Unreachable) setTimeout(() => this.#refresh(), RETRY_MILLISECONDS);
  }
}

/** @param {string} shelf @returns {Version | null} */
function kept(shelf) {
  try {
    return JSON.parse(localStorage.getItem(shelf) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} shelf @param {Version | null} version */
function keep(shelf, version) {
  try {
    if (version) localStorage.setItem(shelf, JSON.stringify(version));
    else localStorage.removeItem(shelf);
  } catch {
    if (version) say("notice", "This browser cannot keep your changes over a reload. Save them, or download the file.");
  }
}

export const draft = new Draft();

/** For code that runs only once the server has sent it. */
export function kit() {
  return /** @type {Kit} */ (draft.kit);
}

export function schema() {
  return draft.isCampaign ? kit().campaign : kit().battle;
}
