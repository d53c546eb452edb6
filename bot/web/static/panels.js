// What opens over the table: the scores, the last trick, talk, settings, a vote, a review and the ranking.

/** @import {Preference, Review, Table, Vote} from "messages" */
/** @import {Order} from "./guess.js" */

import { element, find, key } from "./dom.js";
import { drawReview } from "./review.js";
import { laidOut } from "./tricks.js";
import { keysFrom, languages, number, score, word } from "./words.js";

/** @typedef {(order: Order) => void} Send */
/** @typedef {(table: Table, send: Send, panels: Panels) => Node[]} Content */

/** @type {Record<string, Content>} */
const CONTENTS = { scores, "last-trick": lastTrick, talk, settings, ballot, review, ranking };

export class Panels {
  #dialog = /** @type {HTMLDialogElement} */ (find("#panel"));
  #name = "";
  #drawn = "";
  #send;
  /** @type {Table | undefined} */
  #table;
  /** @type {Review | undefined} The latest to arrive. */
  reviewed;
  roundToReview = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = /** @type {Send} */ (
      (order) => {
        send(order);
        if (["say", "vote", "rematch", "practice"].includes(order.do)) this.close();
      }
    );
    find("#panel-close").onclick = () => this.close();
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.close());
    this.#dialog.addEventListener("close", () => this.#dialog.open || document.body.append(find("#messages")));
  }

  /**
   * @param {string} name
   * @param {Table} table
   */
  open(name, table) {
    [this.#name, this.#drawn] = [name, ""];
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#dialog.append(find("#messages")); // outside a modal they would be neither seen nor heard
    this.draw(table);
  }

  close() {
    this.#dialog.close();
  }

  /** @param {number} round */
  review(round) {
    [this.roundToReview, this.reviewed] = [round, undefined];
    if (this.#table) this.open("review", this.#table);
    this.askForReview();
  }

  /** Also once the line is back, since a review that was on its way is lost. */
  askForReview() {
    const isAwaited = this.#dialog.open && this.#name === "review" && !this.reviewed;
    if (isAwaited) this.#send({ do: "review", round: this.roundToReview });
  }

  /** @param {Review} review */
  showReview(review) {
    if (review.round !== this.roundToReview || review.table !== this.#table?.id) return;
    this.reviewed = review;
    this.draw(this.#table);
  }

  /** @param {Table} table */
  draw(table) {
    this.#table = table;
    if (!this.#dialog.open) return;
    const content = element("div", this.#name, ...CONTENTS[this.#name](table, this.#send, this));
    if (content.outerHTML === this.#drawn) return; // a card elsewhere must not wipe a draft
    this.#drawn = content.outerHTML;
    const body = find("#panel-body");
    const focused = [...body.querySelectorAll("button")].findIndex((b) => b === document.activeElement);
    find("#panel-title").textContent =
      this.#name === "ranking" ? (table.ending?.title ?? "") : word(`app-${this.#name}`);
    body.replaceChildren(content);
    body.querySelectorAll("button")[focused]?.focus();
  }
}

/** @type {Content} */
function scores(table, _, panels) {
  if (table.sheets.length === 0) return [element("p", "", word("app-no-scores"))];
  /**
   * @param {"th" | "td"} tag
   * @param {string} heading
   * @param {string[]} cells
   */
  const row = (tag, heading, cells) =>
    element("tr", "", element("th", "", heading), ...cells.map((text) => element(tag, "", element("bdi", "", text))));
  const rounds = table.sheets.map(({ scores, out }, index) =>
    row(
      "td",
      number(index + 1),
      scores.map((points, seat) => (out.includes(seat) ? "–" : score(points))),
    ),
  );
  const head = element(
    "thead",
    "",
    row(
      "th",
      word("app-round"),
      table.seats.map((seat) => seat.name),
    ),
  );
  const foot = element(
    "tfoot",
    "",
    row(
      "td",
      word("app-total"),
      table.seats.map((seat) => score(seat.total)),
    ),
  );
  const notes = (table.lastSheet?.notes ?? []).map((note) => element("p", "note", note));
  return [element("table", "", head, element("tbody", "", ...rounds), foot), ...notes, reviewKey(table, panels)];
}

/** @type {Content} */
function lastTrick(table) {
  const trick = table.round?.lastTrick ?? table.lastSheet?.lastTrick;
  if (!trick) return [element("p", "", word("app-no-trick"))];
  const taker = element("bdi", "", table.seats[trick.winner ?? 0].name);
  return [laidOut(table, trick), element("p", "taker", `${word("app-takes")} `, taker)];
}

/** @type {Content} */
function talk(_, send) {
  const phrases = word("app-phrases")
    .split("|")
    .map((text) => key(text, () => send({ do: "say", text })));
  const draft = element("input", "");
  Object.assign(draft, {
    placeholder: word("app-say"),
    ariaLabel: word("app-say"),
    required: true,
    enterKeyHint: "send",
  });
  const form = element("form", "", draft, element("button", "key main", word("app-send")));
  form.onsubmit = (event) => {
    event.preventDefault();
    send({ do: "say", text: draft.value });
  };
  return [element("div", "phrases", ...phrases), form];
}

/** @type {Content} */
function settings(table, send) {
  const prefix = "button-preference-";
  const switches = keysFrom(prefix).map((name) => {
    const habit = /** @type {Preference} */ (name.slice(prefix.length));
    const isOn = table.habits.includes(habit);
    const button = element("button", "switch", word(name));
    return Object.assign(button, {
      role: "switch",
      ariaChecked: String(isOn),
      onclick: () => send({ do: "habit", habit, on: !isOn }),
    });
  });
  const choices = languages().map((language) => {
    const choice = key(word("language-name", language), () => send({ do: "language", language }));
    return Object.assign(choice, { lang: language, ariaCurrent: String(language === table.language) });
  });
  return [...switches, element("div", "languages", ...choices)];
}

/** @type {Content} */
function ballot({ ballot }, send) {
  if (!ballot) return [element("p", "", word("app-vote-over"))];
  const choices = Object.entries(ballot.choices).map(([vote, label]) =>
    key(label, () => send({ do: "vote", vote: /** @type {Vote} */ (vote) })),
  );
  return [...ballot.lines.map((line) => element("p", "note", line)), ...choices];
}

/** @type {Content} */
function review(table, _, panels) {
  const rounds = table.sheets.map((_sheet, index) => {
    const choice = key(number(index + 1), () => panels.review(index + 1));
    return Object.assign(choice, { ariaCurrent: String(index + 1 === panels.roundToReview) });
  });
  const waiting = Object.assign(element("p", "note", word("app-reviewing")), { role: "status" });
  return [
    element("div", "rounds", word("app-round"), ...rounds),
    ...(panels.reviewed ? drawReview(panels.reviewed) : [waiting]),
  ];
}

/**
 * @param {Table} table
 * @param {Panels} panels
 */
function reviewKey(table, panels) {
  return key(word("button-review"), () => panels.review(table.sheets.length));
}

/** @type {Content} */
function ranking(table, send, panels) {
  const { ending } = table;
  if (!ending) return [];
  const places = ending.places.map(({ place, name, total, hasWon, took }) =>
    element(
      "li",
      hasWon ? "won" : "",
      element("span", "place", hasWon ? "🏆" : number(place)),
      element("bdi", "", name, ...(took ? [element("small", "", took)] : [])),
      element("b", "", score(total)),
    ),
  );
  const offers = ending.offers.map((offer) => key(word(`button-${offer}`), () => send({ do: offer })));
  offers[0]?.classList.add("main");
  const notes = ending.notes.map((note) => element("p", "note", note));
  const review = table.sheets.length > 0 ? [reviewKey(table, panels)] : [];
  return [element("ol", "", ...places), ...notes, ...review, ...offers];
}
