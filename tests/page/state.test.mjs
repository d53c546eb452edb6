import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, read } from "../../bot/web/static/address.js";
import { momentsBetween } from "../../bot/web/static/moments.js";
import { after, firstState, nextChange, shown } from "../../bot/web/static/state.js";
import { stepOf } from "../../bot/web/static/steps.js";
import { onTurn, passing } from "./tables.mjs";

const TRICK = { leader: 0, cards: ["2C", "3C", "QS", "AC"], winner: 3, points: 13 };
const REPLAY = { type: "replay", table: 1, round: 2, isPar: false, key: "", cameFrom: 1, passes: [["2C"]] };
const REPLAYED = { ...REPLAY, tricks: [TRICK, TRICK, TRICK] };
const SCORED = { sheets: [{}], lastSheet: { title: "Round 1 is over", lastTrick: TRICK, shooter: null } };

/** Each event comes at the same moment as the one before, and a number moves time on to that moment. */
const then = (state, ...events) =>
  events.reduce(
    (last, event) => (typeof event === "number" ? after(last, { type: "time" }, event) : after(last, event, last.now)),
    state,
  );
const given = (...events) => then(firstState(), ...events);
const order = (given) => ({ type: "order", order: given });
const answer = (id, more = {}) => ({ type: "answer", id, isDone: true, reading: {}, ...more });
const kinds = (before, ...events) => momentsBetween(before, then(before, ...events)).map(({ kind }) => kind);

test("a tap shows at once, and a refusal takes it back", () => {
  const state = given(onTurn(), { type: "tap", card: "5D" });
  assert.deepEqual(shown(state).round.trick.cards, ["5D"]);
  const refused = then(state, answer(1, { isDone: false, text: "No" }));
  assert.deepEqual([shown(refused).round.trick.cards, refused.toast.text], [[], "No"]);
  assert.equal(then(refused, nextChange(refused)).toast, undefined);
});

test("a card that is played while the line is down goes out once it is back", () => {
  const state = given(onTurn(), { type: "lost" }, { type: "tap", card: "5D" }, onTurn());
  assert.deepEqual(
    state.pending.map(({ card, wasSent }) => [card, wasSent]),
    [["5D", false]],
  );
});

test("what may have arrived before a drop is not sent again", () => {
  const taps = [{ type: "tap", card: "5D" }, order({ do: "say", text: "Ouch" }), { type: "sent" }];
  assert.deepEqual(given(onTurn(), ...taps, { type: "lost" }, onTurn({ legal: [] })).pending, []);
});

test("a round's end shows the last trick, then the scores, then the deal", () => {
  let state = given(onTurn({ trickNumber: 13 }), { ...passing({ number: 2 }), ...SCORED });
  const seen = [];
  for (; nextChange(state) < Infinity; state = then(state, nextChange(state)))
    seen.push([state.roundEnd.stage, shown(state).round.trick, shown(state).round.hand.length]);
  assert.deepEqual(seen, [
    ["trick", TRICK, 0],
    ["scores", null, 0],
  ]);
  assert.equal(shown(state).round.number, 2);
  assert.ok(state.now < 6000, "the server holds the clock back for six seconds");
});

test("a page that comes back after a drop shows the present at once", () => {
  const state = given(onTurn(), { type: "lost" }, { ...passing({ number: 2 }), ...SCORED });
  assert.equal(shown(state).round.number, 2);
});

test("nothing that happens at the table moves the reader of a replay", () => {
  const state = given(onTurn(), REPLAYED, { type: "step", step: 6 }, { ...REPLAYED, isDue: true }, 60_000);
  assert.deepEqual([shown(state).type, shown(state).isDue, stepOf(state.told, state.bookmark)], ["replay", true, 6]);
});

test("a reload finds the replay, the step and the table behind it", () => {
  const state = given(REPLAYED, { type: "step", step: 6 });
  const { hello, bookmark } = read(addressOf(state.told, state.bookmark), null);
  assert.deepEqual([hello.table, hello.replay.round], [1, 2]);
  assert.equal(stepOf(REPLAYED, then(firstState(bookmark), REPLAYED).bookmark), 6);
});

test("the link that opened the page counts only until the address names a view", () => {
  assert.deepEqual([read("", "5__2_3").hello.replay.table, read("?table=1", "5__2_3").hello.replay], [5, null]);
});

test("a review opens at its first remark, unless the reader has begun to look around", () => {
  const reviewed = { ...REPLAYED, review: { remarks: [{ trick: 2, seat: 1 }] } };
  const state = given(onTurn(), order({ do: "review" }), REPLAYED, answer(1));
  assert.equal(stepOf(reviewed, then(state, reviewed).bookmark), 6);
  assert.equal(stepOf(reviewed, then(state, { type: "step", step: 1 }, reviewed).bookmark), 1);
});

test("a double tap sends a round once, even if the first is answered in between", () => {
  const send = order({ do: "send", trick: 4 });
  assert.equal(given(REPLAYED, send, send).ordersMade, 1);
  assert.equal(given(REPLAYED, send, answer(1), send).ordersMade, 1);
  assert.equal(given(REPLAYED, send, answer(1, { isDone: false }), send).ordersMade, 2);
});

test("Back closes a panel before it leaves a replay", () => {
  const state = given(REPLAYED, { type: "open", panel: { name: "rounds" } }, { type: "back" });
  assert.deepEqual([state.panel, state.pending], [undefined, []]);
  assert.equal(then(state, { type: "back" }).pending[0].do, "back");
});

test("an answer does not bring back a panel that has been closed", () => {
  const reading = { panel: { title: "settings", rows: [[]] } };
  const asked = given(onTurn(), order({ do: "settings" }), answer(1, { reading }), order({ isInPlace: true }));
  assert.equal(asked.panel.name, "settings");
  assert.equal(then(asked, { type: "close" }, answer(2, { reading })).panel, undefined);
});

test("talk lasts into the evening's next game, and no further", () => {
  const state = given({ ...onTurn(), talk: [{ text: "Hi", saidAt: 5 }] }, { ...passing(), id: 2 });
  assert.equal(state.talk.length, 1);
  assert.equal(then(state, { ...passing(), id: 3, evening: 8 }).talk.length, 0);
});

test("each moment is told from two states", () => {
  const chosen = given(passing({ selected: ["2C", "5D", "QS"], passTo: 1 }));
  assert.deepEqual(kinds(chosen, order({ do: "offer", offer: "pass", round: 1 })), ["pass"]);
  const waiting = given(passing({ mustPass: false }));
  assert.deepEqual(kinds(waiting, onTurn({ trickNumber: 1, hand: ["3H"], received: ["3H"] })), ["arrival", "turn"]);
  const led = given(onTurn({ legal: [], trick: { leader: 0, cards: ["2C", "3C"] } }));
  assert.deepEqual(kinds(led, onTurn({ legal: [], trickNumber: 3, lastTrick: TRICK })), ["trick", "queen"]);
  const heart = { legal: [], heartsBroken: true, trick: { leader: 0, cards: ["2C", "3C", "4H"] } };
  assert.deepEqual(kinds(led, onTurn(heart)), ["card", "hearts"]);
  assert.deepEqual(kinds(led, 5000), []);
});

test("a replay's cards are told as they are stepped through", () => {
  const whole = { ...REPLAYED, dealt: [[], [], [], []], passes: [[], [], [], []], passTo: [1, 2, 3, 0] };
  const state = given(whole);
  assert.deepEqual(momentsBetween(state, then(state, { type: "step", step: 1 })), [
    { kind: "card", card: "2C", seat: 0 },
  ]);
});
