// A finished round, step by step. A step counts the cards that have been played.

/** @import {Card, Replay} from "messages" */
/** @import {Bookmark} from "./state.js" */

export const AS_DEALT = -1; // the step before the pass
const SEATS = 4;

/** @param {Replay} replay */
export const firstStep = (replay) => (replay.passes[0].length > 0 ? AS_DEALT : 0);

/** @param {Replay} replay */
export const lastStep = (replay) => SEATS * replay.tricks.length;

/**
 * Returns the trick that lies on the cloth at a step, counted from 1, or 0 before the first card.
 * @param {number} step
 */
export const trickAt = (step) => Math.max(0, Math.ceil(step / SEATS));

/**
 * Returns the step at which a trick has all its cards. For trick 0, it returns the first step.
 * @param {Replay} replay
 * @param {number} trick
 */
const endOfTrick = (replay, trick) => (trick > 0 ? Math.min(SEATS * trick, lastStep(replay)) : firstStep(replay));

/**
 * Returns the step at which a seat has just played to a trick. For trick 0, it returns the step before the pass.
 * @param {Replay} replay
 * @param {number} trick
 * @param {number} seat
 */
export function stepOfMove(replay, trick, seat) {
  if (trick === 0) return AS_DEALT;
  return SEATS * (trick - 1) + ((seat - replay.tricks[trick - 1].leader + SEATS) % SEATS) + 1;
}

/**
 * Returns the step that is on show. Until the reader moves, it is the one at which they asked to open.
 * @param {Replay} replay
 * @param {Bookmark} bookmark
 */
export function stepOf(replay, { step, trick = 0, isAtRemark }) {
  const [remark] = (isAtRemark && replay.review?.remarks) || [];
  const wanted = step ?? (remark ? stepOfMove(replay, remark.trick, remark.seat) : endOfTrick(replay, trick));
  return Math.max(firstStep(replay), Math.min(wanted, lastStep(replay)));
}

/**
 * Returns the end of the next trick, or of the one before.
 * @param {Replay} replay
 * @param {number} step
 * @param {1 | -1} way
 */
export function byTrick(replay, step, way) {
  return endOfTrick(replay, way > 0 ? Math.max(0, Math.floor(step / SEATS)) + 1 : trickAt(step) - 1);
}

/**
 * Returns where every card is. A hand keeps the cards that are `gone`, so that the others need not move.
 * @param {Replay} replay
 * @param {number} step
 */
export function positionAt({ dealt, passes, passTo, tricks }, step) {
  const received = dealt.map((_, seat) => passes[passTo.indexOf(seat)]);
  const afterThePass = dealt.map((hand, seat) => [
    ...hand.filter((card) => !passes[seat].includes(card)),
    ...received[seat],
  ]);
  const gone = tricks.flatMap((trick) => trick.cards).slice(0, Math.max(0, step));
  const taken = tricks.slice(0, Math.max(0, Math.floor(step / SEATS)));
  const trick = tricks[trickAt(step) - 1];
  const down = (trick?.cards ?? []).filter((card) => gone.includes(card));
  return {
    hands: step === AS_DEALT ? dealt : afterThePass,
    moving: step > 0 ? [] : passes.flat(),
    gone,
    trick: trick ? (down.length === SEATS ? trick : { ...trick, cards: down, winner: null, points: 0 }) : null,
    taken: dealt.map((_, seat) => taken.flatMap((each) => (each.winner === seat ? each.cards : []))),
  };
}
