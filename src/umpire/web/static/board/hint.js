/** The Hint button: it asks what the computer would do, and holds that out as an order to take or leave. */

import { showCaption, showRefusal } from "./caption.js";
import { Refusal } from "./connection.js";
import { byId, onPress } from "./dom.js";

/** @import { Session } from "./session.js" */
/** @import { Hint, Position } from "./types.js" */

const THINKING = "Thinking…";

export class Hinter {
  #session;
  /** @type {Position | undefined} The position, while it has a hint to give. */
  #position;
  #isAsking = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    onPress("ask-hint", () => this.toggle());
  }

  /** @param {Position | undefined} position None while the player has to wait. */
  follow(position) {
    this.#position = position?.allows_hints && position.is_due ? position : undefined;
    if (position) byId("ask-hint").hidden = !position.allows_hints;
    byId("ask-hint").ariaDisabled = String(!this.#position);
  }

  async toggle() {
    const { orders, ruler } = this.#session;
    const position = this.#position;
    if (!orders || !position || this.#isAsking) return;
    if (orders.hint) return orders.drop();
    if (ruler.isOut) this.#session.toggleRuler();
    this.#showAsking(true);
    try {
      await orders.select([]);
      const { ids } = orders.selection;
      showCaption(THINKING);
      const hint = await this.#session.seat.hint(position);
      const isWanted = this.#session.orders === orders && orders.selection.ids === ids && !orders.held && !ruler.isOut;
      if (byId("caption").textContent === THINKING) showCaption("");
      if (isWanted) await this.#show(hint);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.#session.orders === orders) showRefusal(error.message);
    } finally {
      this.#showAsking(false);
    }
  }

  /** @param {Hint} hint */
  async #show(hint) {
    const session = this.#session;
    if (hint.board !== null && hint.board !== session.table.board) await session.visit(hint.board);
    if (this.#position?.prompt_number !== hint.prompt_number) return;
    session.orders?.suggest(hint);
    if (!document.querySelector("#say :focus")) byId("confirm").focus({ preventScroll: true });
    const pieces = [...session.table.find(hint.pieces), ...hint.ghosts].flatMap(({ at }) => (at ? [at] : []));
    const points = [
      ...pieces,
      ...hint.figures.flatMap(({ style, corners }) => (style.endsWith("zone") ? [] : corners)),
    ];
    await session.table.camera.follow(points);
  }

  /** @param {boolean} isAsking */
  #showAsking(isAsking) {
    this.#isAsking = isAsking;
    byId("ask-hint").ariaBusy = String(isAsking);
  }
}
