// Opens a finished round. The replay's own files come only then, so they slow nobody's first card.

/** @import {Replay, Review, Table} from "messages" */
/** @import {Panels} from "./panels.js" */
/** @import {Replayer} from "./replay.js" */

import { element, orReload } from "./dom.js";
import { expand, startParameter } from "./telegram.js";

const BROWSING_MILLISECONDS = 1500; // a round that is left sooner than this needs no review

/**
 * @typedef {object} Wish
 * @property {number} table
 * @property {number} round
 * @property {string} [key]  From a link to it.
 * @property {number} [trick]
 * @property {boolean} [isPar]
 * @property {boolean} [isForReview]
 */

/**
 * Returns the round that the page's address names, or else the link that opened it.
 * @returns {Wish | undefined}
 */
export function linkedRound() {
  // Once the page has drawn anything its address says what, and the link is spent.
  const query = new URLSearchParams(location.search);
  const link = query.has("home") || query.has("table") ? query.get("replay") : startParameter;
  const [, table, key, round, trick] = /^(\d{1,15})_([0-9a-f]{32})?_([1-9]\d{0,2})_(1[0-3]|\d)$/.exec(link ?? "") ?? [];
  return table ? { table: Number(table), key, round: Number(round), trick: Number(trick) } : undefined;
}

export class Past {
  /** @type {Replayer | undefined} */
  replayer;
  /** @type {Wish | undefined} The round that has been asked for, and has yet to open. */
  #wanted;
  /** @type {(Wish & {hasReview: boolean}) | undefined} */
  #shown;
  /** @type {Promise<typeof Replayer> | undefined} */
  #loading;
  #timer = 0;
  #panels;

  /** @param {Panels} panels */
  constructor(panels) {
    this.#panels = panels;
  }

  /** @param {Wish} wish */
  open(wish) {
    this.#wanted = wish;
    this.#loading ??= load();
    this.#order(wish.isPar ? "par" : "replay", wish);
  }

  /**
   * Opens a table's latest round at the reader's costliest move.
   * @param {Table} table
   */
  review(table) {
    this.open({ table: table.id, round: table.sheets.length, isForReview: true });
  }

  /**
   * @param {number} round  Of the same game.
   * @param {boolean} isPar
   */
  turnTo(round, isPar) {
    if (this.#shown) this.open({ table: this.#shown.table, key: this.#shown.key, round, isPar });
  }

  /** @param {Replay} replay */
  async show(replay) {
    const wish = this.#wanted;
    if (!this.#loading || wish?.table !== replay.table || wish.round !== replay.round) return;
    const { table, key = "", round, trick = 0 } = wish;
    setAddress(`${table}_${key}_${round}_${trick}`);
    const Replayer = await this.#loading;
    if (wish !== this.#wanted) return;
    this.replayer = new Replayer(replay, trick, this);
    this.#shown = { ...wish, hasReview: replay.hasReview };
    this.#panels.open("replay");
    expand();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.askForReview(), wish.isForReview ? 0 : BROWSING_MILLISECONDS);
  }

  /** A review that was on its way when the line dropped is lost, so this is also called after a drop. */
  askForReview() {
    if (this.#shown?.hasReview && !this.replayer?.review) this.#order("remarks", this.#shown);
  }

  /** @param {Review} review */
  showReview(review) {
    const shown = this.#shown;
    if (!this.replayer || !shown?.hasReview || review.table !== shown.table || review.round !== shown.round) return;
    this.replayer.review = review;
    this.redraw();
    if (shown.isForReview) this.replayer.showFirstRemark();
  }

  /** @param {number} trick */
  sendOn(trick) {
    if (this.#shown) this.#order("send", { ...this.#shown, trick });
  }

  redraw() {
    this.#panels.redraw();
  }

  /** The reader has turned to something else, so no replay that is on its way may open over that. */
  leave() {
    this.#wanted = this.#shown = undefined;
    setAddress(null);
  }

  /**
   * @param {"replay" | "par" | "remarks" | "send"} what
   * @param {Wish} wish
   */
  #order(what, { table, round, key = "", trick = 0 }) {
    this.#panels.send({ do: what, table, round, key, trick });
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
