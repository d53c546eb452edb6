// What each panel holds.

/** @import {Panel, Table} from "messages" */
/** @import {View} from "./guess.js" */
/** @import {Panels} from "./panels.js" */

import { element, key, withAttributes } from "./dom.js";
import { paragraph } from "./notes.js";
import { hasSounds, switchSounds } from "./sounds.js";
import { laidOut } from "./tricks.js";
import { number, score, word } from "./words.js";

/** @typedef {(view: View, panels: Panels) => Node[]} Content */
/** @typedef {(table: Table, panels: Panels) => Node[]} TableContent */

/** @type {(content: TableContent) => Content} */
const atTable = (content) => (view, panels) => (view.type === "table" ? content(view, panels) : []);

/** @type {Record<string, Content>} */
export const CONTENTS = {
  menu,
  settings,
  rules: (_, panels) => laidOutPanel(panels.reading.panel, panels, true),
  question: (_, panels) => laidOutPanel(panels.reading.panel, panels, false),
  options: atTable(({ options }, panels) => laidOutPanel(options, panels, true)),
  more: (_, panels) => [paragraph(panels.note)],
  talk: (_, panels) => panels.talk.panel(panels.send),
  scores: atTable(scores),
  tricks: atTable(tricks),
  ballot: atTable(ballot),
  replay: (_, panels) => panels.past.replayer?.draw() ?? [],
  ranking: atTable(ranking),
};

/**
 * @param {Panel | null | undefined} panel
 * @param {Panels} panels
 * @param {boolean} staysOpen
 */
function laidOutPanel(panel, panels, staysOpen) {
  const rows = panel?.rows.map((row) => element("div", "row", ...row.map((choice) => panels.key(choice, staysOpen))));
  return [...(panel?.lines.map(paragraph) ?? []), ...(rows ?? [])];
}

/** @type {Content} */
function menu(view, panels) {
  const choices = view.menu.map((choice) => panels.key(choice));
  if (view.type === "home") return choices;
  return [
    ...(view.round ? [panels.key(view.round.tricks)] : []),
    key(word("app-scores"), () => panels.open("scores")),
    ...choices,
    panels.key({ label: word("app-home"), intent: { do: "home" }, style: null }),
  ];
}

/** @type {Content} */
function settings(_, panels) {
  const sounds = key(word("app-sounds"), () => {
    switchSounds();
    panels.redraw();
  });
  withAttributes(sounds, { class: "switch", role: "switch", "aria-checked": String(hasSounds()) });
  return [...laidOutPanel(panels.reading.panel, panels, true), sounds];
}

/** @type {TableContent} */
function scores(table, panels) {
  if (table.sheets.length === 0) return [paragraph(word("app-no-scores"))];
  /** @type {(tag: "th" | "td", heading: Node | string, cells: string[]) => Node} */
  const row = (tag, heading, cells) =>
    element("tr", "", element("th", "", heading), ...cells.map((text) => element(tag, "", element("bdi", "", text))));
  const rounds = table.sheets.map((sheet, index) => {
    const cells = sheet.scores.map((points, seat) => (sheet.out.includes(seat) ? "–" : score(points)));
    const replay = key(`🔍 ${number(index + 1)}`, () => panels.past.open(sheet.replay));
    return row("td", replay, cells);
  });
  const [names, totals] = [table.seats.map((seat) => seat.name), table.seats.map((seat) => score(seat.total))];
  const head = element("thead", "", row("th", word("app-round"), names));
  const foot = element("tfoot", "", row("td", word("app-total"), totals));
  const notes = (table.lastSheet?.notes ?? []).map(paragraph);
  const review = table.review ? [panels.key(table.review)] : [];
  return [element("table", "", head, element("tbody", "", ...rounds), foot), ...notes, ...review];
}

/** @type {TableContent} */
function tricks(table, { reading }) {
  const drawn = (reading.tricks ?? []).map((trick, index) => {
    const taker = element("bdi", "", table.seats[trick.winner ?? 0].name);
    const heading = element("h3", "", `${number(index + 1)}. ${word("app-takes")} `, taker);
    return element("section", "", heading, laidOut(table, trick));
  });
  return drawn.reverse(); // the latest is the one most often wanted
}

/** @type {TableContent} */
function ballot({ ballot }, panels) {
  return ballot ? laidOutPanel(ballot, panels, false) : [paragraph(word("app-vote-over"))];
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
  const offers = table.offers.map((choice) => panels.key(choice));
  offers[offers.length - 1]?.classList.add("main");
  return [...result, ...offers];
}
