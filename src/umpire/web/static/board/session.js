/** The course of play for the person at this screen: being asked, acting, and watching others act. */

import { Advisor } from "./advice.js";
import { awaitedAt, showWayOn } from "./boards.js";
import { showCaption, showRefusal } from "./caption.js";
import { Refusal } from "./connection.js";
import { byId, pause, say } from "./dom.js";
import { facts } from "./facts.js";
import { Hinter } from "./hint.js";
import { addToLog, windLog } from "./log.js";
import { showCursor } from "./marks.js";
import { Orders } from "./orders.js";
import { Panel } from "./panel.js";
import { Playback } from "./playback.js";
import { Ruler } from "./ruler.js";
import { Seat } from "./seat.js";
import { Selection } from "./selection.js";
import { showThinking } from "./status.js";
import { Table } from "./table.js";

/** @import { Position } from "./types.js" */

const OUTCOME_MILLISECONDS = 900;

export class Session {
  table = new Table();
  seat = new Seat();
  ruler = new Ruler(this.seat, this.table);
  advisor = new Advisor(this.seat, this.table);
  /** @type {Hinter} */
  hinter = new Hinter(this);
  playback = new Playback(this.table, this.seat);
  /** @type {Orders | undefined} There are none while the player has to wait. */
  orders;
  /** Does pointing at a piece add it to the group? */
  grouping = false;
  #panel = new Panel(this.table);
  /** @type {Position | undefined} The position from which the player may undo. */
  #undoable;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Has the player just chosen the board in view? Then the page does not turn to another. */
  #isVisiting = false;

  /** Whatever the pointer and the keys work just now. */
  get tool() {
    return this.ruler.isOut ? this.ruler : this.orders;
  }

  start() {
    this.table.camera.addEventListener("rest", () => this.#panel.show(this.orders));
    return this.inTurn(async () => this.arrive(await this.seat.take(facts.seat)));
  }

  async undo() {
    const from = this.#undoable;
    if (from) await this.#send(() => this.seat.undo(from), this.orders?.selection.ids ?? []);
  }

  /** Look at one of a campaign's boards, or at its map. @param {string} board */
  visit(board) {
    if (!this.orders) this.playback.skipping = true;
    return this.inTurn(async () => {
      this.#wait();
      this.#isVisiting = true;
      await this.carryOn(await this.#turnTo(board), []);
    });
  }

  toggleRuler() {
    this.orders?.hover();
    this.orders?.drop();
    this.ruler.toggle();
  }

  /** @param {boolean} grouping */
  setGrouping(grouping) {
    this.grouping = grouping;
    byId("group").ariaPressed = String(grouping);
  }

  /** Escape: skip another's turn, put the ruler away, or step back. */
  cancel() {
    if (!this.orders) this.playback.skipping = true;
    else if (this.ruler.isOut) this.toggleRuler();
    else this.orders.cancel();
  }

  /** Whatever fetches a position waits for the one before it. @protected @param {() => Promise<unknown>} job */
  inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done.then(() => {});
  }

  /** @protected @param {Position} position With the whole of its seat's history. */
  arrive(position) {
    return this.carryOn(this.sitDown(position), []);
  }

  /** Go on until a person is asked. @protected @param {Position} position @param {string[]} selected */
  async carryOn(position, selected) {
    this.playback.showScene(position.scene);
    await this.invite(
      position,
      selected.filter((id) => position.prompt.pieces.includes(id)),
    );
  }

  /** @protected @param {Position} position With the whole of its seat's history. */
  sitDown(position) {
    this.#showAfresh(position);
    this.table.lookFrom(position.result ? null : this.seat.side);
    return position;
  }

  /** Until the next `invite`, the player can only skip. @protected @param {string} text */
  watch(text) {
    this.#wait();
    this.advisor.follow(undefined);
    this.playback.skipping = false;
    document.body.dataset.state = "watching";
    showPrompt(text, "");
  }

  /**
   * Return to where the player was looking, unless the question is about what has just been done.
   * @protected @param {Position} position @param {{center: import("./types.js").Point, scale: number}} view
   */
  async lookBack({ scene, result }, { center, scale }) {
    const { table, seat } = this;
    if (!result && scene.side !== null && scene.side !== seat.side) return this.playback.fade();
    this.playback.describe(undefined);
    if (result) table.camera.showAll();
    else if (table.zonesOf(seat.side).length) table.lookFrom(seat.side);
    else await table.camera.travel(center, scale);
  }

  /** @protected @param {Position} position @param {string[]} selected @returns {Promise<void>} */
  async invite(position, selected) {
    const awaited = this.#isVisiting ? undefined : awaitedAt(position.scene);
    this.#isVisiting = false;
    if (awaited !== undefined) return this.#goOnAt(awaited, position);
    const { prompt, result, fallbacks } = position;
    /** @type {import("./orders.js").Act} */
    const act = async (action, actors) => {
      if (this.orders === orders) await this.#send(() => this.seat.act(action, position), actors);
    };
    const orders = new Orders(this.seat, this.table, new Selection(this.seat, position), act);
    orders.addEventListener("change", () => this.orders === orders && this.#panel.show(orders));
    this.orders = orders;
    showPrompt(result ? verdict(result) : prompt.text, prompt.lesson);
    say("fallbacks", fallbacks ? `The computer could not decide, and played a stand-in action (${fallbacks}×).` : "");
    byId("group").toggleAttribute("disabled", !prompt.groups);
    showWayOn(position.scene);
    this.allowUndo(position);
    this.advisor.follow(position);
    this.hinter.follow(position);
    showThinking(Boolean(position.is_thinking));
    if (!selected.length && nextInTray(position)) await this.table.showZonesOf(this.seat.side);
    await this.table.showMover();
    await orders.select(selected);
    if (this.orders === orders) document.body.dataset.state = result ? "over" : "ready";
  }

  /** @protected @param {Position | undefined} position */
  allowUndo(position) {
    this.#undoable = position?.can_undo ? position : undefined;
    byId("undo").ariaDisabled = String(!this.#undoable);
  }

  /** @param {() => Promise<Position>} sending @param {string[]} actors They stay selected while they can act. */
  #send(sending, actors) {
    const fromTray = this.table.pieces.get(actors[0])?.at === null;
    this.#wait();
    return this.inTurn(async () => {
      this.#wait();
      try {
        const position = await sending();
        await this.playback.allAtOnce(position);
        await this.carryOn(position, (fromTray && nextInTray(position)) || actors);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await this.carryOn(this.#showAfresh(await this.seat.take(this.seat.name)), []);
        showRefusal(error.message);
      }
    });
  }

  /** A roll on the board in view is given time to be seen. @param {string} board @param {Position} position */
  async #goOnAt(board, { moments, scene }) {
    const hasRoll = moments.some(
      (moment) => moment.board === scene.board && moment.figures.length && moment.tone !== "plain",
    );
    if (hasRoll && !this.playback.skipping) await pause(OUTCOME_MILLISECONDS);
    await this.carryOn(await this.#turnTo(board), []);
  }

  /** @param {string} board */
  async #turnTo(board) {
    const position = await this.seat.look(board);
    addToLog(position.moments);
    showCaption("");
    showCursor(null);
    this.advisor.follow(undefined);
    this.playback.showScene(position.scene);
    this.table.lookFrom(this.seat.side);
    return position;
  }

  /** @param {Position} position With the whole of its seat's history. */
  #showAfresh(position) {
    windLog(position.moments);
    this.playback.showScene(position.scene);
    return position;
  }

  #wait() {
    this.orders?.drop();
    this.orders = undefined;
    this.#panel.show(undefined);
    showWayOn(undefined);
    this.setGrouping(false);
    this.allowUndo(undefined);
    this.hinter.follow(undefined);
    showThinking(false);
    document.body.dataset.state = "busy";
  }
}

/** @param {string} text @param {string} lesson */
function showPrompt(text, lesson) {
  say("prompt", text);
  say("lesson", lesson);
}

/** @param {NonNullable<Position["result"]>} result */
function verdict({ winner, level }) {
  return `The game is over. ${winner ? `${level}: ${winner}` : level}.`;
}

/** @param {Position} position */
function nextInTray({ scene, prompt }) {
  const next = scene.pieces.find((piece) => !piece.at && prompt.pieces.includes(piece.id));
  return next && [next.id];
}
