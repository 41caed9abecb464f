/** The strip with the turn and phase, each side's standing, and the card for one piece. */

import { byId, drawing, html, say, svg } from "./dom.js";
import { facts, sideKey } from "./facts.js";

/** @import { Piece, Scene } from "./types.js" */

/** @param {Scene} scene */
export function showStatus(scene) {
  say("clock", scene.clock);
  byId("side").replaceChildren(sideKey(scene.side), scene.side === null ? "" : facts.sides[scene.side]);
  const phases = scene.phases.includes(scene.phase) ? scene.phases : [scene.phase].filter(Boolean);
  byId("phases").replaceChildren(
    ...phases.map((phase) => {
      const item = html("li", "", phase);
      if (phase === scene.phase) item.ariaCurrent = "step";
      return item;
    }),
  );
  byId("standing").replaceChildren(
    ...scene.standing.map((lines, side) =>
      html(
        "p",
        "",
        html("strong", "", sideKey(side), facts.sides[side]),
        ...lines.map((l) => html("span", "", l)),
      ),
    ),
  );
}

/** @param {Piece | undefined} piece */
export function showCard(piece) {
  const card = byId("card");
  card.hidden = !piece;
  if (!piece) return;
  const name = html(
    "p",
    "",
    html("strong", "", piece.label),
    " ",
    html("small", "", facts.sides[piece.side]),
  );
  const details = html("ul", "", ...piece.details.map((detail) => html("li", "", detail)));
  card.replaceChildren(portrait(piece), html("div", "", name, details));
}

/** A counter on its own. @param {Piece} piece */
export function portrait(piece) {
  const reach = piece.radius * 1.45;
  const viewBox = [-reach, -reach, 2 * reach, 2 * reach].join(" ");
  return svg("svg", { viewBox, class: "portrait", "aria-hidden": "true" }, drawing(piece));
}
