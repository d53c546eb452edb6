// Gives each moment its motion, its sound and its haptic. It decides nothing, and all that it adds lets taps through.

/** @import {Card, Trick} from "messages" */
/** @import {Part} from "./dom.js" */
/** @import {Moment} from "./moments.js" */
/** @import {Sound} from "./sounds.js" */
/** @import {Event, State} from "./state.js" */
/** @import {Haptic} from "./telegram.js" */

import { nameOf } from "./address.js";
import { face } from "./card.js";
import { played, sideOf } from "./cloth.js";
import { find, part, render } from "./dom.js";
import { momentsBetween } from "./moments.js";
import { drawing } from "./parts.js";
import { play } from "./sounds.js";
import { shown } from "./state.js";
import { vibrate } from "./telegram.js";
import { direction, score, word } from "./words.js";

const BEAT_MILLISECONDS = 1100; // for which a whole trick lies on the cloth
const BANNER_MILLISECONDS = 1800;
const COUNTING_MILLISECONDS = 1100;
const CONFETTI = 36;
const LINES_KEPT = 8;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Partial<Record<Moment["kind"], Haptic>>} */
const HAPTICS = {
  deal: "selection",
  pass: "light",
  arrival: "medium",
  turn: "soft",
  hearts: "rigid",
  queen: "heavy",
  moon: "success",
  win: "success",
};

/** @type {Animation[]} The cards of a trick that is about to go to its taker. */
let leaving = [];

/**
 * Notes where the reader's cards are before the page is drawn anew, and returns what to do once it has been.
 * @param {Event} event
 * @param {State} before
 * @param {State} state
 */
export function motionFor(event, before, state) {
  const [moments, view] = [momentsBetween(before, state), shown(state)];
  const held = moments.length > 0 ? [...document.querySelectorAll("#hand [data-card], [data-held]")] : [];
  const places = new Map(
    held.map((node) => [
      node.getAttribute("data-card") ?? node.getAttribute("data-held"),
      boxOf(node.firstElementChild),
    ]),
  );
  const refused = event.type === "answer" && !event.isDone && before.pending.find((order) => order.id === event.id);
  return () => {
    if (nameOf(before.told) !== nameOf(state.told)) find("#motion").replaceChildren();
    if (event.type === "tap") vibrate("light");
    if (refused) vibrate("error");
    if (refused && "card" in refused) shake(refused.card);
    if (!view || view.type === "home") return;
    const names = view.type === "table" ? view.seats.map((seat) => seat.name) : view.names;
    /** @type {(seat: number, what?: string) => DOMRect} */
    const at = (seat, what = ".name") => boxOf(find(`.seat.${sideOf(view, seat)} ${what}`));
    const scene = {
      names,
      at,
      from: (/** @type {number} */ seat, /** @type {Card} */ card) => places.get(card) ?? at(seat),
    };
    for (const moment of moments) {
      if (moment.kind === "trick" && view.type === "table")
        take(moment.trick, moment.unseen, played(view, moment.trick), scene);
      else show(moment, scene);
      const haptic = HAPTICS[moment.kind];
      if (haptic) vibrate(haptic);
      if (moment.kind !== "talk" && !state.switches.isSilent) play(/** @type {Sound} */ (moment.kind));
    }
  };
}

/**
 * @typedef {object} Places
 * @property {string[]} names
 * @property {(seat: number, what?: string) => DOMRect} at  Where a seat is, or that part of it.
 * @property {(seat: number, card: Card) => DOMRect} from  Where a card was before it was played.
 */

/**
 * @param {Moment} moment
 * @param {Places} places
 */
function show(moment, { names, at, from }) {
  switch (moment.kind) {
    case "card":
      // The last trick need not wait out its beat once the next has begun.
      for (const each of leaving.splice(0))
        each.effect?.updateTiming({ delay: Math.min(BEAT_MILLISECONDS, Number(each.currentTime)) });
      fly(find(`[data-trick] [data-card="${moment.card}"]`), from(moment.seat, moment.card));
      return speak(`${names[moment.seat]}: ${word(moment.card)}`);
    case "deal":
      for (const backs of document.querySelectorAll(".backs")) fly(backs, boxOf(find(".middle")), 500);
      return bringIn(moment.cards, boxOf(find(".middle")), 35);
    case "arrival":
      return bringIn(moment.cards, at(moment.seat), 130);
    case "pass":
      return moment.cards.forEach((card, index) =>
        giveAway(card, from(moment.seat, card), at(moment.seat), 70 * index),
      );
    case "hearts":
      return banner("breaks", word("app-hearts-broken"), drawing("suit-H"), drawing("suit-H"));
    case "queen":
      return banner(
        "reigns",
        moment.seat === null ? word("app-queen") : `\u2068${names[moment.seat]}\u2069 ${word("app-takes-the-queen")}`,
        drawing("suit-S"),
      );
    case "moon":
      return banner("rises", `${word("app-moon")} \u2068${names[moment.seat ?? 0]}\u2069`, drawing("moon"));
    case "scores":
      return document.querySelectorAll("[data-to]").forEach(countUp);
    case "win":
      return celebrate();
    case "talk":
      return speak(`${moment.name}: ${moment.text}`);
  }
}

/**
 * Shows a whole trick for a beat, and sends it to its taker's pile.
 * @param {Trick} trick
 * @param {Card[]} unseen  Its cards that have yet to arrive.
 * @param {Part[]} cards
 * @param {Places} places
 */
function take({ leader, winner, cards: order }, unseen, cards, { names, at, from }) {
  const nodes = [...over(find(".middle"), part("div.middle", {}, cards)).children];
  for (const card of unseen) {
    const seat = (leader + order.indexOf(card)) % names.length;
    fly(nodes[order.indexOf(card)], from(seat, card));
    speak(`${names[seat]}: ${word(card)}`);
  }
  speak(`${word("app-takes")} ${names[winner ?? 0]}`);
  const [pile, delay] = [at(winner ?? 0, ".pile"), unseen.length > 0 ? BEAT_MILLISECONDS : 0];
  leaving = nodes.map((node) => {
    node.removeAttribute("data-card");
    const end = { transform: towards(boxOf(node), pile, 0.2), opacity: 0.4 };
    const going = move(node, [end], {
      duration: 380,
      delay,
      fill: "forwards",
      easing: "ease-in",
    });
    going.onfinish = () => node.parentElement?.parentElement?.remove();
    return going;
  });
}

/**
 * Lays a part over a node, above the page. Whoever calls this removes the layer that holds it.
 * @param {Element | null} node
 * @param {Part} described
 */
function over(node, described, { x, y, width, height } = boxOf(node)) {
  const layer = find("#motion").appendChild(document.createElement("div"));
  const { left, top } = find("#motion").getBoundingClientRect();
  layer.style.cssText = `left: ${x - left}px; top: ${y - top}px; width: ${width}px; height: ${height}px; --card: ${width}px`;
  render(layer, [described]);
  return /** @type {Element} */ (layer.firstElementChild);
}

/** @type {(node: Element | null, from: DOMRect, duration?: number, delay?: number) => void} */
function fly(node, from, duration = 280, delay = 0) {
  if (!node || stillness.matches) return;
  const box = boxOf(node);
  const scale = Math.min(1, Math.max(0.3, from.height / box.height));
  const start = { transform: `${towards(box, from, scale < 1 ? scale : 0.6)} rotate(-14deg)`, offset: 0 };
  move(node, [{ ...start, opacity: delay ? 0 : 1 }], { duration, delay, fill: "backwards" });
}

/** @type {(cards: Card[], from: DOMRect, gap: number) => void} */
function bringIn(cards, from, gap) {
  const nodes = [...document.querySelectorAll("#hand button")].filter((node) =>
    cards.some((card) => card === node.getAttribute("data-card")),
  );
  nodes.forEach((node, index) => fly(node.firstElementChild, from, 420, 1 + gap * index));
}

/** @type {(card: Card, from: DOMRect, to: DOMRect, delay: number) => void} */
function giveAway(card, from, to, delay) {
  if (stillness.matches) return;
  const node = over(null, face(card), from);
  const end = { transform: towards(from, to, 0.3), opacity: 0 };
  move(node, [end], { duration: 450, delay, fill: "forwards" }).onfinish = () => node.parentElement?.remove();
}

/** @param {Card} card */
function shake(card) {
  const node = find(`#hand [data-card="${card}"] .face`);
  const frames = [0, -6, 6, -4, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  if (node) move(node, frames, { duration: 300, easing: "linear" });
}

/**
 * Shows a moment's name over the header for a little while. Its styles give it its motion.
 * @param {string} name
 * @param {string} text
 * @param {...Part} signs
 */
function banner(name, text, ...signs) {
  const ribbon = part("p", { dir: direction() }, part("span.sign", {}, signs), text);
  const node = over(find("#table"), part(`div.banner.${name}`, {}, ribbon));
  setTimeout(() => node.parentElement?.remove(), BANNER_MILLISECONDS);
  speak(text);
}

/** @param {Element} node */
function countUp(node) {
  const [from, to] = ["data-from", "data-to"].map((name) => Number(node.getAttribute(name)));
  const start = performance.now() + BEAT_MILLISECONDS / 2;
  (function count() {
    const share = stillness.matches ? 1 : Math.min(1, Math.max(0, performance.now() - start) / COUNTING_MILLISECONDS);
    if (node.firstChild) node.firstChild.nodeValue = score(Math.round(from + share * (to - from)));
    if (share < 1) requestAnimationFrame(count);
  })();
}

function celebrate() {
  if (stillness.matches) return;
  const pieces = Array.from({ length: CONFETTI }, (_, index) =>
    part("i", { style: `--across: ${Math.random()}; --late: ${Math.random()}` }, drawing(`suit-${"HSDC"[index % 4]}`)),
  );
  const node = over(find("#table"), part("div.confetti", {}, pieces));
  setTimeout(() => node.parentElement?.remove(), 3 * BANNER_MILLISECONDS);
}

/**
 * Has a screen reader read the text out.
 * @param {string} text
 */
function speak(text) {
  const log = find("#spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/**
 * If the reader prefers reduced motion, an animation keeps its delay but takes no time.
 * @param {Element} node
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
const move = (node, frames, timing) =>
  node.animate(frames, {
    easing: "cubic-bezier(0.2, 0.7, 0.2, 1)",
    ...timing,
    ...(stillness.matches && { duration: 0 }),
  });

/** @param {Element | null} node */
const boxOf = (node) => node?.getBoundingClientRect() ?? new DOMRect();

/**
 * Returns the transform that takes one box's centre to another's, at that scale.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} scale
 */
function towards(from, to, scale) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
