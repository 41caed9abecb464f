/** Showing the orders in the making: marks on the map, and the buttons and tray beside it. */

import { byId, html, say } from "./dom.js";
import { Form } from "./form.js";
import { showHandle } from "./handle.js";
import { showRings, showWaypoints } from "./marks.js";
import { showNotes } from "./notes.js";
import { portrait, showCard } from "./status.js";

/** @import { Orders } from "./orders.js" */
/** @import { Table } from "./table.js" */
/** @import { Offer, Piece } from "./types.js" */

const HOW_TO_GESTURE = {
  button: "",
  pick: "Choose one of the ringed pieces.",
  choose: "Choose among the ringed pieces, then confirm.",
  point: "Choose a place on the map.",
  path: "Choose a place on the map.",
  template: "Lay the template on the map, turn it, then confirm.",
  form: "",
};
const NOT_YOURS = "This piece is the enemy's. To give an order, select one of yours first.";

export class Panel {
  #table;
  #form = new Form();
  /** @type {Map<string, unknown[]>} What each part was last drawn from. */
  #drawnFrom = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Orders | undefined} orders None while the player has to wait. */
  show(orders) {
    const { selection, preview, held, hint } = orders ?? {};
    const card = orders?.hovered ?? this.#table.pieces.get(held?.picked.at(-1) ?? "") ?? orders?.leader;
    const choice = [selection?.choices, selection?.armed, selection?.ids];
    this.#redraw("choices", choice, () => {
      this.#table.draw("overlay", selection?.choices.overlay ?? []);
      showOffers(orders);
      this.#form.show(orders);
    });
    this.#redraw("rings", [...choice, held, hint, this.#table.camera.scale], () => ringPieces(this.#table, orders));
    this.#redraw("tray", [...choice, held, hint], () => showTray(this.#table, orders));
    this.#redraw("preview", [...choice, preview], () => {
      this.#table.draw("plan", preview?.figures ?? []);
      this.#table.showGhosts(preview?.ghosts ?? []);
    });
    this.#redraw("notes", [...choice, preview, this.#table.camera.center], () =>
      showNotes(
        this.#table,
        hint?.notes ?? { ...selection?.notes, ...preview?.notes },
        hint?.pieces ?? selection?.ids ?? [],
      ),
    );
    this.#redraw("card", [card], () => showCard(card));
    byId("map").classList.toggle("over-piece", Boolean(orders?.hovered));
    this.#redraw("waypoints", [held, orders?.extending], () =>
      showWaypoints(held?.points.slice(0, orders?.extending ? undefined : -1) ?? []),
    );
    showHandle(this.#table, orders?.pivot);
    showGesture(orders);
  }

  /** @param {string} part @param {unknown[]} from @param {() => void} draw */
  #redraw(part, from, draw) {
    if (this.#drawnFrom.get(part)?.every((value, n) => value === from[n])) return;
    this.#drawnFrom.set(part, from);
    draw();
  }
}

/**
 * Pieces that have yet to move glow.
 * @param {Table} table
 * @param {Orders} [orders]
 */
function ringPieces(table, orders) {
  const { ids: selected = [], targets: target = [], prompt } = orders?.selection ?? {};
  const ready = prompt?.pieces.filter((id) => !table.pieces.get(id)?.marks.includes("moved")) ?? [];
  showRings(table, { ready, target, selected, picked: orders?.held?.picked ?? [], hinted: orders?.hint?.pieces ?? [] });
}

/**
 * The pieces off the table that can act or be picked.
 * @param {Table} table
 * @param {Orders} [orders]
 */
function showTray(table, orders) {
  const { ids = [], notes = {}, prompt, choices } = orders?.selection ?? {};
  const wanted = new Set([...(prompt?.pieces ?? []), ...(choices?.offers.flatMap((offer) => offer.pieces) ?? [])]);
  const waiting = [...table.pieces.values()].filter((piece) => !piece.at && wanted.has(piece.id));
  const chosen = [...ids, ...(orders?.held?.picked ?? orders?.hint?.pieces ?? [])];
  const buttons = waiting.map((piece) => trayButton(piece, chosen.includes(piece.id), notes[piece.id]));
  refill("tray", buttons);
  byId("tray").hidden = !waiting.length;
  buttons.find((button) => chosen.includes(button.name))?.scrollIntoView({ block: "nearest" });
}

/** A direct offer needs no button, but a template has one to say whose it is. @param {Orders} [orders] */
function showOffers(orders) {
  const { armed, choices } = orders?.selection ?? {};
  const offers = choices?.offers ?? [];
  const needsButton = (/** @type {Offer} */ offer) => !offer.direct || offer.gesture === "template";
  const isExplained = (/** @type {Offer} */ offer) => offer.help && (offer.direct || offer.gesture === "button");
  const active = armed ?? orders?.selection.groundOffer;
  const buttons = offers.filter(needsButton).map((offer) => offerButton(offer, offer === active));
  refill("offers", buttons);
  byId("hints").classList.toggle("armed", Boolean(armed));
  byId("hints").replaceChildren(
    ...(armed ? [armed].filter(({ gesture }) => gesture !== "form") : offers.filter(isExplained)).map(howTo),
  );
  if (orders?.leader && orders.selection.isOnlyToLookAt(orders.leader))
    byId("hints").prepend(html("li", "", NOT_YOURS));
}

/** @param {Offer} offer */
function howTo({ label, help, gesture }) {
  return html("li", "", html("strong", "", `${label}: `), help || HOW_TO_GESTURE[gesture]);
}

/** @param {Offer} offer @param {boolean} active */
function offerButton(offer, active) {
  const button = html("button", offer.ends ? "primary ends" : "", offer.label);
  button.dataset.offer = button.name = offer.id;
  button.title = offer.help;
  if (offer.gesture !== "button") button.ariaPressed = String(active);
  return button;
}

/** @param {Piece} piece @param {boolean} chosen @param {string} [note] */
function trayButton(piece, chosen, note) {
  const button = html("button", "", portrait(piece), html("span", "", piece.label), html("small", "", note ?? ""));
  button.dataset.piece = button.name = piece.id;
  button.ariaPressed = String(chosen);
  button.draggable = matchMedia("(pointer: fine)").matches;
  return button;
}

/**
 * Replace some buttons, and keep the keyboard's place among them.
 * @param {string} id
 * @param {HTMLButtonElement[]} buttons
 */
function refill(id, buttons) {
  const focused = byId(id).querySelector(":focus")?.getAttribute("name");
  byId(id).replaceChildren(...buttons);
  if (focused) (buttons.find((button) => button.name === focused) ?? byId("map")).focus({ preventScroll: true });
}

/** The bar that confirms a held gesture, or takes a hint. @param {Orders} [orders] */
function showGesture(orders) {
  const { held, hint, pivot, preview, extending = false } = orders ?? {};
  byId("gesture").hidden = !held && !hint;
  say("confirm", hint ? "Take the hint" : "Confirm");
  byId("turn-left").hidden = byId("turn-right").hidden = !pivot;
  byId("extend").hidden = held?.offer.gesture !== "path";
  byId("extend").ariaPressed = String(extending);
  byId("confirm").toggleAttribute("disabled", !preview?.action);
}
