// A card's face.

import { drawing, element, withAttributes } from "./dom.js";

/** @param {string} card */
export function face(card) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const isCourt = "JQK".includes(rank);
  const node = element(
    "span",
    `face suit-${suit}${rank === "A" ? " ace" : ""}`,
    element("span", "rank", rank),
    drawing(`suit-${suit}`, "index"),
    isCourt ? drawing(`court-${rank}`, "court") : drawing(`suit-${suit}`, "pip"),
  );
  return withAttributes(node, { "aria-hidden": "true" });
}
