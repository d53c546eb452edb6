import assert from "node:assert/strict";
import { test } from "node:test";

import { clockFace, startClock } from "../../bot/web/static/clock.js";

test("a clock counts down from when it was told, grows urgent, and stops at zero", () => {
  const read = startClock([60, 120], 5000);
  assert.deepEqual(read(5000), { seconds: 60, share: 0.5, isUrgent: false });
  assert.equal(read(5400).seconds, 60);
  assert.deepEqual(read(50_000), { seconds: 15, share: 0.125, isUrgent: true });
  assert.deepEqual(read(99_000), { seconds: 0, share: 0, isUrgent: true });
});

test("a clock's face has hours only when there are some, in the reader's digits", () => {
  assert.deepEqual(
    [5, 120, 3599, 43_205].map((each) => clockFace(each, String)),
    ["0:05", "2:00", "59:59", "12:00:05"],
  );
  assert.equal(clockFace(65, new Intl.NumberFormat("fa").format), "۱:۰۵");
});
