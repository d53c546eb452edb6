// The socket. It comes back by itself.

/** @import {Hello, Socket} from "messages" */

const RETRY_MILLISECONDS = [200, 500, 1000, 2000, 4000];
const PATIENCE_MILLISECONDS = 8000; // a socket that has died says nothing of it
const PATIENCE_AFTER_SLEEP_MILLISECONDS = 1000;
const MOST_PATIENT = 4; // times that, on a line too slow to connect sooner
const PING_MILLISECONDS = 20000;
const PING = { do: "ping", id: -1 };

/**
 * @typedef {object} Listener
 * @property {() => Hello} hello
 * @property {(message: Socket["message"]) => void} onMessage
 * @property {() => void} onLoss
 * @property {() => boolean} isWaiting  Whether an order has yet to be answered.
 */

/** @typedef {{socket: WebSocket, messages: string[]}} Early A socket that signs in by itself, and what it has heard. */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #address;
  #listener;
  #isOnline = false;
  #isStopped = false;
  #failures = 0;
  #isAwaiting = false;
  #timer = 0;

  /**
   * @param {string} address
   * @param {Listener} listener
   * @param {Early} [early]
   */
  constructor(address, listener, early) {
    this.#address = address;
    this.#listener = listener;
    if (!early || early.socket.readyState > WebSocket.OPEN) {
      this.#open();
      return;
    }
    this.#listen(early.socket);
    for (const data of early.messages) queueMicrotask(() => this.#receive(JSON.parse(data)));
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

  /** A phone that has slept has often lost its socket without being told, so that is found out quickly. */
  wake() {
    if (this.#isStopped) return;
    this.#failures = 0;
    if (!this.#socket) return this.#open();
    if (this.#isOnline) this.send(PING);
    this.#after(PATIENCE_AFTER_SLEEP_MILLISECONDS, () => {
      this.#lose();
      this.#open();
    });
  }

  /** @param {object} order */
  send(order) {
    this.#socket?.send(JSON.stringify(order));
    if (!this.#isAwaiting) this.#watch(true);
  }

  #open() {
    const socket = new WebSocket(this.#address);
    socket.onopen = () => socket.send(JSON.stringify(this.#listener.hello()));
    this.#listen(socket);
  }

  /** @param {WebSocket} socket */
  #listen(socket) {
    this.#socket = socket;
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#watch(true);
  }

  /** @param {Socket["message"]} message */
  #receive(message) {
    [this.#isOnline, this.#failures] = [true, 0];
    if (message.type === "refused") this.stop();
    this.#listener.onMessage(message);
    if (!this.#isStopped) this.#watch(this.#listener.isWaiting());
  }

  /** @param {boolean} isAwaiting  Whether the server owes the page a message. */
  #watch(isAwaiting) {
    this.#isAwaiting = isAwaiting;
    if (isAwaiting) this.#after(PATIENCE_MILLISECONDS * Math.min(1 + this.#failures, MOST_PATIENT), () => this.#lose());
    else this.#after(PING_MILLISECONDS, () => this.send(PING));
  }

  #lose() {
    this.#close();
    this.#listener.onLoss();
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
