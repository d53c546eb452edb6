// Keeps the page in step with the emulator, which holds every chat and pushes every change.

import { ChatView } from "./chat.js";
import { element } from "./message.js";

const RECONNECT_MILLISECONDS = 1000;

const chats = new Map();
const advice = document.querySelector("#advice");
let socket;
let run;

// What only this page knows (drafts, the open tab, who acts in the group) outlives a reload.
const memory = {
  get: (key) => JSON.parse(sessionStorage.getItem(`${run} ${key}`)),
  set: (key, value) => sessionStorage.setItem(`${run} ${key}`, JSON.stringify(value)),
};

const phones = () => [...chats.values()].filter((chat) => chat.isPrivate);
const group = () => [...chats.values()].find((chat) => !chat.isPrivate);
const actor = () => memory.get("actor") ?? phones()[0].id;

function act(chat, order) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ ...order, chat: chat.id, user: chat.isPrivate ? chat.id : actor() }));
  return true;
}

function open(chat) {
  memory.set("open", chat.id);
  if (chat.isPrivate) memory.set("phone", chat.id);
  const phone = memory.get("phone") ?? phones()[0].id;
  for (const each of chats.values()) {
    for (const node of [each.node, each.tab]) {
      node.classList.toggle("open", each === chat);
      node.classList.toggle("in-hand", each.id === phone);
    }
  }
}

function drawPeople() {
  const choices = phones().map((phone) => {
    const choice = element("button", "", phone.title);
    choice.ariaPressed = phone.id === actor();
    choice.onclick = () => {
      memory.set("actor", phone.id);
      drawPeople();
    };
    return choice;
  });
  const people = group().part("people");
  people.replaceChildren(element("span", "", "As"), ...choices);
  people.hidden = false;
}

function addChat(description, opening) {
  const draft = `draft ${description.id}`;
  if (!description.isPrivate && memory.get(draft) === null) memory.set(draft, opening.text);
  const chat = new ChatView(description, { act, memory });
  chat.tab.onclick = () => open(chat);
  chats.set(chat.id, chat);
  const where = chat.isPrivate ? "append" : "prepend";
  document.querySelector("#chats")[where](chat.node);
  document.querySelector("#tabs")[where](chat.tab);
}

const handlers = {
  world(world) {
    run = world.run;
    document.title = document.querySelector("h1").textContent = `${world.bot} sandbox`;
    advice.textContent = world.opening.advice;
    for (const description of world.chats) {
      if (!chats.has(description.id)) addChat(description, world.opening);
      chats.get(description.id).describe(description, world.bot);
    }
    drawPeople();
    open(chats.get(memory.get("open")) ?? group());
  },
  message: ({ chat, message }) => chats.get(chat).show(message),
  deleted: ({ chat, id }) => chats.get(chat).remove(id),
  toast: (toast) => chats.get(toast.chat ?? memory.get("open")).toast(toast),
  open({ chat, user }) {
    memory.set("actor", user);
    drawPeople();
    open(chats.get(chat));
  },
};

function connect() {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onopen = () => {
    chats.clear();
    for (const id of ["#chats", "#tabs"]) document.querySelector(id).replaceChildren();
  };
  socket.onmessage = ({ data }) => {
    const change = JSON.parse(data);
    handlers[change.event](change);
  };
  socket.onclose = () => {
    advice.textContent = "The sandbox has stopped. This page will go on when it starts again.";
    setTimeout(connect, RECONNECT_MILLISECONDS);
  };
}

connect();
