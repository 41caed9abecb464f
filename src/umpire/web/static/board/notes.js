/** Labels on pieces, such as odds. Each takes the first place around its piece that hides nothing needed. */

import { byId, svg } from "./dom.js";
import { reachToward, spread } from "./footprint.js";
import { bearing, distance } from "./geometry.js";
import { pinned } from "./marks.js";

/** @import { Camera } from "./camera.js" */
/** @import { Table } from "./table.js" */
/** @import { Notes, Placed, Point } from "./types.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box In pixels, about its middle. */

const LETTER_PIXELS = 7;
const HEIGHT_PIXELS = 17;
const EDGE_PIXELS = 76;
const ARROWS = "↑→↓←";
/** @type {Point[]} Steps across and down from a piece, the best first. */
// biome-ignore format: a row of pairs
const WAYS = [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1], [0, -2], [0, 2], [0, -3], [0, 3]];

/** @param {Table} table @param {Notes} notes @param {string[]} selected These stay uncovered too. */
export function showNotes(table, notes, selected) {
  const { camera } = table;
  const noted = table.find(Object.keys(notes)).map((piece) => anchored(camera, piece, notes[piece.id]));
  const taken = [...noted, ...table.find(selected)].map((piece) => {
    const [x, y, width, height] = [...piece.at, ...spread(piece)].map((length) => length * camera.scale);
    return { x, y, width, height };
  });
  const labels = noted.map(({ id, at, words }, n) => {
    const piece = taken[n];
    const around = placesAround(piece, words.length * LETTER_PIXELS + 10);
    const inView = around.filter((box) => isInView(camera, box));
    const places = inView.length ? inView : around;
    const place = places.find((box) => !taken.some((other) => overlap(box, other))) ?? places[0];
    const [x, y] = [place.x - piece.x, place.y - piece.y];
    const rim = reachToward(noted[n], bearing([0, 0], [x, y])) * camera.scale;
    const label = pinned("note", at, ...plate(words, { ...place, x, y }, rim));
    taken.push(place);
    label.dataset.note = id;
    return label;
  });
  byId("notes").replaceChildren(...labels);
}

/**
 * A piece out of view has its label at the edge, with an arrow.
 * @param {Camera} camera
 * @param {Placed} piece
 * @param {string} words
 */
function anchored(camera, piece, words) {
  const { at } = piece;
  if (distance(camera.inView(at, 0), at) === 0) return { ...piece, words };
  const edge = camera.inView(at, EDGE_PIXELS);
  const arrow = ARROWS[Math.round(bearing(edge, at) / 90) % 4];
  return { ...piece, at: edge, radius: 0, block: null, words: `${words} ${arrow}` };
}

/** @param {Box} piece @param {number} width @returns {Box[]} */
function placesAround(piece, width) {
  return WAYS.map(([across, down]) => ({
    x: piece.x + across * ((piece.width + width) / 2 + 5),
    y: piece.y + down * ((piece.height + HEIGHT_PIXELS) / 2 + 5),
    width,
    height: HEIGHT_PIXELS,
  }));
}

/** @param {Camera} camera @param {Box} box */
function isInView(camera, { x, y, width }) {
  return [x - width / 2, x + width / 2].every((end) => {
    const at = /** @type {Point} */ ([end / camera.scale, y / camera.scale]);
    return distance(camera.inView(at, 0), at) === 0;
  });
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

/**
 * The words, and a line to them from the piece's rim.
 * @param {string} words
 * @param {Box} box
 * @param {number} rim How far that is from its middle.
 */
function plate(words, { x, y, width, height }, rim) {
  const share = rim / Math.hypot(x, y);
  return [
    svg("path", { d: rim ? `M${x * share} ${y * share}L${x} ${y}` : "" }),
    svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 4 }),
    svg("text", { x, y: y + 4 }, words),
  ];
}
