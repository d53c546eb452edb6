// A finished round on the cloth, with all four hands face up, and the reader's review marked on it.

/** @import {Card, Remark, Replay, Review} from "messages" */
/** @import {Past} from "./past.js" */

import { face } from "./card.js";
import { element, find, key, speak, withAttributes } from "./dom.js";
import { bySuit } from "./hand.js";
import { paragraph } from "./notes.js";
import { sideOf } from "./seats.js";
import { AS_DEALT, byTrick, endOfTrick, firstStep, lastStep, positionAt, stepOfMove, trickAt } from "./steps.js";
import { number, word } from "./words.js";

/** @typedef {ReturnType<typeof positionAt>} Position */

export class Replayer {
  /** @type {Review | undefined} */
  review;
  #replay;
  #past;
  #step;
  #isPar;
  #hasMoved = false;

  /**
   * @param {Replay} replay
   * @param {number} trick  The one to open at.
   * @param {boolean} isPar
   * @param {Past} past
   */
  constructor(replay, trick, isPar, past) {
    this.#isPar = isPar;
    this.#replay = replay;
    this.#past = past;
    this.#step = endOfTrick(replay, trick);
  }

  /** Goes to the costliest move, unless the reader has begun to look around. */
  showFirstRemark() {
    const [remark] = this.review?.remarks ?? [];
    if (remark && !this.#hasMoved) this.#goToMove(remark);
  }

  /** Makes the buttons that step through the round. They are never redrawn, so they can be tapped quickly. */
  controls() {
    const keys = [
      key(word("app-trick-back"), () => this.#goTo(byTrick(this.#replay, this.#step, -1))),
      key(word("app-card-back"), () => this.#goTo(this.#step - 1)),
      key(word("app-card-on"), () => this.#goTo(this.#step + 1)),
      key(word("app-trick-on"), () => this.#goTo(byTrick(this.#replay, this.#step, 1))),
    ];
    return element("div", "controls", ...keys);
  }

  draw() {
    const [position, remark] = [positionAt(this.#replay, this.#step), this.#remark()];
    const caption = element("p", "caption", ...this.#caption(position));
    return [this.#bar(), this.#cloth(position, remark), caption, ...this.#coach(remark)];
  }

  /** @param {number} step */
  #goTo(step) {
    this.#step = Math.max(firstStep(this.#replay), Math.min(step, lastStep(this.#replay)));
    this.#hasMoved = true;
    this.#past.redraw();
    const { down } = positionAt(this.#replay, this.#step);
    for (const { seat, card } of down.slice(-1)) speak(`${this.#replay.names[seat]}: ${word(card)}`);
  }

  /** @param {Remark} remark */
  #goToMove({ trick, seat }) {
    this.#goTo(stepOfMove(this.#replay, trick, seat));
    find(".remark")?.scrollIntoView({ block: "nearest" }); // on a small phone it is below the cloth
  }

  /** A remark shows from its move until the end of that trick. */
  #remark() {
    return this.review?.remarks.find(({ trick, seat }) =>
      trick === 0
        ? this.#step === AS_DEALT
        : trick === trickAt(this.#step) && this.#step >= stepOfMove(this.#replay, trick, seat),
    );
  }

  #bar() {
    const { rounds, round, sending } = this.#replay;
    const shown = (this.#isPar ? rounds.length : round) - 1;
    const options = rounds.map(({ label }, index) => new Option(label, "", index === shown, index === shown));
    const choice = withAttributes(element("select", "", ...options), { "aria-label": word("app-round") });
    choice.onchange = () => {
      this.#past.open(rounds[choice.selectedIndex].intent);
      choice.selectedIndex = shown; // until the other has come, which it may not
    };
    const send = sending ? [key(sending.label, () => this.#past.sendOn(trickAt(this.#step)))] : [];
    return element("div", "bar", choice, ...send);
  }

  /**
   * @param {Position} position
   * @param {Remark | undefined} remark
   */
  #cloth(position, remark) {
    /** @param {Card} card */
    const mark = (card) => {
      if (remark?.better.includes(card)) return "better";
      if (remark?.worse.includes(card) && !remark.isPraise) return "worse";
      return position.moving.includes(card) ? "moving" : "";
    };
    const seats = position.hands.map((_, seat) => this.#seat(seat, position, mark));
    const down = position.down.map(({ seat, card }) => {
      const isTaker = position.whole?.winner === seat;
      const classes = `down ${sideOf(this.#replay, seat)} ${mark(card)}${isTaker ? " taker" : ""}`;
      const label = `${this.#replay.names[seat]}: ${word(card)}`;
      const node = element("div", classes, face(card));
      return withAttributes(node, { role: "img", "aria-label": label, "data-down": card });
    });
    return withAttributes(element("div", "open-hands", ...seats, element("div", "middle", ...down)), { dir: "ltr" });
  }

  /**
   * @param {number} seat
   * @param {Position} position
   * @param {(card: Card) => string} mark
   */
  #seat(seat, { hands, gone, points }, mark) {
    const cards = bySuit(hands[seat]).map((card) =>
      withAttributes(element("span", gone.includes(card) ? "gone" : mark(card), face(card)), { "data-held": card }),
    );
    const label = bySuit(hands[seat].filter((card) => !gone.includes(card))).map((card) => word(card));
    const taken = points[seat] ? [element("span", "points", number(points[seat]))] : [];
    return element(
      "section",
      sideOf(this.#replay, seat),
      element("h3", "", element("bdi", "name", this.#replay.names[seat]), ...taken),
      withAttributes(element("div", "held", ...cards), { role: "img", "aria-label": label.join(", ") }),
    );
  }

  /** @param {Position} position */
  #caption({ down, whole }) {
    const { names, shooter, byStandIns } = this.#replay;
    if (down.length === 0) return [word(this.#step === AS_DEALT ? "app-as-dealt" : "app-before-the-lead")];
    /** @type {(Node | string)[]} */
    const parts = [`${word("app-trick")} ${number(trickAt(this.#step))}`];
    /** @param {number} seat */
    const named = (seat) => element("bdi", "", names[seat]);
    if (whole)
      parts.push(
        ` · ${word("app-takes")} `,
        named(whole.winner ?? 0),
        whole.points ? ` (${number(whole.points)})` : "",
      );
    if (byStandIns.includes(down[down.length - 1].card)) parts.push(` · ${word("app-by-stand-in")}`);
    if (this.#step === lastStep(this.#replay) && shooter !== null)
      parts.push(` · ${word("app-moon")} `, named(shooter));
    return parts;
  }

  /** @param {Remark | undefined} shown */
  #coach(shown) {
    if (!this.#replay.review) return [];
    if (!this.review) return [withAttributes(paragraph(word("app-reviewing")), { role: "status" })];
    const marks = this.review.remarks.map((remark) => {
      const move = remark.trick ? `${word("app-trick")} ${number(remark.trick)}` : word("app-the-pass");
      const button = key(`${remark.isPraise ? "👏" : "⚠️"} ${move}`, () => this.#goToMove(remark));
      return withAttributes(button, { "aria-current": String(remark === shown) });
    });
    const said = shown
      ? [element("h3", "", shown.heading), paragraph(shown.lines.join(" "))]
      : [paragraph(this.review.summary)];
    return [element("div", "marks", ...marks), element("section", "remark", ...said)];
  }
}
