/** The shapes that the server sends, and the seam between the shared page and a game's folder. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number, tall: boolean}} Size In the board's own units. */
/** @typedef {Record<string, any>} Options */
/** @typedef {{type: string, seat: number, step?: string | null, [detail: string]: any}} GameEvent */
/** @typedef {{name: string, bot: string | null, open: boolean, host: boolean, stand_in: string | null}} Seat */
/** @typedef {{present: number[], absent: number[], spectators: number, may_host: boolean, now: string}} Company */

/**
 * What every game's view has; docs/views.md describes it.
 * @typedef {object} View
 * @property {string} game
 * @property {Options} options
 * @property {number | null} seat
 * @property {number | "chance" | null} actor
 * @property {boolean} is_over
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {GameEvent[]} history
 */

/**
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {Seat[]} seats
 * @property {number | null} seat
 * @property {boolean} has_started
 * @property {number[]} waiting_for
 * @property {string | null} prompt
 * @property {string[]} legal
 * @property {number | null} turn_seconds
 * @property {string | null} deadline
 * @property {boolean} hints
 * @property {boolean} is_over
 * @property {number} games
 * @property {number[]} wins
 * @property {string | null} rematch
 * @property {number} history_from
 * @property {View} view
 */

/** @typedef {{format: number, game: string, options: Options, players: string[], steps: string[]}} GameRecord */
/** @typedef {{stops: number[], legal: string[], views: View[], news: number}} Position */
/** @typedef {{name: string, type: string, default: any, low: number, high: number, least_total: number, choices: string[]}} Option */
/** @typedef {{name: string, title: string, options: Option[]}} Offered */
/** @typedef {{games: Offered[], bots: string[], address: string | null}} Catalogue */

/** @typedef {{step: string, reason: string, facts: Record<string, any>}} Advice */
/** @typedef {Advice & {steps: number, taken: string, cost: number}} Slip */
/** @typedef {{steps: number, shares: number[]}} Chances */
/** @typedef {{chances: Chances[], slips: Slip[], tells: any[], next: number | null}} ReviewPart */

/** @typedef {{key: string, label: string, press: () => void, primary?: boolean, disabled?: boolean}} Action */
/** @typedef {{title: string, body: (Node | string)[]}} Panel */

/**
 * All that a game needs to draw one moment.
 * @template {View} V
 * @template Draft
 * @typedef {object} Scene
 * @property {V} view
 * @property {V | null} before The view drawn before `events` happened.
 * @property {GameEvent[]} events What is new; empty when only the draft or the size has changed.
 * @property {string[]} legal
 * @property {string[]} names
 * @property {Size} size
 * @property {Partial<Draft>} draft The parts of a choice made so far. Nothing of it has been sent.
 * @property {(draft: Partial<Draft>) => void} revise
 * @property {(step: string) => void} send
 * @property {(reason: string) => void} explain Says why something cannot be played.
 * @property {import("../stage/motion.js").Motion} motion
 */

/** @typedef {{text: string, source: string}} Rule `source` is D, P or A, as the docs of the rules explain. */
/** @typedef {{title: string, figure?: SVGElement, rules: Rule[]}} RulesSection */

/**
 * A guided game, played from seat 0. A lesson's key is in the game's texts, and it stands before its step.
 * @typedef {{options: Options, script: (string | {lesson: string})[]}} Guide
 */

/**
 * @template {View} V
 * @template Draft
 * @typedef {object} GamePage
 * @property {() => SVGElement} emblem
 * @property {(scene: Scene<V, Draft>) => {board: SVGElement[], status: string, actions: Action[]}} draw
 * @property {(event: GameEvent, names: string[], view: V) => string | null} tell An event's line in the log.
 * @property {(event: GameEvent) => {rest: number, sound?: string}} beat How long an event stays, in milliseconds.
 * @property {(before: V, after: V, names: string[]) => {view: V, panel: Panel} | null} interlude
 *   What to hold still when a part of the game has ended and the view already shows the next.
 * @property {(view: V, names: string[]) => (Node | string)[]} result
 * @property {(views: V[]) => Partial<V>} secrets What the seats' views hold together, for an open replay.
 * @property {(view: V) => boolean} choosesInSecret Whether others at the device must look away from this choice.
 * @property {(options: Options) => RulesSection[]} rules
 * @property {Guide} guide
 * @property {Coaching<V, Draft>} coaching
 */

/**
 * @template {View} V
 * @template Draft
 * @typedef {object} Coaching
 * @property {(step: string) => string} stepInWords
 * @property {(facts: Record<string, any>, names: string[]) => Record<string, string | number>} blanks For a reason's text.
 * @property {(step: string, view: V) => Partial<Draft>} draftOf The step, picked up and ready to be confirmed.
 * @property {(tells: any[], link: (steps: number, words: string) => HTMLElement) => HTMLElement[]} [tells]
 *   What a seat's moves gave away.
 */

/** @typedef {(root: HTMLElement, path: string[], signal: AbortSignal) => Promise<void>} Screen */

export {};
