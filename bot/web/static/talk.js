// Table talk: its short history, the count of what is unread, and the box in which a line is written.

/** @import {Table, Talk as Line} from "messages" */
/** @import {Send} from "./guess.js" */

import { element, find, key, setText, speak } from "./dom.js";
import { flash } from "./notes.js";
import { number, word } from "./words.js";

const LINES_KEPT = 20;

export class Talk {
  /** @type {Line[]} */
  #lines = [];
  #unread = 0;
  #eveningId = 0;
  #draft = element("input", "");

  /**
   * @param {Table} table
   * @param {boolean} isInView  Whether a line that comes now can be read where it shows.
   */
  hear(table, isInView) {
    if (table.evening !== this.#eveningId) [this.#eveningId, this.#lines, this.#unread] = [table.evening, [], 0];
    const heardUntil = Math.max(0, ...this.#lines.map(({ at }) => at));
    for (const line of table.talk.filter(({ at }) => at > heardUntil)) {
      const { name } = line;
      this.#lines = [...this.#lines, line].slice(-LINES_KEPT);
      // The note shows one line at a time. If a new line replaces one that still shows, count one as unread.
      if (!line.isOwn && !(isInView && find("#said").hidden)) this.#unread += 1;
      flash("said", "💬 ", ...said(name, line.text));
      speak(`${name}: ${line.text}`);
    }
    this.#drawUnread();
  }

  /**
   * Empties the box if it holds that line. Until a line is known to be sent, it stays there to be corrected.
   * @param {string} text
   */
  sent(text) {
    if (this.#draft.value === text) this.#draft.value = "";
  }

  /** @param {Send} send */
  panel(send) {
    this.#unread = 0;
    this.#drawUnread();
    const history = this.#lines.map(({ name, text }) => element("p", "", ...said(name, text)));
    const phrases = word("app-phrases")
      .split("|")
      .map((text) => key(text, () => send({ do: "say", text })));
    return [element("div", "history", ...history), element("div", "phrases", ...phrases)];
  }

  /** @param {Send} send */
  form(send) {
    Object.assign(this.#draft, { placeholder: word("app-say"), required: true, enterKeyHint: "send", dir: "auto" });
    this.#draft.setAttribute("aria-label", word("app-say"));
    const form = element("form", "", this.#draft, element("button", "key main", word("app-send")));
    form.onsubmit = (event) => {
      event.preventDefault();
      send({ do: "say", text: this.#draft.value });
    };
    return form;
  }

  #drawUnread() {
    setText(find("#unread"), number(this.#unread));
    find("#unread").hidden = this.#unread === 0;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
const said = (name, text) => [element("b", "", element("bdi", "", name), ": "), element("bdi", "", text)];
