/**
 * What the server sends about the people at an online game.
 *
 * @typedef {object} OnlineFacts How things stood when the page was made.
 * @property {string} here The address of this role's pages.
 * @property {string} mark It changes when the role has news.
 * @property {number | null} player
 * @property {boolean} has_team
 * @property {string} commitment
 * @property {string[]} phrases
 *
 * @typedef {{number: number, sides: number, first_die: number, faces: number[]}} Roll
 *
 * @typedef {object} Remark
 * @property {number} number
 * @property {"chat" | "team" | "notice" | "roll"} kind
 * @property {string} at
 * @property {string} text
 * @property {number | null} by
 * @property {string} name
 * @property {Roll | null} roll
 *
 * @typedef {{id: string, label: string, confirm: string, pressing: boolean}} Deed
 *
 * @typedef {object} Tidings
 * @property {string} mark
 * @property {Remark[]} talk
 * @property {string} situation What the pressing deeds are about.
 * @property {Deed[]} deeds
 * @property {{whose: string, at: string}[]} deadlines
 * @property {boolean} is_due
 * @property {boolean} is_over
 */

export {};
