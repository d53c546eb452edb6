// What the server sends, as frame.py and review.py write it. A card is a string such as "10H".

/**
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} id
 * @property {string} language
 * @property {string} name
 * @property {number} seat  The reader's.
 * @property {Seat[]} seats
 * @property {string[]} habits
 * @property {boolean} canTalk
 * @property {{seat: number, text: string, at: number}[]} talk
 * @property {{scores: number[], out: number[]}[]} sheets
 * @property {Sheet | null} lastSheet
 * @property {{lines: string[], choices: Record<string, string>} | null} ballot
 * @property {string} [headline]
 * @property {string[]} [offers]
 * @property {Round} [round]  Not in the lobby, or once the table has closed.
 * @property {Ending} [ending]
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} mark  Why the computer plays for them.
 * @property {number} total
 * @property {number} points
 * @property {boolean} isFree
 * @property {boolean} hasQueen
 * @property {boolean} isDue
 * @property {[left: number, length: number] | null} time  In seconds.
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {number} trickNumber  0 during the pass.
 * @property {string} progress
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {string[]} selected
 * @property {string[]} passed
 * @property {string[]} received
 * @property {boolean} mustPass
 * @property {number} passTo
 * @property {number} passFrom
 * @property {Trick | null} trick
 * @property {Trick | null} lastTrick
 * @property {number | null} shooter
 * @property {boolean} hasHints
 * @property {string | null} lesson
 */

/** @typedef {{leader: number, cards: string[], winner: number | null, points: number}} Trick */
/** @typedef {{title: string, lastTrick: Trick, shooter: number | null, notes: string[]}} Sheet */
/** @typedef {{place: number, name: string, total: number, hasWon: boolean}} Place */
/** @typedef {{title: string, places: Place[], notes: string[], hasRematch: boolean}} Ending */

/** @typedef {{type: "review", table: number, round: number, summary: string, remarks: Remark[]}} Review */

/**
 * @typedef {object} Remark
 * @property {string} heading
 * @property {string[]} lines
 * @property {string[] | null} down  The trick so far. A pass has none.
 * @property {string[]} hand
 * @property {string[]} better
 * @property {string[]} worse
 */

/** @typedef {{type: "answer", id: number, isDone: boolean, text: string | null, cards: string[]}} Answer */
/** @typedef {{type: "refused", language: string, why: string}} Refusal */

/**
 * What the page asks, as bot/web/orders.py reads it.
 * @typedef {object} Order
 * @property {string} do
 * @property {number} [round]
 * @property {number} [trick]
 * @property {string} [card]
 * @property {boolean} [picksUp]  The first of a card's two taps.
 * @property {boolean} [wasShown]  The page could foresee what it would do.
 * @property {string} [text]
 * @property {string} [vote]
 * @property {string} [habit]
 * @property {boolean} [on]
 * @property {string} [language]
 * @property {boolean} [is_visible]
 */

export {};
