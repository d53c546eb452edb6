// Puts the page together: it draws the newest view, and turns taps into orders.

/** @import {Answer, Card, Refusal, Table} from "messages" */
/** @import {Order, View} from "./guess.js" */

import { Connection } from "./connection.js";
import { element, find, key, orReload, reloadSoon, replaceButtons, setText, settle, speak } from "./dom.js";
import { foresee, guess, PASS_SIZE } from "./guess.js";
import { Hand } from "./hand.js";
import { announceMoon, flash, hideSummary, setNote, showSummary } from "./notes.js";
import { Panels } from "./panels.js";
import { linkedRound } from "./past.js";
import { Seats, sideOf } from "./seats.js";
import { play } from "./sounds.js";
import { Talk } from "./talk.js";
import * as telegram from "./telegram.js";
import { BEAT_MILLISECONDS, Tricks } from "./tricks.js";
import { number, setLanguage, useDefaultLanguage, word } from "./words.js";

const LONGEST_SHORT_TOAST = 45; // on a short page, a longer one opens in a panel
const SUMMARY_STAYS_UNTIL_TRICK = 3;
const [VERSION] = import.meta.url.split("/").slice(-2);

/** @type {View | undefined} As the server last told it. */
let told;
/** @type {View | undefined} The same, with the taps that it has yet to answer. */
let shown;
/** @type {Connection | undefined} */
let connection;
let toldAt = 0; // the clocks count down from then, however often the table is drawn

const seats = new Seats();
const hand = new Hand(tapCard);
const tricks = new Tricks((seat, card) => (card && hand.whereIs(card)) || seats.whereIs(seat));
const talk = new Talk();
const panels = new Panels(send, talk, placeMessages);

telegram.start({
  onVisibility: () => connection?.send({ do: "show", is_visible: telegram.isVisible() }),
  onBack: () => panels.close(),
});
useDefaultLanguage();
const linked = linkedRound();
connect();
if (linked) panels.past.open(linked.intent, linked);

find("#pass").onclick = () => send({ do: "offer", offer: "pass", ...roundInPlay() });
find("#said").onclick = () => panels.open("talk");
for (const button of document.querySelectorAll("[data-panel]")) {
  button.addEventListener("click", () => panels.open(button.getAttribute("data-panel") ?? ""));
}
for (const note of ["#lesson", "#arrived", "#about"].map(find)) {
  note.onclick = () => readMore(note.textContent);
}
for (const name of ["online", "offline"]) addEventListener(name, () => connection?.networkChanged(navigator.onLine));
// A page that has failed says to play in the chat, so the chat must no longer be held back for it.
addEventListener("failed", () => connection?.stop());

function connect() {
  const { firstSocket } = /** @type {Window & {firstSocket?: WebSocket}} */ (window);
  const listener = {
    hello() {
      const query = new URLSearchParams(location.search);
      const table = Number(query.get("table")) || null;
      const isHome = query.has("tables") || Boolean(linked && !table);
      return {
        launch: telegram.launchData,
        version: VERSION,
        table,
        is_home: isHome,
        is_visible: telegram.isVisible(),
      };
    },
    /** @param {View} view */
    onView(view) {
      if (view.type === "home" && view.version !== VERSION) return reloadSoon();
      if (view !== told) toldAt = performance.now();
      told = view;
      draw();
      dispatchEvent(new Event("started"));
    },
    onAnswer,
    onReview: panels.past.showReview.bind(panels.past),
    onRefusal,
    /** @param {boolean} isOnline */
    onLine(isOnline) {
      find("#offline").hidden = isOnline;
      if (isOnline) panels.past.askForReview();
      else if (!told) setText(find("#notice p"), word("app-offline"));
    },
  };
  connection = new Connection(new URL("socket", location.href).href.replace("http", "ws"), listener, firstSocket);
}

/** @param {Order} order */
function send(order) {
  if (order.do === "offer" && ["join", "take-over", "wait", "rematch"].includes(order.offer)) telegram.askToWrite();
  connection?.send({ ...order, wasShown: shown && guess(shown, order) !== shown });
  draw();
}

const roundInPlay = () =>
  shown?.type === "table" ? { table: shown.id, round: shown.round?.number ?? 0 } : { table: 0, round: 0 };

/** @param {Card} card */
function tapCard(card) {
  if (shown?.type !== "table" || !shown.round) return;
  const isSelected = shown.round.selected.includes(card);
  telegram.vibrate("light");
  find("#toast").hidden = true;
  const { trickNumber: trick, picksUpFirst } = shown.round;
  if (trick === 0) send({ do: "select", ...roundInPlay(), card, on: !isSelected });
  else send({ do: "play", ...roundInPlay(), trick, card, picksUp: picksUpFirst && !isSelected });
}

/**
 * @param {Answer} answer
 * @param {Order} order
 */
function onAnswer(answer, order) {
  draw();
  panels.read(answer.reading, order);
  if (order.do === "hint") hand.suggest(answer.cards);
  if (order.do === "say" && answer.isDone) {
    talk.sent(order.text);
    if (panels.name === "talk") panels.close();
  }
  if (!answer.isDone) telegram.vibrate("error");
  if (!answer.isDone && "card" in order) hand.shake(order.card);
  if (order.do === "review" && answer.text) {
    panels.past.showReview({
      type: "review",
      table: order.table,
      round: order.round,
      summary: answer.text,
      remarks: [],
    });
  } else if (answer.text && telegram.isShort() && answer.text.length > LONGEST_SHORT_TOAST && !panels.name) {
    readMore(answer.text);
  } else if (answer.text) flash("toast", answer.text);
}

/** @param {string} text */
function readMore(text) {
  panels.note = text;
  panels.open("more");
}

/** @param {Refusal} refusal */
function onRefusal({ language, why }) {
  setLanguage(language);
  panels.close();
  told = undefined;
  for (const screen of document.querySelectorAll("main")) screen.hidden = true;
  hand.draw(undefined, seats.whereIs);
  find("#notice").hidden = false;
  setText(find("#notice p"), word(why));
}

/** Puts toasts and the offline notice where they can be read, which is in a panel while one is open. */
function placeMessages() {
  const messages = [find("#offline"), find("#toast")];
  if (panels.name) find("#panel").append(...messages);
  else if (shown?.type === "home") find("#home").append(...messages);
  else find("#notes").prepend(...messages);
}

function draw() {
  if (!told || !find("#failed").hidden) return;
  const [before, view] = [shown, foresee(told, [...(connection?.pending.values() ?? [])])];
  const isSame = addressOf(before) === addressOf(view);
  shown = view;
  setLanguage(view.language);
  if (!isSame) turnTo(view, before);
  if (view.type === "home") showHome();
  else drawTable(view, isSame && before?.type === "table" ? before : undefined);
  panels.draw(view);
  if (!isSame && view.type === "table" && view.ending) panels.open("ranking");
}

/** Home's script comes only when it is needed, so that it slows nobody's first card. */
async function showHome() {
  const { drawHome } = await orReload(import("./home.js"));
  if (shown?.type === "home") drawHome(shown, panels);
}

/** @param {View | undefined} view */
const addressOf = (view) => view && (view.type === "home" ? "?tables" : `?table=${view.id}`);

/**
 * @param {View} view
 * @param {View | undefined} before
 */
function turnTo(view, before) {
  history.replaceState(null, "", addressOf(view) + location.hash); // for a reload, and for coming back after a drop
  find("#notice").hidden = true;
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== view.type;
  panels.lastGame = before?.type === "table" && before.ending ? before : undefined;
  // Someone else's rematch can switch this page to a new table, which must not close a replay that is open.
  if (before && panels.name !== "replay") {
    panels.close();
    panels.past.leave();
  }
  placeMessages();
  hideSummary();
  hand.draw(undefined, seats.whereIs);
  if (before) settle(find(`#${view.type}`));
  if (view.type === "home") telegram.expand();
}

/**
 * @param {Table} table
 * @param {Table | undefined} before  As it was last drawn, unless this is the first sight of it.
 */
function drawTable(table, before) {
  const { round } = table;
  if (table.seat !== null && (before?.seat ?? null) === null) telegram.expand();
  setText(find("#progress"), round?.progress ?? table.name);
  setText(find("#headline"), table.headline);
  setNote("lesson", round?.lesson);
  setNote("arrived", round?.aboutThePass);
  setNote("about", [...table.terms, table.onlookers].filter(Boolean).join("\n"));
  find("#prompt").classList.toggle("own", Boolean(round && (round.mustPass || round.legal.length > 0)));
  drawButtons(table);
  seats.draw(table, toldAt);
  talk.hear(table, !panels.name && telegram.isVisible() && !telegram.isShort());
  tricks.draw(table, before !== undefined); // before the hand, from which a played card sets out
  hand.draw(round, seats.whereIs);
  if (before) announce(before, table);
}

/** @param {Table} table */
function drawButtons(table) {
  const { round } = table;
  const pass = find("#pass");
  if (!round?.mustPass && pass === document.activeElement) hand.focus();
  pass.hidden = !round?.mustPass;
  if (round?.mustPass) {
    const count = element("bdi", "count", `${number(round.selected.length)}/${number(PASS_SIZE)}`);
    pass.className = `key to-${sideOf(table, round.passTo)}${round.selected.length === PASS_SIZE ? " main" : ""}`;
    pass.replaceChildren(word("app-pass"), count);
  }
  find("#hand").hidden = !round || table.seat === null;
  Object.assign(find("#hint"), { hidden: !round?.hint, onclick: () => round?.hint && send(round.hint.intent) });
  find('[data-panel="talk"]').hidden = !table.canTalk;

  const offers = table.ending ? [] : table.offers.map((choice) => panels.key(choice));
  if (table.ending || (panels.lastGame && !round)) offers.push(key(word("app-result"), () => panels.open("ranking")));
  for (const id of /** @type {const} */ (["ballot", "options"])) {
    const opening = key(word(`app-${id}`), () => panels.open(id));
    if (table[id]) offers.push(Object.assign(opening, { id }));
  }
  offers[0]?.classList.add("main");
  replaceButtons(find("#offers"), offers);
}

/**
 * @param {Table} before
 * @param {Table} table
 */
function announce(before, table) {
  const isScored = table.sheets.length > before.sheets.length;
  const shooter = (isScored ? table.lastSheet : table.round)?.shooter ?? null;
  const isMoon = shooter !== null && (before.round?.shooter ?? null) === null;
  if (isMoon) announceMoon(table.seats[shooter].name);
  if (table.ending && !before.ending) {
    const isStillOver = () => shown?.type === "table" && shown.ending;
    setTimeout(() => isStillOver() && panels.open("ranking"), isScored ? 2 * BEAT_MILLISECONDS : 0);
  }
  if (isScored && !table.ending) showSummary(table, panels);
  else if ((table.round?.trickNumber ?? Infinity) >= SUMMARY_STAYS_UNTIL_TRICK) hideSummary();
  if (table.ballot && !before.ballot) speak(word("app-vote-opened"));
  if (before.ballot && !table.ballot && !table.ending)
    flash("toast", word(table.round?.isLast && !before.round?.isLast ? "app-last-round" : "app-vote-failed"));
  if (table.round?.trickNumber !== before.round?.trickNumber) hand.suggest([]);
  if (table.round?.legal.length && !before.round?.legal.length) {
    telegram.vibrate("warning");
    play("turn");
  }
}
