// What a tap will probably do, so that it shows at once. The server's answer puts it right.

/** @import {Home, Intent, Replay, Round, Table} from "messages" */

/**
 * @typedef {object} Marks
 * @property {number} [id]  Its answer has the same.
 * @property {string} [key]  From a link to a round.
 * @property {boolean} [picksUp]  It is the first of a card's two taps.
 * @property {boolean} [wasShown]  The page has shown its outcome ahead of the server.
 * @property {boolean} [wasSent]  It has gone out on the socket that is open, or on the last.
 * @property {boolean} [isInPlace]  The panel stays open, and its answer redraws it.
 */

/** @typedef {(Intent | {do: "back"} | {do: "show", is_visible: boolean}) & Marks} Order */
/** @typedef {Table | Home | Replay} View */

export const PASS_SIZE = 3;

/** @param {Order} order */
const isPass = (order) => order.do === "offer" && order.offer === "pass";

/**
 * Returns the same object if the order would change nothing that can be foreseen.
 * @param {View} view
 * @param {Order} order
 * @returns {View}
 */
export function guess(view, order) {
  if (view.type !== "table" || !view.round || !("round" in order)) return view;
  const [round, trick] = [view.round, "trick" in order ? order.trick : 0];
  const changes = order.round === round.number && trick === round.trickNumber && changesOf(round, order);
  return changes ? { ...view, round: { ...round, ...changes } } : view;
}

/**
 * Returns the table as the player should see it while those orders wait for their answers.
 * @param {View} told
 * @param {Order[]} pending
 */
export const foresee = (told, pending) => pending.filter((order) => order.wasShown).reduce(guess, told);

/**
 * Chooses the orders to send again after a drop. A move is resent only if the page showed it as made and the
 * table does not yet have it. A line of talk or a link is resent only if it cannot have arrived.
 * @param {View} told
 * @param {Order[]} pending
 */
export function stillWanted(told, pending) {
  return pending.filter((order, index) => {
    if (!("card" in order) && !isPass(order)) return !(["say", "send"].includes(order.do) && order.wasSent);
    const before = foresee(told, pending.slice(0, index));
    return order.wasShown && guess(before, order) !== before;
  });
}

/**
 * @param {Round} round
 * @param {Order} order
 * @returns {Partial<Round> | false}
 */
function changesOf({ hand, legal, selected, mustPass, trick }, order) {
  if (isPass(order))
    return mustPass && selected.length === PASS_SIZE && { mustPass: false, passed: selected, selected: [] };
  if (!("card" in order)) return false;
  const { card } = order;
  const isSelected = selected.includes(card);
  if (order.do === "select" && order.on)
    return mustPass && !isSelected && selected.length < PASS_SIZE && { selected: [...selected, card] };
  if (order.do === "select") return mustPass && isSelected && { selected: selected.filter((each) => each !== card) };
  if (!trick || !legal.includes(card)) return false;
  if (order.picksUp) return !isSelected && { selected: [card] };
  return {
    hand: hand.filter((each) => each !== card),
    legal: [],
    selected: [],
    trick: { ...trick, cards: [...trick.cards, card] },
  };
}
