/** Showing the orders in the making: marks on the map, and the buttons and tray beside it. */

import { byId, html, say } from "./dom.js";
import { ahead } from "./geometry.js";
import { showHandle, showNotes, showRings, showWaypoints } from "./marks.js";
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
};

export class Panel {
  #table;
  /** @type {Map<string, unknown[]>} What each part was last drawn from. */
  #drawnFrom = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Orders | undefined} orders None while the player has to wait. */
  show(orders) {
    const { selection, preview, held } = orders ?? {};
    const card = orders?.hovered ?? orders?.leader;
    const choice = [selection?.choices, selection?.armed, selection?.ids];
    this.#redraw("choices", choice, () => {
      this.#table.draw("overlay", selection?.choices.overlay ?? []);
      showOffers(orders);
    });
    this.#redraw("pieces", [...choice, held], () => this.#showPieces(orders));
    this.#redraw("preview", [...choice, preview], () => {
      this.#table.draw("plan", preview?.figures ?? []);
      this.#table.showGhosts(preview?.ghosts ?? []);
      showNotes(this.#table, { ...selection?.notes, ...preview?.notes });
    });
    this.#redraw("card", [card], () => showCard(card));
    byId("map").classList.toggle("over-piece", Boolean(orders?.hovered));
    showGesture(orders);
  }

  /** @param {string} part @param {unknown[]} from @param {() => void} draw */
  #redraw(part, from, draw) {
    if (this.#drawnFrom.get(part)?.every((value, n) => value === from[n])) return;
    this.#drawnFrom.set(part, from);
    draw();
  }

  /** @param {Orders | undefined} orders */
  #showPieces(orders) {
    const { ids: selected = [], targets: target = [], prompt, choices } = orders?.selection ?? {};
    const picked = orders?.held?.picked ?? [];
    const ready = prompt?.pieces ?? [];
    showRings(this.#table, { ready, target, selected, picked });
    const wanted = new Set([...ready, ...(choices?.offers.flatMap((offer) => offer.pieces) ?? [])]);
    const waiting = [...this.#table.pieces.values()].filter((piece) => !piece.at && wanted.has(piece.id));
    const chosen = [...selected, ...picked];
    refill(
      "tray",
      waiting.map((piece) => trayButton(piece, chosen.includes(piece.id), orders?.selection.notes[piece.id])),
    );
    byId("tray").hidden = !waiting.length;
    byId("tray")
      .querySelector("[aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** A direct offer needs no button, unless there is another of its kind to choose between. @param {Orders} [orders] */
function showOffers(orders) {
  const { armed, choices } = orders?.selection ?? {};
  const offers = choices?.offers ?? [];
  const needsButton = (/** @type {Offer} */ offer) => !offer.direct || offer.gesture === "template";
  const active = armed ?? orders?.selection.groundOffer;
  const buttons = offers.filter(needsButton).map((offer) => offerButton(offer, offer === active));
  refill("offers", buttons);
  const direct = offers.filter((offer) => offer.direct).map((offer) => offer.help);
  say("hint", armed ? armed.help || HOW_TO_GESTURE[armed.gesture] : direct.filter(Boolean).join(" "));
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
  const button = html(
    "button",
    "",
    portrait(piece),
    html("span", "", piece.label),
    html("small", "", note ?? ""),
  );
  button.dataset.piece = button.name = piece.id;
  button.ariaPressed = String(chosen);
  button.draggable = matchMedia("(pointer: fine)").matches;
  return button;
}

/** Replace some buttons, and keep the keyboard's place among them. @param {string} id @param {HTMLButtonElement[]} buttons */
function refill(id, buttons) {
  const focused = byId(id).querySelector(":focus")?.getAttribute("name");
  byId(id).replaceChildren(...buttons);
  if (focused)
    (buttons.find((button) => button.name === focused) ?? byId("map")).focus({ preventScroll: true });
}

/** The handle, the waypoints and the bar that confirms a held gesture. @param {Orders} [orders] */
function showGesture(orders) {
  const { held, pivot, preview, extending = false } = orders ?? {};
  showHandle(
    pivot ? { pivot: pivot.at, edge: ahead(pivot.at, pivot.angle, pivot.radius), angle: pivot.angle } : null,
  );
  showWaypoints(held?.points ?? []);
  byId("gesture").hidden = !held;
  byId("turn-left").hidden = byId("turn-right").hidden = !pivot;
  byId("extend").hidden = held?.offer.gesture !== "path";
  byId("extend").ariaPressed = String(extending);
  byId("confirm").toggleAttribute("disabled", !preview?.action);
}
