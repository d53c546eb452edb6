// Tables as the server tells them, with only the parts that the page's logic reads.

export const passing = (round = {}) => ({
  type: "table",
  id: 1,
  evening: 7,
  seat: 0,
  seats: [{}, {}, {}, {}],
  sheets: [],
  talk: [],
  round: {
    number: 1,
    trickNumber: 0,
    hand: ["2C", "5D", "QS", "AH"],
    legal: [],
    selected: [],
    received: [],
    shooter: null,
    mustPass: true,
    ...round,
  },
});

export const onTurn = (round = {}) =>
  passing({ trickNumber: 2, mustPass: false, legal: ["2C", "5D"], trick: { leader: 0, cards: [] }, ...round });

export const select = (card, on = true) => ({ do: "select", round: 1, card, on, wasShown: true });
export const play = (card, more = {}) => ({ do: "play", round: 1, trick: 2, card, wasShown: true, ...more });
export const PASS = { do: "offer", offer: "pass", round: 1, wasShown: true };
