// The player's cards, at the foot of the page.

/** @import {Card, Round} from "messages" */

import { face } from "./card.js";
import { element, find, move, settle, towards, wantsStillness, withAttributes } from "./dom.js";
import { cardsAtBack } from "./rows.js";
import { word } from "./words.js";

const SUITS = "SHCD"; // black and red by turns
const RANKS = "234567891JQKA"; // by their first characters
// In pixels:
const ROOM_FOR_A_THUMB = 38;
const NARROWEST_STEP = 28;
const WIDEST_STEP = 56;
const MARGINS = 12;

/** @param {Card} card */
const placeOf = (card) => SUITS.indexOf(card.slice(-1)) * RANKS.length + RANKS.indexOf(card[0]);

/** @param {Card[]} cards */
export const bySuit = (cards) => [...cards].sort((one, other) => placeOf(one) - placeOf(other));

export class Hand {
  #node = find("#hand");
  /** @type {Map<Card, HTMLButtonElement>} */
  #cards = new Map();
  #roundNumber = 0;
  #onTap;

  /** @param {(card: Card) => void} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
    new ResizeObserver(() => this.#arrange()).observe(this.#node);
    this.#node.onkeydown = (event) => this.#walk(event);
  }

  /**
   * @param {Round | undefined} round
   * @param {(seat: number) => DOMRect} whereIs
   */
  draw(round, whereIs) {
    const held = round?.hand ?? [];
    const isDeal = round?.number !== this.#roundNumber;
    this.#roundNumber = round?.number ?? 0;
    const count = this.#cards.size;
    const hadFocus = this.#node.contains(document.activeElement);
    for (const [card, button] of this.#cards) {
      if (!isDeal && held.includes(card)) continue;
      if (round && !isDeal && button.classList.contains("passed")) giveAway(button, whereIs(round.passTo));
      button.remove();
      this.#cards.delete(card);
    }
    const arrivals = held.filter((card) => !this.#cards.has(card));
    for (const card of arrivals) this.#cards.set(card, this.#button(card));
    if (arrivals.length > 0) this.#node.append(...bySuit(held).flatMap((card) => this.#cards.get(card) ?? []));
    // Cards slide into the gap that a played card leaves, and a double tap must not play one of them.
    if (count > 0 && (arrivals.length > 0 || count !== this.#cards.size)) settle(this.#node);
    if (!round) return;
    for (const [card, button] of this.#cards) mark(button, card, round);
    this.#node.classList.toggle("on-turn", round.legal.length > 0);
    this.#arrange();
    const isPass = arrivals.every((card) => round.received.includes(card));
    if (isDeal || isPass)
      this.#bringIn(arrivals, isDeal ? find("#tricks").getBoundingClientRect() : whereIs(round.passFrom));
    if (hadFocus && !this.#node.contains(document.activeElement)) this.focus();
  }

  /** @param {Card} card */
  whereIs(card) {
    return this.#cards.get(card)?.firstElementChild?.getBoundingClientRect();
  }

  /** @param {Card[]} cards */
  suggest(cards) {
    for (const [card, button] of this.#cards) button.classList.toggle("hinted", cards.includes(card));
  }

  focus() {
    this.#buttons()[0]?.focus();
  }

  /** @param {Card} card */
  shake(card) {
    const node = this.#cards.get(card)?.firstElementChild;
    const frames = [0, -6, 6, -4, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    if (node) move(node, frames, { duration: 300, easing: "linear" });
  }

  /** @param {Card} card */
  #button(card) {
    const button = element("button", "", face(card));
    button.dataset.card = card;
    button.onclick = () => this.#onTap(card);
    return button;
  }

  #buttons() {
    return [...this.#node.querySelectorAll("button")];
  }

  /** Lays the cards out, in two rows if a single row would leave each card too little room. */
  #arrange() {
    const buttons = this.#buttons();
    const room = this.#node.clientWidth - MARGINS - (buttons[0]?.firstElementChild?.clientWidth ?? 0);
    const cards = buttons.map((button) => button.dataset.card ?? "");
    const atBack = cardsAtBack(cards, 1 + room / ROOM_FOR_A_THUMB, 1 + room / NARROWEST_STEP);
    this.#node.classList.toggle("two-rows", atBack > 0);
    buttons.forEach((button, index) => {
      const [first, count] = index < atBack ? [0, atBack] : [atBack, buttons.length - atBack];
      button.classList.toggle("at-back", index < atBack);
      button.classList.toggle("last-in-row", index === first + count - 1);
      button.style.setProperty("--step", `${Math.min(WIDEST_STEP, room / Math.max(1, count - 1))}px`);
      button.style.setProperty("--slot", String(index - first - (count - 1) / 2));
    });
  }

  /**
   * @param {Card[]} cards
   * @param {DOMRect} from
   */
  #bringIn(cards, from) {
    if (wantsStillness()) return;
    const faces = this.#buttons().flatMap(
      (b) => (cards.some((card) => card === b.dataset.card) && b.firstElementChild) || [],
    );
    faces.forEach((node, index) => {
      const start = { transform: towards(node.getBoundingClientRect(), from, 0.4), opacity: 0, offset: 0 };
      move(node, [start], { duration: 380, delay: 35 * index, fill: "backwards" });
    });
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const buttons = this.#buttons();
    const at = buttons.findIndex((button) => button === document.activeElement);
    if (event.repeat && !step && event.key !== "Tab") event.preventDefault(); // or it plays the next card too
    if (step) buttons[(at + step + buttons.length) % buttons.length]?.focus();
  }
}

/**
 * @param {HTMLButtonElement} button
 * @param {Card} card
 * @param {Round} round
 */
function mark(button, card, round) {
  const isSelected = round.selected.includes(card);
  const [isLegal, isNew] = [round.legal.includes(card), Boolean(round.aboutThePass) && round.received.includes(card)];
  withAttributes(button, {
    "aria-label": [word(card), isLegal && word("app-legal"), isNew && word("app-new")].filter(Boolean).join(", "),
    "aria-pressed": round.mustPass || isSelected ? String(isSelected) : null,
  });
  button.toggleAttribute("data-legal", isLegal);
  button.classList.toggle("passed", round.passed.includes(card));
  button.classList.toggle("received", isNew);
}

/**
 * @param {HTMLButtonElement} button
 * @param {DOMRect} to
 */
function giveAway(button, to) {
  const node = /** @type {HTMLElement} */ (button.firstElementChild);
  const from = node.getBoundingClientRect();
  node.classList.add("in-flight");
  Object.assign(node.style, { left: `${from.x}px`, top: `${from.y}px` });
  document.body.append(node);
  move(node, [{ transform: towards(from, to, 0.3), opacity: 0 }], { duration: 450 }).onfinish = () => node.remove();
}
