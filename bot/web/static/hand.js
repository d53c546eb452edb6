// The player's cards, at the foot of the page.

/** @import {Card, Round} from "messages" */
/** @import {State} from "./state.js" */

import { face } from "./card.js";
import { part, whatItDoes } from "./dom.js";
import { bySuit, placeOf } from "./rows.js";
import { word } from "./words.js";

const HAND_SIZE = 13;
const FLICK_PIXELS = 28;

/**
 * @param {State} state
 * @param {Round} round
 */
export function hand({ rowBreak = 0, size, hinted }, round) {
  const cards = bySuit(round.hand);
  const atBack = size.isWide ? 0 : cards.filter((card) => placeOf(card) < rowBreak).length;
  const buttons = cards.map((card, index) => {
    const [first, count] = index < atBack ? [0, atBack] : [atBack, cards.length - atBack];
    const [isSelected, isLegal] = [round.selected.includes(card), round.legal.includes(card)];
    const isNew = Boolean(round.aboutThePass) && round.received.includes(card);
    const traits = {
      key: card,
      does: /** @type {const} */ ({ type: "tap", card }),
      "data-card": card,
      "data-legal": isLegal && "",
      "aria-pressed": (round.mustPass || isSelected) && String(isSelected),
      "aria-label": [word(card), isLegal && word("app-legal"), isNew && word("app-new")].filter(Boolean).join(", "),
      style: `--slot: ${index - first - (count - 1) / 2}; --gaps: ${Math.max(1, count - 1)}`,
      is: {
        "at-back": index < atBack,
        "last-in-row": index === first + count - 1,
        passed: round.passed.includes(card),
        received: isNew,
        hinted: hinted.includes(card) || round.advised.includes(card),
      },
    };
    return part("button", traits, face(card));
  });
  // Cards slide into the gap that a played card leaves, and a double tap must not play one of them.
  const settles = cards.length < HAND_SIZE && cards.length;
  const is = { "one-row": size.isWide, "on-turn": round.legal.length > 0 };
  const traits = { id: "hand", "data-hand": "", dir: "ltr", role: "group", "aria-label": word("app-hand") };
  return part("div.hand", { ...traits, settles, is }, buttons);
}

/**
 * Has a flick toward the middle of the table count as a tap on its card.
 * @param {(card: Card) => void} onFlick
 */
export function watchFlicks(onFlick) {
  /** @type {{card: Card, y: number} | undefined} */
  let held;
  let hasFlicked = false;
  addEventListener("pointerdown", ({ target, clientY }) => {
    const event = whatItDoes(target);
    [held, hasFlicked] = [event?.type === "tap" ? { card: event.card, y: clientY } : undefined, false];
  });
  addEventListener("pointermove", ({ clientY, buttons }) => {
    if (!held || !buttons || held.y - clientY < FLICK_PIXELS) return;
    onFlick(held.card);
    [held, hasFlicked] = [undefined, true];
  });
  // A mouse that is let go over the same card would tap it as well.
  addEventListener("click", (event) => hasFlicked && event.detail > 0 && event.stopPropagation(), { capture: true });
}
