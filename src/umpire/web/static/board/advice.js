/** Advice on the set-up: a numbered list, with its figures on the map, kept up to date as units are placed. */

import { byId, drawing, html, onPress, say, svg } from "./dom.js";
import { ahead } from "./geometry.js";
import { Latest } from "./latest.js";
import { pinned } from "./marks.js";

/** @import { Seat } from "./seat.js" */
/** @import { Table } from "./table.js" */
/** @import { Advice, Position } from "./types.js" */

const PIN_PIXELS = { radius: 10, standOff: 26 };

export class Advisor {
  #seat;
  #table;
  #latest = new Latest();
  #isWanted = false;
  /** @type {Position | undefined} The position, while it has a set-up to advise on. */
  #position;
  /** @type {Advice[]} */
  #advice = [];
  /** @type {string | undefined} The opening sentence of the advice last tapped. It stays picked out as units move. */
  #kept;

  /** @param {Seat} seat @param {Table} table */
  constructor(seat, table) {
    this.#seat = seat;
    this.#table = table;
    onPress("advise", () => this.toggle());
  }

  toggle() {
    if (!this.#position) return;
    this.#isWanted = !this.#isWanted;
    this.#refresh();
  }

  /** @param {Position | undefined} position None while the seat or the board changes, or another plays. */
  follow(position) {
    this.#position = position?.has_advice ? position : undefined;
    this.#refresh();
  }

  #refresh() {
    const isOpen = this.#isWanted && Boolean(this.#position);
    byId("advise").hidden = !this.#position;
    byId("advise").ariaExpanded = String(isOpen);
    byId("advice").hidden = !isOpen;
    this.#latest.forget();
    if (!isOpen) return this.#clear();
    this.#latest.ask(
      () => this.#seat.advice(),
      (advice) => this.#show(advice, this.#summary(advice)),
    );
  }

  #clear() {
    this.#kept = undefined;
    this.#show([], "Looking over the ground…");
  }

  /** @param {Advice[]} advice */
  #summary(advice) {
    const { scene, prompt } = this.#position ?? {};
    const isWaiting = scene?.pieces.some(({ id, at }) => !at && prompt?.pieces.includes(id));
    if (isWaiting) return `${advice.length ? "So far" : "Nothing so far"}, with units still to place.`;
    return advice.length ? "" : "Nothing to advise: no weakness found in this set-up.";
  }

  /** @param {Advice[]} advice @param {string} summary */
  #show(advice, summary) {
    this.#advice = advice;
    say("advice-summary", summary);
    byId("advice-list").replaceChildren(...advice.map((each, n) => html("li", "", this.#button(each, n))));
    byId("advice-figures").replaceChildren(
      ...advice.map(({ figures }) => svg("g", {}, ...figures.map((figure) => drawing(figure)))),
    );
    byId("advice-pins").replaceChildren(...advice.map(pin));
    this.#keep(advice.findIndex((each) => opening(each) === this.#kept));
  }

  /** @param {Advice} advice @param {number} place */
  #button({ text, figures }, place) {
    const button = html("button", "", html("b", "", String(place + 1)), html("span", "", text));
    button.addEventListener("pointerenter", () => pickOut(place));
    button.addEventListener("pointerleave", () => pickOut(keptPlace()));
    button.addEventListener("click", () => {
      const isNew = keptPlace() !== place;
      this.#keep(isNew ? place : -1);
      if (isNew) this.#table.camera.follow(figures.flatMap((figure) => figure.corners));
    });
    return button;
  }

  /** @param {number} place -1 for none. */
  #keep(place) {
    this.#kept = place < 0 ? undefined : opening(this.#advice[place]);
    for (const [n, button] of buttons().entries()) button.ariaPressed = String(n === place);
    pickOut(place);
  }
}

/** @param {Advice} advice */
function opening({ text }) {
  return text.split(". ")[0];
}

function buttons() {
  return [...byId("advice-list").querySelectorAll("button")];
}

function keptPlace() {
  return buttons().findIndex((button) => button.ariaPressed === "true");
}

/** @param {number} place -1 shows them all alike. */
function pickOut(place) {
  for (const layer of ["advice-figures", "advice-pins"]) {
    for (const [n, group] of [...byId(layer).children].entries()) {
      group.classList.toggle("faded", place >= 0 && n !== place);
      group.classList.toggle("picked-out", n === place);
    }
  }
}

/** Each stands off in its own direction, so that several can mark one unit. @param {Advice} advice @param {number} n */
function pin({ at }, n) {
  const [x, y] = ahead([0, 0], 45 + 60 * n, PIN_PIXELS.standOff);
  const face = svg("circle", { cx: x, cy: y, r: PIN_PIXELS.radius });
  return pinned("pin", at, face, svg("text", { x, y: y + 4.5 }, String(n + 1)));
}
