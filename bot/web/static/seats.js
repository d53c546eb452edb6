// The four seats around the cloth. Play runs counter-clockwise, so the next seat is on the right.

/** @import {Seat, Table} from "messages" */

import { clockFace, startClock } from "./clock.js";
import { drawing, element, find, move, setText, speak } from "./dom.js";
import { number, score, word } from "./words.js";

const SIDES = ["foot", "right", "top", "left"];
const BUBBLE_MILLISECONDS = 7000;
const BACKS = 4;

/**
 * @param {Table} table
 * @param {number} seat
 */
export const sideOf = (table, seat) => SIDES[(seat - (table.seat ?? 0) + SIDES.length) % SIDES.length];

class Plate {
  avatar = element("span", "avatar");
  #initial = element("span", "");
  #clock = element("span", "clock");
  #name = element("bdi", "name");
  #points = element("span", "points");
  #total = element("span", "total");
  #bubble = element("bdi", "bubble");
  /** @type {ReturnType<typeof startClock> | null} */
  #readClock = null;
  #bubbleTimer = 0;
  #shownPoints = 0;

  constructor() {
    const backs = element("span", "backs", ...Array.from({ length: BACKS }, () => drawing("back", "")));
    this.avatar.append(this.#initial, this.#clock);
    this.#initial.ariaHidden = "true";
    this.#clock.role = "timer";
    this.#bubble.hidden = true;
    const score = element("span", "score", this.#points, this.#total);
    const text = element("span", "text", this.#name, score);
    this.node = element("div", "", backs, this.avatar, text, this.#bubble);
    this.node.role = "group";
  }

  /**
   * @param {Table} table
   * @param {number} index
   * @param {number} toldAt
   */
  draw(table, index, toldAt) {
    const seat = table.seats[index];
    const [initial = "", ...rest] = seat.name;
    const name = index === table.seat ? word("you") : initial === "🤖" ? rest.join("").trim() : seat.name;
    this.node.className = `seat ${sideOf(table, index)} colour-${index}`;
    this.node.classList.toggle("free", seat.isFree);
    this.node.classList.toggle("due", seat.isDue);
    this.node.classList.toggle("stood-in", seat.mark !== null);
    this.node.classList.toggle("dealt", Boolean(table.round));
    this.node.ariaLabel = describe(seat, name);
    setText(this.#initial, seat.mark ? "🤖" : initial.toUpperCase());
    setText(this.#name, seat.mark ? `${name} (${seat.mark})` : name);
    setText(this.#total, table.sheets.length > 0 ? `${word("app-total")} ${score(seat.total)}` : "");
    this.#drawPoints(seat);
    this.#readClock = seat.time && startClock(seat.time, toldAt);
    this.tick();
  }

  tick() {
    const time = this.#readClock?.(performance.now());
    this.#clock.hidden = !time;
    this.#clock.textContent = clockFace(time?.seconds ?? 0, number);
    this.node.classList.toggle("hurry", time?.isUrgent ?? false);
    this.avatar.style.setProperty("--left", String(time?.share ?? 1));
  }

  /** @param {string} text */
  say(text) {
    Object.assign(this.#bubble, { textContent: text, hidden: false });
    move(this.#bubble, [{ opacity: 0, scale: 0.7, offset: 0 }], { duration: 200 });
    clearTimeout(this.#bubbleTimer);
    this.#bubbleTimer = setTimeout(() => (this.#bubble.hidden = true), BUBBLE_MILLISECONDS);
  }

  /** @param {Seat} seat */
  #drawPoints(seat) {
    const signs = [drawing("suit-H", "heart"), ...(seat.hasQueen ? [drawing("suit-S", "spade")] : [])];
    this.#points.replaceChildren(...signs, number(seat.points));
    this.#points.hidden = seat.points === 0;
    if (seat.points > this.#shownPoints) move(this.#points, [{ scale: 1.6, offset: 0.4 }], { duration: 500 });
    this.#shownPoints = seat.points;
  }
}

export class Seats {
  #plates = SIDES.map(() => new Plate());
  #heardUntil = 0;

  constructor() {
    find("#seats").append(...this.#plates.map((plate) => plate.node));
    setInterval(() => this.#plates.forEach((plate) => plate.tick()), 1000);
  }

  /**
   * @param {Table} table
   * @param {number} toldAt
   */
  draw(table, toldAt) {
    this.#plates.forEach((plate, index) => plate.draw(table, index, toldAt));
    for (const line of table.talk.filter(({ at }) => at > this.#heardUntil)) {
      this.#plates[line.seat].say(line.text);
      speak(`${table.seats[line.seat].name}: ${line.text}`);
      this.#heardUntil = line.at;
    }
  }

  /** @param {number} seat */
  whereIs = (seat) => this.#plates[seat].avatar.getBoundingClientRect();
}

/**
 * @param {Seat} seat
 * @param {string} name
 */
function describe(seat, name) {
  const scores = `${word("app-this-round")} ${number(seat.points)}, ${word("app-total")} ${score(seat.total)}`;
  return [name, seat.mark, seat.isDue && word("app-on-turn"), scores].filter(Boolean).join(", ");
}
