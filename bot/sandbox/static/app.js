// Keeps the page in step with the emulator, which holds every chat and pushes every change.

import { ChatView } from "./chat.js";
import { element, find } from "./dom.js";
import { Layout } from "./layout.js";
import { Memory } from "./memory.js";
import { Sheet } from "./sheet.js";
import { setLanguage, words } from "./words.js";

/** @import { Change, Chat, Order, Setup } from "./protocol.js" */

const RECONNECT_MILLISECONDS = 1000;

/** @type {Map<number, ChatView>} */
const chats = new Map();
const chatRow = find(document, "#chats", HTMLElement);
const tabRow = find(document, "#tabs", HTMLElement);
const stopped = find(document, "#stopped", HTMLElement);
const themeSwitch = find(document, "#theme", HTMLElement);
const memory = new Memory();
const layout = new Layout(chats, memory);
/** @type {WebSocket} */
let socket;

const actor = () => memory.get("actor") ?? layout.phones[0].id;

/**
 * @param {ChatView} chat
 * @param {Order} order
 */
function act(chat, order) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  const user = chat.isPrivate ? chat.id : actor();
  socket.send(JSON.stringify({ ...order, chat: chat.id, user, isDark: memory.get("isDark") }));
  layout.open(chat);
  return true;
}

function drawTheme() {
  const isDark = memory.get("isDark") ?? matchMedia("(prefers-color-scheme: dark)").matches;
  memory.set("isDark", isDark);
  document.documentElement.classList.toggle("dark", isDark);
  themeSwitch.ariaPressed = String(isDark);
  themeSwitch.onclick = () => {
    memory.set("isDark", !isDark);
    drawTheme();
  };
}

function drawPeople() {
  const choices = layout.phones.map((phone) => {
    const choice = element("button", "", phone.title);
    choice.dir = "auto";
    choice.ariaPressed = String(phone.id === actor());
    choice.onclick = () => {
      memory.set("actor", phone.id);
      drawPeople();
    };
    return choice;
  });
  const people = layout.group.part("people");
  people.replaceChildren(element("span", "", words.acting_as), ...choices);
  people.hidden = false;
}

/**
 * @param {Chat} description
 * @param {Setup} setup
 */
function addChat(description, setup) {
  const draft = /** @type {const} */ (`draft ${description.id}`);
  if (!description.isPrivate && memory.get(draft) === null) memory.set(draft, setup.draft);
  const chat = new ChatView(description, { act, memory, waitingSign: setup.waiting_sign });
  chat.tab.onclick = () => layout.open(chat);
  chats.set(chat.id, chat);
  const where = chat.isPrivate ? "append" : "prepend";
  chatRow[where](chat.node);
  tabRow[where](chat.tab);
  return chat;
}

/** @param {Change} change */
function apply(change) {
  if (change.event === "world") {
    memory.run = change.run;
    setLanguage(change.setup);
    drawTheme();
    for (const description of change.chats) {
      (chats.get(description.id) ?? addChat(description, change.setup)).describe(description);
    }
    drawPeople();
    return layout.draw();
  }
  const chat = change.chat === undefined ? layout.current : chats.get(change.chat);
  if (!chat) return;
  switch (change.event) {
    case "message":
      return chat.show(change.message);
    case "deleted":
      return chat.remove(change.id);
    case "toast":
      return chat.toast(change);
    case "launch":
      return chat.openSheet(new Sheet(change));
    case "open":
      memory.set("actor", change.user);
      drawPeople();
      return layout.open(chat);
  }
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onopen = () => {
    stopped.hidden = true;
    for (const chat of chats.values()) chat.closeSheet();
    chats.clear();
    for (const row of [chatRow, tabRow]) row.replaceChildren();
  };
  socket.onmessage = ({ data }) => apply(JSON.parse(data));
  socket.onclose = () => {
    stopped.hidden = false;
    setTimeout(connect, RECONNECT_MILLISECONDS);
  };
}

connect();
