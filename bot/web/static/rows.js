// Where a hand breaks into two rows.

/**
 * Returns how many of the cards go in the back row, which is none if they all fit in one.
 * The break is between two suits if both rows then fit, and as near to the middle as that allows.
 * @param {string[]} cards  In the order in which they lie.
 * @param {number} comfortable  How many fit in a row with room for a thumb.
 * @param {number} most  How many can be squeezed into a row.
 */
export function cardsAtBack(cards, comfortable, most) {
  if (cards.length <= comfortable) return 0;
  const middle = cards.length / 2;
  const breaks = cards
    .map((_, index) => index)
    .filter((index) => index > 0 && cards[index].slice(-1) !== cards[index - 1].slice(-1))
    .filter((index) => Math.max(index, cards.length - index) <= most)
    .sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return breaks[0] ?? Math.floor(middle);
}
