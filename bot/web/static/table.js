// A table that is open: its lobby, or its game.

/** @import {Round, Table} from "messages" */
/** @import {State} from "./state.js" */

import { corner, face } from "./card.js";
import { bubble, cloth, sideOf } from "./cloth.js";
import { part } from "./dom.js";
import { PASS_SIZE } from "./guess.js";
import { hand } from "./hand.js";
import { avatar, choiceKey, header, key, keyRow, menuKey, messages, note, opening, talkKey } from "./parts.js";
import { direction, number, word } from "./words.js";

const MOST_AT_THE_EDGE = 3;

/**
 * @param {State} state
 * @param {Table} table  As it is shown.
 * @param {typeof import("./later.js") | undefined} later
 */
export function tablePage(state, table, later) {
  const { round, seat, seats } = table;
  const hasTotals = Boolean(round && !round.isPuzzle);
  const scene = { seat, seats, trick: round?.trick ?? null, hasTotals, hasPiles: Boolean(round) };
  const isDue = Boolean(round?.mustPass || round?.legal.length);
  const hint = round?.hint && { type: /** @type {const} */ ("order"), order: round.hint.intent };
  return part(
    "main.table",
    { id: "table", key: table.id, settles: `panel ${state.panel?.name}` },
    header(round?.progress ?? table.name, table.canTalk && talkKey(state), menuKey()),
    cloth(
      state,
      scene,
      round ? round.mustPass && passing(round) : terms(table),
      edge(state, table),
      round && lastTrick(round),
      round && table.canTalk && reactions(),
    ),
    part(
      "div.notes",
      { id: "notes" },
      !state.panel && messages(state),
      state.size.isShort && note("said", latestTalk(state)),
      note("lesson", round?.lesson),
    ),
    !round?.isPuzzle && offers(state, table),
    part(
      "div.prompt",
      { is: { own: isDue } },
      part(
        "div",
        {},
        part("p", { id: "headline", role: "status" }, table.headline),
        note("arrived", round?.aboutThePass),
      ),
      hint && part("button.hint", { "data-action": "hint", does: hint }, word("button-hint-short")),
      // A row of its own would leave too little room for the verdict's reason.
      round?.isPuzzle && table.offers.map((choice) => choiceKey(choice, { isMain: true })),
    ),
    round && seat !== null && hand(state, round),
    state.roundEnd?.stage === "scores" && later?.roundScores(state),
  );
}

/** @param {Round} round */
function passing({ selected }) {
  const slots = Array.from({ length: PASS_SIZE }, (_, index) => selected[index]);
  return part(
    "div.slots",
    {},
    slots.map((card) => part("span", {}, card && face(card))),
  );
}

/** @type {(table: Table, round: Round) => import("./dom.js").Part} */
const passKey = (table, { number: round, selected, passTo }) =>
  part(
    `button.key.to-${sideOf(table, passTo)}`,
    {
      id: "pass",
      "data-action": "pass",
      does: { type: "order", order: { do: "offer", offer: "pass", table: table.id, round } },
      is: { main: selected.length === PASS_SIZE },
    },
    word("app-pass"),
    part("bdi.count", {}, `${number(selected.length)}/${number(PASS_SIZE)}`),
  );

/** @param {Table} table */
const terms = (table) =>
  part(
    "div.terms",
    { dir: direction() },
    table.terms.map((line) => part("p", {}, line)),
  );

/**
 * Describes those who sit out, who are seen at the cloth's edge.
 * @param {State} state
 * @param {Table} table
 */
function edge(state, { line, onlookers }) {
  const faces = line.slice(0, MOST_AT_THE_EDGE).map((name, index) => avatar({ name, isComputer: false }, index + 1));
  const caption = part("small", {}, line.length > 0 ? word("app-sitting-out") : "👁");
  const button =
    onlookers &&
    part("button", { "aria-label": onlookers, does: opening("more", onlookers) }, part("span", {}, faces), caption);
  return part("div.edge", {}, button, bubble(state, null));
}

/** @param {Round} round */
const lastTrick = ({ lastTrick, tricks, showsCardsGone }) =>
  lastTrick &&
  part(
    "button.last-trick",
    { does: { type: "order", order: tricks.intent } },
    part("span", {}, lastTrick.cards.map(corner)),
    part("small", {}, word(showsCardsGone ? "app-cards-gone" : "app-last-trick")),
  );

const reactions = () =>
  part(
    "div.reactions",
    {},
    word("app-reactions")
      .split("|")
      .map((text) => part("button", { does: { type: "order", order: { do: "say", text } } }, text)),
  );

/** @param {State} state */
function latestTalk({ talk, now }) {
  const [line] = talk.filter((each) => each.until > now).slice(-1);
  return line && `💬 \u2068${line.name}\u2069: \u2068${line.text}\u2069`;
}

/**
 * @param {State} state
 * @param {Table} table
 */
function offers(state, table) {
  const { offers, invitation, ballot, options, round } = table;
  return keyRow("div.offers", [
    round?.mustPass && passKey(table, round),
    invitation && key(word("button-share"), { type: "share" }, true),
    ...offers.map((choice, index) => choiceKey(choice, { isMain: !invitation && index === offers.length - 1 })),
    state.lastGame && !round && key(word("app-result"), opening("ranking")),
    ballot && part("button.key.main", { id: "ballot", does: opening("ballot") }, word("app-ballot")),
    options && key(word("app-options"), opening("options")),
  ]);
}
