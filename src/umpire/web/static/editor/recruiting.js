/** The dialog that adds units to a formation, from the ruleset's palette. */

import { showDialog } from "../board/dialogs.js";
import { byId, html, inputById, say } from "../board/dom.js";
import { button, patch, picture } from "./controls.js";
import { draft, kit } from "./draft.js";
import { append, listAt, nameKey, valueAt } from "./paths.js";
import { countOf, recruitOf } from "./things.js";

/** @import { Path, Recruit } from "./types.js" */

/** @param {Recruit | undefined} type @param {number} side */
export function counterOf(type, side) {
  const reach = type?.block ? Math.max(type.block.width, type.block.depth) / 2 : (type?.radius ?? 1) * 1.1;
  const box = [-reach, -reach, 2 * reach, 2 * reach].join(" ");
  return picture(`<svg class="counter" viewBox="${box}" aria-hidden="true">${type?.counters[side] ?? ""}</svg>`);
}

/** It opens at the nation of the side's own units. @param {Path} units */
export function recruit(units) {
  const [nation, search] = [inputById("nation"), inputById("search")];
  const nations = new Set(kit().recruits.flatMap((type) => type.nations));
  const own = listAt(draft.data, [...units.slice(0, 2), "formations"]).flatMap((each) => listAt(each, ["units"]));
  nation.replaceChildren(new Option("Every nation", ""), ...[...nations].map((name) => new Option(name)));
  nation.value = own.flatMap(({ type }) => recruitOf(type)?.nations ?? [])[0] ?? "";
  nation.hidden = !nations.size;
  search.value = "";
  nation.onchange = search.oninput = () => show(units);
  say("recruiting-title", `Add to ${valueAt(draft.data, units.slice(0, -1)).name}`);
  show(units);
  return showDialog("recruiting");
}

/** A search looks in every nation. @param {Path} units */
function show(units) {
  const [nation, sought] = [inputById("nation").value, nameKey(inputById("search").value)];
  const offered = kit().recruits.filter(({ name, aliases, nations }) =>
    sought
      ? [name, ...aliases].some((known) => nameKey(known).includes(sought))
      : !nation || !nations.length || nations.includes(nation),
  );
  const groups = [...new Set(offered.map(groupOf))].flatMap((group) => [
    !inputById("nation").hidden && html("h3", "", group),
    ...offered.filter((type) => groupOf(type) === group).map((type) => choice(type, units)),
  ]);
  patch(byId("recruits"), groups.length ? groups : [html("p", "quiet", "No unit has such a name.")]);
}

/** @param {Recruit} type */
function groupOf({ nations }) {
  const chosen = inputById("nation").value;
  return nations.includes(chosen) ? chosen : (nations[0] ?? "Any nation");
}

/** @param {Recruit} type @param {Path} units */
function choice(type, units) {
  const lines = listAt(draft.data, units).filter((line) => recruitOf(line.type) === type);
  const count = countOf(...lines);
  const words = html("span", "", type.name, html("small", "quiet", type.details.slice(0, 3).join(". ")));
  const label = [counterOf(type, Number(units[1])), words, html("span", "count", count ? `× ${count}` : "")];
  return button(label, () => enlist(type, units), { class: "unit", "data-unit": type.name });
}

/** It joins a line of plain units of its type, if there is one. @param {Recruit} type @param {Path} units */
function enlist(type, units) {
  draft.change((data) => {
    const line = listAt(data, units).find(
      (each) => recruitOf(each.type) === type && Object.keys(each).every((key) => ["type", "count"].includes(key)),
    );
    if (line) line.count = countOf(line) + 1;
    else append(data, units, { type: type.name });
  });
  show(units);
}
