// Opens a finished round. The replay's own files come only then, so they slow nobody's first card.

/** @import {Intent, Replay, Review} from "messages" */
/** @import {Panels} from "./panels.js" */
/** @import {Replayer} from "./replay.js" */

import { element, orReload } from "./dom.js";
import { expand, startParameter } from "./telegram.js";

const BROWSING_MILLISECONDS = 1500; // a round that is left sooner than this needs no review

/**
 * @typedef {object} Wish
 * @property {Intent} intent
 * @property {string} [key]  From a link to the round.
 * @property {number} [trick]  The one to open at.
 */

/**
 * Returns the round that the page's address names, or else the link that opened it.
 * @returns {Wish | undefined}
 */
export function linkedRound() {
  // Once the page has drawn a view, its address names that view, and the link that opened the page is ignored.
  const query = new URLSearchParams(location.search);
  const link = query.get("replay") ?? (query.has("tables") || query.has("table") ? "" : startParameter);
  const [, table, key, round, trick] = /^(\d{1,15})_([0-9a-f]{32})?_([1-9]\d{0,2})_(1[0-3]|\d)$/.exec(link ?? "") ?? [];
  if (table) return { intent: { do: "look", table: Number(table), round: Number(round) }, key, trick: Number(trick) };
}

export class Past {
  /** @type {Replayer | undefined} */
  replayer;
  /** @type {Wish | undefined} The round that has been asked for, and has yet to open. */
  #wanted;
  /** @type {(Wish & {replay: Replay}) | undefined} */
  #shown;
  /** @type {Promise<typeof Replayer> | undefined} */
  #loading;
  #timer = 0;
  #panels;

  /** @param {Panels} panels */
  constructor(panels) {
    this.#panels = panels;
  }

  /**
   * Opens the round that an intent names, and tells whether it names one. A review opens at the costliest move.
   * @param {Intent} intent
   * @param {Omit<Wish, "intent">} [link]
   */
  open(intent, link = { key: this.#shown?.key }) {
    if (!(intent.do === "look" || intent.do === "review" || (intent.do === "offer" && intent.offer === "par")))
      return false;
    this.#wanted = { ...link, intent };
    this.#loading ??= load();
    this.#panels.send({ ...(intent.do === "review" ? { ...intent, do: "look" } : intent), key: link.key });
    return true;
  }

  /** @param {Replay} replay */
  async show(replay) {
    const wish = this.#wanted;
    if (!this.#loading || !wish || !("table" in wish.intent) || wish.intent.table !== replay.table) return;
    const { intent, key = "", trick = 0 } = wish;
    if ("round" in intent && intent.round && intent.round !== replay.round) return;
    setAddress(`${replay.table}_${key}_${replay.round}_${trick}`);
    const Replayer = await this.#loading;
    if (wish !== this.#wanted) return;
    this.replayer = new Replayer(replay, trick, intent.do === "offer", this);
    this.#shown = { ...wish, replay };
    this.#panels.open("replay");
    expand();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.askForReview(), intent.do === "review" ? 0 : BROWSING_MILLISECONDS);
  }

  /** A review that was on its way when the line dropped is lost, so this is also called after a drop. */
  askForReview() {
    const review = this.#shown?.replay.review;
    if (review && !this.replayer?.review) this.#panels.send(review.intent);
  }

  /** @param {Review} review */
  showReview(review) {
    const replay = this.#shown?.replay;
    if (!this.replayer || !replay?.review || review.table !== replay.table || review.round !== replay.round) return;
    this.replayer.review = review;
    this.redraw();
    if (this.#shown?.intent.do === "review") this.replayer.showFirstRemark();
  }

  /** @param {number} trick */
  sendOn(trick) {
    const intent = this.#shown?.replay.sending?.intent;
    if (intent?.do === "send") this.#panels.send({ ...intent, trick });
  }

  redraw() {
    this.#panels.redraw();
  }

  /** Forgets the replay when the reader turns to something else, so that one still loading does not open. */
  leave() {
    this.#wanted = this.#shown = undefined;
    setAddress(null);
  }
}

/**
 * Keeps the round in the address, for a reload.
 * @param {string | null} replay
 */
function setAddress(replay) {
  const address = new URL(location.href);
  if (replay) address.searchParams.set("replay", replay);
  else address.searchParams.delete("replay");
  history.replaceState(null, "", address);
}

/** @returns {Promise<typeof Replayer>} */
async function load() {
  const link = Object.assign(element("link", ""), { rel: "stylesheet", href: new URL("replay.css", import.meta.url) });
  const styled = new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  const [{ Replayer }] = await orReload(Promise.all([import("./replay.js"), styled]));
  return Replayer;
}
