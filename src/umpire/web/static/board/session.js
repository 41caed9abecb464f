/** The course of play at this screen: the player acts, the computer answers, and seats change hands. */

import { showCaption, showRefusal } from "./caption.js";
import { Refusal } from "./connection.js";
import { showDialog } from "./dialogs.js";
import { byId, say } from "./dom.js";
import { facts, sideKey } from "./facts.js";
import { windLog } from "./log.js";
import { Orders } from "./orders.js";
import { Panel } from "./panel.js";
import { Playback } from "./playback.js";
import { Ruler } from "./ruler.js";
import { Seat } from "./seat.js";
import { Selection } from "./selection.js";
import { Table } from "./table.js";

/** @import { Point, Position } from "./types.js" */

export class Session {
  table = new Table();
  seat = new Seat();
  ruler = new Ruler(this.seat, this.table);
  playback = new Playback(this.table, this.seat);
  /** @type {Orders | undefined} There are none while the player has to wait. */
  orders;
  /** Does pointing at a piece add it to the group? */
  grouping = false;
  #panel = new Panel(this.table);
  #canUndo = false;

  /** Whatever the pointer and the keys work just now. */
  get tool() {
    return this.ruler.isOut ? this.ruler : this.orders;
  }

  async start() {
    this.table.camera.addEventListener("rest", () => this.#panel.show(this.orders));
    await this.#carryOn(this.#sitDown(await this.seat.take(facts.seat)), []);
  }

  async undo() {
    if (this.#canUndo) await this.#send(() => this.seat.undo(), this.orders?.selection.ids ?? []);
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

  /** Escape: skip the computer's turn, put the ruler away, or step back. */
  cancel() {
    if (!this.orders) this.playback.skipping = true;
    else if (this.ruler.isOut) this.toggleRuler();
    else this.orders.cancel();
  }

  /** @param {() => Promise<Position>} sending @param {string[]} actors They stay selected while they can act. */
  async #send(sending, actors) {
    const fromTray = this.table.pieces.get(actors[0])?.at === null;
    this.#wait();
    try {
      const position = await sending();
      await this.playback.allAtOnce(position.moments);
      await this.#carryOn(position, (fromTray && nextInTray(position)) || actors);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.#carryOn(this.#showAfresh(await this.seat.take(this.seat.name)), []);
      showRefusal(error.message);
    }
  }

  /**
   * Go on until a person has something to decide.
   * @param {Position} reached
   * @param {string[]} selected
   */
  async #carryOn(reached, selected) {
    let position = reached;
    this.playback.showScene(position.scene);
    if (position.computer_due) position = await this.#watchComputer(position);
    if (position.next_seat !== this.seat.name) position = await this.#handOver(position.next_seat);
    const stillActing = position === reached ? selected.filter((id) => position.prompt.pieces.includes(id)) : [];
    await this.#invite(position, stillActing);
  }

  /** @param {Position} from */
  async #watchComputer(from) {
    let position = from;
    const { center, scale } = this.table.camera;
    this.playback.skipping = false;
    document.body.dataset.state = "watching";
    showPrompt("", "");
    while (position.computer_due) {
      say("prompt", `The computer is playing ${position.computer_due}…`);
      position = await this.seat.letComputerPlay();
      await this.playback.oneByOne(position.moments);
      this.playback.showScene(position.scene);
    }
    await this.#lookBack(position, center, scale);
    return position;
  }

  /**
   * Return to where the player was looking, unless the question is about what the computer has just done.
   * @param {Position} position @param {Point} center @param {number} scale
   */
  async #lookBack({ scene, result }, center, scale) {
    const { table, seat } = this;
    if (!result && scene.side !== null && scene.side !== seat.side) return this.playback.fade();
    this.playback.describe(undefined);
    if (result) table.camera.showAll();
    else if (table.zonesOf(seat.side).length) table.lookFrom(seat.side);
    else await table.camera.travel(center, scale);
  }

  /** The last news is repeated only as far as the new seat was told it too. @param {string | null} name */
  async #handOver(name) {
    const position = await this.seat.take(name);
    const told = new Set(position.moments.map((moment) => moment.text));
    const news = byId("caption").textContent.split("\n");
    byId("handover-side").replaceChildren(sideKey(this.seat.side), `${name} to play`);
    say("handover-news", news.filter((line) => told.has(line)).join(" "));
    document.body.dataset.state = "handing-over";
    await showDialog("handover");
    showCaption("");
    return this.#sitDown(position);
  }

  /** @param {Position} position With the whole of its seat's history. */
  #sitDown(position) {
    this.#showAfresh(position);
    this.table.lookFrom(position.result ? null : this.seat.side);
    return position;
  }

  /** @param {Position} position With the whole of its seat's history. */
  #showAfresh(position) {
    windLog([]);
    windLog(position.moments);
    this.playback.showScene(position.scene);
    return position;
  }

  #wait() {
    this.orders?.drop();
    this.orders = undefined;
    this.#panel.show(undefined);
    this.setGrouping(false);
    this.#allowUndo(false);
    document.body.dataset.state = "busy";
  }

  /** @param {Position} position @param {string[]} selected */
  async #invite(position, selected) {
    const { prompt, result, fallbacks } = position;
    /** @type {import("./orders.js").Act} */
    const act = async (action, actors) => {
      if (this.orders === orders) await this.#send(() => this.seat.act(action), actors);
    };
    const orders = new Orders(this.seat, this.table, new Selection(this.seat, position), act);
    orders.addEventListener("change", () => this.orders === orders && this.#panel.show(orders));
    this.orders = orders;
    showPrompt(result ? verdict(result) : prompt.text, prompt.lesson);
    say("fallbacks", fallbacks ? `The computer could not decide, and played a stand-in action (${fallbacks}×).` : "");
    byId("group").toggleAttribute("disabled", !prompt.groups);
    this.#allowUndo(position.can_undo);
    if (!selected.length && nextInTray(position)) await this.table.showZonesOf(this.seat.side);
    await orders.select(selected);
    if (this.orders === orders) document.body.dataset.state = result ? "over" : "ready";
  }

  /** @param {boolean} allowed */
  #allowUndo(allowed) {
    this.#canUndo = allowed;
    byId("undo").ariaDisabled = String(!allowed);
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
