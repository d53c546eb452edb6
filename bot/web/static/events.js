// The moments that a table remembers: the queen of spades, the moon, and the end of a round.

/** @import {Table} from "messages" */

import { drawing, element, find, key, move } from "./dom.js";
import { vibrate } from "./telegram.js";
import { number, score, word } from "./words.js";

const SUMMARY_MILLISECONDS = 9000;
let bannerTimer = 0;
let summaryTimer = 0;

/** @param {HTMLElement} card */
export function announceQueen(card) {
  vibrate("heavy");
  move(card, [{ scale: 1.5, offset: 0.4 }], { duration: 800, delay: 200, easing: "ease-in-out" });
  banner("queen", 1600, element("strong", "", word("app-queen")));
}

/** @param {string} name */
export function announceMoon(name) {
  vibrate("success");
  const moon = drawing("moon", "");
  banner("moon", 2800, moon, element("strong", "", word("app-moon")), element("bdi", "", name));
  move(moon, [{ translate: "0 70px", rotate: "-40deg", scale: 0.4, offset: 0 }], { duration: 1200 });
}

/**
 * On the cloth and not over the hand, so that the next pass can begin under it.
 * @param {Table} table
 * @param {number} after  Milliseconds.
 * @param {() => void} review
 */
export function showSummary(table, after, review) {
  const [sheet, last] = [table.lastSheet, table.sheets.at(-1)];
  if (!sheet || !last) return;
  const columns = table.seats.map((seat, index) =>
    element(
      "div",
      index === table.seat ? "own" : "",
      element("bdi", "", seat.name),
      element("bdi", "gain", last.out.includes(index) || !last.scores[index] ? "–" : `+${number(last.scores[index])}`),
      element("b", "", score(seat.total)),
    ),
  );
  const summary = find("#summary");
  const notes = sheet.notes.map((note) => element("p", "", note));
  summary.replaceChildren(
    element("h2", "", sheet.title),
    element("div", "columns", ...columns),
    ...notes,
    key(word("button-review"), review),
  );
  Object.assign(summary, { dir: document.dir, onclick: hideSummary });
  hideSummary();
  summaryTimer = setTimeout(() => {
    summary.hidden = false;
    move(summary, [{ opacity: 0, scale: 0.9, offset: 0 }], { duration: 250 });
    summaryTimer = setTimeout(hideSummary, SUMMARY_MILLISECONDS);
  }, after);
}

export function hideSummary() {
  clearTimeout(summaryTimer);
  find("#summary").hidden = true;
}

/**
 * @param {string} kind
 * @param {number} milliseconds
 * @param {...Node} parts
 */
function banner(kind, milliseconds, ...parts) {
  const node = element("div", kind, ...parts);
  node.dir = document.dir;
  find("#event").replaceChildren(node);
  move(node, [{ opacity: 0, offset: 0 }], { duration: 250 });
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(() => node.remove(), milliseconds);
}
