/** The strip with the turn and phase, each side's standing, and the card for one piece. */

import { showTabs } from "./boards.js";
import { byId, drawing, html, say, svg } from "./dom.js";
import { facts, sideKey } from "./facts.js";
import { spread } from "./footprint.js";
import { turned } from "./turned.js";

/** @import { Piece, Scene } from "./types.js" */

/** @param {Scene} scene */
export function showStatus(scene) {
  say("clock", scene.clock);
  byId("side").replaceChildren(sideKey(scene.side), scene.side === null ? "" : facts.sides[scene.side]);
  const phases = scene.phases.includes(scene.phase) ? scene.phases : [scene.phase].filter(Boolean);
  byId("phases").replaceChildren(
    ...phases.map((phase) => {
      const actor = scene.actors[scene.phases.indexOf(phase)] ?? null;
      const item = html("li", "", actor === null ? "" : sideKey(actor), phase);
      if (actor !== null) item.title = facts.sides[actor];
      if (phase === scene.phase) item.ariaCurrent = "step";
      return item;
    }),
  );
  showStanding(scene.standing);
  showTabs(scene);
}

/** Each side's first line is always in view, and the rest fold away. @param {string[][]} standing */
function showStanding(standing) {
  byId("standing").hidden = !standing.length;
  byId("scores").replaceChildren(
    ...standing.map(([score = ""], side) =>
      html("span", "", sideKey(side), html("strong", "", facts.sides[side]), score),
    ),
  );
  byId("tallies").replaceChildren(
    ...standing.map(([, ...lines]) => html("ul", "", ...lines.map((line) => html("li", "", line)))),
  );
}

/** @param {boolean} isThinking Is the page waiting for the computer to make up its mind? */
export function showThinking(isThinking) {
  byId("thinking").hidden = !isThinking;
}

/** The page has a card for a large screen and another for a small one. @param {Piece | undefined} piece */
export function showCard(piece) {
  for (const card of document.querySelectorAll(".card")) {
    card.toggleAttribute("hidden", !piece);
    if (piece) card.replaceChildren(portrait(piece), description(piece));
  }
}

/** @param {Piece} piece */
function description({ label, side, details }) {
  const name = html("p", "", html("strong", "", label), " ", html("small", "", facts.sides[side]));
  return html("div", "", name, html("ul", "", ...details.map((detail) => html("li", "", detail))));
}

/** A counter on its own, or a block with its front at the top. @param {Piece} piece */
export function portrait(piece) {
  const [width, height] = spread({ ...piece, facing: 0 }).map((length) => length + piece.radius * 0.9);
  const viewBox = [-width / 2, -height / 2, width, height].join(" ");
  const look = piece.block ? "portrait block" : "portrait";
  const face = piece.block ? turned(piece, piece.facing ?? 0, 0) : drawing(piece);
  return svg("svg", { viewBox, class: look, "aria-hidden": "true" }, face);
}
