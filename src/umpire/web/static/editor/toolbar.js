/** What surrounds the map: the tools, a campaign's tabs, and the words and buttons of the tool in hand. */

import { byId, html, say } from "../board/dom.js";
import { eraser, placeBrush, terrainBrush } from "./brush.js";
import { addBoard } from "./campaign.js";
import { button, icon, patch, picture } from "./controls.js";
import { desk } from "./desk.js";
import { draft, kit } from "./draft.js";
import { grid } from "./hexes.js";
import { listAt, words } from "./paths.js";
import { reshaping } from "./reshaping.js";
import { titleOf } from "./things.js";
import { linker, objectiveStamp, terrainPen, wayPen, zonePen } from "./tools.js";

/** @import { Tool } from "./types.js" */

const ICONS = {
  select: "M6 3l13 9-6 1.5 3 6-2.5 1.2-3-6L6 19z",
  zone: "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2",
  objective: "M6 21V4h12l-3 4 3 4H6",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM8 11l7 7M9 20h11",
  link: "M2 8h6v8H2zM16 8h6v8h-6zM8 12h8",
  board: "M3 5h18v14H3zM12 9v6M9 12h6",
};

/** There is none while the text cannot be read. */
export function toolInHand() {
  if (!draft.kit || draft.isLocked) return undefined;
  return kit().is_on_hexes && !grid() ? reshaping : (desk.tool ?? reshaping);
}

export function showToolbar() {
  const tool = toolInHand();
  patch(byId("tools"), [
    toolButton("select", icon(ICONS.select), () => null),
    ...(kit().is_on_hexes ? hexTools() : desk.ground ? tableTools() : mapTools()),
  ]);
  patch(byId("boards"), draft.isCampaign ? boardTabs() : []);
  byId("boards").hidden = !draft.isCampaign;
  say("hint", tool?.hint() ?? "The map follows the text as soon as that can be read.");
  patch(byId("hint-buttons"), tool?.buttons?.() ?? []);
  byId("handles").replaceChildren(...(tool?.marks?.() ?? []));
  byId("map").classList.toggle("drawing", Boolean(desk.tool));
}

function tableTools() {
  return [
    toolButton("zone", icon(ICONS.zone), zonePen),
    toolButton("objective", icon(ICONS.objective), objectiveStamp),
    ...kit().terrain.map((terrain) => toolButton(terrain.kind, picture(terrain.svg), () => terrainPen(terrain))),
  ];
}

/** There are none until the map has a size. */
function hexTools() {
  if (!grid()) return [];
  return [
    toolButton("zone", icon(ICONS.zone), () => placeBrush("zone")),
    toolButton("objective", icon(ICONS.objective), () => placeBrush("objective")),
    ...kit().terrain.map((terrain) =>
      toolButton(terrain.kind, picture(terrain.svg), () => (terrain.layer ? terrainBrush : wayPen)(terrain)),
    ),
    toolButton("erase", icon(ICONS.erase), eraser),
  ];
}

function mapTools() {
  return [
    button([icon(ICONS.board), html("span", "", "New board")], addBoard),
    toolButton("link", icon(ICONS.link), linker),
  ];
}

/** @param {string} id @param {Node} sign @param {() => Tool | null} make */
function toolButton(id, sign, make) {
  const isInHand = (desk.tool ?? reshaping).id === id;
  const take = () => desk.set({ tool: isInHand ? null : make(), corner: null });
  return button([sign, html("span", "", words(id))], take, { "aria-pressed": isInHand, "data-tool": id });
}

function boardTabs() {
  /** @param {string} name @param {number | null} board */
  const tab = (name, board) => button(name, () => desk.turnTo(board), { "aria-pressed": board === draft.board });
  return [tab("Campaign map", null), ...listAt(draft.data, ["boards"]).map((board, n) => tab(titleOf(board), n))];
}
