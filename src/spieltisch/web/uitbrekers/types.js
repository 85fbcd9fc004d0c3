/** @import { Scene, View } from "../shared/types.js" */

/** @typedef {string[][]} Boats The colours in each of the four boats. */
/** @typedef {{step: string, disc: string, to: number, boat: number | null}} Move */

/**
 * @typedef {object} Position
 * @property {string} phase
 * @property {number} race
 * @property {number | null} player
 * @property {string[]} prison
 * @property {{field: number, discs: string[]}[]} path
 * @property {Boats} boats
 * @property {{coloured: number, in_all: number}} dice_limits
 * @property {{die: string, pips: number | null, played: boolean}[]} dice
 * @property {Move[]} moves
 * @property {boolean[]} has_bet
 * @property {(Boats | null)[]} bets
 */

/** @typedef {View & Position} UitbrekersView */

/**
 * A choice in the making: who has been put on which of the seven berths, and which berth is filled next; the dice
 * picked; whether the white die is in hand.
 * @typedef {{berths: (string | null)[], berth: number, dice: string[], white: boolean}} Draft
 */

/** @typedef {Scene<UitbrekersView, Draft>} UitbrekersScene */

export {};
