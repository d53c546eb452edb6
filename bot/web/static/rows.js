// The order of a hand's cards, and where it breaks into two rows.

/** @import {Card} from "messages" */

const SUITS = "SHCD"; // black and red by turns
const RANKS = "234567891JQKA"; // by their first characters
const MOST_IN_A_ROW = 8;

/** @param {Card} card */
export const placeOf = (card) => SUITS.indexOf(card.slice(-1)) * RANKS.length + RANKS.indexOf(card[0]);

/** @param {Card[]} cards */
export const bySuit = (cards) => [...cards].sort((one, other) => placeOf(one) - placeOf(other));

/**
 * Returns the place at which the front row begins. An earlier break stays for as long as both rows fit.
 * A new one is between two suits if both rows then fit, and as near to the middle as that allows.
 * @param {Card[]} hand
 * @param {number} [earlier]
 */
export function rowBreak(hand, earlier) {
  const cards = bySuit(hand);
  /** @param {number} atBack */
  const fits = (atBack) => Math.max(atBack, cards.length - atBack) <= MOST_IN_A_ROW;
  if (earlier !== undefined && fits(cards.filter((card) => placeOf(card) < earlier).length)) return earlier;
  if (cards.length < MOST_IN_A_ROW) return 0;
  const middle = (cards.length - 0.5) / 2;
  const [best = Math.floor(cards.length / 2)] = cards
    .map((_, index) => index)
    .filter((index) => index > 0 && fits(index) && cards[index].slice(-1) !== cards[index - 1].slice(-1))
    .sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  const isBetweenSuits = cards[best].slice(-1) !== cards[best - 1].slice(-1);
  return placeOf(cards[best]) - (isBetweenSuits ? RANKS.indexOf(cards[best][0]) : 0);
}
