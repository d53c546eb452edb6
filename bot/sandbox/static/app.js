// Keeps the page in step with the emulator, which holds every chat and pushes every change.

import { ChatView } from "./chat.js";
import { Layout } from "./layout.js";
import { element } from "./message.js";
import { setLanguage, words } from "./words.js";

const RECONNECT_MILLISECONDS = 1000;

const chats = new Map();
const stopped = document.querySelector("#stopped");
let socket;
let run;

// What only this page knows (drafts, the chats in view, who acts in the group) outlives a reload.
const memory = {
  get: (key) => JSON.parse(sessionStorage.getItem(`${run} ${key}`)),
  set: (key, value) => sessionStorage.setItem(`${run} ${key}`, JSON.stringify(value)),
};

const layout = new Layout(chats, memory);

const phones = () => [...chats.values()].filter((chat) => chat.isPrivate);
const group = () => [...chats.values()].find((chat) => !chat.isPrivate);
const actor = () => memory.get("actor") ?? phones()[0].id;

function act(chat, order) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ ...order, chat: chat.id, user: chat.isPrivate ? chat.id : actor() }));
  layout.open(chat);
  return true;
}

function drawPeople() {
  const choices = phones().map((phone) => {
    const choice = element("button", "", phone.title);
    choice.dir = "auto";
    choice.ariaPressed = phone.id === actor();
    choice.onclick = () => {
      memory.set("actor", phone.id);
      drawPeople();
    };
    return choice;
  });
  const people = group().part("people");
  people.replaceChildren(element("span", "", words.acting_as), ...choices);
  people.hidden = false;
}

function addChat(description, setup) {
  const draft = `draft ${description.id}`;
  if (!description.isPrivate && memory.get(draft) === null) memory.set(draft, setup.draft);
  const chat = new ChatView(description, { act, memory, waitingSign: setup.waiting_sign });
  chat.tab.onclick = () => layout.open(chat);
  chats.set(chat.id, chat);
  const where = chat.isPrivate ? "append" : "prepend";
  document.querySelector("#chats")[where](chat.node);
  document.querySelector("#tabs")[where](chat.tab);
}

const handlers = {
  world(world) {
    run = world.run;
    setLanguage(world.setup);
    for (const description of world.chats) {
      if (!chats.has(description.id)) addChat(description, world.setup);
      chats.get(description.id).describe(description);
    }
    drawPeople();
    layout.draw();
  },
  message: ({ chat, message }) => chats.get(chat).show(message),
  deleted: ({ chat, id }) => chats.get(chat).remove(id),
  toast: (toast) => (chats.get(toast.chat) ?? layout.current).toast(toast),
  open({ chat, user }) {
    memory.set("actor", user);
    drawPeople();
    layout.open(chats.get(chat));
  },
};

function connect() {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onopen = () => {
    stopped.hidden = true;
    chats.clear();
    for (const id of ["#chats", "#tabs"]) document.querySelector(id).replaceChildren();
  };
  socket.onmessage = ({ data }) => {
    const change = JSON.parse(data);
    handlers[change.event](change);
  };
  socket.onclose = () => {
    stopped.hidden = false;
    setTimeout(connect, RECONNECT_MILLISECONDS);
  };
}

connect();
