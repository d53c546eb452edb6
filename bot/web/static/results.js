// A round's scores, and a game's result.

/** @import {Ending, Table} from "messages" */
/** @import {State} from "./state.js" */

import { part } from "./dom.js";
import { avatar, choiceKey, drawing, header, key, keyRow, menuKey, messages, paragraph, talkKey } from "./parts.js";
import { number, score, word } from "./words.js";

/**
 * Describes the round that has just been scored. A tap anywhere goes on to the next.
 * @param {State} state
 */
export function roundScores({ told: table }) {
  if (table?.type !== "table" || !table.lastSheet) return;
  const { scores, out } = table.sheets[table.sheets.length - 1];
  const seats = table.seats.map((seat, index) => ({ ...seat, index })).sort((one, other) => one.total - other.total);
  const rows = seats.map(({ index, ...seat }) =>
    part(
      "li",
      { is: { own: index === table.seat } },
      avatar(seat, index),
      part("bdi", {}, seat.name),
      part(
        "bdi.gain",
        { is: { none: !scores[index] } },
        scores[index] && !out.includes(index) ? `+${number(scores[index])}` : "–",
      ),
      part("b", { "data-from": seat.total - scores[index], "data-to": seat.total }, score(seat.total)),
    ),
  );
  const keys = [table.review && choiceKey(table.review), key(word("app-next-round"), { type: "skip" }, true)];
  const body = [
    part("h2", {}, table.lastSheet.title),
    part("div.columns", {}, part("span", {}, word("app-this-round")), part("span", {}, word("app-total"))),
    part("ol.places", {}, rows),
    ...table.lastSheet.notes.map(paragraph),
  ];
  const card = part(
    "div.score-card",
    { id: "summary", role: "status" },
    part("div", {}, body),
    keyRow("div.row", keys),
  );
  return part("div.round-end", { does: { type: "skip" } }, card);
}

/**
 * @param {State} state
 * @param {Table} table
 */
export function endingPage(state, table) {
  const { ending, offers } = table;
  if (!ending) return;
  const own = ending.places.find(({ seat }) => seat === table.seat);
  const medal =
    own && !own.hasWon ? part("span.medal", {}, number(own.place)) : drawing(ending.verdict ? "crown" : "back");
  const winners = ending.places.filter((each) => each.hasWon && (own?.hasWon ?? true));
  const hero = part(
    "div.hero",
    { is: { won: own?.hasWon } },
    medal,
    winners.length > 0 &&
      part(
        "div.winners",
        {},
        winners.map((each) => avatar(each, each.seat)),
      ),
    part(
      "div",
      {},
      part("h2", { id: "headline" }, ending.verdict ?? ending.title),
      ending.verdict && paragraph(ending.title),
    ),
  );
  const keys = offers.map((choice, index) => choiceKey(choice, { isMain: index === offers.length - 1 }));
  return part(
    "main.ending",
    { id: "table", key: table.id, settles: `panel ${state.panel?.name}` },
    header(table.name, table.canTalk && talkKey(state), menuKey()),
    part("div.scrolls", {}, hero, part("div.score-card.ranking", {}, result(table, ending))),
    part("div.notes", {}, !state.panel && messages(state)),
    ending.next.length > 0 && part("div.next", {}, ending.next.map(paragraph)),
    keyRow("div.offers", keys),
  );
}

/**
 * @param {Table} table
 * @param {Ending} ending
 */
export function result(table, { places, notes }) {
  const rows = places.map((each) =>
    part(
      "li",
      { is: { won: each.hasWon, own: each.seat === table.seat } },
      part("span.place", {}, each.hasWon ? "🏆" : number(each.place)),
      avatar(each, each.seat),
      part("bdi", {}, each.name, each.took && part("small", {}, each.took)),
      part("b", {}, score(each.total)),
    ),
  );
  return [rows.length > 0 && part("ol.places", {}, rows), ...notes.map(paragraph)];
}
