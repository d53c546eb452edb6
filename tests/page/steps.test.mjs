import assert from "node:assert/strict";
import { test } from "node:test";

import { AS_DEALT, byTrick, firstStep, positionAt, stepOfMove } from "../../bot/web/static/steps.js";

const replay = {
  dealt: [
    ["2C", "AH"],
    ["3C", "2H"],
    ["4C", "3H"],
    ["5C", "4H"],
  ],
  passes: [["AH"], ["2H"], ["3H"], ["4H"]],
  passTo: [1, 2, 3, 0],
  tricks: [
    { leader: 0, cards: ["2C", "3C", "4C", "5C"], winner: 3, points: 0 },
    { leader: 3, cards: ["3H", "4H", "AH", "2H"], winner: 1, points: 4 },
  ],
};

test("the hands are as dealt, and then as the pass left them", () => {
  assert.deepEqual(positionAt(replay, AS_DEALT).hands[1], ["3C", "2H"]);
  assert.deepEqual(positionAt(replay, 0).hands[1], ["3C", "AH"]);
  assert.deepEqual(positionAt(replay, 0).trick, null);
});

test("a trick's points go to its taker only once it is whole", () => {
  const { trick, taken, gone } = positionAt(replay, 6);
  assert.deepEqual([trick.leader, trick.cards, trick.winner], [3, ["3H", "4H"], null]);
  assert.deepEqual([taken[1], gone.length], [[], 6]);
  assert.deepEqual(positionAt(replay, 8).taken[1], ["3H", "4H", "AH", "2H"]);
});

test("a step by trick goes to a trick's end, and stops at both ends of the round", () => {
  const steps = [AS_DEALT, 0, 2, 4, 5, 8];
  assert.deepEqual(
    steps.map((step) => byTrick(replay, step, 1)),
    [4, 4, 4, 8, 8, 8],
  );
  assert.deepEqual(
    steps.map((step) => byTrick(replay, step, -1)),
    [AS_DEALT, AS_DEALT, AS_DEALT, AS_DEALT, 4, 4],
  );
});

test("a move is found by its trick and seat", () => {
  assert.deepEqual([stepOfMove(replay, 0, 2), stepOfMove(replay, 1, 0), stepOfMove(replay, 2, 1)], [AS_DEALT, 1, 7]);
});

test("a round with no pass begins at its first card", () => {
  assert.equal(firstStep({ ...replay, passes: [[], [], [], []] }), 0);
});
