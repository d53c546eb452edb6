// One chat: its messages, its toast, its command menu and its composer.

import { drawMessage, element } from "./message.js";
import { words } from "./words.js";

const TOAST_MILLISECONDS = 2500;

export class ChatView {
  #messages = new Map();
  #replyTo;
  #toastTimer;
  #waitingSign;

  constructor({ id, isPrivate }, { act, memory, waitingSign }) {
    this.id = id;
    this.isPrivate = isPrivate;
    this.isWaiting = false;
    this.#waitingSign = waitingSign;
    this.act = (order) => act(this, order);
    this.node = document.querySelector("#chat").content.firstElementChild.cloneNode(true);
    this.node.classList.add(isPrivate ? "private" : "group");
    this.tab = element("button", isPrivate ? "tab private" : "tab group");
    this.part("about").textContent = isPrivate ? words.in_private : words.in_group;
    this.part("advice").hidden = isPrivate;

    const draft = this.part("draft");
    draft.value = memory.get(`draft ${id}`) ?? "";
    draft.oninput = () => memory.set(`draft ${id}`, draft.value);
    this.node.querySelector("form").onsubmit = (event) => {
      event.preventDefault();
      if (!draft.value.trim() || !this.act({ do: "say", text: draft.value, replyTo: this.#replyTo })) return;
      this.#toggleReply(this.#replyTo);
      draft.value = "";
      draft.oninput();
      this.part("scroller").scrollTop = 0;
    };
    this.part("commands").onclick = () => (this.part("menu").hidden = !this.part("menu").hidden);
    this.part("toast").onclick = () => (this.part("toast").hidden = true);
    const title = this.part("title");
    title.readOnly = !isPrivate;
    title.onchange = () => this.act({ do: "rename", name: title.value });
  }

  part(name) {
    return this.node.querySelector(`.${name}`);
  }

  describe({ title, menu }) {
    this.title = this.part("title").value = title;
    this.tab.replaceChildren(element("bdi", "", title));
    this.node.ariaLabel = title;
    this.part("menu").replaceChildren(...menu.map((entry) => this.#menuEntry(entry)));
  }

  show(message) {
    const node = drawMessage(message, { showSender: !this.isPrivate, act: this.act });
    const reply = Object.assign(element("button", "reply", "↩\ufe0e"), { ariaLabel: words.reply });
    reply.onclick = () => this.#toggleReply(message.id);
    node.firstChild.append(reply);
    node.classList.toggle("replied", message.id === this.#replyTo);
    const old = this.#messages.get(message.id);
    if (old) old.replaceWith(node);
    else this.part("messages").append(node);
    this.#messages.set(message.id, node);
    this.#markIfWaiting();
  }

  #toggleReply(messageId) {
    this.#replyTo = messageId === this.#replyTo ? undefined : messageId;
    for (const [id, node] of this.#messages) node.classList.toggle("replied", id === this.#replyTo);
    if (this.#replyTo) this.part("draft").focus();
  }

  remove(messageId) {
    this.#messages.get(messageId)?.remove();
    this.#messages.delete(messageId);
    this.#markIfWaiting();
  }

  toast({ text, alert }) {
    this.node.querySelectorAll(".busy").forEach((button) => button.classList.remove("busy"));
    if (!text) return;
    const toast = Object.assign(this.part("toast"), { textContent: text, hidden: false });
    toast.classList.toggle("alert", Boolean(alert));
    clearTimeout(this.#toastTimer);
    if (!alert) this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MILLISECONDS);
  }

  #markIfWaiting() {
    this.isWaiting = [...this.node.querySelectorAll(".key")].some(
      (key) => key.matches(".primary") || key.textContent.includes(this.#waitingSign),
    );
    for (const node of [this.node, this.tab]) node.classList.toggle("waiting", this.isWaiting);
    this.tab.title = this.isWaiting ? words.waiting : "";
  }

  #menuEntry({ command, description }) {
    const entry = element("button");
    entry.append(element("bdi", "command", `/${command}`), element("bdi", "", description));
    entry.onclick = () => {
      this.part("menu").hidden = true;
      this.act({ do: "say", text: `/${command}` });
    };
    return entry;
  }
}
