// What each panel holds.

/** @import {Preference, Table, Vote} from "messages" */
/** @import {Order, View} from "./guess.js" */
/** @import {Panels} from "./panels.js" */

import { element, key, withAttributes } from "./dom.js";
import { paragraph } from "./notes.js";
import { hasSounds, switchSounds } from "./sounds.js";
import { laidOut } from "./tricks.js";
import { keysFrom, languages, number, score, word } from "./words.js";

/** @typedef {(view: View, panels: Panels) => Node[]} Content */
/** @typedef {(table: Table, panels: Panels) => Node[]} TableContent */

/** @type {(content: TableContent) => Content} */
const atTable = (content) => (view, panels) => (view.type === "table" ? content(view, panels) : []);

/** @type {Record<string, Content>} */
export const CONTENTS = {
  menu,
  settings,
  rules,
  question,
  more: (_, panels) => [paragraph(panels.note)],
  talk: (_, panels) => panels.talk.panel(panels.send),
  scores: atTable(scores),
  tricks: atTable(tricks),
  ballot: atTable(ballot),
  replay: (_, panels) => panels.past.replayer?.draw() ?? [],
  ranking: atTable(ranking),
};

/**
 * Makes a button that sends an order and closes the panel. An answer may open another.
 * @param {Panels} panels
 * @param {string} label
 * @param {Order} order
 */
function orderKey(panels, label, order) {
  return key(label, () => {
    panels.close();
    panels.send(order);
  });
}

/** @type {Content} */
function menu(view, panels) {
  /** @param {string} name */
  const opening = (name) => key(word(`app-${name}`), () => panels.open(name));
  const anywhere = [orderKey(panels, word("app-rules"), { do: "rules" }), opening("settings")];
  if (view.type === "home") return anywhere;
  const round = view.round?.number ?? 0;
  const canLeave = view.seat !== null && !view.ending;
  return [
    ...(view.round ? [orderKey(panels, word("app-tricks"), { do: "tricks" })] : []),
    opening("scores"),
    ...anywhere,
    ...view.menu.map((offer) => orderKey(panels, word(`button-${offer}`), { do: offer, round })),
    ...(view.wayToEnd ? [orderKey(panels, word(`button-${view.wayToEnd}`), { do: view.wayToEnd })] : []),
    ...(canLeave ? [orderKey(panels, word("button-leave"), { do: "ask-to-leave" })] : []),
    orderKey(panels, word("app-home"), { do: "home" }),
  ];
}

/** @type {Content} */
function settings(view, panels) {
  /** @type {(label: string, isOn: boolean, onclick: () => void) => Node} */
  const toggle = (label, isOn, onclick) =>
    withAttributes(Object.assign(element("button", "switch", label), { onclick }), {
      role: "switch",
      "aria-checked": String(isOn),
    });
  const prefix = "button-preference-";
  const switches = keysFrom(prefix).map((name) => {
    const habit = /** @type {Preference} */ (name.slice(prefix.length));
    const isOn = view.habits.includes(habit);
    return toggle(word(name), isOn, () => panels.send({ do: "habit", habit, on: !isOn }));
  });
  const sounds = toggle(word("app-sounds"), hasSounds(), () => {
    switchSounds();
    panels.draw(view);
  });
  const choices = languages().map((language) => {
    const choice = key(word("language-name", language), () => panels.send({ do: "language", language }));
    return withAttributes(choice, { lang: language, "aria-current": String(language === view.language) });
  });
  return [sounds, ...switches, element("div", "languages", ...choices)];
}

/** @type {Content} */
function rules(_, { reading }) {
  return (reading.rules ?? []).flatMap(({ title, text }) => [element("h3", "", title), paragraph(text)]);
}

/** @type {Content} */
function question(_, panels) {
  const { lines = [], choices = [] } = panels.reading.question ?? {};
  const keys = choices.map(({ label, order, isFinal }) => {
    const choice = orderKey(panels, label, /** @type {Order} */ (/** @type {unknown} */ (order)));
    choice.classList.toggle("final", isFinal);
    return choice;
  });
  return [...lines.map(paragraph), ...keys];
}

/** @type {TableContent} */
function scores(table, panels) {
  if (table.sheets.length === 0) return [paragraph(word("app-no-scores"))];
  /** @type {(tag: "th" | "td", heading: Node | string, cells: string[]) => Node} */
  const row = (tag, heading, cells) =>
    element("tr", "", element("th", "", heading), ...cells.map((text) => element(tag, "", element("bdi", "", text))));
  const rounds = table.sheets.map((sheet, index) => {
    const cells = sheet.scores.map((points, seat) => (sheet.out.includes(seat) ? "–" : score(points)));
    const replay = key(`🔍 ${number(index + 1)}`, () => panels.past.open({ table: table.id, round: index + 1 }));
    return row("td", replay, cells);
  });
  const [names, totals] = [table.seats.map((seat) => seat.name), table.seats.map((seat) => score(seat.total))];
  const head = element("thead", "", row("th", word("app-round"), names));
  const foot = element("tfoot", "", row("td", word("app-total"), totals));
  const notes = (table.lastSheet?.notes ?? []).map(paragraph);
  return [element("table", "", head, element("tbody", "", ...rounds), foot), ...notes, ...reviewKey(table, panels)];
}

/** @type {TableContent} */
function tricks(table, { reading }) {
  if (!reading.tricks?.length) return [paragraph(word("app-no-trick"))];
  const drawn = reading.tricks.map((trick, index) => {
    const taker = element("bdi", "", table.seats[trick.winner ?? 0].name);
    const heading = element("h3", "", `${number(index + 1)}. ${word("app-takes")} `, taker);
    return element("section", "", heading, laidOut(table, trick));
  });
  return drawn.reverse(); // the latest is the one most often wanted
}

/** @type {TableContent} */
function ballot({ ballot }, panels) {
  if (!ballot) return [paragraph(word("app-vote-over"))];
  const choices = Object.entries(ballot.choices).map(([vote, label]) =>
    orderKey(panels, label, { do: "vote", vote: /** @type {Vote} */ (vote) }),
  );
  return [...ballot.lines.map(paragraph), ...choices];
}

/** @type {TableContent} */
function reviewKey(table, panels) {
  const hasPlayed = table.seat !== null && table.sheets.length > 0;
  return hasPlayed ? [key(word("button-review"), () => panels.past.review(table))] : [];
}

/** @type {TableContent} */
function ranking(table, panels) {
  const ending = table.ending ?? panels.lastGame?.ending;
  if (!ending) return [];
  const places = ending.places.map(({ place, name, total, hasWon, took }) =>
    element(
      "li",
      hasWon ? "won" : "",
      element("span", "place", hasWon ? "🏆" : number(place)),
      element("bdi", "", name, ...(took ? [element("small", "", took)] : [])),
      element("b", "", score(total)),
    ),
  );
  const result = [element("ol", "", ...places), ...ending.notes.map(paragraph)];
  if (!table.ending) return result;
  const offers = ending.offers.map((offer) => orderKey(panels, word(`button-${offer}`), { do: offer }));
  offers[0]?.classList.add("main");
  const par = key(word("button-par"), () => panels.past.open({ table: table.id, round: 1, isPar: true }));
  return [...result, ...(ending.hasPar ? [par] : []), ...reviewKey(table, panels), ...offers];
}
