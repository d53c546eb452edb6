// All that the first cards do not need. It comes just after them, with the art.

/** @import {View} from "./guess.js" */
/** @import {Event, State} from "./state.js" */

import { find } from "./dom.js";
import { homePage } from "./home.js";
import { motionFor } from "./motion.js";
import { listenToPanels } from "./panels.js";
import { replayPage } from "./replay.js";
import { endingPage } from "./results.js";
import * as telegram from "./telegram.js";
import { word } from "./words.js";

export { panel, showPanel } from "./panels.js";
export { roundScores } from "./results.js";

const ART_RETRY_MILLISECONDS = 4000;

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

/** @param {(event: Event) => void} handle */
export function start(handle) {
  listenToPanels(handle);
  addEventListener("keydown", walkTheHand);
  fetchArt();
}

/**
 * @param {State} state
 * @param {View | undefined} view
 */
export function page(state, view) {
  if (view?.type === "replay") return replayPage(state, view);
  return view?.type === "home" ? homePage(state, view) : view && endingPage(state, view);
}

/**
 * Looks at the page before it is drawn anew, and returns what to do once it has been.
 * @param {Event} event
 * @param {State} before
 * @param {State} state
 */
export function reactionTo(event, before, state) {
  const [move, hadFocus] = [motionFor(event, before, state), document.activeElement?.closest("#hand, #pass")];
  const table = state.told?.type === "table" ? state.told : undefined;
  // Someone who has just opened a table for friends is shown their chats at once.
  const asked = event.type === "answer" && event.isDone && before.pending.find((order) => order.id === event.id);
  if (table?.invitation && (event.type === "share" || (asked && asked.do === "open")))
    telegram.share(table.invitation, word("share-text"));
  keepScreenOn(Boolean(table?.isLive) && telegram.isVisible());
  return () => {
    move();
    if (hadFocus && document.activeElement === document.body) find("#hand button")?.focus({ preventScroll: true });
  };
}

/** @param {boolean} isWanted */
function keepScreenOn(isWanted) {
  // A phone that is saving its battery refuses, and an old one cannot be asked.
  if (isWanted) wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {});
  else wakeLock = void wakeLock?.then((lock) => lock?.release());
}

/** @param {KeyboardEvent} event */
function walkTheHand(event) {
  const buttons = [...find("#page").querySelectorAll("button")].filter((button) => button.dataset.card);
  const at = buttons.findIndex((button) => button === document.activeElement);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (at < 0) return;
  if (event.repeat && !step && event.key !== "Tab") event.preventDefault(); // or it plays the next card too
  if (step) buttons[(at + step + buttons.length) % buttons.length].focus();
}

async function fetchArt() {
  try {
    const response = await fetch(new URL("art.svg", import.meta.url));
    if (!response.ok) return; // the bot has been upgraded, so the page is about to reload
    find("#sprites").append(new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement);
  } catch {
    setTimeout(fetchArt, ART_RETRY_MILLISECONDS);
  }
}
