/** Adding, moving and linking the boards of a campaign. A battle becomes a campaign with its second board. */

import { desk } from "./desk.js";
import { draft, kit } from "./draft.js";
import { eachPart } from "./names.js";
import { append, freshName, isSameName, listAt, removeAt, setAt } from "./paths.js";
import { moved } from "./shapes.js";

/** @import { Part, Path, Point } from "./types.js" */

const GROUND = ["table", "zones", "objectives"];

/** It is linked to the selected board, or else the last, and has an objective to hold it by. */
export function addBoard() {
  const path = draft.change((data) => {
    if (!data.boards?.length) becomeCampaign(data);
    const boards = listAt(data, ["boards"]);
    const beside = boards[desk.selection?.[0] === "boards" ? Number(desk.selection[1]) : boards.length - 1];
    const table = { ...beside.table, terrain: undefined };
    const board = { name: freshName("Board", boards), at: roomBeside(beside.at ?? [0, 0], boards), table };
    append(data, ["links"], { between: [beside.name, board.name], turns: 1 });
    return append(data, ["boards"], JSON.parse(JSON.stringify(withObjective(board))));
  });
  desk.turnTo(null);
  desk.set({ tool: null });
  desk.select(path);
}

/** @param {number} number @param {Point} by Columns and rows. */
export function moveBoard(number, by) {
  draft.change((data) => {
    const boards = listAt(data, ["boards"]).filter(({ at }) => at);
    data.boards[number].at = moved(data.boards[number].at ?? [0, 0], by);
    const [west, north] = [0, 1].map((axis) => Math.min(0, ...boards.map(({ at }) => at[axis])));
    for (const board of boards) board.at = moved(board.at, [-west, -north]);
  });
}

/** Its roads go with it. With one board left, the campaign is a battle again. @param {number} number */
export function removeBoard(number) {
  draft.change((data) => {
    const { name } = data.boards[number];
    const links = listAt(data, ["links"]).filter((link) => !joins(link, name));
    setAt(data, ["links"], links.length ? links : undefined);
    if (data.boards.length > 1) removeAt(data, ["boards", number]);
    if (data.boards.length === 1) becomeBattle(data);
  });
}

/** @param {string} first @param {string} second @returns {Path | undefined} */
export function addLink(first, second) {
  const known = listAt(draft.data, ["links"]).findIndex((link) => joins(link, first) && joins(link, second));
  if (known >= 0) return ["links", known];
  return draft.change((data) => append(data, ["links"], { between: [first, second], turns: 1 }));
}

/** @param {Part} link @param {string} board */
function joins(link, board) {
  return listAt(link, ["between"]).some((end) => isSameName(end, board));
}

/** Each formation starts on the first board. So does all else that names a board, but for the second side's own. @param {Part} data */
function becomeCampaign(data) {
  const ground = GROUND.filter((key) => data[key]).map((key) => [key, data[key]]);
  const board = withObjective({ name: "Board 1", at: [0, 0], ...Object.fromEntries(ground) });
  for (const key of GROUND) delete data[key];
  data.boards = [board];
  eachPart(data, kit().campaign, (part, { properties }, path) => {
    const name = path.join() === "sides,1" ? freshName("Board", data.boards) : board.name;
    for (const key in properties) if (properties[key]["x-names"]?.join() === "board") part[key] ??= name;
  });
}

/** The keys that only a campaign has are dropped. @param {Part} data */
function becomeBattle(data) {
  for (const key of GROUND) setAt(data, [key], data.boards[0][key]);
  delete data.boards;
  const kept = new Map();
  eachPart(data, kit().battle, (part, { properties }) => kept.set(part, properties));
  eachPart(data, kit().campaign, (part, { properties }) => {
    for (const key in properties) if (!kept.get(part)?.[key]) delete part[key];
  });
}

/** @param {Part} board @returns {Part} */
function withObjective(board) {
  const at = listAt(board, ["table", "size"]).map((length) => Number(length) / 2);
  return { objectives: [{ name: "Objective 1", at: at.length ? at : [0, 0] }], ...board };
}

/** @param {Point} start @param {Part[]} boards @returns {Point} */
function roomBeside(start, boards) {
  const isFree = (/** @type {Point} */ [x, y]) =>
    boards.every(({ at }) => !at || Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) >= 1);
  for (let steps = 1; ; steps++) {
    const room = [moved(start, [steps, 0]), moved(start, [0, steps])].find(isFree);
    if (room) return room;
  }
}
