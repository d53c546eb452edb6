// What a tap will probably do, so that it shows at once. The server's answer puts it right.

/** @import {Home, Round, Socket, Table} from "messages" */

/**
 * @template Each
 * @typedef {Each extends unknown ? Omit<Each, "id"> : never} WithoutId
 */

/**
 * An order has no id until it is sent. `picksUp` marks the first of a card's two taps, and `wasShown`
 * an order whose outcome the page has shown ahead of the server.
 * @typedef {WithoutId<Socket["order"]> & {picksUp?: boolean, wasShown?: boolean}} Order
 */

/** @typedef {Table | Home} View */
/** @typedef {(order: Order) => void} Send */

export const PASS_SIZE = 3;
const RINGING = ["ring", "late"]; // a person has at most one of these

/**
 * Returns the same object if the order would change nothing that can be foreseen.
 * @param {View} view
 * @param {Order} order
 * @returns {View}
 */
export function guess(view, order) {
  if (order.do === "habit") {
    const replaced = RINGING.includes(order.habit) ? RINGING : [order.habit];
    const others = view.habits.filter((habit) => !replaced.includes(habit));
    return { ...view, habits: order.on ? [...others, order.habit] : others };
  }
  if (view.type === "home" || !view.round || !("trick" in order)) return view;
  const { round } = view;
  const changes = order.round === round.number && order.trick === round.trickNumber && changesOf(round, order);
  return changes ? { ...view, round: { ...round, ...changes } } : view;
}

/**
 * Returns the table as the player should see it while those orders wait for their answers.
 * @param {View} told
 * @param {Order[]} pending
 */
export const foresee = (told, pending) => pending.filter((order) => order.wasShown).reduce(guess, told);

/**
 * Chooses the orders to send again after a drop. A move goes again only if the player saw it go and the
 * table does not yet show it, and a line of talk or a link only if it cannot have arrived.
 * @param {View} told
 * @param {Order[]} pending
 * @param {(order: Order) => boolean} wasSent
 */
export function stillWanted(told, pending, wasSent) {
  return pending.filter((order, index) => {
    if (!("card" in order) && order.do !== "pass") return !(["say", "send"].includes(order.do) && wasSent(order));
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
  if (order.do === "pass")
    return mustPass && selected.length === PASS_SIZE && { mustPass: false, passed: selected, selected: [] };
  if (!("card" in order)) return false;
  const { card } = order;
  const isSelected = selected.includes(card);
  if (order.do === "select")
    return mustPass && !isSelected && selected.length < PASS_SIZE && { selected: [...selected, card] };
  if (order.do === "unselect") return mustPass && isSelected && { selected: selected.filter((each) => each !== card) };
  if (!trick || !legal.includes(card)) return false;
  if (order.picksUp) return !isSelected && { selected: [card] };
  return {
    hand: hand.filter((each) => each !== card),
    legal: [],
    selected: [],
    trick: { ...trick, cards: [...trick.cards, card] },
  };
}
