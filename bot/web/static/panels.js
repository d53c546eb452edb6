// The sheet that rises over any screen, and what each panel holds.

/** @import {Panel, Table} from "messages" */
/** @import {Child} from "./dom.js" */
/** @import {View} from "./guess.js" */
/** @import {Event, State} from "./state.js" */

import { face } from "./card.js";
import { find, part } from "./dom.js";
import { choiceKey, key, messages, opening, paragraph, toggle } from "./parts.js";
import { result } from "./results.js";
import { number, score, word } from "./words.js";

/** @typedef {{body: Child[], foot?: Child[]}} Content The foot stays in view while the body scrolls. */

/** @type {(content: (state: State, table: Table) => Content) => (state: State, view: View) => Content} */
const atTable = (content) => (state, view) => (view.type === "table" ? content(state, view) : { body: [] });

/** @type {Record<string, (state: State, view: View) => Content>} */
const CONTENTS = {
  menu,
  settings,
  talk,
  rules: ({ panel }) => asked(panel?.reading?.panel, true),
  practice: ({ panel }) => asked(panel?.reading?.panel, true),
  question: ({ panel }) => asked(panel?.reading?.panel, false),
  more: ({ panel }) => ({ body: [paragraph(panel?.text ?? "")] }),
  rounds: (_, view) => ({ body: view.type === "replay" ? view.rounds.map((choice) => choiceKey(choice)) : [] }),
  ranking: ({ lastGame }) => ({ body: lastGame?.ending ? result(lastGame, lastGame.ending) : [] }),
  options: atTable((_, { options }) => ({ body: Object.values(asked(options, true)).flat() })),
  ballot: atTable((_, { ballot }) => asked(ballot, false)),
  scores: atTable(scores),
  tricks: atTable(tricks),
};

/**
 * @param {State} state
 * @param {View} view
 */
export function panel(state, view) {
  if (!state.panel) return;
  const { name } = state.panel;
  const { body, foot = [] } = CONTENTS[name](state, view);
  const close = { id: "panel-close", "aria-label": word("app-close"), does: /** @type {Event} */ ({ type: "close" }) };
  const labels = JSON.stringify([body, foot], (trait, value) => (trait === "traits" ? undefined : value));
  return part(
    "dialog.sheet",
    { id: "panel", "aria-labelledby": "panel-title", settles: name === "talk" || name === "scores" ? name : labels },
    part("header", {}, part("h2", { id: "panel-title" }, word(`app-${name}`)), part("button.round", close, "✕")),
    part(`div.body.${name}`, { id: "panel-body" }, body),
    foot.length > 0 && part("div.foot", { key: name }, foot),
    messages(state),
  );
}

/** Only a modal dialog keeps the focus within itself, and no attribute makes it one. */
export function showPanel() {
  const dialog = /** @type {HTMLDialogElement | null} */ (find("#panel"));
  if (dialog && !dialog.open) dialog.showModal();
}

/** @param {(event: Event) => void} handle */
export function listenToPanels(handle) {
  // A tap on the backdrop has the dialog itself as its target.
  addEventListener(
    "click",
    ({ target }) => target === find("#panel:not([data-settling])") && handle({ type: "close" }),
  );
  addEventListener("close", () => handle({ type: "close" }), { capture: true }); // as Escape does
  addEventListener("submit", (event) => {
    event.preventDefault();
    const { value } = /** @type {HTMLInputElement} */ (find("#panel input"));
    handle({ type: "order", order: { do: "say", text: value, isInPlace: true } });
  });
}

/**
 * @param {Panel | null | undefined} panel
 * @param {boolean} isInPlace
 * @returns {Required<Content>}
 */
function asked(panel, isInPlace) {
  const rows = (panel?.rows ?? []).map((row) =>
    part(
      "div.row",
      {},
      row.map((choice) => choiceKey(choice, { isInPlace, isMain: choice.intent.do === "open" })),
    ),
  );
  return { body: panel?.lines.map(paragraph) ?? [], foot: rows };
}

/** @type {(state: State, view: View) => Content} */
function menu(_, view) {
  const choices = view.type === "replay" ? [] : view.menu.map((choice) => choiceKey(choice));
  if (view.type !== "table") return { body: choices };
  const home = key(word("app-home"), { type: "order", order: { do: "home" } });
  return {
    body: [view.round && choiceKey(view.round.tricks), key(word("app-scores"), opening("scores")), ...choices, home],
  };
}

/** @type {(state: State) => Content} */
function settings({ panel, switches }) {
  const own = [
    toggle(word("app-sounds"), !switches.isSilent, { type: "switch", name: "isSilent" }),
    toggle(word("app-four-colours"), Boolean(switches.hasFourColours), { type: "switch", name: "hasFourColours" }),
  ];
  return { body: [...own, ...asked(panel?.reading?.panel, true).foot] };
}

/** @type {(state: State) => Content} */
function talk(state) {
  const history = state.talk.map(({ name, text, saidAt, isOwn }) =>
    part("p", { key: saidAt, is: { own: isOwn } }, part("b", {}, part("bdi", {}, name), ": "), part("bdi", {}, text)),
  );
  const phrases = `${word("app-reactions")}|${word("app-phrases")}`
    .split("|")
    .map((text) => key(text, { type: "order", order: { do: "say", text } }));
  const say = word("app-say");
  const box = part("input", { placeholder: say, "aria-label": say, required: "", enterkeyhint: "send", dir: "auto" });
  return {
    body: [part("div.history", {}, history.reverse())],
    foot: [part("div.phrases", {}, phrases), part("form", {}, box, part("button.key.main", {}, word("app-send")))],
  };
}

/** @type {(state: State, table: Table) => Content} */
function scores(_, { sheets, seats, lastSheet, review }) {
  if (sheets.length === 0) return { body: [paragraph(word("app-no-scores"))] };
  /** @type {(tag: "th" | "td", heading: Child, cells: string[]) => Child} */
  const row = (tag, heading, cells) =>
    part(
      "tr",
      {},
      part("th", {}, heading),
      cells.map((text) => part(tag, {}, part("bdi", {}, text))),
    );
  const rounds = sheets.map((sheet) => {
    const cells = sheet.scores.map((points, seat) => (sheet.out.includes(seat) ? "–" : score(points)));
    return row("td", key(`🔍 ${number(sheet.round)}`, { type: "order", order: sheet.replay }), cells);
  });
  const [names, totals] = [seats.map((seat) => seat.name), seats.map((seat) => score(seat.total))];
  const [head, foot] = [row("th", word("app-round"), names), row("td", word("app-total"), totals)];
  const table = part("table", {}, part("thead", {}, head), part("tbody", {}, rounds), part("tfoot", {}, foot));
  return { body: [table, ...(lastSheet?.notes ?? []).map(paragraph)], foot: review ? [choiceKey(review)] : [] };
}

/** @type {(state: State, table: Table) => Content} */
function tricks({ panel }, { seats }) {
  const drawn = (panel?.reading?.tricks ?? []).map(({ cards, leader, winner }, index) => {
    const laidOut = cards.map((card, turn) => {
      const seat = (leader + turn) % seats.length;
      const traits = {
        role: "img",
        "aria-label": `${seats[seat].name}: ${word(card)}`,
        is: { winning: seat === winner },
      };
      return part("div", traits, face(card), part("bdi", {}, seats[seat].name));
    });
    const heading = part(
      "h3",
      {},
      `${number(index + 1)}. ${word("app-takes")} `,
      part("bdi", {}, seats[winner ?? 0].name),
    );
    return part("section", {}, heading, part("div.laid-out", {}, laidOut));
  });
  const gone = panel?.reading?.cardsGone ?? [];
  const summary = gone.length > 0 && part("section.gone", {}, gone.map(paragraph));
  return { body: [summary, ...drawn.reverse()] }; // the latest is the one most often wanted
}
