// The lines between the cloth and the hand. They take room of their own, so they cover nothing.
// A short page shows only the first, on one line, and a tap opens the whole of it.

/** @import {Table} from "messages" */
/** @import {Panels} from "./panels.js" */

import { drawing, element, find, key, setText } from "./dom.js";
import { play } from "./sounds.js";
import { vibrate } from "./telegram.js";
import { number, score, word } from "./words.js";

const LEAST_MILLISECONDS = 5000;
const MILLISECONDS_A_LETTER = 80; // a long hint takes longer to read

/** @type {Map<string, number>} */
const timers = new Map();

/**
 * Shows a note until it is changed, or hides it if there is no text.
 * @param {string} name
 * @param {string | null | undefined} text
 */
export function setNote(name, text) {
  setText(find(`#${name}`), text ?? "");
  find(`#${name}`).hidden = !text;
}

/**
 * Shows a note for long enough to be read.
 * @param {string} name
 * @param {...(Node | string)} parts
 */
export function flash(name, ...parts) {
  const node = find(`#${name}`);
  node.replaceChildren(...parts);
  node.hidden = false;
  find("#notes").scrollTop = 0;
  clearTimeout(timers.get(name));
  const milliseconds = Math.max(LEAST_MILLISECONDS, node.textContent.length * MILLISECONDS_A_LETTER);
  timers.set(
    name,
    setTimeout(() => (node.hidden = true), milliseconds),
  );
}

export function announceQueen() {
  vibrate("heavy");
  play("queen");
  flash("event", drawing("suit-S", ""), word("app-queen"));
}

/** @param {string} name */
export function announceMoon(name) {
  vibrate("success");
  play("moon");
  flash("event", drawing("moon", ""), `${word("app-moon")} `, element("bdi", "", name));
}

/**
 * Shows how the last round was scored, until it is closed.
 * @param {Table} table
 * @param {Panels} panels
 */
export function showSummary(table, panels) {
  const [sheet, last] = [table.lastSheet, table.sheets[table.sheets.length - 1]];
  if (!sheet) return;
  const columns = table.seats.map((seat, index) =>
    element(
      "div",
      index === table.seat ? "own" : "",
      element("bdi", "", seat.name),
      element("bdi", "", last.out.includes(index) || !last.scores[index] ? "–" : `+${number(last.scores[index])}`),
      element("b", "", score(seat.total)),
    ),
  );
  const title = Object.assign(element("button", "title", sheet.title), { onclick: () => panels.open("scores") });
  const review = table.review ? [panels.key(table.review)] : [];
  find("#summary").replaceChildren(
    element("div", "heading", title, key(word("app-close"), hideSummary)),
    element("div", "details", element("div", "columns", ...columns), ...sheet.notes.map(paragraph), ...review),
  );
  find("#summary").hidden = false;
}

export function hideSummary() {
  find("#summary").hidden = true;
}

/** @param {string} text */
export const paragraph = (text) => element("p", "", text);
