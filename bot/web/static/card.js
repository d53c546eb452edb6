// A card's face, drawn 100 wide and 140 high. Its rank and suit lie along the top, which is all that a hand shows
// of its back row.

/** @import {Part} from "./dom.js" */

import { part } from "./dom.js";

// Each number card has this many pips down each side, and pips at these heights down its middle, from 0 to 1.
/** @type {Record<string, [number, ...number[]]>} */
const PIPS = {
  2: [0, 0.1, 0.9],
  3: [0, 0, 0.5, 1],
  4: [2],
  5: [2, 0.5],
  6: [3],
  7: [3, 0.25],
  8: [3, 0.25, 0.75],
  9: [4, 0.5],
  10: [4, 1 / 6, 5 / 6],
};
const [PIPS_TOP, PIPS_HEIGHT] = [57, 63];

/** @type {Map<string, Part>} */
const faces = new Map();

/** @param {string} card */
export function face(card) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const isTen = rank.length > 1;
  const described =
    faces.get(card) ??
    part(
      `svg.face.suit-${suit}`,
      { viewBox: "0 0 100 140", "aria-hidden": "true" },
      part("text", { x: isTen ? 3 : 7, y: 35, is: { ten: isTen } }, rank),
      pip(suit, isTen ? 54 : 50, 22, 26),
      figure(rank, suit),
    );
  faces.set(card, described);
  return described;
}

/**
 * Describes only a card's rank and suit, for where there is no room for its face.
 * @param {string} card
 */
export const corner = (card) =>
  part(
    `svg.corner.suit-${card.slice(-1)}`,
    { viewBox: "0 0 44 64", "aria-hidden": "true" },
    part("text", { x: 21, y: 30, is: { ten: card.length > 2 } }, card.slice(0, -1)),
    pip(card.slice(-1), 22, 48, 24),
  );

/**
 * @param {string} rank
 * @param {string} suit
 */
function figure(rank, suit) {
  if (rank === "A") return [part("circle.halo", { cx: 50, cy: 88, r: 38 }), pip(suit, 50, 88, 52)];
  if (!PIPS[rank]) return [part("use", { href: `#court-${rank}`, x: 10, y: 39, width: 81, height: 101 })];
  const [eachSide, ...inTheMiddle] = PIPS[rank];
  const size = [24, 0, 26, 23, 19][eachSide];
  const inset = eachSide === 2 ? 0.08 : 0;
  const heights = Array.from({ length: eachSide }, (_, row) => inset + (row * (1 - 2 * inset)) / (eachSide - 1));
  const spots = [...heights.flatMap((y) => [24, 76].map((x) => [x, y])), ...inTheMiddle.map((y) => [50, y])];
  // The field sets the pips apart from the suit above them, which would otherwise be counted with them.
  const field = part("rect.field", { x: 5, y: 42, width: 90, height: 93, rx: 6 });
  return [field, ...spots.map(([x, y]) => pip(suit, x, PIPS_TOP + y * PIPS_HEIGHT, size))];
}

/** @type {(suit: string, x: number, y: number, size: number) => Part} */
const pip = (suit, x, y, size) =>
  part("use", { href: `#suit-${suit}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
