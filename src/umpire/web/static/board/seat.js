/** One seat's line to the game on the server. */

import { request } from "./connection.js";
import { facts } from "./facts.js";

/** @import { Choices, Gesture, Point, Position, Preview, Scene } from "./types.js" */

export class Seat {
  /** @type {string | null} With no name, a spectator's. */
  name = null;
  /** @type {number | null} */
  side = null;
  /** @type {import("../online/talk.js").Talk | undefined} Online, the talk comes with each position. */
  talk;
  lastMoment = 0;
  /** @type {Map<string, any>} The pieces and figures of the last position, by key. */
  #drawings = new Map();

  /** Sit down, and hear the whole history. @param {string | null} name */
  take(name, replaying = false) {
    this.name = name;
    this.lastMoment = 0;
    return this.#follow("position", { replaying });
  }

  /** Hear what has happened since. */
  look() {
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

  /** @param {number} moment @returns {Promise<Scene>} */
  sceneAfter(moment) {
    return this.#ask("scene", { moment });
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

  /** @param {string} route @param {object} body */
  async #follow(route, body) {
    const known = { since: this.lastMoment, heard: this.talk?.heard, has: [...this.#drawings.keys()] };
    /** @type {Position} */
    const position = await this.#ask(route, { ...body, ...known });
    this.#fillIn(position.scene);
    this.lastMoment = position.moments.at(-1)?.number ?? this.lastMoment;
    this.side = position.side;
    if (position.company) this.talk?.show(position.company);
    return position;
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
    return request(`${facts.here}/${route}`, { ...body, seat: this.name });
  }
}
