// A finished round at the same table, with all four hands face up and the reader's review marked on it.

/** @import {Card, Remark, Replay} from "messages" */
/** @import {Scene} from "./cloth.js" */
/** @import {State} from "./state.js" */

import { corner } from "./card.js";
import { cloth } from "./cloth.js";
import { part } from "./dom.js";
import { key, messages, opening, paragraph } from "./parts.js";
import { bySuit } from "./rows.js";
import { AS_DEALT, byTrick, lastStep, positionAt, stepOf, stepOfMove, trickAt } from "./steps.js";
import { number, word } from "./words.js";

/**
 * @param {State} state
 * @param {Replay} replay
 */
export function replayPage(state, replay) {
  const step = stepOf(replay, state.bookmark);
  const remark = remarkAt(replay, step);
  const scene = sceneAt(replay, step, remark);
  /** @type {[string, number][]} */
  const moves = [
    ["app-trick-back", byTrick(replay, step, -1)],
    ["app-card-back", step - 1],
    ["app-card-on", step + 1],
    ["app-trick-on", byTrick(replay, step, 1)],
  ];
  const controls = moves.map(([label, to]) => key(word(label), { type: "step", step: to }, label === "app-card-on"));
  return part(
    "main.replay",
    { id: "replay", settles: `panel ${state.panel?.name}` },
    bar(state, replay, trickAt(step)),
    part("div.scrolls", {}, cloth(state, scene, null), coach(replay, remark)),
    part("div.notes", {}, !state.panel && messages(state)),
    part("div.caption", {}, part("p", { role: "status" }, caption(replay, step, scene)), retry(replay, step, remark)),
    part("div.controls", {}, controls),
  );
}

/**
 * Offers to play on from the step on show, or else to make the move of a mistake again.
 * @param {Replay} replay
 * @param {number} step
 * @param {Remark | undefined} remark
 */
function retry(replay, step, remark) {
  const intent = replay.retry?.intent;
  if (intent?.do !== "again") return;
  // The last trick has no choice in it, so from there the whole round is played again.
  const cards = trickAt(step + 1) < replay.tricks.length ? step : AS_DEALT;
  const order = remark?.retry?.intent ?? { ...intent, cards };
  const label = remark?.retry ? "app-try-this-again" : cards === step ? "app-play-from-here" : "app-play-it-again";
  return part("button.key", { id: "retry", does: { type: "order", order } }, word(label));
}

/**
 * A remark shows from its move until the end of that trick.
 * @param {Replay} replay
 * @param {number} step
 */
const remarkAt = (replay, step) =>
  replay.review?.remarks.find(({ trick, seat }) =>
    trick === 0 ? step === AS_DEALT : trick === trickAt(step) && step >= stepOfMove(replay, trick, seat),
  );

/**
 * @param {State} state
 * @param {Replay} replay
 * @param {number} trick
 */
function bar({ sentTrick }, { isDue, isPar, title, round, sending }, trick) {
  const intent = sending?.intent;
  const send =
    intent?.do === "send" &&
    key(sentTrick === trick ? word("app-sent") : (sending?.label ?? ""), {
      type: "order",
      order: { ...intent, trick },
    });
  return part(
    "header",
    {},
    part(
      "button.key",
      { id: "leave-replay", does: { type: "back" }, is: { main: isDue } },
      word(isDue ? "app-your-turn" : "app-back"),
    ),
    part("button.rounds", { does: opening("rounds") }, isPar ? title : `${word("app-round")} ${number(round)}`),
    !isDue && send,
  );
}

/**
 * @param {Replay} replay
 * @param {number} step
 * @param {Remark | undefined} remark
 * @returns {Scene}
 */
function sceneAt(replay, step, remark) {
  const { hands, moving, gone, trick, taken } = positionAt(replay, step);
  /** @param {Card} card */
  const marks = (card) => ({
    better: Boolean(remark?.better.includes(card)),
    worse: Boolean(remark?.worse.includes(card) && remark.retry),
    moving: moving.includes(card),
  });
  const openHands = hands.map(bySuit).map((cards) =>
    part(
      "div.held",
      { role: "img", "aria-label": cards.flatMap((card) => (gone.includes(card) ? [] : word(card))).join(", ") },
      cards.map((card) =>
        part("span", { key: card, "data-held": card, is: { ...marks(card), gone: gone.includes(card) } }, corner(card)),
      ),
    ),
  );
  const seats = replay.names.map((name, seat) => ({
    name,
    isComputer: replay.computers[seat],
    hearts: taken[seat].filter((card) => card.endsWith("H")).length,
    hasQueen: taken[seat].includes("QS"),
    ...{ isFree: false, isDue: false, mark: null, time: null, total: 0, cards: 0 },
  }));
  return { seat: replay.seat, seats, trick, hasTotals: false, hasPiles: true, openHands, marks };
}

/**
 * @param {Replay} replay
 * @param {number} step
 * @param {Scene} scene
 */
function caption(replay, step, { trick }) {
  if (!trick) return [word(step === AS_DEALT ? "app-as-dealt" : "app-before-the-lead")];
  const { names, shooter, byStandIns } = replay;
  /** @type {(text: string, seat: number | null) => import("./dom.js").Child[]} */
  const naming = (text, seat) => (seat === null ? [] : [` · ${word(text)} `, part("bdi", {}, names[seat])]);
  return [
    `${word("app-trick")} ${number(trickAt(step))}`,
    ...naming("app-takes", trick.winner),
    trick.points && ` (${number(trick.points)})`,
    byStandIns.includes(trick.cards[trick.cards.length - 1]) && ` · ${word("app-by-stand-in")}`,
    ...naming("app-moon", step === lastStep(replay) ? shooter : null),
  ];
}

/**
 * @param {Replay} replay
 * @param {Remark | undefined} shown
 */
function coach(replay, shown) {
  const { hasReview, review } = replay;
  if (!review)
    return hasReview && part("section.coach", {}, part("p.remark", { role: "status" }, word("app-reviewing")));
  const marks = review.remarks.map((remark) => {
    const move = remark.trick ? `${word("app-trick")} ${number(remark.trick)}` : word("app-the-pass");
    const does = { type: /** @type {const} */ ("step"), step: stepOfMove(replay, remark.trick, remark.seat) };
    return part("button.key", { does, "aria-current": remark === shown }, `${remark.retry ? "⚠️" : "👏"} ${move}`);
  });
  const said = shown ? [part("h3", {}, shown.heading), paragraph(shown.lines.join(" "))] : [paragraph(review.summary)];
  return part("section.coach", {}, part("div.remark", {}, said), part("div.marks", {}, marks));
}
