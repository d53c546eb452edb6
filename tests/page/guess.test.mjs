import assert from "node:assert/strict";
import { test } from "node:test";

import { foresee, guess, stillWanted } from "../../bot/web/static/guess.js";
import { onTurn, PASS, passing, play, select } from "./tables.mjs";

const THREE = ["2C", "5D", "QS"];

test("a played card leaves the hand for the trick, and ends the turn", () => {
  const told = onTurn();
  const { hand, legal, trick } = guess(told, play("5D")).round;
  assert.deepEqual([hand, legal, trick.cards], [["2C", "QS", "AH"], [], ["5D"]]);
  assert.deepEqual(told, onTurn());
});

test("the first of two taps only picks the card up", () => {
  const { hand, selected } = guess(onTurn(), play("5D", { picksUp: true })).round;
  assert.deepEqual([hand.length, selected], [4, ["5D"]]);
});

test("nothing is foreseen of a move that the server will refuse", () => {
  for (const [table, order] of [
    [onTurn(), play("QS")],
    [onTurn(), play("5D", { trick: 1 })],
    [onTurn(), play("5D", { round: 2 })],
    [passing({ selected: THREE }), select("AH")],
    [passing({ selected: ["2C"] }), PASS],
    [passing({ mustPass: false }), select("AH")],
  ]) {
    assert.equal(guess(table, order), table);
  }
});

test("taps that wait for their answers add up in order", () => {
  const taps = [select("AH"), select("AH", false), ...THREE.map((card) => select(card)), PASS];
  const { passed, selected, mustPass } = foresee(passing(), taps).round;
  assert.deepEqual([passed, selected, mustPass], [THREE, [], false]);
});

test("a tap that was made out of turn does not show when the turn comes", () => {
  const told = onTurn();
  assert.equal(foresee(told, [play("5D", { wasShown: false })]), told);
});

test("after a drop, only the part of a pass that did not arrive goes again", () => {
  const taps = [...THREE.map((card) => select(card)), PASS];
  assert.deepEqual(stillWanted(passing({ selected: ["2C"] }), taps), taps.slice(1));
});

test("after a drop, a card goes again only if the player saw it go and its trick is still on", () => {
  const wanted = (table, order) => stillWanted(table, [order]).length === 1;
  assert.ok(wanted(onTurn(), play("5D")));
  assert.ok(!wanted(onTurn({ trickNumber: 3 }), play("5D")));
  assert.ok(!wanted(onTurn(), play("5D", { wasShown: false })));
});

test("after a drop, talk that may have arrived is not said twice", () => {
  const [sent, unsent, vote] = [{ do: "say", wasSent: true }, { do: "say" }, { do: "vote", wasSent: true }];
  const wanted = stillWanted(onTurn(), [sent, unsent, vote]);
  assert.deepEqual(wanted, [unsent, vote]);
});
