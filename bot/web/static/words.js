// The page's words, which come from the bot's locales.

import { find } from "./dom.js";

/** @type {{default: string, languages: Record<string, Record<string, string>>}} */
const known = JSON.parse(find("#words").textContent ?? "");
let language = "";
let digits = new Intl.NumberFormat();

export const useDefaultLanguage = () => setLanguage(known.default);

/** @param {string} key */
export const word = (key) => known.languages[language][key];

/** @param {number} value */
export const number = (value) => digits.format(value);

/**
 * A lone Persian zero is only a dot, so a score of nothing is a word.
 * @param {number} points
 */
export const score = (points) => (points ? number(points) : word("zero"));

/** @param {string} chosen */
export function setLanguage(chosen) {
  if (chosen === language) return;
  language = document.documentElement.lang = chosen;
  document.dir = chosen === "fa" ? "rtl" : "ltr";
  digits = new Intl.NumberFormat(chosen, { useGrouping: false });
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", word(node.getAttribute("data-label") ?? ""));
  }
}
