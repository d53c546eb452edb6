import assert from "node:assert/strict";
import { test } from "node:test";

import { cardsAtBack } from "../../bot/web/static/rows.js";

const hand = (...lengths) => lengths.flatMap((length, suit) => Array(length).fill(`2${"SHCD"[suit]}`));

test("cards that fit lie in one row", () => assert.equal(cardsAtBack(hand(2, 2, 2, 1), 7, 10), 0));

test("rows break between the two suits nearest to the middle", () => {
  assert.equal(cardsAtBack(hand(4, 4, 3, 2), 7, 10), 8);
  assert.equal(cardsAtBack(hand(1, 4, 5, 3), 7, 10), 5);
});

test("a suit is split only if no break between suits fits", () => {
  assert.equal(cardsAtBack(hand(1, 11, 1, 0), 7, 10), 6);
  assert.equal(cardsAtBack(hand(3, 10, 0, 0), 7, 10), 3);
});
