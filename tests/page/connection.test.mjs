import assert from "node:assert/strict";
import { test } from "node:test";

import { Connection } from "../../bot/web/static/connection.js";
import { onTurn } from "./tables.mjs";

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
    onMessage: ({ type, why }) => heard.push(why ?? type),
    onLoss: () => heard.push("lost"),
    isWaiting: () => false,
  });
  sockets[0].greet();
  return { connection, sockets, heard, wait: (milliseconds) => context.mock.timers.tick(milliseconds) };
}

test("a socket that drops comes back and signs in again", (context) => {
  const { sockets, heard, wait } = connected(context);
  sockets[0].onclose();
  wait(LONGEST_FIRST_RETRY);
  sockets[1].greet();
  assert.deepEqual([sockets[1].sent, heard], [[HELLO], ["table", "lost", "table"]]);
});

test("after sleep a dead socket is replaced within a second, and a live one is kept", (context) => {
  const { connection, sockets, wait } = connected(context);
  connection.wake();
  sockets[0].tell({ type: "answer" });
  wait(1000);
  assert.equal(sockets.length, 1);
  connection.wake();
  wait(1000);
  assert.deepEqual([sockets.length, sockets[0].isClosed], [2, true]);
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
