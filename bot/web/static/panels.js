// The one dialog in which everything opens that the table has no room for.

/** @import {Choice, Reading, Table} from "messages" */
/** @import {Order, Send, View} from "./guess.js" */
/** @import {Talk} from "./talk.js" */

import { CONTENTS } from "./contents.js";
import { element, find, isSettling, key, replaceButtons, setText, settle, withAttributes } from "./dom.js";
import { flash } from "./notes.js";
import { Past } from "./past.js";
import { showBackButton } from "./telegram.js";
import { word } from "./words.js";

export class Panels {
  /** The panel that is open, or else nothing. */
  name = "";
  /** @type {Reading} What the latest answer brought. */
  reading = {};
  past = new Past(this);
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
    if (this.name === "replay" && name !== "replay") this.past.leave();
    this.name = name;
    this.#content = element("div", `content ${name}`);
    // The talk box and the replay's controls are outside the content, so that a redraw neither loses a tap nor
    // closes the phone's keyboard.
    const foot = name === "talk" ? this.talk.form(this.send) : name === "replay" && this.past.replayer?.controls();
    find("#panel-body").replaceChildren(this.#content, ...(foot ? [foot] : []));
    this.#dialog.classList.toggle("whole-page", name === "replay");
    if (!this.#dialog.open) this.#dialog.showModal();
    this.redraw();
    find("#panel-body").scrollTop = name === "talk" ? find("#panel-body").scrollHeight : 0;
    settle(this.#dialog);
    showBackButton(true);
    this.#onToggle();
  }

  close() {
    if (!this.name) return;
    this.past.leave();
    this.name = "";
    this.#dialog.close();
    for (const screen of document.querySelectorAll("main")) settle(screen);
    showBackButton(false);
    this.#onToggle();
  }

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    this.redraw();
  }

  /**
   * Makes the button for a choice. A tap closes the panel, unless the answer will redraw the panel in place.
   * @param {Choice} choice
   */
  key({ label, intent, style }, isInPlace = false) {
    const button = key(label, () => {
      if (!isInPlace) this.close();
      if (!this.past.open(intent)) this.send({ ...intent, isInPlace });
    });
    if (style === "final") button.classList.add("final");
    if (style === "chosen") button.setAttribute("aria-current", "true");
    if (style !== "on" && style !== "off") return button;
    return withAttributes(button, { class: "switch", role: "switch", "aria-checked": String(style === "on") });
  }

  /**
   * @param {Reading} reading
   * @param {Order} order
   */
  read(reading, order) {
    const name = reading.tricks ? "tricks" : reading.panel?.title;
    if (reading.replay) this.past.show(reading.replay);
    else if (reading.panel?.rows.length === 0) flash("toast", reading.panel.lines.join("\n"));
    else if (name && (!order.isInPlace || name === this.name)) {
      this.reading = reading;
      if (order.isInPlace) this.redraw();
      else this.open(name);
    }
  }

  get #table() {
    return this.#view?.type === "table" ? this.#view : undefined;
  }

  redraw() {
    if (!this.name || !this.#view) return;
    const ending = (this.#table?.ending ? this.#table : this.lastGame)?.ending;
    find("#panel-title").textContent = (this.name === "ranking" && ending?.title) || word(`app-${this.name}`);
    // A replay hides the whole table, so its close button says when it is the reader's turn.
    const round = this.#table?.round;
    const isDue = this.name === "replay" && Boolean(round?.mustPass || round?.legal.length);
    setText(find("#panel-close"), word(isDue ? "app-your-turn" : "app-close"));
    find("#panel-close").classList.toggle("due", isDue);
    replaceButtons(this.#content, CONTENTS[this.name](this.#view, this));
  }
}
