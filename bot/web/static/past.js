// Opens a finished round. The replay's own files come only then, so they slow nobody's first card.

/** @import {Replay, Review, Table} from "messages" */
/** @import {Panels} from "./panels.js" */
/** @import {Replayer} from "./replay.js" */

import { element } from "./dom.js";
import { expand, startParameter } from "./telegram.js";

const RELOAD_MILLISECONDS = 2000;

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
  const link = location.search ? new URLSearchParams(location.search).get("replay") : startParameter;
  const [, table, key, round, trick] = /^(\d{1,15})_([0-9a-f]{32})?_([1-9]\d{0,2})_(1[0-3]|\d)$/.exec(link ?? "") ?? [];
  return table ? { table: Number(table), key, round: Number(round), trick: Number(trick) } : undefined;
}

export class Past {
  /** @type {Replayer | undefined} */
  replayer;
  /** @type {Wish} */
  #wish = { table: 0, round: 0 };
  /** @type {Promise<typeof Replayer> | undefined} */
  #loading;
  #hasReview = false;
  #panels;

  /** @param {Panels} panels */
  constructor(panels) {
    this.#panels = panels;
  }

  /** @param {Wish} wish */
  open(wish) {
    this.#wish = wish;
    this.#loading ??= load();
    this.#order(wish.isPar ? "par" : "replay");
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
    this.open({ table: this.#wish.table, key: this.#wish.key, round, isPar });
  }

  /** @param {Replay} replay */
  async show(replay) {
    const { table, key = "", round, trick = 0 } = this.#wish;
    if (replay.table !== table || replay.round !== round || !this.#loading) return;
    setAddress(`${table}_${key}_${round}_${trick}`);
    this.replayer = new (await this.#loading)(replay, trick, this);
    this.#hasReview = replay.hasReview;
    this.#panels.open("replay");
    expand();
    this.askForReview();
  }

  /** A review that was on its way when the line dropped is lost, so this is also called after a drop. */
  askForReview() {
    if (this.#panels.name === "replay" && this.#hasReview && !this.replayer?.review) this.#order("remarks");
  }

  /** @param {Review} review */
  showReview(review) {
    if (!this.replayer || !this.#hasReview || review.table !== this.#wish.table || review.round !== this.#wish.round)
      return;
    this.replayer.review = review;
    if (this.#wish.isForReview) this.replayer.showFirstRemark();
    this.redraw();
  }

  /** @param {number} trick */
  sendOn(trick) {
    this.#order("send", trick);
  }

  redraw() {
    this.#panels.redraw();
  }

  closed() {
    setAddress(null);
  }

  /**
   * @param {"replay" | "par" | "remarks" | "send"} what
   * @param {number} [trick]
   */
  #order(what, trick = 0) {
    const { table, round, key = "" } = this.#wish;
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
  try {
    return (await Promise.all([import("./replay.js"), styled]))[0].Replayer;
  } catch {
    // A browser never asks again for a script that failed, and after an upgrade this one is gone.
    return new Promise(() => setTimeout(() => location.reload(), RELOAD_MILLISECONDS));
  }
}
