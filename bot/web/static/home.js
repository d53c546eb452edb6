// What someone sees with no table open: their tables, and the games that they can play alone.

/** @import {Deals, Home} from "messages" */
/** @import {Send} from "./guess.js" */

import { element, find, key, replaceButtons } from "./dom.js";
import { word } from "./words.js";

/** @type {[Deals, string][]} */
const GAMES = [
  ["shuffled", "button-practice"],
  ["daily", "button-daily"],
  ["lesson", "button-learn"],
];

/**
 * @param {Home} home
 * @param {Send} send
 */
export function drawHome({ tables }, send) {
  const own = tables.map(({ id, name, headline, isWaiting }) => {
    const button = element(
      "button",
      isWaiting ? "key main" : "key",
      element("b", "", name),
      element("span", "", headline),
    );
    return Object.assign(button, { onclick: () => send({ do: "open", table: id }) });
  });
  replaceButtons(find("#choices"), [
    ...(own.length > 0 ? [element("h2", "", word("app-your-tables")), ...own] : []),
    element("h2", "", word("app-play-alone")),
    ...GAMES.map(([game, label]) => key(word(label), () => send({ do: "alone", game }))),
    element("p", "", word("app-with-friends")),
  ]);
}
