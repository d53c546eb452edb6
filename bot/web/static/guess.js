// What a tap will probably do, so that it shows at once. The server's answer puts it right.

/** @import {Order, Round, Table} from "./types.js" */

export const PASS_SIZE = 3;

/**
 * The same object if the order would change nothing that can be foreseen.
 * @param {Table} table
 * @param {Order} order
 * @returns {Table}
 */
export function guess(table, order) {
  const { round } = table;
  if (order.habit) {
    const others = table.habits.filter((habit) => habit !== order.habit);
    return { ...table, habits: order.on ? [...others, order.habit] : others };
  }
  if (!round || order.round !== round.number || order.trick !== round.trickNumber) return table;
  const changes = changesOf(round, order);
  return changes ? { ...table, round: { ...round, ...changes } } : table;
}

/**
 * @param {Round} round
 * @param {Order} order
 * @returns {Partial<Round> | false}
 */
function changesOf({ hand, legal, selected, mustPass, trick }, { do: what, card = "", picksUp }) {
  const isSelected = selected.includes(card);
  switch (what) {
    case "select":
      return mustPass && !isSelected && selected.length < PASS_SIZE && { selected: [...selected, card] };
    case "unselect":
      return mustPass && isSelected && { selected: selected.filter((each) => each !== card) };
    case "pass":
      return mustPass && selected.length === PASS_SIZE && { mustPass: false, passed: selected, selected: [] };
    case "play":
      if (!trick || !legal.includes(card)) return false;
      if (picksUp) return !isSelected && { selected: [card] };
      return {
        hand: hand.filter((each) => each !== card),
        legal: [],
        selected: [],
        trick: { ...trick, cards: [...trick.cards, card] },
      };
    default:
      return false;
  }
}
