// The socket. It comes back by itself, and remembers the orders that have had no answer.

/** @import {Answer, Hello, Refusal, Review, Socket} from "messages" */
/** @import {Order, View} from "./guess.js" */

import { stillWanted } from "./guess.js";

const RETRY_MILLISECONDS = [200, 500, 1000, 2000, 4000];
const PATIENCE_MILLISECONDS = 8000; // a socket that has died says nothing of it
const MOST_PATIENT = 4; // times that, on a line too slow to connect sooner
const PING_MILLISECONDS = 20000;

/**
 * @typedef {object} Listener
 * @property {() => Hello} hello
 * @property {(view: View) => void} onView
 * @property {(answer: Answer, order: Order) => void} onAnswer
 * @property {(review: Review) => void} onReview
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {(isOnline: boolean) => void} onLine
 */

export class Connection {
  /** @type {Map<number, Order>} */
  pending = new Map();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {WeakSet<Order>} */
  #sent = new WeakSet();
  #address;
  #listener;
  #isOnline = false;
  #isStopped = false;
  #failures = 0;
  #nextId = 1;
  #timer = 0;

  /**
   * @param {string} address
   * @param {Listener} listener
   * @param {WebSocket} [first]  A socket to that address which is already on its way.
   */
  constructor(address, listener, first) {
    this.#address = address;
    this.#listener = listener;
    this.#open(first && first.readyState <= WebSocket.OPEN ? first : undefined);
  }

  /** Closes the socket for good. */
  stop() {
    this.#isStopped = true;
    this.#close();
  }

  /** @param {boolean} hasNetwork */
  networkChanged(hasNetwork) {
    if (!hasNetwork && this.#socket) this.#lose();
    if (hasNetwork && !this.#socket && !this.#isStopped) this.#open();
  }

  /** @param {Order} order */
  send(order) {
    const id = this.#nextId++;
    this.pending.set(id, order);
    if (!this.#isOnline) return;
    this.#socket?.send(JSON.stringify({ ...order, id }));
    this.#sent.add(order);
    if (this.pending.size === 1) this.#watch();
  }

  #open(socket = new WebSocket(this.#address)) {
    const sayHello = () => socket.send(JSON.stringify(this.#listener.hello()));
    this.#socket = socket;
    if (socket.readyState === WebSocket.OPEN) sayHello();
    socket.onopen = sayHello;
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#watch();
  }

  /** @param {Socket["message"]} message */
  #receive(message) {
    if (message.type === "refused") {
      this.stop();
      this.#listener.onRefusal(message);
      return;
    }
    if (message.type === "table" || message.type === "home") {
      this.#listener.onView(message);
      if (!this.#isOnline) this.#catchUp(message);
    } else if (message.type === "review") {
      this.#listener.onReview(message);
    } else {
      const order = this.pending.get(message.id);
      this.pending.delete(message.id);
      if (order) this.#listener.onAnswer(message, order);
    }
    this.#watch();
  }

  /** @param {View} view */
  #catchUp(view) {
    const unanswered = stillWanted(view, [...this.pending.values()], (order) => this.#sent.has(order));
    this.pending.clear();
    this.#isOnline = true;
    this.#failures = 0;
    for (const order of unanswered) this.send(order);
    this.#listener.onLine(true);
    this.#listener.onView(view);
  }

  #watch() {
    if (this.#isOnline && this.pending.size === 0) this.#after(PING_MILLISECONDS, () => this.send({ do: "ping" }));
    else this.#after(PATIENCE_MILLISECONDS * Math.min(1 + this.#failures, MOST_PATIENT), () => this.#lose());
  }

  #lose() {
    this.#close();
    this.#listener.onLine(false);
    const wait = RETRY_MILLISECONDS[Math.min(this.#failures++, RETRY_MILLISECONDS.length - 1)];
    // Spread out, so that a restart does not meet every page at once.
    this.#after(wait * (0.5 + Math.random()), () => this.#open());
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    this.#isOnline = false;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
