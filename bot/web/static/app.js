// Puts the page together: an event changes the state, one render draws it, and its orders go to the socket.

/** @import {Event, State} from "./state.js" */

import { addressOf, nameOf } from "./address.js";
import { fitTrick } from "./cloth.js";
import { Connection } from "./connection.js";
import { find, part, render, whatItDoes } from "./dom.js";
import { watchFlicks } from "./hand.js";
import { drawing } from "./parts.js";
import { address, early, hello, VERSION } from "./sign-in.js";
import { after, firstState, nextChange, shown } from "./state.js";
import { tablePage } from "./table.js";
import * as telegram from "./telegram.js";
import { setLanguage, word } from "./words.js";

const SWITCHES = "bidel-switches";
const RELOAD_MILLISECONDS = 2000;
const ASLEEP_MILLISECONDS = 4000; // a second's tick that comes this late means that the phone has slept

let state = firstState(address().bookmark, keptSwitches());
/** @type {typeof import("./later.js") | undefined} All that the first cards do not need. */
let later;
/** @type {Promise<unknown> | undefined} */
let loading;
let [timer, tickedAt] = [0, Date.now()];

const connection = new Connection(
  new URL("socket", location.href).href.replace("http", "ws"),
  {
    hello: () => hello(telegram.isVisible()),
    onMessage(message) {
      if (message.type === "home" && message.version !== VERSION) reloadSoon();
      else handle(message);
    },
    onLoss: () => handle({ type: "lost" }),
    isWaiting: () => state.pending.length > 0,
  },
  early,
);

telegram.start({
  onVisibility() {
    if (telegram.isVisible()) connection.wake();
    sayWhetherInView();
  },
  onBack: () => handle({ type: "back" }),
  onSize: (size) => handle({ type: "size", size }),
});
sayWhetherInView();
addEventListener("click", ({ target }) => {
  const event = whatItDoes(target);
  if (event) handle(event);
});
watchFlicks((card) => handle({ type: "tap", card }));
for (const name of ["online", "offline"]) addEventListener(name, () => connection.networkChanged(navigator.onLine));
// A page that has failed says to play in the chat, so the chat must no longer be held back for it.
addEventListener("failed", () => connection.stop());
setInterval(() => {
  if (Date.now() - tickedAt > ASLEEP_MILLISECONDS && telegram.isVisible()) connection.wake();
  tickedAt = Date.now();
  handle({ type: "time" });
}, 1000);

function sayWhetherInView() {
  handle({ type: "order", order: { do: "show", is_visible: telegram.isVisible() } });
}

/** @param {Event} event */
function handle(event) {
  const before = state;
  state = after(state, event, performance.now());
  if (event.type === "order") askToWriteFor(event.order);
  if (event.type === "switch") keepSwitches();
  const unsent = state.line === "online" ? state.pending.filter((order) => !order.wasSent) : [];
  for (const order of unsent) connection.send(order);
  if (unsent.length > 0) state = after(state, { type: "sent" }, state.now);
  follow(before);
  const react = later?.reactionTo(event, before, state);
  draw(!before.told);
  react?.();
  clearTimeout(timer);
  const wait = nextChange(state) - state.now;
  if (wait < Infinity) timer = setTimeout(() => handle({ type: "time" }), wait + 1);
}

/** @param {boolean} isFirstSight */
function draw(isFirstSight) {
  const [view, { refusal, line, switches }] = [shown(state), state];
  if (!find("#failed").hidden) return;
  setLanguage((view ?? refusal)?.language);
  const why = refusal?.why ?? (!view && line === "offline" && "app-offline");
  const notice =
    why && part("div.notice", { id: "notice" }, drawing("suit-H"), part("p", { role: "status" }, word(why)));
  const screen = view?.type === "table" && !view.ending ? tablePage(state, view, later) : later?.page(state, view);
  const parts = [notice || screen, view && later?.panel(state, view)].flatMap((each) => each || []);
  render(find("#page"), parts, isFirstSight);
  find("#waiting").hidden = parts.length > 0;
  document.body.classList.toggle("four-colours", Boolean(switches.hasFourColours));
  fitTrick(state.size.isShort);
  later?.showPanel();
  if (!view) return;
  dispatchEvent(new window.Event("started"));
  loading ??= loadTheRest();
}

/**
 * Keeps the address and Telegram's own frame in step with the state.
 * @param {State} before
 */
function follow(before) {
  const { told, bookmark, panel } = state;
  if (!told) return;
  if (addressOf(told, bookmark) !== (before.told && addressOf(before.told, before.bookmark)))
    history.replaceState(null, "", addressOf(told, bookmark) + location.hash);
  // A watcher's page may stay at half height, over the group's chat.
  /** @param {State["told"]} view */
  const needsRoom = (view) => view && (view.type !== "table" || view.seat !== null);
  if (needsRoom(told) && !(needsRoom(before.told) && nameOf(before.told) === nameOf(told))) telegram.expand();
  const canGoBack = Boolean(panel) || told.type === "replay";
  if (canGoBack !== (Boolean(before.panel) || before.told?.type === "replay")) telegram.showBackButton(canGoBack);
}

/** @param {import("./guess.js").Order} order */
function askToWriteFor(order) {
  const isSitting = order.do === "offer" && ["join", "take-over", "wait", "rematch"].includes(order.offer);
  if (isSitting || (order.do === "open" && order.opening === "group")) telegram.askToWrite();
}

/** If a file fails to come, the page reloads. A browser never asks again for a script that has failed. */
async function loadTheRest() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  const styled = new Promise((onload, onerror) => {
    document.head.append(Object.assign(link, { href: new URL("later.css", import.meta.url), onload, onerror }));
  });
  const [loaded] = await Promise.all([import("./later.js"), styled]).catch(() => new Promise(reloadSoon));
  later = loaded;
  later?.start(handle);
  draw(true);
}

function reloadSoon() {
  setTimeout(() => location.reload(), RELOAD_MILLISECONDS);
}

// A framed page may be refused storage. Its switches then last only for the visit.

function keptSwitches() {
  try {
    return JSON.parse(localStorage.getItem(SWITCHES) ?? "{}");
  } catch {
    return {};
  }
}

function keepSwitches() {
  try {
    localStorage.setItem(SWITCHES, JSON.stringify(state.switches));
  } catch {
    return;
  }
}
