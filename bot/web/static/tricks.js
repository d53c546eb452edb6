// The middle of the cloth: cards come in, and after a beat the trick goes to its taker.

/** @import {Card, Table, Trick} from "messages" */

import { face } from "./card.js";
import { element, find, move, speak, towards, withAttributes } from "./dom.js";
import { announceQueen } from "./notes.js";
import { sideOf } from "./seats.js";
import { play } from "./sounds.js";
import { isShort } from "./telegram.js";
import { number, word } from "./words.js";

export const BEAT_MILLISECONDS = 1100;
const WIDEST_CARD = 96;
const QUEEN_OF_SPADES = "QS";

/** @typedef {(seat: number, card?: Card) => DOMRect} WhereIs */

export class Tricks {
  #node = element("div", "trick");
  #number = "";
  #next = "";
  /** @type {Animation[]} */
  #leaving = [];
  #whereIs;

  /** @param {WhereIs} whereIs  Where a seat is, or a card of the player's own hand. */
  constructor(whereIs) {
    this.#whereIs = whereIs;
    find("#tricks").append(this.#node);
    new ResizeObserver(fitCards).observe(find("#tricks"));
  }

  /**
   * @param {Table} table
   * @param {boolean} isNews  False for the first sight of a table, when nothing has just happened.
   */
  draw(table, isNews) {
    const { round } = table;
    const current = round ? `${round.number}.${round.trickNumber}` : "";
    if (current !== this.#number) {
      const taken = round?.lastTrick ?? table.lastSheet?.lastTrick;
      const isOurs = current === this.#next || (taken && this.#cards().some((c) => taken.cards.includes(c)));
      if (taken && isNews && isOurs) this.#take(table, taken);
      else this.#node.replaceChildren();
      this.#number = current;
      this.#next = round?.trick ? `${round.number}.${round.trickNumber + 1}` : "";
    }
    if (round?.trick) this.#fill(table, round.trick, isNews);
  }

  #cards() {
    return [...this.#node.children].map((node) => /** @type {Card} */ (node.getAttribute("data-played")));
  }

  /**
   * @param {Table} table
   * @param {Trick} trick
   * @param {boolean} isNews
   */
  #fill(table, trick, isNews) {
    const shown = this.#cards();
    for (const refused of shown.filter((card) => !trick.cards.includes(card))) {
      this.#node.querySelector(`[data-played="${refused}"]`)?.remove();
    }
    trick.cards.forEach((card, index) => {
      if (shown.includes(card)) return;
      const seat = (trick.leader + index) % table.seats.length;
      const node = played(table, seat, card);
      this.#node.append(node);
      if (isNews) this.#arrive(table, seat, card, node);
    });
    markWinner(this.#node, table, trick);
  }

  /**
   * @param {Table} table
   * @param {number} seat
   * @param {Card} card
   * @param {HTMLElement} node
   */
  #arrive(table, seat, card, node) {
    // The last trick need not wait out its beat once the next has begun.
    for (const each of this.#leaving)
      each.effect?.updateTiming({ delay: Math.min(BEAT_MILLISECONDS, Number(each.currentTime)) });
    this.#leaving = [];
    const isOwn = seat === table.seat;
    const transform = towards(node.getBoundingClientRect(), this.#whereIs(seat, card), isOwn ? 1 : 0.4);
    move(node, [{ transform, opacity: isOwn ? 1 : 0, offset: 0 }], { duration: 260 });
    speak(`${table.seats[seat].name}: ${word(card)}`);
    if (card === QUEEN_OF_SPADES) announceQueen();
    else play("card");
  }

  /**
   * @param {Table} table
   * @param {Trick} trick
   */
  #take(table, trick) {
    this.#fill(table, trick, true);
    const [old, taker] = [this.#node, trick.winner ?? 0];
    speak(`${word("app-takes")} ${table.seats[taker].name}`);
    this.#leaving = [...old.children].map((node) => {
      const to = { transform: towards(node.getBoundingClientRect(), this.#whereIs(taker), 0.3), opacity: 0 };
      const leaving = move(node, [to], {
        duration: 380,
        delay: BEAT_MILLISECONDS,
        fill: "forwards",
        easing: "ease-in",
      });
      leaving.onfinish = () => old.remove();
      return leaving;
    });
    setTimeout(() => play("trick"), BEAT_MILLISECONDS);
    old.setAttribute("aria-hidden", "true");
    this.#node = element("div", "trick");
    old.after(this.#node);
  }
}

/** The four cards lie in a row on a short page, and otherwise in a cross. */
function fitCards() {
  const { clientWidth: width, clientHeight: height, style } = find("#tricks");
  const fitting = isShort() ? Math.min(width / 7, (height - 2) / 1.4) : Math.min(width / 3.3, height / 3);
  style.setProperty("--card", `${Math.min(WIDEST_CARD, fitting)}px`);
}

/**
 * Draws a trick without animation, with each player's name on their card.
 * @param {Table} table
 * @param {Trick} trick
 */
export function laidOut(table, trick) {
  const seats = trick.cards.map((_, index) => (trick.leader + index) % table.seats.length);
  const node = element("div", "laid-out", ...trick.cards.map((card, index) => played(table, seats[index], card)));
  markWinner(node, table, trick);
  seats.forEach((seat, index) => node.children[index].append(element("bdi", "by", table.seats[seat].name)));
  return node;
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Card} card
 */
function played(table, seat, card) {
  const node = element("div", `played ${sideOf(table, seat)}`, face(card));
  const name = `${table.seats[seat].name}: ${word(card)}`;
  return withAttributes(node, { role: "img", "data-played": card, "data-name": name });
}

/**
 * @param {HTMLElement} cards
 * @param {Table} table
 * @param {Trick} trick
 */
function markWinner(cards, table, trick) {
  for (const node of cards.children) {
    const isWinning = trick.winner !== null && node.classList.contains(sideOf(table, trick.winner));
    node.classList.toggle("winning", isWinning);
    const name = node.getAttribute("data-name") ?? "";
    node.setAttribute("aria-label", isWinning ? `${name}, ${word("app-winning")}` : name);
    node.setAttribute("data-stake", isWinning && trick.points > 0 ? `+${number(trick.points)}` : "");
  }
}
