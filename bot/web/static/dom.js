// Small things that every view needs. All text goes in as text nodes, never as markup.

const LINES_KEPT = 8;
const RELOAD_MILLISECONDS = 2000;
const SETTLING_MILLISECONDS = 500; // longer than a double tap
/** @type {WeakMap<Element, number>} */
const settlingTimers = new WeakMap();
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} label
 * @param {() => void} act
 */
export function key(label, act) {
  return Object.assign(element("button", "key", label), { type: "button", onclick: act, dir: "auto" });
}

/**
 * Makes a drawing from the sprite.
 * @param {string} id
 * @param {string} className
 */
export function drawing(id, className) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.append(withAttributes(use, { href: `#${id}` }));
  return withAttributes(svg, { class: className, "aria-hidden": "true" });
}

/**
 * Sets a node's text only if it differs, since a screen reader would otherwise read it out again.
 * @param {HTMLElement} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Has a screen reader read the text out.
 * @param {string} text
 */
export function speak(text) {
  const log = find("#spoken");
  log.append(element("p", "", text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/**
 * Older web views and Firefox have no properties for ARIA's attributes. A null value removes one.
 * @template {Element} Node
 * @param {Node} node
 * @param {Record<string, string | null>} attributes
 */
export function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  return node;
}

/**
 * Makes a node's buttons ignore taps for a moment, so that a tap meant for what was there before does not hit them.
 * @param {Element} node
 */
export function settle(node) {
  node.classList.add("settling");
  clearTimeout(settlingTimers.get(node));
  settlingTimers.set(
    node,
    setTimeout(() => node.classList.remove("settling"), SETTLING_MILLISECONDS),
  );
}

/** @param {Element} node */
export const isSettling = (node) => node.classList.contains("settling");

/**
 * Replaces a node's children only if they differ. It keeps the focus.
 * If the buttons' labels have changed, they ignore taps for a moment.
 * @param {HTMLElement} node
 * @param {Node[]} children
 */
export function replaceButtons(node, children) {
  const fresh = element("div", "", ...children);
  if (fresh.innerHTML === node.innerHTML) return;
  const [before, after] = [node, fresh].map((each) => [...each.querySelectorAll("button")]);
  const labels = [before, after].map((buttons) => buttons.map((button) => button.firstChild?.textContent).join("|"));
  const focused = before.findIndex((button) => button === document.activeElement);
  node.replaceChildren(...fresh.childNodes);
  after[focused]?.focus();
  if (labels[0] !== labels[1]) settle(node);
}

/**
 * Animates a node. If the reader prefers reduced motion, the animation keeps its delay but takes no time.
 * @param {Element} node
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function move(node, frames, timing) {
  const easing = "cubic-bezier(0.2, 0.7, 0.2, 1)";
  return node.animate(frames, { easing, ...timing, ...(stillness.matches && { duration: 0 }) });
}

export const wantsStillness = () => stillness.matches;

/**
 * Returns the transform that takes one element's centre to another's, at that scale.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} scale
 */
export function towards(from, to, scale) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * Waits for files that come later than the page, and reloads the page if they fail to.
 * A browser never asks again for a script that failed, and after an upgrade the old one is gone.
 * @template Files
 * @param {Promise<Files>} loading
 * @returns {Promise<Files>}
 */
export function orReload(loading) {
  return loading.catch(() => new Promise(reloadSoon));
}

export const reloadSoon = () => setTimeout(() => location.reload(), RELOAD_MILLISECONDS);
