// One chat: its messages, its toast, its command menu and its composer.

import { element, find, fromTemplate } from "./dom.js";
import { drawMessage } from "./message.js";
import { words } from "./words.js";

/** @import { Memory } from "./memory.js" */
/** @import { Act, Chat, Command, Message, Order, Toast } from "./protocol.js" */
/** @import { Sheet } from "./sheet.js" */

const TOAST_MILLISECONDS = 2500;

export class ChatView {
  /** @type {Map<number, HTMLElement>} */
  #messages = new Map();
  /** @type {number | undefined} */
  #replyTo;
  /** @type {number | undefined} */
  #toastTimer;
  /** @type {Sheet | undefined} */
  #sheet;
  #titleField;
  #waitingSign;

  /**
   * @param {Chat} description
   * @param {{act: (chat: ChatView, order: Order) => boolean, memory: Memory, waitingSign: string}} page
   */
  constructor({ id, isPrivate, title }, { act, memory, waitingSign }) {
    this.id = id;
    this.isPrivate = isPrivate;
    this.title = title;
    this.isWaiting = false;
    this.#waitingSign = waitingSign;
    /** @type {Act} */
    this.act = (order) => act(this, order);
    this.node = fromTemplate("chat");
    this.node.classList.add(isPrivate ? "private" : "group");
    this.tab = element("button", isPrivate ? "tab private" : "tab group");
    this.part("about").textContent = isPrivate ? words.in_private : words.in_group;

    const draft = find(this.node, ".draft", HTMLInputElement);
    const keepDraft = () => memory.set(`draft ${id}`, draft.value);
    draft.value = memory.get(`draft ${id}`) ?? "";
    draft.oninput = keepDraft;
    find(this.node, "form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      if (!draft.value.trim() || !this.act({ do: "say", text: draft.value, replyTo: this.#replyTo })) return;
      this.#toggleReply(this.#replyTo);
      draft.value = "";
      keepDraft();
      this.part("scroller").scrollTop = 0;
    };
    this.part("commands").onclick = () => (this.part("menu").hidden = !this.part("menu").hidden);
    this.part("menu-button").onclick = () => this.act({ do: "menu" });
    this.part("toast").onclick = () => (this.part("toast").hidden = true);
    this.#titleField = find(this.node, ".title", HTMLInputElement);
    this.#titleField.readOnly = !isPrivate;
    this.#titleField.onchange = () => this.act({ do: "rename", name: this.#titleField.value });
  }

  /** @param {string} name */
  part(name) {
    return find(this.node, `.${name}`, HTMLElement);
  }

  /** @param {Chat} description */
  describe({ title, menu, menuButton, botDescription }) {
    Object.assign(this.part("menu-button"), { textContent: menuButton, hidden: !menuButton });
    this.part("advice").textContent = this.isPrivate ? botDescription : words.advice;
    this.title = this.#titleField.value = title;
    this.tab.replaceChildren(element("bdi", "", title));
    this.node.ariaLabel = title;
    this.part("menu").replaceChildren(...menu.map((entry) => this.#menuEntry(entry)));
  }

  /** @param {Message} message */
  show(message) {
    const node = drawMessage(message, { showSender: !this.isPrivate, act: this.act });
    const reply = Object.assign(element("button", "reply", "↩\ufe0e"), { ariaLabel: words.reply });
    reply.onclick = () => this.#toggleReply(message.id);
    find(node, ".bubble", HTMLElement).append(reply);
    node.classList.toggle("replied", message.id === this.#replyTo);
    const old = this.#messages.get(message.id);
    if (old) old.replaceWith(node);
    else this.part("messages").append(node);
    this.#messages.set(message.id, node);
    this.#markIfWaiting();
  }

  /** @param {number | undefined} messageId */
  #toggleReply(messageId) {
    this.#replyTo = messageId === this.#replyTo ? undefined : messageId;
    for (const [id, node] of this.#messages) node.classList.toggle("replied", id === this.#replyTo);
    if (this.#replyTo) this.part("draft").focus();
  }

  /** @param {number} messageId */
  remove(messageId) {
    this.#messages.get(messageId)?.remove();
    this.#messages.delete(messageId);
    this.#markIfWaiting();
  }

  /** @param {Toast} toast */
  toast({ text, alert }) {
    this.node.querySelectorAll(".busy").forEach((button) => button.classList.remove("busy"));
    if (!text) return;
    const toast = Object.assign(this.part("toast"), { textContent: text, hidden: false });
    toast.classList.toggle("alert", Boolean(alert));
    clearTimeout(this.#toastTimer);
    if (!alert) this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MILLISECONDS);
  }

  /** @param {boolean} isInView */
  setInView(isInView) {
    this.node.hidden = !isInView;
    this.#sheet?.setChatInView(isInView);
  }

  /** @param {Sheet} sheet */
  openSheet(sheet) {
    this.closeSheet();
    this.#sheet = sheet;
    this.node.append(sheet.node);
    sheet.setChatInView(!this.node.hidden);
  }

  closeSheet() {
    this.#sheet?.close();
    this.#sheet = undefined;
  }

  #markIfWaiting() {
    this.isWaiting = [...this.node.querySelectorAll(".key")].some(
      (key) => key.matches(".primary") || key.textContent.includes(this.#waitingSign),
    );
    for (const node of [this.node, this.tab]) node.classList.toggle("waiting", this.isWaiting);
    this.tab.title = this.isWaiting ? words.waiting : "";
  }

  /** @param {Command} command */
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
