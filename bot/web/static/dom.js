// Turns a description of the page into DOM nodes, and changes only those that differ from the last one.
// All text goes in as text nodes, never as markup.

/** @import {Event} from "./state.js" */

const SVG = "http://www.w3.org/2000/svg";
const SETTLING_MILLISECONDS = 500; // longer than a double tap

/**
 * Any name but these is an attribute, which is left out if its value is false or missing.
 * @typedef {object} Special
 * @property {string | number} [key]  Tells a part from its siblings, so that it keeps its node when they change.
 * @property {Record<string, unknown>} [is]  The classes that it has if their values are true.
 * @property {Event} [does]  What a tap on it does.
 * @property {unknown} [settles]  When this changes, its buttons ignore taps for a moment.
 */
/** @typedef {Special & Record<string, unknown>} Traits */
/** @typedef {{name: string, traits: Traits, children: (Part | string)[]}} Part */
/** @typedef {Part | string | false | 0 | null | undefined} Child */

/** @type {WeakMap<Node, {key: string, part: Part | string, timer?: number}>} */
const drawn = new WeakMap();

/**
 * Describes an element.
 * @param {string} name  Its tag and any classes, as in "button.key.main".
 * @param {Traits} traits
 * @param {...(Child | Child[])} children
 * @returns {Part}
 */
export const part = (name, traits = {}, ...children) => ({
  name,
  traits,
  children: children.flat().flatMap((child) => child || []),
});

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * Returns what a tap on a node, or on anything within it, does.
 * @param {EventTarget | null} target
 */
export function whatItDoes(target) {
  for (let node = /** @type {Node | null} */ (target); node; node = node.parentNode) {
    const described = drawn.get(node)?.part;
    if (typeof described === "object" && described.traits.does) return described.traits.does;
  }
}

/**
 * Makes a node's children match those parts.
 * @param {Element} parent
 * @param {(Part | string)[]} parts
 * @param {boolean} isFirstSight  Nothing was there before, so no tap can have been meant for something else.
 */
export function render(parent, parts, isFirstSight = false) {
  const keys = keysOf(parts);
  const kept = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key ?? "", node]));
  for (const [key, node] of kept) if (!keys.includes(key)) node.remove();
  parts.forEach((described, index) => {
    const node = kept.get(keys[index]) ?? create(parent, described);
    update(node, keys[index], described, isFirstSight);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {(Part | string)[]} parts */
function keysOf(parts) {
  const names = parts.map((each) => (typeof each === "string" ? "" : `${each.name} ${each.traits.key ?? ""}`));
  return names.map((name, index) => `${name} ${names.slice(0, index).filter((other) => other === name).length}`);
}

/**
 * @param {Element} parent
 * @param {Part | string} described
 */
function create(parent, described) {
  if (typeof described === "string") return document.createTextNode("");
  const [tag] = described.name.split(".");
  return tag === "svg" || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
}

/**
 * @param {ChildNode} node
 * @param {string} key
 * @param {Part | string} described
 * @param {boolean} isFirstSight
 */
function update(node, key, described, isFirstSight) {
  const last = drawn.get(node);
  if (last?.part === described) return;
  const record = { key, part: described, timer: last?.timer };
  drawn.set(node, record);
  if (typeof described === "string") {
    node.nodeValue = described;
    return;
  }
  const [element, before] = [/** @type {HTMLElement} */ (node), /** @type {Part | undefined} */ (last?.part)];
  const [was, now] = [before ? attributesOf(before) : {}, attributesOf(described)];
  for (const name of Object.keys({ ...was, ...now })) {
    if (was[name] === now[name]) continue;
    // The page's security policy refuses a style that is set as an attribute.
    if (name === "style") element.style.cssText = now[name] ?? "";
    else if (name in now) element.setAttribute(name, now[name]);
    else element.removeAttribute(name);
  }
  const { settles } = described.traits;
  if (settles && settles !== before?.traits.settles && !isFirstSight) {
    element.toggleAttribute("data-settling", true);
    clearTimeout(record.timer);
    record.timer = setTimeout(() => element.removeAttribute("data-settling"), SETTLING_MILLISECONDS);
  }
  render(element, described.children, isFirstSight);
}

/**
 * @param {Part} described
 * @returns {Record<string, string>}
 */
function attributesOf({ name, traits }) {
  const is = traits.is ?? {};
  const classes = [...name.split(".").slice(1), ...Object.keys(is).filter((each) => is[each])];
  const all = { ...traits, class: classes.join(" ") || null, key: null, is: null, does: null, settles: null };
  const given = Object.entries(all).filter(([, value]) => (value ?? false) !== false);
  return Object.fromEntries(given.map(([attribute, value]) => [attribute, String(value)]));
}
