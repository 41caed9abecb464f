/** Showing what happened on the map, a moment at a time. */

import { showCaption } from "./caption.js";
import { pause } from "./dom.js";
import { addToLog, onLineOpened } from "./log.js";
import { showStatus } from "./status.js";

/** @import { Seat } from "./seat.js" */
/** @import { Table } from "./table.js" */
/** @import { Moment, Position, Scene } from "./types.js" */

const GLIDE_MILLISECONDS = 240;
const DWELL_MILLISECONDS = { heading: 300, plain: 50, miss: 550, hit: 750, kill: 1000 };
const LINGER_MILLISECONDS = 2500;
const MOST_LINES_IN_A_CAPTION = 3;

export class Playback {
  /** While set, moments go straight to the log. */
  skipping = false;
  #table;
  #seat;
  #fading = 0;

  /** @param {Table} table @param {Seat} seat */
  constructor(table, seat) {
    this.#table = table;
    this.#seat = seat;
    onLineOpened((moment) => {
      this.#flash([moment]);
      this.fade();
    });
  }

  /** @param {Scene} scene */
  showScene(scene) {
    this.#table.show(scene);
    showStatus(scene);
  }

  /** Another's moves, each in its turn. @param {Moment[]} moments @param {Scene} scene How they leave the table. */
  async oneByOne(moments, scene) {
    for (const [n, moment] of moments.entries()) {
      addToLog(this.skipping ? moments.slice(n) : [moment]);
      if (this.skipping) break;
      if (scene.tabs.some((tab) => tab.board === moment.board && !tab.follows && tab.board !== scene.board)) continue;
      const isTheEnd = n === moments.length - 1 && (moment.board ?? this.#table.board) === scene.board;
      await this.enact(moment, () => true, isTheEnd ? scene : undefined);
    }
    if (this.skipping) this.describe(undefined);
    this.showScene(scene);
  }

  /** @param {Moment} moment @param {() => boolean} stillWanted @param {Scene} [known] The scene after it. */
  async enact(moment, stillWanted, known) {
    const board = moment.board ?? this.#table.board;
    if (board !== this.#table.board) this.showScene(await this.#seat.sceneAfter(moment.number - 1, board));
    const after = known ?? this.#seat.sceneAfter(moment.number, board);
    const [scene] = await Promise.all([after, this.#move(moment, after)]);
    if (!stillWanted()) return;
    this.showScene(scene);
    await pause(DWELL_MILLISECONDS[hasDice(moment) && moment.tone === "plain" ? "miss" : moment.tone]);
  }

  /** The player's own action. It holds up play only while pieces move. @param {Position} position */
  async allAtOnce({ moments, scene }) {
    const here = moments.filter((moment) => this.#isInView(moment));
    const news = here.filter((moment) => moment.tone !== "heading");
    const rolls = news.filter((moment) => hasDice(moment) || moment.tone !== "plain");
    const lines = (rolls.length ? rolls : news.slice(-1)).slice(-MOST_LINES_IN_A_CAPTION);
    addToLog(moments);
    this.#flash(rolls);
    this.fade();
    showCaption(lines.map((moment) => moment.text).join("\n"), lines.at(-1)?.tone);
    await this.#table.glide(joined(here), GLIDE_MILLISECONDS, scene);
  }

  /** A moment's words and figures, with nothing moving. @param {Moment | undefined} moment */
  describe(moment) {
    this.#flash(moment ? [moment] : []);
    showCaption(moment?.text ?? "", moment?.tone);
  }

  /** @param {Moment} moment @param {Scene | Promise<Scene>} after */
  async #move(moment, after) {
    const paths = Object.values(moment.glides).flat();
    await this.#table.camera.follow([...paths, ...moment.figures.flatMap((figure) => figure.corners)]);
    this.describe(moment);
    await this.#table.glide(moment.glides, GLIDE_MILLISECONDS, after);
  }

  /** Leave the last figures up a little longer, then clear them. */
  fade() {
    this.#fading = setTimeout(() => this.#table.draw("action", []), LINGER_MILLISECONDS);
  }

  /** @param {Moment[]} moments */
  #flash(moments) {
    const figures = moments.flatMap((moment) => (this.#isInView(moment) ? moment.figures : []));
    clearTimeout(this.#fading);
    this.#table.draw("action", figures);
  }

  /** @param {Moment} moment */
  #isInView({ board }) {
    return board === null || board === this.#table.board;
  }
}

/** Each piece's glides, end to end. @param {Moment[]} moments */
function joined(moments) {
  /** @type {Moment["glides"]} */
  const paths = {};
  for (const [id, path] of moments.flatMap((moment) => Object.entries(moment.glides))) {
    paths[id] = [...(paths[id] ?? []), ...path];
  }
  return paths;
}

/** @param {Moment} moment */
function hasDice(moment) {
  return moment.steps.some((step) => step.dice.length);
}
