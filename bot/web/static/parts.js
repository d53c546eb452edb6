// The small parts that every screen is made of.

/** @import {Choice} from "messages" */
/** @import {Child} from "./dom.js" */
/** @import {Event, State} from "./state.js" */

import { part } from "./dom.js";
import { number, word } from "./words.js";

/**
 * Describes a drawing from the sprites.
 * @param {string} id
 */
export const drawing = (id) =>
  part(`svg.${id.split("-")[0]}`, { "aria-hidden": "true" }, part("use", { href: `#${id}` }));

/** @param {string} text */
export const paragraph = (text) => part("p", {}, text);

/**
 * @param {string} name
 * @param {string} [text]
 * @returns {Event}
 */
export const opening = (name, text) => ({ type: "open", panel: { name, text } });

/**
 * @param {string} label
 * @param {Event} does
 * @param {boolean} isMain
 */
export const key = (label, does, isMain = false) =>
  part("button.key", { type: "button", dir: "auto", does, is: { main: isMain } }, label);

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {Event} does
 */
export const toggle = (label, isOn, does) =>
  part("button.switch", { role: "switch", "aria-checked": String(isOn), does }, label);

/**
 * Describes the button for a choice. A tap closes any panel, unless the answer will redraw that in place.
 * @param {Choice} choice
 * @param {{isMain?: boolean, isInPlace?: boolean}} how
 */
export function choiceKey({ label, intent, style }, { isMain, isInPlace } = {}) {
  /** @type {Event} */
  const does = { type: "order", order: { ...intent, isInPlace } };
  if (style === "on" || style === "off") return toggle(label, style === "on", does);
  const is = { main: isMain, final: style === "final" };
  return part("button.key", { dir: "auto", does, is, "aria-current": style === "chosen" }, label);
}

/**
 * Describes a row of buttons, which ignore taps for a moment when their labels change.
 * @param {string} name
 * @param {Child[]} keys
 */
export function keyRow(name, keys) {
  const row = part(name, {}, keys);
  const settles = row.children.map((each) => (typeof each === "string" ? each : each.children[0])).join("|");
  return row.children.length > 0 && { ...row, traits: { settles } };
}

/**
 * Describes someone's picture: a computer's bird, or the start of a person's name.
 * @param {{name: string, isComputer: boolean}} sitter
 * @param {number} seat
 */
export function avatar({ name, isComputer }, seat) {
  // A lone alef is only a stroke, so it takes the next letter with it.
  const [initial = ""] = /[اآأإ]\p{L}|[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(name) ?? [];
  const face = isComputer ? drawing(`bird-${seat}`) : initial.toUpperCase();
  return part(`span.avatar.colour-${seat % 4}`, { "aria-hidden": "true" }, face);
}

/**
 * @param {string} title
 * @param {...Child} keys
 */
export const header = (title, ...keys) => part("header", {}, part("h1", { id: "progress" }, title), ...keys);

export const menuKey = () =>
  part("button.round", { "data-panel": "menu", "aria-label": word("app-menu"), does: opening("menu") }, "☰");

/** @param {State} state */
export function talkKey({ talk }) {
  const unread = talk.filter((line) => !line.isRead).length;
  const traits = { "data-panel": "talk", "aria-label": word("app-talk"), does: opening("talk") };
  return part("button.round", traits, "💬", unread && part("b", { id: "unread" }, number(unread)));
}

/**
 * Describes a line that a short page cuts. A tap opens the whole of it.
 * @param {string} id
 * @param {string | null | undefined} text
 */
export const note = (id, text) => text && part("button.note", { id, key: id, does: opening("more", text) }, text);

/**
 * Describes the toast, and the notice that the line is down.
 * @param {State} state
 */
export function messages({ line, toast }) {
  /** @type {(id: string, text: string) => Child} */
  const alert = (id, text) => part("p.note.whole", { id, key: id, role: "alert" }, text);
  return [
    line === "offline" && alert("offline", word("app-offline")),
    toast && alert("toast", toast.text ?? word(toast.word ?? "")),
  ];
}
