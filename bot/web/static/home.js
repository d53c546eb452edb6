// What someone sees with no table open: their tables, games to play alone, past games and their record.

/** @import {Deals, Home, Trend} from "messages" */
/** @import {Panels} from "./panels.js" */

import { element, find, key, replaceButtons, shape } from "./dom.js";
import { paragraph } from "./notes.js";
import { number, word } from "./words.js";

/** @type {[Deals, string][]} */
const GAMES = [
  ["shuffled", "button-practice"],
  ["daily", "button-daily"],
  ["lesson", "button-learn"],
];
const CHART = { left: 30, right: 294, top: 10, foot: 110, lines: 4 };

/**
 * @param {Home} home
 * @param {Panels} panels
 */
export function drawHome({ tables, games, newer, older, record, trend }, { send, past }) {
  const own = tables.map(({ id, name, headline, isWaiting }) =>
    twoLines(isWaiting ? "key main" : "key", name, headline, () => send({ do: "open", table: id })),
  );
  const finished = games.map(({ id, title, result }) =>
    twoLines("key", `🔍 ${title}`, result, () => past.open({ table: id, round: 1 })),
  );
  const turning = Object.entries({ newer, older }).flatMap(([name, skip]) =>
    skip === null ? [] : [key(word(`app-${name}`), () => send({ do: "home", skip }))],
  );
  replaceButtons(find("#choices"), [
    ...section("app-your-tables", own),
    ...section("app-play-alone", [
      ...GAMES.map(([game, label]) => key(word(label), () => send({ do: "alone", game }))),
      paragraph(word("app-with-friends")),
    ]),
    ...section("app-past-games", turning.length > 0 ? [...finished, element("div", "turning", ...turning)] : finished),
    ...section("app-record", record ? [paragraph(record), ...(trend ? chart(trend) : [])] : []),
  ]);
}

/**
 * @param {string} title
 * @param {Node[]} parts
 */
const section = (title, parts) => (parts.length > 0 ? [element("h2", "", word(title)), ...parts] : []);

/**
 * @param {string} className
 * @param {string} first
 * @param {string} second
 * @param {() => void} onclick
 */
function twoLines(className, first, second, onclick) {
  return Object.assign(element("button", className, element("b", "", first), element("span", "", second)), { onclick });
}

/** @param {Trend} trend */
function chart({ caption, games, averages }) {
  const { left, right, top, foot, lines } = CHART;
  const step = Math.max(1, Math.ceil(Math.max(...games) / lines));
  /** @param {number} index */
  const x = (index) => left + ((right - left) * index) / (games.length - 1);
  /** @param {number} points */
  const y = (points) => foot - ((foot - top) * points) / (step * lines);
  const grid = Array.from({ length: lines + 1 }, (_, line) => line * step).flatMap((points) => [
    shape("path", { d: `M${left} ${y(points)}H${right}` }),
    shape("text", { x: 0, y: y(points) + 5 }, number(points)),
  ]);
  const dots = games.map((points, index) => shape("circle", { cx: x(index), cy: y(points), r: 3 }));
  const line = shape("path", { class: "average", d: `M${averages.map((points, index) => [x(index), y(points)])}` });
  const picture = { class: "trend", viewBox: "0 0 300 120", "aria-hidden": "true" };
  return [shape("svg", picture, ...grid, ...dots, line), paragraph(caption)];
}
