// The page's words, which come from the bot's locales.

/** @type {{default: string, languages: Record<string, Record<string, string>>}} */
const known = JSON.parse(document.querySelector("#words")?.textContent ?? "");
let language = "";
let digits = new Intl.NumberFormat();

/** @param {string} key */
export const word = (key) => known.languages[language][key];

/** @param {number} value */
export const number = (value) => digits.format(value);

/**
 * A lone Persian zero is only a dot, so a score of nothing is a word.
 * @param {number} points
 */
export const score = (points) => (points ? number(points) : word("zero"));

export const direction = () => (language === "fa" ? "rtl" : "ltr");

export function setLanguage(chosen = known.default) {
  if (chosen === language) return;
  language = document.documentElement.lang = chosen;
  document.dir = direction();
  digits = new Intl.NumberFormat(chosen, { useGrouping: false });
}
