import assert from "node:assert/strict";
import { test } from "node:test";

import { placeOf, rowBreak } from "../../bot/web/static/rows.js";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const hand = (...lengths) =>
  lengths.flatMap((length, suit) => RANKS.slice(0, length).map((rank) => rank + "SHCD"[suit]));
const atBack = (cards, earlier) => cards.filter((card) => placeOf(card) < rowBreak(cards, earlier)).length;

test("cards that fit lie in one row", () => assert.equal(atBack(hand(2, 2, 2, 1)), 0));

test("rows break between the two suits nearest to the middle", () => {
  assert.equal(atBack(hand(4, 4, 3, 2)), 8);
  assert.equal(atBack(hand(1, 4, 5, 3)), 5);
});

test("a suit is split only if no break between suits fits", () => assert.equal(atBack(hand(1, 11, 1, 0)), 6));

test("a card keeps its row as the others are played", () => {
  assert.equal(atBack(hand(4, 1, 1, 0), rowBreak(hand(4, 4, 3, 2))), 5);
});

test("the rows break anew only if the pass has overfilled one", () => {
  assert.equal(atBack(hand(5, 6, 1, 1), rowBreak(hand(4, 4, 3, 2))), 5);
});
