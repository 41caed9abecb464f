/** One seat's line to the game on the server. */

import { grounds } from "./boards.js";
import { request } from "./connection.js";
import { facts } from "./facts.js";

/** @import { Advice, Choices, Gesture, Hint, Point, Position, Preview, Scene } from "./types.js" */

export class Seat {
  /** @type {string | null} With no name, a spectator's. */
  name = null;
  /** @type {number | null} */
  side = null;
  /** @type {import("../online/talk.js").Talk | undefined} Online, the talk comes with each position. */
  talk;
  /** @type {string | null} In a campaign, the board that questions are about. The server chooses the first. */
  board = null;
  lastMoment = 0;
  /** @type {Map<string, any>} The pieces and figures of the last position, by key. */
  #drawings = new Map();

  /** Sit down, and hear the whole history. @param {string | null} name */
  take(name, replaying = false) {
    if (name !== this.name) this.board = null;
    this.name = name;
    this.lastMoment = 0;
    return this.#follow("position", { replaying });
  }

  /** Hear what has happened since. @param {string | null} board */
  look(board = this.board) {
    this.board = board;
    return this.#follow("position", {});
  }

  /** @param {unknown} action @param {Position} answering */
  act(action, answering) {
    return this.#follow("act", { action, prompt: answering.prompt_number });
  }

  /** @param {Position} answering */
  undo(answering) {
    return this.#follow("undo", { prompt: answering.prompt_number });
  }

  letComputerPlay() {
    return this.#follow("computer", {});
  }

  /** @param {number} moment @param {string | null} board With none, the one that the moment happened on. */
  async sceneAfter(moment, board = this.board) {
    /** @type {Scene} */
    const scene = await this.#ask("scene", { moment, board });
    await this.#fetchGround(scene);
    return scene;
  }

  /** @param {string[]} selected @returns {Promise<Choices>} */
  select(selected) {
    return this.#ask("select", { selected });
  }

  /** @param {Gesture} gesture @returns {Promise<Preview>} */
  preview(gesture) {
    return this.#ask("preview", { gesture });
  }

  /** @param {Point} start @param {Point} end @returns {Promise<Preview>} */
  measure(start, end) {
    return this.#ask("ruler", { start, end });
  }

  /** @returns {Promise<Advice[]>} */
  async advice() {
    return (await this.#ask("advice", {})).advice;
  }

  /** @param {Position} position @returns {Promise<Hint>} */
  hint(position) {
    return this.#ask("hint", { prompt: position.prompt_number });
  }

  /** @param {string} route @param {object} body */
  async #follow(route, body) {
    const known = { since: this.lastMoment, heard: this.talk?.heard, has: [...this.#drawings.keys()] };
    /** @type {Position} */
    const position = await this.#ask(route, { ...body, ...known });
    this.#fillIn(position.scene);
    await this.#fetchGround(position.scene);
    this.board = position.scene.board;
    this.lastMoment = position.moments.at(-1)?.number ?? this.lastMoment;
    this.side = position.side;
    if (position.company) this.talk?.show(position.company);
    return position;
  }

  /** @param {Scene} scene */
  async #fetchGround({ board }) {
    if (board !== null && !grounds.has(board)) grounds.set(board, await this.#ask("ground", { board }));
  }

  /** A drawing that has not changed comes as its key alone. @param {Scene} scene */
  #fillIn(scene) {
    const whole = (/** @type {unknown} */ sent) => (typeof sent === "string" ? this.#drawings.get(sent) : sent);
    scene.pieces = scene.pieces.map(whole);
    scene.figures = scene.figures.map(whole);
    this.#drawings = new Map([...scene.pieces, ...scene.figures].map((drawing) => [drawing.key ?? "", drawing]));
  }

  /** @param {string} route @param {object} body */
  #ask(route, body) {
    return request(`${facts.here}/${route}`, { board: this.board, ...body, seat: this.name });
  }
}
