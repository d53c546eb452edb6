// The cloth, for a game or a replay. Play runs counter-clockwise, so the next seat is on the right.

/** @import {Card, Seat, Trick} from "messages" */
/** @import {Child} from "./dom.js" */
/** @import {State} from "./state.js" */

import { corner, face } from "./card.js";
import { clockFace, startClock } from "./clock.js";
import { find, part } from "./dom.js";
import { avatar, drawing } from "./parts.js";
import { direction, number, score, word } from "./words.js";

const SIDES = ["foot", "right", "top", "left"];
const WIDEST_CARD = 104;

/**
 * @typedef {object} Scene
 * @property {number | null} seat  The reader's, which is at the foot.
 * @property {Seat[]} seats
 * @property {Trick | null} trick
 * @property {boolean} hasTotals
 * @property {boolean} hasPiles
 * @property {Child[]} [openHands]  By seat, in a replay.
 * @property {(card: Card) => Record<string, boolean>} [marks]
 */

/**
 * @param {{seat: number | null}} reader
 * @param {number} seat
 */
export const sideOf = (reader, seat) => SIDES[(seat - (reader.seat ?? 0) + SIDES.length) % SIDES.length];

/**
 * @param {State} state
 * @param {Scene} scene
 * @param {Child} middle  What lies where the trick would.
 * @param {...Child} corners
 */
export const cloth = (state, scene, middle, ...corners) =>
  part(
    "section.cloth",
    { id: "cloth", dir: "ltr", "aria-label": word("app-table") },
    scene.seats.map((_, index) => seat(state, scene, index)),
    part("div.middle", {}, part("div.trick", { "data-trick": "" }, scene.trick && played(scene, scene.trick)), middle),
    ...corners,
  );

/**
 * Describes the cards of a trick, each on the side of its player.
 * @param {Pick<Scene, "seat" | "seats" | "marks">} scene
 * @param {Trick} trick
 */
export const played = (scene, { cards, leader, winner }) =>
  cards.map((card, index) => {
    const seat = (leader + index) % SIDES.length;
    const label = `${scene.seats[seat].name}: ${word(card)}${seat === winner ? `, ${word("app-winning")}` : ""}`;
    const is = { winning: seat === winner, queen: card === "QS", ...scene.marks?.(card) };
    const traits = { key: card, role: "img", "aria-label": label, "data-card": card, is };
    return part(`div.played.${sideOf(scene, seat)}`, traits, face(card));
  });

/**
 * Describes the latest line of talk from a seat, or from those who have none.
 * @param {State} state
 * @param {number | null} seat
 */
export function bubble({ talk, now }, seat) {
  const [line] = talk.filter((each) => each.seat === seat && each.until > now).slice(-1);
  if (!line) return;
  const traits = {
    key: line.saidAt,
    dir: "auto",
    is: { reaction: seat !== null && /^\p{Extended_Pictographic}$/u.test(line.text) },
  };
  return part("p.bubble", traits, seat === null && part("bdi", {}, `${line.name}: `), line.text);
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @param {number} index
 */
function seat(state, scene, index) {
  const sitter = scene.seats[index];
  const time = sitter.time && startClock(sitter.time, state.toldAt)(state.now);
  const isOwn = index === scene.seat && !scene.openHands;
  const name = `${isOwn ? word("you") : sitter.name}${sitter.mark ? ` (${sitter.mark})` : ""}`;
  const total = `${word("app-total")} ${score(sitter.total)}`;
  const label = [name, sitter.isDue && word("app-on-turn"), scene.hasTotals && total].filter(Boolean).join(", ");
  const portrait = part(
    "span.portrait",
    { style: `--share: ${(time?.share ?? 1).toFixed(3)}` },
    !isOwn && backs(sitter.cards),
    part(
      "span.ring",
      {},
      avatar({ name: sitter.isFree ? "" : sitter.name, isComputer: sitter.isComputer || !!sitter.mark }, index),
    ),
    time && part("span.clock", { role: "timer" }, clockFace(time.seconds, number)),
  );
  return part(
    `div.seat.${sideOf(scene, index)}`,
    { role: "group", "aria-label": label, is: { free: sitter.isFree, due: sitter.isDue, hurry: time?.isUrgent } },
    portrait,
    part("bdi.name", {}, name),
    scene.hasTotals &&
      part(
        "span.total",
        { dir: direction() },
        part("span", {}, `${word("app-total")} `),
        part("b", {}, score(sitter.total)),
      ),
    scene.hasPiles && pile(sitter),
    scene.openHands?.[index],
    !scene.openHands && bubble(state, index),
  );
}

/** @param {number} count */
const backs = (count) =>
  part(
    "span.backs",
    {},
    Array.from({ length: count }, (_, index) => part("i", { style: `--slot: ${index - (count - 1) / 2}` })),
  );

/**
 * What a seat has taken in this round is drawn as cards, so that nobody mistakes it for the total.
 * @param {Seat} sitter
 */
function pile({ hearts, hasQueen }) {
  const label = [`${word("app-this-round")}: ${word("app-hearts")} ${score(hearts)}`, hasQueen && word("QS")];
  return part(
    "span.pile",
    { role: "img", "aria-label": label.filter(Boolean).join(", ") },
    part("span.hearts", { is: { none: !hearts } }, drawing("suit-H"), number(hearts)),
    hasQueen && part("span.queen", {}, corner("QS")),
  );
}

/**
 * Makes the trick's cards as large as the cloth has room for. They lie in a row on a short page, and otherwise in a
 * cross whose arms pass under the side seats.
 * @param {boolean} isShort
 */
export function fitTrick(isShort) {
  const middle = find(".cloth .middle");
  if (!middle) return;
  const { clientWidth: width, clientHeight: height } = middle;
  const seats = isShort ? 0 : Math.max(...[".seat.left", ".seat.right"].map((side) => find(side).offsetHeight)) + 12;
  const widths = isShort ? [width / 4.9, (height - 6) / 1.4] : [width / 3.7, height / 2.9, (height - seats) / 2.15];
  const card = Math.floor(Math.min(WIDEST_CARD, ...widths));
  const { style } = document.documentElement;
  style.setProperty("--played", `${card}px`);
  const lowest = height - (isShort ? 0.7 * card + 3 : 1.45 * card);
  style.setProperty(
    "--centre",
    `${Math.round(isShort ? lowest : Math.max(height / 2, (seats + 0.7 * card + lowest) / 2))}px`,
  );
}
