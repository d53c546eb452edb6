// A round's review: each move that it speaks of, with the cards as they lay.

/** @import {Card, Remark, Review} from "messages" */

import { face } from "./card.js";
import { element, withAttributes } from "./dom.js";
import { word } from "./words.js";

/** @param {Review} review */
export function drawReview({ summary, remarks }) {
  return [element("p", "", summary), ...remarks.map(drawRemark)];
}

/** @param {Remark} remark */
function drawRemark({ heading, lines, down, hand, better, worse }) {
  /** @param {Card} card */
  const mark = (card) => (better.includes(card) ? "better" : worse.includes(card) ? "worse" : "");
  const trick = down?.length ? [word("app-down"), cards(down, () => "")] : [word("app-your-lead")];
  return element(
    "section",
    "remark",
    element("h3", "", heading),
    ...(down ? [element("div", "down", ...trick)] : []),
    cards(hand, mark),
    ...lines.map((line) => element("p", "", line)),
  );
}

/**
 * @param {Card[]} names
 * @param {(card: Card) => string} mark
 */
function cards(names, mark) {
  const row = element("div", "small-cards", ...names.map((card) => element("span", mark(card), face(card))));
  return withAttributes(row, { dir: "ltr", role: "img", "aria-label": names.map((card) => word(card)).join(", ") });
}
