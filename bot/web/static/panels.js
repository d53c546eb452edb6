// The one dialog in which everything opens that the table has no room for.

/** @import {Reading, Review, Table} from "messages" */
/** @import {Send, View} from "./guess.js" */
/** @import {Talk} from "./talk.js" */

import { CONTENTS } from "./contents.js";
import { element, find, isSettling, replaceButtons, settle } from "./dom.js";
import { showBackButton } from "./telegram.js";
import { word } from "./words.js";

export class Panels {
  /** The panel that is open, or else nothing. */
  name = "";
  /** @type {Reading} What the latest answer brought. */
  reading = {};
  /** @type {Review | undefined} The latest to arrive. */
  reviewed;
  roundToReview = 0;
  /** @type {Table | undefined} The game that ended before this table's lobby opened. */
  lastGame;
  /** The whole of a text that had no room on the table. */
  note = "";
  #dialog = /** @type {HTMLDialogElement} */ (find("#panel"));
  #content = element("div", "");
  /** @type {View | undefined} */
  #view;
  #onToggle;

  /**
   * @param {Send} send
   * @param {Talk} talk
   * @param {() => void} onToggle
   */
  constructor(send, talk, onToggle) {
    this.send = send;
    this.talk = talk;
    this.#onToggle = onToggle;
    find("#panel-close").onclick = () => this.close();
    this.#dialog.addEventListener("click", ({ target }) => {
      if (target === this.#dialog && !isSettling(this.#dialog)) this.close();
    });
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.close()); // as Escape does
  }

  /** @param {string} name */
  open(name) {
    if (name === "review") this.#startReview();
    this.name = name;
    this.#content = element("div", `content ${name}`);
    // The box for talk is apart from the content, so that a redraw leaves the phone's keyboard up.
    find("#panel-body").replaceChildren(this.#content, ...(name === "talk" ? [this.talk.form(this.send)] : []));
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#draw();
    find("#panel-body").scrollTop = name === "talk" ? find("#panel-body").scrollHeight : 0;
    settle(this.#dialog);
    showBackButton(true);
    this.#onToggle();
  }

  close() {
    if (!this.name) return;
    this.name = "";
    this.#dialog.close();
    for (const screen of document.querySelectorAll("main")) settle(screen);
    showBackButton(false);
    this.#onToggle();
  }

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    this.#draw();
  }

  /** @param {Reading} reading */
  read(reading) {
    const [name] = Object.keys(reading);
    if (!name) return;
    this.reading = reading;
    this.open(name);
  }

  /** @param {number} round */
  review(round) {
    [this.roundToReview, this.reviewed] = [round, undefined];
    this.send({ do: "review", round });
  }

  /** A review that was on its way when the line dropped is lost. */
  askAgain() {
    if (this.name === "review" && !this.reviewed) this.review(this.roundToReview);
  }

  /** @param {Review} review */
  showReview(review) {
    if (review.round !== this.roundToReview || review.table !== this.#table?.id) return;
    this.reviewed = review;
    this.#draw();
  }

  get #table() {
    return this.#view?.type === "table" ? this.#view : undefined;
  }

  #startReview() {
    this.review(this.#table?.sheets.length ?? 0);
  }

  #draw() {
    if (!this.name || !this.#view) return;
    const ending = (this.#table?.ending ? this.#table : this.lastGame)?.ending;
    find("#panel-title").textContent = (this.name === "ranking" && ending?.title) || word(`app-${this.name}`);
    replaceButtons(this.#content, CONTENTS[this.name](this.#view, this));
  }
}
