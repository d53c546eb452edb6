// Works out what has just happened from two states, the old and the new. Nothing here touches the DOM.

/** @import {Card, Round, Table, Trick} from "messages" */
/** @import {State} from "./state.js" */

import { nameOf } from "./address.js";
import { shown } from "./state.js";
import { positionAt, stepOf } from "./steps.js";

const SEATS = 4;

/**
 * @typedef {{kind: "card", seat: number, card: Card}
 *   | {kind: "trick", trick: Trick, unseen: Card[]}
 *   | {kind: "deal" | "pass" | "arrival", cards: Card[], seat: number}
 *   | {kind: "moon" | "queen", seat: number | null}
 *   | {kind: "talk", name: string, text: string}
 *   | {kind: "hearts" | "turn" | "scores" | "win"}} Moment
 */

/**
 * @param {State} before
 * @param {State} state
 * @returns {Moment[]}
 */
export function momentsBetween(before, state) {
  const [was, now] = [shown(before), shown(state)];
  if (now?.type === "replay" && was?.type === "replay" && nameOf(was) === nameOf(now)) {
    const [from, to] = [stepOf(was, before.bookmark), stepOf(now, state.bookmark)];
    const { trick } = positionAt(now, to);
    // A step back plays no card, so the whole trick is told again.
    return from === to ? [] : arrivals(from < to ? positionAt(was, from).trick : null, trick);
  }
  if (now?.type !== "table") return [];
  const heard = state.talk.filter((line) => !before.talk.some(({ saidAt }) => saidAt === line.saidAt));
  /** @type {(Moment | false | undefined)[]} */
  const moments = heard.map(({ name, text }) => ({ kind: "talk", name, text }));
  if (was?.type === "table" && was.id === now.id && before.line === "online") {
    moments.push(...(now.round ? inARound(was.round, now.round, now) : []));
    moments.push(state.roundEnd?.stage === "scores" && before.roundEnd?.stage !== "scores" && { kind: "scores" });
    moments.push(
      !was.ending && now.ending?.places.some((each) => each.hasWon && each.seat === now.seat) && { kind: "win" },
    );
  } else if (was && was.type !== "replay" && nameOf(was) !== nameOf(now) && now.round?.mustPass) {
    moments.push(...inARound(undefined, now.round, now));
  }
  return moments.flatMap((moment) => moment || []);
}

/**
 * @param {Round | undefined} was
 * @param {Round} now
 * @param {Table} table
 * @returns {(Moment | false)[]}
 */
function inARound(was, now, table) {
  if (was?.number !== now.number) return [{ kind: "deal", cards: now.hand, seat: table.seat ?? 0 }];
  const [down, taken] = [was.trick?.cards ?? [], now.lastTrick];
  const isTaken = taken && now.trickNumber === was.trickNumber + 1 && was.trickNumber > 0;
  const unseen = isTaken ? taken.cards.filter((card) => !down.includes(card)) : [];
  const cards = arrivals(was.trick, now.trick);
  const isQueen = unseen.includes("QS") || cards.some((each) => each.kind === "card" && each.card === "QS");
  const received = now.hand.filter((card) => !was.hand.includes(card) && now.received.includes(card));
  return [
    was.mustPass && !now.mustPass && { kind: "pass", cards: was.selected, seat: now.passTo },
    received.length > 0 && { kind: "arrival", cards: received, seat: now.passFrom },
    isTaken ? { kind: "trick", trick: taken, unseen } : false,
    ...cards,
    now.heartsBroken && !was.heartsBroken && !isQueen && { kind: "hearts" },
    isQueen && { kind: "queen", seat: isTaken && unseen.includes("QS") ? taken.winner : null },
    now.shooter !== null && was.shooter === null && { kind: "moon", seat: now.shooter },
    now.legal.length > 0 && (was.legal.length === 0 || was.trickNumber !== now.trickNumber) && { kind: "turn" },
  ];
}

/**
 * @param {Trick | null} was
 * @param {Trick | null} now
 * @returns {Moment[]}
 */
const arrivals = (was, now) =>
  (now?.cards ?? []).flatMap((card, index) =>
    was?.cards.includes(card) ? [] : { kind: "card", card, seat: ((now?.leader ?? 0) + index) % SEATS },
  );
