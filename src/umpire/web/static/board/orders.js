/**
 * Giving orders. The mouse, fingers and keys all come down to the few verbs here, which build a gesture,
 * have the server preview it, and send back the preview's action.
 */

import { showCaption, showRefusal } from "./caption.js";
import { ask } from "./dialogs.js";
import { Draft } from "./draft.js";
import { wholeDegrees } from "./geometry.js";
import { Latest } from "./latest.js";
import { isForGround } from "./selection.js";
import { isPlaced } from "./table.js";

/** @import { Seat } from "./seat.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "./table.js" */
/** @import { Hint, Offer, Piece, Pivot, Point, Preview, Spot } from "./types.js" */

/** @typedef {(action: unknown, actors: string[]) => Promise<void>} Act Sends an action that some pieces take. */

const SAME_SPOT_PIXELS = 16;

/** The orders for one position. It sends `change` whenever there is something new to show. */
export class Orders extends EventTarget {
  /** @type {Draft | undefined} A gesture that stays on the map until it is confirmed. */
  held;
  /** @type {Hint | undefined} It stays on the map until it is taken, or the player does something else. */
  hint;
  /** @type {Preview | undefined} */
  preview;
  /** @type {Piece | undefined} */
  hovered;
  /** @type {number | null} The facing, or the template's angle, once the player has set one. */
  angle = null;
  /** Does the next point extend the held path, instead of moving its end? */
  extending = false;
  /** @type {Draft | undefined} The gesture being previewed: the held one, or the one under the pointer. */
  #shown;
  #previews = new Latest();
  #seat;
  #table;
  #act;

  /** @param {Seat} seat @param {Table} table @param {Selection} selection @param {Act} act */
  constructor(seat, table, selection, act) {
    super();
    this.#seat = seat;
    this.#table = table;
    this.selection = selection;
    this.#act = act;
  }

  /** @returns {Piece | undefined} */
  get leader() {
    return this.#table.pieces.get(this.selection.ids[0]);
  }

  /** What can be turned now: the held template or move, or else the selected piece. @returns {Pivot | undefined} */
  get pivot() {
    const end = this.held?.end;
    const offer = this.held?.offer ?? this.selection.groundOffer;
    if (offer?.gesture === "template") return end && { at: end, radius: 0, angle: this.angle ?? 0 };
    const ghost = end && this.preview?.ghosts.find(({ id }) => id === this.leader?.id);
    const piece = ghost ?? this.leader;
    if (!offer?.direct || !isForGround(offer) || !isPlaced(piece) || piece.facing === null) return undefined;
    const at = end && (this.extending || !ghost) ? end : piece.at;
    return { at, radius: piece.block ? piece.block.depth / 2 : piece.radius, angle: this.angle ?? piece.facing };
  }

  /** @param {string[]} ids */
  async select(ids) {
    const selecting = this.selection.select(ids);
    this.drop();
    await selecting;
    this.#changed();
    if (this.leader?.at === null) this.#table.showReach(this.selection.choices.overlay);
  }

  /** Show what a click on a spot would do. @param {Spot} [spot] None when the pointer leaves the map. */
  hover(spot) {
    this.hovered = spot?.piece;
    const offer = spot && this.selection.offerAt(spot);
    const follows = !this.held || (this.extending && spot && !this.#repeats(spot));
    const draft = spot && offer && follows && offer.gesture !== "choose" ? this.#draft(offer, spot) : this.held;
    if (draft !== this.#shown && !this.hint) this.#show(draft);
    this.#changed();
  }

  /**
   * A click, a tap or Enter.
   * @param {Spot} spot
   * @param {{adding?: boolean, careful?: boolean}} how `adding` a waypoint, or a piece to the group. A `careful`
   *   gesture is held to be looked at first.
   */
  async point(spot, { adding = false, careful = false } = {}) {
    await this.selection.settled;
    if (this.hint) return this.#selectAt(spot, false) ?? this.drop();
    const offer = this.selection.offerAt(spot);
    if (this.held && this.#repeats(spot) && !adding) return this.confirm();
    if (!offer) return this.#selectAt(spot, adding);
    const draft = this.#draft(offer, spot);
    if (!careful && !adding && !["template", "choose"].includes(offer.gesture)) return this.#commit(draft);
    this.extending ||= adding && offer.gesture === "path";
    this.hold(draft);
  }

  /** Hold the gesture that leads to a point of the ground, if there is one. @param {Point} at */
  holdAt(at) {
    const offer = this.selection.groundOffer;
    if (offer) this.hold(this.#draft(offer, { at }));
  }

  /** @param {Draft} draft */
  hold(draft) {
    this.held = draft;
    this.#show(draft);
    this.#changed();
  }

  /** @param {Hint} hint */
  suggest(hint) {
    this.drop();
    this.hint = hint;
    this.#present(hint);
  }

  /** Press an offer's button. @param {Offer} offer */
  async take(offer) {
    if (offer.gesture === "button") return this.#commit(new Draft(offer));
    this.selection.armed = this.selection.armed === offer ? undefined : offer;
    this.drop();
    if (this.selection.armed?.gesture === "choose") this.hold(new Draft(offer));
  }

  /** What a form's answers would do. @param {Offer} offer @param {Record<string, string>} answers */
  tryOut(offer, answers) {
    return this.#seat.preview({ offer: offer.id, selected: this.selection.ids, answers });
  }

  /** @param {Offer} offer @param {Record<string, string>} answers */
  async fillIn(offer, answers) {
    const { action, text } = await this.tryOut(offer, answers);
    return action ? this.#act(action, this.selection.ids) : showRefusal(text);
  }

  /** @param {number} notches Clockwise. */
  turnBy(notches) {
    const hovering = this.#shown?.end ? (this.preview?.ghosts[0]?.facing ?? 0) : undefined;
    const from = this.angle ?? (this.held ? undefined : hovering) ?? this.pivot?.angle;
    if (from !== undefined) this.turnTo(from + notches * this.selection.prompt.notch);
  }

  /** With no gesture begun, the selected piece turns where it stands. @param {number} angle */
  turnTo(angle) {
    this.angle = wholeDegrees(angle);
    if (this.#shown?.end) this.#show(this.#shown);
    else if (this.pivot) this.holdAt(this.pivot.at);
    this.#changed();
  }

  toggleExtending() {
    this.extending = !this.extending;
    this.#changed();
  }

  async confirm() {
    if (this.hint) await this.#act(this.hint.action, []);
    else if (this.held) await this.#commit(this.held);
  }

  /** Step back: drop the gesture or the hint, else the offer, else the selection. */
  cancel() {
    if (this.held || this.hint) return this.drop();
    if (this.selection.armed && this.selection.choices.offers.length > 1) return this.take(this.selection.armed);
    return this.select([]);
  }

  /** Forget the gesture in the making. */
  drop() {
    this.held = undefined;
    this.angle = null;
    this.extending = false;
    this.#show(undefined);
    this.#changed();
  }

  /** @param {Spot} spot @param {boolean} adding */
  #selectAt({ piece }, adding) {
    if (!piece) return this.selection.armed || adding ? undefined : this.select([]);
    const { selection } = this;
    const leads = this.leader === piece;
    if (adding || (leads && selection.ids.length === 1 && piece.at)) return this.select(selection.toggled(piece.id));
    return this.select(leads && selection.ids.length > 1 ? [piece.id] : selection.bandOf(piece.id));
  }

  /** @param {Offer} offer @param {Spot} spot */
  #draft(offer, spot) {
    return (this.held?.offer === offer ? this.held : new Draft(offer)).to(spot, this.extending);
  }

  /** @param {Spot} spot */
  #repeats(spot) {
    return this.held?.isRepeatedBy(spot, SAME_SPOT_PIXELS / this.#table.camera.scale);
  }

  /** @param {Draft | undefined} draft */
  #show(draft) {
    this.#shown = draft;
    this.hint = undefined;
    if (draft) {
      const gesture = draft.gesture(this.selection.ids, this.angle);
      this.#previews.ask(
        () => this.#seat.preview(gesture),
        (preview) => this.#present(preview),
      );
    } else {
      this.#previews.forget();
      if (this.preview) this.#present(undefined);
    }
  }

  /** @param {Preview | undefined} preview */
  #present(preview) {
    this.preview = preview;
    if (this.hint) showCaption(`Hint: ${this.hint.text}`, "hint");
    else if (!preview || preview.action || this.held?.offer.gesture === "choose") showCaption(preview?.text ?? "");
    else if (this.held) showRefusal(preview.text);
    else showCaption(preview.text, "refused");
    this.#changed();
  }

  /** @param {Draft} draft */
  async #commit(draft) {
    this.#previews.forget();
    const preview = await this.#seat.preview(draft.gesture(this.selection.ids, this.angle));
    if (!preview.action) {
      this.#previews.forget();
      this.#present(preview);
      return showRefusal(preview.text);
    }
    if (draft.offer.confirm && !(await ask(draft.offer.confirm, draft.offer.label))) return;
    await this.#act(preview.action, draft.offer.gesture === "button" ? [] : this.selection.ids);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
