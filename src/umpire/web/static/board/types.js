/**
 * What the server sends. `umpire/game/scene.py` says what each field means.
 * Points are hundredths of a table unit, x east and y south. Angles are degrees clockwise from north.
 *
 * @typedef {[number, number]} Point
 * @typedef {Record<string, string>} Notes
 *
 * @typedef {object} Facts What never changes during a game.
 * @property {string} here The address of the board.
 * @property {import("../online/types.js").OnlineFacts | null} online
 * @property {string[]} sides
 * @property {string | null} seat The seat to show first.
 * @property {boolean} curtain Must the board stay covered until that seat's player is at the screen?
 * @property {Point | null} extent The table's south-east corner, if there is a table.
 * @property {Record<string, [number, number, number, number]>} cards Where each board lies on a campaign's map.
 * @property {Record<string, string>} rules Each rule's text, by its number.
 *
 * @typedef {{width: number, depth: number, drill?: string | null}} Block
 *
 * @typedef {object} Piece
 * @property {string} id
 * @property {number} side
 * @property {string} label
 * @property {number} radius
 * @property {Block | null} block
 * @property {Point | null} at
 * @property {number | null} facing
 * @property {string[]} marks
 * @property {string[]} details
 * @property {string} svg
 * @property {string} key
 *
 * @typedef {Piece & {at: Point}} Placed
 * @typedef {{style: string, side: number | null, corners: Point[], svg: string, key?: string}} Figure
 *
 * @typedef {object} Scene
 * @property {string} clock
 * @property {number | null} side
 * @property {string} phase
 * @property {string[]} phases
 * @property {(number | null)[]} actors
 * @property {Piece[]} pieces
 * @property {Figure[]} figures
 * @property {string[][]} standing
 * @property {string | null} board In a campaign: the board shown, or "" for the map.
 * @property {Tab[]} tabs
 *
 * @typedef {{board: string, holder: number | null, asks: boolean, commands: boolean, follows: boolean}} Tab
 * @typedef {{svg: string, extent: Point}} Ground
 * @typedef {{id: string, heading: string, label: string, choices: [string, string][], value: string}} Blank
 *
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} label
 * @property {"button" | "pick" | "choose" | "point" | "path" | "template" | "form"} gesture
 * @property {string} help
 * @property {boolean} direct
 * @property {string[]} pieces
 * @property {Notes} notes
 * @property {number} count
 * @property {string} confirm
 * @property {boolean} ends
 * @property {Blank[]} blanks
 *
 * @typedef {object} Gesture
 * @property {string} offer
 * @property {string[]} selected
 * @property {string[]} [picked]
 * @property {Point[]} [points]
 * @property {number | null} [angle]
 * @property {Record<string, string>} [answers]
 *
 * @typedef {{action: unknown, text: string, figures: Figure[], ghosts: Piece[], notes: Notes}} Preview
 * @typedef {Preview & {pieces: string[], board: string | null, prompt_number: number}} Hint
 * @typedef {{text: string, at: Point, figures: Figure[]}} Advice
 * @typedef {{offers: Offer[], overlay: Figure[]}} Choices
 *
 * @typedef {object} Step
 * @property {string} rule
 * @property {string} what
 * @property {string | null} row
 * @property {{name: string, value: number}[]} modifiers
 * @property {number[]} dice
 * @property {number[]} against
 * @property {number | null} total
 * @property {string} result
 *
 * @typedef {object} Moment
 * @property {number} number
 * @property {string} text
 * @property {number | null} side
 * @property {"heading" | "plain" | "miss" | "hit" | "kill"} tone
 * @property {Step[]} steps
 * @property {Figure[]} figures
 * @property {Record<string, Point[]>} glides
 * @property {string | null} board
 *
 * @typedef {object} Position
 * @property {string | null} seat
 * @property {number | null} side
 * @property {boolean} is_due
 * @property {Scene} scene
 * @property {Moment[]} moments
 * @property {{text: string, pieces: string[], groups: boolean, lesson: string, bands: string[][], notch: number}} prompt
 * @property {number} prompt_number
 * @property {Offer[]} offers
 * @property {boolean} can_undo
 * @property {boolean} has_advice
 * @property {boolean} allows_hints
 * @property {string | null} [next_seat] At one screen: the seat to show now.
 * @property {string | null} [computer_due] At one screen, where the page asks the computer to play.
 * @property {number} [fallbacks]
 * @property {boolean} [is_thinking] Online: is the seat waiting for the computer?
 * @property {number} [seen] Online: the last moment that this seat is known to have seen.
 * @property {import("../online/types.js").Tidings} [company] Online.
 * @property {{winner: string | null, level: string, reason: string} | null} result
 *
 * @typedef {{at: Point, radius: number, angle: number}} Pivot Something that can be turned.
 *
 * @typedef {object} Spot Where the player points.
 * @property {Point} at
 * @property {Piece} [piece] The piece there, if any.
 */

export {};
