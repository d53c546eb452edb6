// All that the page knows is one state, and only an event changes it. Nothing here touches the DOM.
// Moments are in milliseconds.

/** @import {Answer, Card, Reading, Refusal, Socket, Table, Talk} from "messages" */
/** @import {Order, View} from "./guess.js" */
/** @import {Size} from "./telegram.js" */

import { nameOf } from "./address.js";
import { foresee, guess, stillWanted } from "./guess.js";
import { rowBreak } from "./rows.js";

// A round's end takes less time in all than the server holds a clock back for.
const STAGE_MILLISECONDS = { trick: 1700, scores: 4000 };
const BUBBLE_MILLISECONDS = 6000;
const TOAST_MILLISECONDS = { least: 5000, aLetter: 80 };
const LONGEST_SHORT_HINT = 45; // on a short page, a longer one opens in a panel
const LINES_KEPT = 20;
const LAST_TRICK = 13;

/** @typedef {{step?: number, trick?: number, isAtRemark?: boolean}} Bookmark The reader's place in a replay. */
/** @typedef {{isSilent?: boolean, hasFourColours?: boolean}} Switches These belong to the phone. */
/** @typedef {{name: string, reading?: Reading, text?: string}} Panel */

/**
 * @typedef {object} State
 * @property {View} [told]  As the server last told it.
 * @property {number} toldAt  The clocks count down from then.
 * @property {number} now
 * @property {Refusal} [refusal]
 * @property {"connecting" | "online" | "offline"} line
 * @property {Order[]} pending  The taps that have yet to be answered.
 * @property {number} ordersMade
 * @property {Panel} [panel]
 * @property {Bookmark} bookmark
 * @property {{text?: string, word?: string, until: number}} [toast]
 * @property {{stage: "trick" | "scores", until: number, before: Table}} [roundEnd]
 * @property {number} [rowBreak]
 * @property {Card[]} hinted
 * @property {(Talk & {until: number, isRead: boolean})[]} talk
 * @property {Table} [lastGame]  The game that ended before this lobby opened.
 * @property {number} [sentTrick]  The trick of this replay that the reader has sent on.
 * @property {Switches} switches
 * @property {Size} size
 */

/**
 * @typedef {Socket["message"]
 *   | {type: "tap", card: Card}
 *   | {type: "order", order: Order}
 *   | {type: "open", panel: Panel}
 *   | {type: "step", step: number}
 *   | {type: "switch", name: keyof Switches}
 *   | {type: "size", size: Size}
 *   | {type: "close" | "back" | "skip" | "share" | "sent" | "lost" | "time"}} Event
 */

/**
 * @param {Bookmark} bookmark
 * @param {Switches} switches
 * @returns {State}
 */
export const firstState = (bookmark = {}, switches = {}) => ({
  toldAt: 0,
  now: 0,
  line: "connecting",
  pending: [],
  ordersMade: 0,
  bookmark,
  hinted: [],
  talk: [],
  switches,
  size: { isShort: false, isWide: false },
});

/**
 * @param {State} last
 * @param {Event} event
 * @param {number} now
 * @returns {State}
 */
export function after(last, event, now) {
  const state = withTime(last, now);
  switch (event.type) {
    case "table":
    case "home":
    case "replay":
      return withView(state, event);
    case "answer":
      return withAnswer(state, event);
    case "refused":
      return { ...firstState({}, state.switches), refusal: event };
    case "tap":
      return withTap(state, event.card);
    case "order":
      return withOrder(state, event.order);
    case "sent":
      return { ...state, pending: state.pending.map((order) => ({ ...order, wasSent: true })) };
    case "lost":
      return { ...state, line: "offline" };
    case "open":
      return withTalkRead({ ...state, panel: event.panel });
    case "back":
    case "close":
      return event.type === "back" && !state.panel ? withOrder(state, { do: "back" }) : { ...state, panel: undefined };
    case "skip":
      return { ...state, roundEnd: undefined };
    case "step":
      return { ...state, bookmark: { ...state.bookmark, step: event.step } };
    case "switch":
      return { ...state, switches: { ...state.switches, [event.name]: !state.switches[event.name] } };
    case "size":
      return { ...state, size: event.size };
    default:
      return state;
  }
}

/**
 * Returns the view as the reader should see it: with their unanswered taps, and with a round's end before the next.
 * @param {State} state
 * @returns {View | undefined}
 */
export function shown({ told, pending, roundEnd }) {
  if (told?.type !== "table" || !roundEnd?.before.round || !told.lastSheet) return told && foresee(told, pending);
  const { before, stage } = roundEnd;
  const { title, lastTrick, shooter } = told.lastSheet;
  const taken = { trickNumber: LAST_TRICK + 1, trick: null, lastTrick };
  const round = { ...roundEnd.before.round, shooter, hand: [], legal: [], hint: null, lesson: null };
  return {
    ...before,
    headline: stage === "trick" ? title : "",
    offers: [],
    seats: before.seats.map((seat) => ({ ...seat, isDue: false, time: null, cards: 0 })),
    round: { ...round, ...(stage === "trick" ? { trickNumber: LAST_TRICK, trick: lastTrick } : taken) },
  };
}

/**
 * Returns the next moment at which the state changes by itself.
 * @param {State} state
 */
export function nextChange({ toast, roundEnd, talk, now }) {
  const moments = [toast, roundEnd, ...talk].map((each) => each?.until ?? 0);
  return Math.min(...moments.filter((moment) => moment > now));
}

/**
 * @param {State} state
 * @param {number} now
 * @returns {State}
 */
function withTime(state, now) {
  let { roundEnd } = state;
  if (roundEnd && roundEnd.until <= now) {
    const goesOn = roundEnd.stage === "trick" && state.told?.type === "table" && !state.told.ending;
    const until = roundEnd.until + STAGE_MILLISECONDS.scores;
    roundEnd = goesOn && until > now ? { ...roundEnd, stage: "scores", until } : undefined;
  }
  return { ...state, now, roundEnd, toast: state.toast && state.toast.until > now ? state.toast : undefined };
}

/**
 * @param {State} last
 * @param {View} view
 * @returns {State}
 */
function withView(last, view) {
  const [before, isSame] = [last.told, nameOf(last.told) === nameOf(view)];
  /** @type {State} */
  let state = { ...last, told: view, toldAt: last.now, line: "online" };
  if (last.line !== "online") {
    const pending = stillWanted(view, last.pending).map((order) => ({ ...order, wasSent: false }));
    state = { ...state, pending, roundEnd: undefined };
  }
  if (before && !isSame) state = turnedFrom(state, before);
  if (view.type !== "table") return state;
  const earlier = isSame && before?.type === "table" ? before : undefined;
  const isSameRound = earlier?.round?.number === view.round?.number && earlier?.round?.hand.length;
  state.rowBreak = rowBreak(view.round?.hand ?? [], isSameRound ? state.rowBreak : undefined);
  return withTalk(earlier && last.line === "online" ? withNews(state, earlier, view) : state, view);
}

/**
 * Leaves behind what belonged to the last view.
 * @param {State} state
 * @param {View} before
 * @returns {State}
 */
function turnedFrom(state, before) {
  const { told, pending } = state;
  const isNextGame = before.type === "table" && told?.type === "table" && before.evening === told.evening;
  const keepsTalk = isNextGame || before.type === "replay" || told?.type === "replay";
  return {
    ...state,
    panel: undefined,
    toast: undefined,
    roundEnd: undefined,
    sentTrick: undefined,
    hinted: [],
    bookmark: { isAtRemark: pending.some((order) => order.do === "review") },
    talk: keepsTalk ? state.talk : [],
    lastGame: isNextGame && before.ending?.places.length ? before : undefined,
  };
}

/**
 * Notes what has just happened at a table.
 * @param {State} state
 * @param {Table} before
 * @param {Table} table
 * @returns {State}
 */
function withNews(state, before, table) {
  let { roundEnd, toast } = state;
  if (table.sheets.length === before.sheets.length + 1 && before.round)
    roundEnd = { stage: "trick", until: state.now + STAGE_MILLISECONDS.trick, before };
  if (!table.ending && Boolean(before.ballot) !== Boolean(table.ballot)) {
    const outcome = table.round?.isLast && !before.round?.isLast ? "app-last-round" : "app-vote-failed";
    toast = { word: table.ballot ? "app-vote-opened" : outcome, until: state.now + TOAST_MILLISECONDS.least };
  }
  const isVoteOver = state.panel?.name === "ballot" && !table.ballot;
  return {
    ...state,
    roundEnd,
    toast,
    panel: isVoteOver ? undefined : state.panel,
    hinted: table.round?.trickNumber === before.round?.trickNumber ? state.hinted : [],
  };
}

/**
 * @param {State} state
 * @param {Table} table
 */
function withTalk(state, table) {
  const heardUntil = Math.max(0, ...state.talk.map(({ saidAt }) => saidAt));
  const isInView = !state.panel && !state.size.isShort && !table.ending;
  const lines = table.talk
    .filter(({ saidAt }) => saidAt > heardUntil)
    .map((line) => ({ ...line, until: state.now + BUBBLE_MILLISECONDS, isRead: line.isOwn || isInView }));
  return withTalkRead({ ...state, talk: [...state.talk, ...lines].slice(-LINES_KEPT) });
}

/** @param {State} state */
const withTalkRead = (state) =>
  state.panel?.name === "talk" ? { ...state, talk: state.talk.map((line) => ({ ...line, isRead: true })) } : state;

/**
 * @param {State} state
 * @param {Card} card
 */
function withTap(state, card) {
  const table = shown(state);
  if (table?.type !== "table" || !table.round) return state;
  const { number: round, trickNumber: trick, picksUpFirst, selected } = table.round;
  const [at, isSelected] = [{ table: table.id, round, card }, selected.includes(card)];
  return withOrder(
    { ...state, toast: undefined },
    trick === 0
      ? { do: "select", ...at, on: !isSelected }
      : { do: "play", ...at, trick, picksUp: picksUpFirst && !isSelected },
  );
}

/**
 * @param {State} state
 * @param {Order} order
 * @returns {State}
 */
function withOrder(state, order) {
  // A second tap would post the same thing again.
  const isRepeat = state.pending.some(
    (each) =>
      each.do === order.do &&
      (order.do === "send" || (each.do === "say" && "text" in order && each.text === order.text)),
  );
  if (isRepeat || (order.do === "send" && order.trick === state.sentTrick)) return state;
  const [view, id] = [shown(state), state.ordersMade + 1];
  const pending = [...state.pending, { ...order, id, wasShown: view && guess(view, order) !== view }];
  return { ...state, pending, ordersMade: id, panel: order.isInPlace || order.do === "show" ? state.panel : undefined };
}

/**
 * @param {State} last
 * @param {Answer} answer
 * @returns {State}
 */
function withAnswer(last, { id, isDone, text, cards, reading }) {
  const order = last.pending.find((each) => each.id === id);
  const state = { ...last, pending: last.pending.filter((each) => each !== order) };
  if (order?.do === "hint") state.hinted = cards;
  if (order?.do === "send" && isDone) state.sentTrick = order.trick;
  if (order?.do === "say" && isDone && state.panel?.name === "talk") state.panel = undefined;
  const name = reading.tricks ? "tricks" : reading.panel?.title;
  const remark = reading.panel?.rows.length === 0 ? reading.panel.lines.join("\n") : text;
  if (remark && order?.do === "hint" && state.size.isShort && remark.length > LONGEST_SHORT_HINT)
    return { ...state, panel: { name: "more", text: remark } };
  if (remark) return withToast(state, remark);
  return name && (state.panel || !order?.isInPlace) ? { ...state, panel: { name, reading } } : state;
}

/**
 * @param {State} state
 * @param {string} text
 * @returns {State}
 */
function withToast(state, text) {
  const milliseconds = Math.max(TOAST_MILLISECONDS.least, text.length * TOAST_MILLISECONDS.aLetter);
  return { ...state, toast: { text, until: state.now + milliseconds } };
}
