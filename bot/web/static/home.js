// What someone sees with no table open: their tables, games to play alone, past games and their record.

/** @import {Entry, Home} from "messages" */
/** @import {Panels} from "./panels.js" */

import { element, find, replaceButtons } from "./dom.js";
import { paragraph } from "./notes.js";
import { word } from "./words.js";

/**
 * @param {Home} home
 * @param {Panels} panels
 */
export function drawHome({ tables, alone, games, turning, record }, panels) {
  /** @param {Entry} entry */
  function twoLines({ choice, detail, isWaiting }) {
    const button = panels.key(choice);
    button.classList.toggle("main", isWaiting);
    button.replaceChildren(element("b", "", choice.label), element("span", "", detail));
    return button;
  }
  const pages = turning.length > 0 ? [element("div", "turning", ...turning.map((choice) => panels.key(choice)))] : [];
  replaceButtons(find("#choices"), [
    ...section("app-your-tables", tables.map(twoLines)),
    ...section("app-play-alone", [...alone.map((choice) => panels.key(choice)), paragraph(word("app-with-friends"))]),
    ...section("app-past-games", [...games.map(twoLines), ...pages]),
    ...section("app-record", record ? [paragraph(record)] : []),
  ]);
}

/**
 * @param {string} title
 * @param {Node[]} parts
 */
const section = (title, parts) => (parts.length > 0 ? [element("h2", "", word(title)), ...parts] : []);
