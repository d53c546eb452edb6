// What someone sees with no table open. Whatever waits for them comes first.

/** @import {Choice, Entry, Home, Ranked} from "messages" */
/** @import {Child} from "./dom.js" */
/** @import {State} from "./state.js" */

import { face } from "./card.js";
import { part } from "./dom.js";
import { choiceKey, drawing, menuKey, messages, paragraph } from "./parts.js";
import { number, word } from "./words.js";

/**
 * @param {State} state
 * @param {Home} home
 */
export function homePage(state, home) {
  const title = part("div", {}, part("h1", {}, word("app-title")), paragraph(word("app-tagline")));
  const turning = part(
    "div.row",
    {},
    home.turning.map((choice) => choiceKey(choice)),
  );
  const leagues = home.leagues.map(({ title, rows }) =>
    part("div.board", {}, part("h3", { dir: "auto" }, title), board(rows)),
  );
  const isWaitedFor = home.tables.some((each) => each.isWaiting);
  return part(
    "main.home",
    { id: "home", settles: [state.panel?.name, ...home.tables.map(({ choice }) => choice.label), "home"].join("|") },
    part(
      "div.scrolls",
      {},
      part("header", {}, fan("KH", "QS", "JD"), title, menuKey()),
      section("app-your-tables", home.tables.map(entry)),
      tile(home.friends, word("app-friends-how"), fan("AH", "AS"), !isWaitedFor),
      part(
        "div.pair",
        {},
        tile(home.practice, word("app-practice-how"), part("span.avatar", {}, drawing("bird-0"))),
        tile(home.lesson, word("app-lesson-how"), part("span.avatar", {}, drawing("bird-1"))),
      ),
      tile(home.puzzle.choice, home.puzzle.detail, fan("QS")),
      part("div.daily", {}, tile(home.daily, word("app-daily-how"), drawing("moon")), board(home.dailyScores)),
      section("app-leagues", leagues),
      section("app-past-games", [...home.games.map(entry), ...(home.turning.length > 0 ? [turning] : [])]),
      section("app-record", home.record ? [part("p.board", {}, home.record)] : []),
    ),
    part("div.notes", {}, !state.panel && messages(state)),
  );
}

/** @param {string[]} cards */
const fan = (...cards) =>
  part(
    "span.fan",
    { dir: "ltr" },
    cards.map((card, index) => part("span", { style: `--slot: ${index - (cards.length - 1) / 2}` }, face(card))),
  );

/** @type {(choice: Choice, detail: string, picture: Child, isMain?: boolean) => Child} */
const tile = ({ label, intent }, detail, picture, isMain) =>
  part(
    "button.tile",
    { does: { type: "order", order: intent }, is: { main: isMain } },
    picture,
    part("span.words", {}, part("b", {}, label), part("span", {}, detail)),
  );

/** @param {Entry} entry */
const entry = ({ choice, detail, isWaiting }) => tile(choice, detail, null, isWaiting);

/** @param {Ranked[]} rows */
const board = (rows) =>
  rows.length > 0 &&
  part(
    "ol.places",
    {},
    rows.map(({ place, name, score, isOwn }) =>
      part(
        "li",
        { is: { own: isOwn } },
        part("span.place", {}, number(place)),
        part("bdi", {}, name),
        part("b", {}, score),
      ),
    ),
  );

/**
 * @param {string} title
 * @param {Child[]} parts
 */
const section = (title, parts) =>
  parts.length > 0 && part("section", { key: title }, part("h2", {}, word(title)), parts);
