// The four seats around the cloth. Play runs counter-clockwise, so the next seat is on the right.

/** @import {Seat, Table} from "messages" */

import { clockFace, startClock } from "./clock.js";
import { drawing, element, find, move, setText, withAttributes } from "./dom.js";
import { number, score, word } from "./words.js";

const SIDES = ["foot", "right", "top", "left"];

/**
 * @param {{seat: number | null}} reader  A table or a replay, which says whose seat is at the foot.
 * @param {number} seat
 */
export const sideOf = (reader, seat) => SIDES[(seat - (reader.seat ?? 0) + SIDES.length) % SIDES.length];

class Plate {
  #initial = withAttributes(element("span", "initial"), { "aria-hidden": "true" });
  #avatar = element("span", "avatar", this.#initial);
  #name = element("bdi", "name");
  #clock = withAttributes(element("span", "clock"), { role: "timer" });
  #points = element("span", "points");
  #total = element("span", "total");
  node = element(
    "div",
    "",
    this.#avatar,
    this.#name,
    element("span", "standing", this.#clock, this.#points, this.#total),
  );
  /** @type {ReturnType<typeof startClock> | null} */
  #readClock = null;
  #shownPoints = 0;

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
    withAttributes(this.node, { role: "group", "aria-label": describe(seat, name) });
    setText(this.#initial, seat.mark ? "🤖" : initial.toUpperCase());
    setText(this.#name, seat.mark ? `${name} (${seat.mark})` : name);
    this.#total.replaceChildren(element("span", "", word("app-total")), ` ${score(seat.total)}`);
    Object.assign(this.#total, { hidden: table.sheets.length === 0, dir: document.dir });
    this.#drawPoints(seat);
    this.#readClock = seat.time && startClock(seat.time, toldAt);
    this.tick();
  }

  tick() {
    const time = this.#readClock?.(performance.now());
    this.#clock.hidden = !time;
    this.#clock.textContent = clockFace(time?.seconds ?? 0, number);
    this.node.classList.toggle("hurry", time?.isUrgent ?? false);
    this.#avatar.style.setProperty("--share", String(time?.share ?? 1));
  }

  /** @param {Seat} seat */
  #drawPoints(seat) {
    const heart = seat.hasHearts ? [drawing("suit-H", "heart")] : [];
    this.#points.replaceChildren(...heart, ...(seat.hasQueen ? [drawing("suit-S", "spade")] : []), number(seat.points));
    this.#points.hidden = seat.points === 0;
    if (seat.points > this.#shownPoints)
      move(this.#points, [{ transform: "scale(1.3)", offset: 0.4 }], { duration: 500 });
    this.#shownPoints = seat.points;
  }
}

export class Seats {
  #plates = SIDES.map(() => new Plate());

  constructor() {
    find("#cloth").append(...this.#plates.map((plate) => plate.node));
    setInterval(() => this.#plates.forEach((plate) => plate.tick()), 1000);
  }

  /**
   * @param {Table} table
   * @param {number} toldAt
   */
  draw(table, toldAt) {
    this.#plates.forEach((plate, index) => plate.draw(table, index, toldAt));
  }

  /** @param {number} seat */
  whereIs = (seat) => this.#plates[seat].node.getBoundingClientRect();
}

/**
 * @param {Seat} seat
 * @param {string} name
 */
function describe(seat, name) {
  const scores = `${word("app-this-round")} ${number(seat.points)}, ${word("app-total")} ${score(seat.total)}`;
  return [name, seat.mark, seat.isDue && word("app-on-turn"), scores].filter(Boolean).join(", ");
}
