// Puts the page together: it draws the newest table, and turns taps into orders.

/** @import {Answer, Card, Refusal, Table} from "messages" */
/** @import {Order} from "./guess.js" */

import { Connection } from "./connection.js";
import { element, find, key, setText } from "./dom.js";
import { announceMoon, hideSummary, showSummary } from "./events.js";
import { foresee, guess, PASS_SIZE } from "./guess.js";
import { Hand } from "./hand.js";
import { Panels } from "./panels.js";
import { Seats, sideOf } from "./seats.js";
import * as telegram from "./telegram.js";
import { BEAT_MILLISECONDS, Tricks } from "./tricks.js";
import { loadWords, number, setLanguage, word } from "./words.js";

const TOAST_MILLISECONDS = 5000;
const MILLISECONDS_A_LETTER = 80; // a long hint takes longer to read
const MOON_MILLISECONDS = 2400;

/** @type {Table | undefined} As the server last told it. */
let told;
/** @type {Table | undefined} The same, with the taps that it has yet to answer. */
let shown;
/** @type {Connection | undefined} */
let connection;
let toldAt = 0; // the clocks count down from then, however often the table is drawn
let toastTimer = 0;

telegram.start(() => connection?.send({ do: "show", is_visible: telegram.isVisible() }));
await loadWords();
find("#notice p").textContent = word("app-connecting");

const seats = new Seats();
const hand = new Hand(tapCard);
const tricks = new Tricks((seat, card) => (card && hand.whereIs(card)) || seats.whereIs(seat));
const panels = new Panels(send);

connection = new Connection(new URL("socket", location.href).href.replace("http", "ws"), {
  hello: () => ({
    launch: telegram.launchData,
    table: told?.id ?? (Number(new URLSearchParams(location.search).get("table")) || null),
    is_visible: telegram.isVisible(),
  }),
  onTable(table) {
    if (table !== told) toldAt = performance.now();
    told = table;
    draw();
  },
  onAnswer,
  onReview: (review) => panels.showReview(review),
  onRefusal,
  onLine(isOnline) {
    find("#offline").hidden = isOnline;
    if (isOnline) panels.askForReview();
  },
});
for (const name of ["online", "offline"]) addEventListener(name, () => connection?.networkChanged(navigator.onLine));

find("#pass").onclick = () => send({ do: "pass", ...decision() });
find("#hint").onclick = () => send({ do: "hint", ...decision() });
for (const button of document.querySelectorAll("[data-panel]")) {
  button.addEventListener("click", () => shown && panels.open(button.getAttribute("data-panel") ?? "", shown));
}

/** @param {Order} order */
function send(order) {
  connection?.send({ ...order, wasShown: shown && guess(shown, order) !== shown });
  draw();
}

function decision() {
  return { round: shown?.round?.number ?? 0, trick: shown?.round?.trickNumber ?? 0 };
}

/** @param {Card} card */
function tapCard(card) {
  if (!shown?.round) return;
  const isSelected = shown.round.selected.includes(card);
  telegram.vibrate("light");
  hideSummary();
  find("#toast").hidden = true;
  if (shown.round.trickNumber === 0) send({ do: isSelected ? "unselect" : "select", ...decision(), card });
  else send({ do: "play", ...decision(), card, picksUp: shown.habits.includes("confirm") && !isSelected });
}

/**
 * @param {Answer} answer
 * @param {Order} order
 */
function onAnswer(answer, order) {
  draw();
  if (order.do === "hint") hand.suggest(answer.cards);
  if (!answer.isDone) telegram.vibrate("error");
  if (!answer.isDone && "card" in order) hand.shake(order.card);
  if (order.do === "review" && answer.text && told) {
    panels.showReview({ type: "review", table: told.id, round: order.round, summary: answer.text, remarks: [] });
  } else if (answer.text) toast(answer.text);
}

/** @param {string} text */
function toast(text) {
  const node = Object.assign(find("#toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    () => (node.hidden = true),
    Math.max(TOAST_MILLISECONDS, text.length * MILLISECONDS_A_LETTER),
  );
}

/** @param {Refusal} refusal */
function onRefusal({ language, why }) {
  setLanguage(language);
  panels.close();
  find("main").remove();
  find("#offline").hidden = true;
  find("#notice").hidden = false;
  find("#notice p").textContent = word(why);
}

function draw() {
  if (!told) return;
  const before = shown?.id === told.id ? shown : undefined;
  const table = (shown = foresee(told, [...(connection?.pending.values() ?? [])]));
  setLanguage(table.language);
  find("#notice").hidden = true;
  find("main").hidden = false;
  drawText(table);
  drawButtons(table);
  seats.draw(table, toldAt);
  tricks.draw(table, before !== undefined); // before the hand, from which a played card sets out
  hand.draw(table.round, seats.whereIs);
  panels.draw(table);
  if (before) announce(before, table);
  else if (table.ending) panels.open("ranking", table);
}

/** @param {Table} table */
function drawText({ round, headline, name }) {
  setText(find("#progress"), round?.progress ?? name);
  setText(find("#headline"), headline);
  setText(find("#lesson"), round?.lesson ?? "");
  find("#lesson").hidden = !round?.lesson;
  find("#prompt").classList.toggle("own", Boolean(round && (round.mustPass || round.legal.length > 0)));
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
  find("#hand").hidden = !round;
  find("#hint").hidden = !round?.hasHints;
  find('[data-panel="talk"]').hidden = !table.canTalk;

  const offers = table.offers.map((offer) => key(word(`button-${offer}`), () => send({ do: offer, ...decision() })));
  if (table.ending) offers.push(key(word("app-result"), () => panels.open("ranking", table)));
  if (table.ballot) offers.push(Object.assign(key(word("app-ballot"), openBallot), { id: "ballot" }));
  offers[0]?.classList.add("main");
  const labels = offers.map((offer) => offer.textContent).join("");
  if (find("#offers").textContent !== labels) find("#offers").replaceChildren(...offers);
}

function openBallot() {
  find("#toast").hidden = true;
  if (shown) panels.open("ballot", shown);
}

/**
 * @param {Table} before
 * @param {Table} table
 */
function announce(before, table) {
  const isScored = table.sheets.length > before.sheets.length;
  const shooter = (isScored ? table.lastSheet : table.round)?.shooter ?? null;
  const isMoon = shooter !== null && (before.round?.shooter ?? null) === null;
  const pause = BEAT_MILLISECONDS + (isMoon ? MOON_MILLISECONDS : 400);
  if (isMoon) announceMoon(table.seats[shooter].name);
  if (table.ending && !before.ending)
    setTimeout(() => shown?.ending && panels.open("ranking", shown), isScored ? pause : 0);
  else if (isScored) showSummary(table, pause, () => panels.review(table.sheets.length));
  else if (table.round?.trick?.cards.length) hideSummary();
  if (table.ballot && !before.ballot) toast(word("app-vote-opened"));
  if (table.round?.trickNumber !== before.round?.trickNumber) hand.suggest([]);
  if (table.round?.legal.length && !before.round?.legal.length) telegram.vibrate("warning");
}
