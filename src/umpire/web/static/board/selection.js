/** Which pieces are selected, what is on offer for them, and so what pointing at a spot would mean. */

/** @import { Seat } from "./seat.js" */
/** @import { Choices, Offer, Piece, Position, Spot } from "./types.js" */

/** @param {Offer} offer */
export function isForPieces(offer) {
  return offer.gesture === "pick" || offer.gesture === "choose";
}

/** @param {Offer} offer */
export function isForGround(offer) {
  return ["point", "path", "template"].includes(offer.gesture);
}

export class Selection {
  /** @type {string[]} The first leads a group. */
  ids = [];
  /** @type {Choices} */
  choices = { offers: [], overlay: [] };
  /** @type {Offer | undefined} An offer whose button has been pressed, and which awaits its gesture. */
  armed;
  /** Settles when the choices fit the selection. */
  settled = Promise.resolve();
  #seat;
  #position;

  /** @param {Seat} seat @param {Position} position */
  constructor(seat, position) {
    this.#seat = seat;
    this.#position = position;
    this.#offer({ offers: position.offers, overlay: [] });
  }

  get prompt() {
    return this.#position.prompt;
  }

  get promptNumber() {
    return this.#position.prompt_number;
  }

  get groundOffer() {
    return this.#live.find(isForGround);
  }

  /** The pieces that can be picked now, those with a note first. */
  get targets() {
    const offers = this.#live.filter(isForPieces);
    const noted = offers.flatMap((offer) => offer.pieces.filter((id) => id in offer.notes));
    return noted.length || this.groundOffer ? noted : offers.flatMap((offer) => offer.pieces);
  }

  /** @returns {import("./types.js").Notes} */
  get notes() {
    return Object.assign({}, ...this.#live.map((offer) => offer.notes));
  }

  /** @param {string} id */
  canAct(id) {
    return this.prompt.pieces.includes(id);
  }

  /** Is it the enemy's, while the player has pieces to give orders to? @param {Piece} piece */
  isOnlyToLookAt(piece) {
    return piece.side !== this.#position.side && this.prompt.pieces.length > 0;
  }

  /** @param {string[]} ids */
  select(ids) {
    this.ids = ids;
    this.#offer({ offers: this.#position.offers, overlay: [] });
    this.settled = this.#seat.select(ids).then((choices) => {
      if (this.ids === ids) this.#offer(choices);
    });
    return this.settled;
  }

  /** A piece, and then the others of its band that can act. @param {string} id */
  bandOf(id) {
    const band = (this.prompt.groups && this.canAct(id) && this.prompt.bands.find((ids) => ids.includes(id))) || [];
    return [id, ...band.filter((other) => other !== id && this.canAct(other))];
  }

  /** Is it a block that is about to move? A short move ends on the block itself. @param {Piece} [piece] */
  isMoving(piece) {
    return Boolean(piece?.block && this.ids.includes(piece.id) && this.groundOffer);
  }

  /** The selection with one piece added or taken out, where a group is allowed. @param {string} id */
  toggled(id) {
    if (this.ids.includes(id)) return this.ids.filter((other) => other !== id);
    return this.prompt.groups && this.canAct(id) ? [...this.ids.filter((own) => this.canAct(own)), id] : [id];
  }

  /** The offer that a spot would take. With none, pointing at a piece selects it. @param {Spot} spot */
  offerAt({ piece }) {
    const ground = this.groundOffer;
    if (!piece) return ground;
    const picking = this.#live.find((offer) => isForPieces(offer) && offer.pieces.includes(piece.id));
    const coversPieces =
      (ground && ground === this.armed) || (ground?.gesture === "template" && !this.canAct(piece.id));
    return picking ?? (coversPieces && piece.at ? ground : undefined);
  }

  /** The offers that the map answers to. */
  get #live() {
    return this.armed ? [this.armed] : this.choices.offers.filter((offer) => offer.direct);
  }

  /** @param {Choices} choices */
  #offer(choices) {
    const [only, another] = choices.offers;
    this.choices = choices;
    this.armed = only && !another && !only.direct && only.gesture !== "button" ? only : undefined;
  }
}
