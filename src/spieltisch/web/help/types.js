/** @import { Scene, View } from "../shared/types.js" */

/** @typedef {{value: number, card: string}} RowCard */

/**
 * @typedef {object} Position
 * @property {string} phase
 * @property {number} round
 * @property {boolean} clockwise
 * @property {RowCard[]} row
 * @property {number} pile_size
 * @property {string[]} discards
 * @property {(string[] | null)[]} hands
 * @property {number[]} hand_sizes
 * @property {number[]} behind_no
 * @property {number | null} caller
 * @property {number | null} helper
 */

/** @typedef {View & Position} HelpView */

/**
 * A choice in the making: the place of the chosen hand card; for a Switch, the value of the row card to take, and
 * whether a joker goes in for it.
 * @typedef {{slot: number, taken: number, joker: boolean}} Draft
 */

/** @typedef {Scene<HelpView, Draft>} HelpScene */

export {};
