/**
 * The shapes of what the server sends. A scenario's own data has whatever shape its schema says.
 *
 * @typedef {import("../board/types.js").Point} Point
 * @typedef {(string | number)[]} Path The keys and places that lead to a part of the scenario.
 * @typedef {Record<string, any>} Part
 * @typedef {Record<string, any>} Schema
 * @typedef {{text: string, path: Path, line: number | null}} Fault
 * @typedef {{mark: string, svg: string, extent: Point | null, cards: Record<string, number[]>, grid: Grid | null}} Ground
 *
 * @typedef {object} Terrain
 * @property {string} kind
 * @property {string} svg
 * @property {number | null} [width] On a table: that of a line.
 * @property {boolean} [has_crest]
 * @property {string | null} [layer] On hexes: a hex has only one kind of each. A road or a stream has none.
 * @property {number} [levels]
 *
 * @typedef {object} Grid How a map's hexes lie, in hundredths. The `center`, `corners` and first `angle` are 0101's.
 * @property {Point} size
 * @property {"rows" | "columns"} grain
 * @property {number} pitch From a hex to the next.
 * @property {number} rank From a straight line of hexes to the next.
 * @property {number} most How many hexes a list of things may cover.
 * @property {Point} center
 * @property {Point[]} corners
 * @property {number} angle
 *
 * @typedef {object} Recruit
 * @property {string} name
 * @property {string[]} details
 * @property {number} radius
 * @property {import("../board/types.js").Block | null} block
 * @property {string[]} counters One for each side.
 * @property {Record<string, Pick<Recruit, "radius" | "block" | "counters">>} stances By a key of its formation, or a value of its own.
 * @property {string[]} nations
 * @property {string[]} aliases
 * @property {string[]} lacks
 *
 * @typedef {object} Kit What the ruleset offers.
 * @property {string} mark
 * @property {string} ruleset
 * @property {string | null} house
 * @property {Schema} battle
 * @property {Schema} campaign
 * @property {boolean} is_on_hexes
 * @property {boolean} has_campaigns
 * @property {Terrain[]} terrain
 * @property {Recruit[]} recruits
 * @property {Record<string, string[]>} lists
 * @property {string[]} colors
 * @property {Point} cell
 * @property {number} overhang
 *
 * @typedef {object} Thing Something on the map, in table units. It has an `outline` or `hexes`, or stands `at` a place.
 * @property {"terrain" | "zone" | "objective" | "unit" | "board" | "link"} type
 * @property {Path} path
 * @property {Part} part
 * @property {Point[]} [outline]
 * @property {boolean} [isClosed]
 * @property {string[]} [hexes]
 * @property {Point} [at]
 * @property {number} reach How far it spreads from a line or a place.
 *
 * @typedef {{move: (to: Point) => void, end?: () => void, abandon?: () => void}} Drag
 *
 * @typedef {object} Tool What a tap or a drag on the map does. With no `Drag`, the map pans.
 * @property {string} id
 * @property {() => string} hint
 * @property {(at: Point, isDouble: boolean) => void} tap
 * @property {(from: Point) => Drag | undefined} [drag]
 * @property {(at: Point) => void} [hover]
 * @property {() => HTMLElement[]} [buttons]
 * @property {(key: string) => boolean} [press] Did it have a use for the key?
 * @property {() => SVGElement[]} [marks]
 */

export {};
