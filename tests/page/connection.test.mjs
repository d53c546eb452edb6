import assert from "node:assert/strict";
import { test } from "node:test";

import { Connection } from "../../bot/web/static/connection.js";
import { onTurn, play } from "./tables.mjs";

const HELLO = { launch: "signed" };
const LONGEST_FIRST_RETRY = 300;

/** Signs a connection in, with sockets and timers that the test controls. */
function connected(context) {
  context.mock.timers.enable();
  const [sockets, heard] = [[], []];
  globalThis.WebSocket = class {
    static OPEN = 1;
    sent = [];
    constructor() {
      sockets.push(this);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close = () => (this.isClosed = true);
    tell = (message) => this.onmessage({ data: JSON.stringify(message) });
    greet(table = onTurn()) {
      this.onopen();
      this.tell(table);
    }
  };
  const connection = new Connection("ws://127.0.0.1/socket", {
    hello: () => HELLO,
    onView() {},
    onAnswer: (answer, order) => heard.push([answer.id, order.do]),
    onRefusal: ({ why }) => heard.push(why),
    onLine: (isOnline) => heard.push(isOnline),
  });
  sockets[0].greet();
  return { connection, sockets, heard, wait: (milliseconds) => context.mock.timers.tick(milliseconds) };
}

test("an order waits until its own answer comes", (context) => {
  const { connection, sockets, heard } = connected(context);
  connection.send({ do: "hint" });
  connection.send(play("5D"));
  sockets[0].tell({ type: "answer", id: 2 });
  assert.deepEqual(heard, [true, [2, "play"]]);
  assert.deepEqual([...connection.pending.values()], [{ do: "hint" }]);
});

test("a card that is played while the line is down is sent once it is back", (context) => {
  const { connection, sockets, heard, wait } = connected(context);
  sockets[0].onclose();
  connection.send(play("5D"));
  wait(LONGEST_FIRST_RETRY);
  sockets[1].greet();
  assert.deepEqual(
    sockets.map(({ sent }) => sent),
    [[HELLO], [HELLO, { ...play("5D"), id: 2 }]],
  );
  assert.deepEqual(heard, [true, false, true]);
});

test("what had arrived before a drop is not sent again", (context) => {
  const { connection, sockets, wait } = connected(context);
  connection.send(play("5D"));
  connection.send({ do: "say", text: "Ouch" });
  sockets[0].onclose();
  wait(LONGEST_FIRST_RETRY);
  sockets[1].greet(onTurn({ legal: [] }));
  assert.deepEqual([sockets[1].sent, connection.pending.size], [[HELLO], 0]);
});

test("a quiet socket is pinged, and given up if it does not answer", (context) => {
  const { sockets, wait } = connected(context);
  wait(20_000);
  assert.equal(sockets[0].sent.at(-1).do, "ping");
  wait(7999);
  assert.ok(!sockets[0].isClosed);
  wait(1);
  assert.ok(sockets[0].isClosed);
});

test("it follows the phone's network without waiting", (context) => {
  const { connection, sockets } = connected(context);
  connection.networkChanged(false);
  connection.networkChanged(true);
  assert.deepEqual(
    sockets.map(({ isClosed }) => isClosed),
    [true, undefined],
  );
});

test("a page that is refused does not come back", (context) => {
  const { connection, sockets, heard, wait } = connected(context);
  sockets[0].tell({ type: "refused", why: "app-stale" });
  wait(600_000);
  connection.networkChanged(true);
  assert.deepEqual([sockets.length, heard.at(-1)], [1, "app-stale"]);
});
