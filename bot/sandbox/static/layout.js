// Which chats are in view: the group and as many phones as fit, or on a narrow screen one chat.

/** @import { ChatView } from "./chat.js" */
/** @import { Memory } from "./memory.js" */

// These are the least widths that fit one to four phones beside the group. style.css repeats the first width.
const WIDTHS = [760, 1000, 1300, 1400].map((width) => matchMedia(`(min-width: ${width}px)`));

export class Layout {
  #chats;
  #memory;

  /**
   * @param {Map<number, ChatView>} chats
   * @param {Memory} memory
   */
  constructor(chats, memory) {
    this.#chats = chats;
    this.#memory = memory;
    for (const width of WIDTHS) width.onchange = () => this.draw();
  }

  get group() {
    return [...this.#chats.values()].filter((chat) => !chat.isPrivate)[0];
  }

  get phones() {
    return [...this.#chats.values()].filter((chat) => chat.isPrivate);
  }

  /** The chat that was used last. */
  get current() {
    return this.#recall("used").at(-1) ?? this.group;
  }

  /** @param {ChatView} chat */
  open(chat) {
    this.#keep("used", [...this.#recall("used").filter((other) => other !== chat), chat]);
    this.draw();
  }

  draw() {
    const room = WIDTHS.filter((width) => width.matches).length;
    const shown = room > 0 ? [this.group, ...this.#placePhones(room)] : [this.current];
    for (const chat of this.#chats.values()) {
      chat.setInView(shown.includes(chat));
      chat.node.style.order = String(shown.indexOf(chat));
      chat.tab.ariaPressed = String(shown.includes(chat));
    }
  }

  /**
   * A phone that comes into view takes another's place, so that the rest stay where they are.
   * @param {number} room
   */
  #placePhones(room) {
    const placed = [...new Set([...this.#recall("placed"), ...this.phones])].slice(0, room);
    const wanted = this.#recall("used").findLast((chat) => chat.isPrivate);
    if (wanted && !placed.includes(wanted)) placed[placed.indexOf(this.#leastNeeded(placed))] = wanted;
    this.#keep("placed", placed);
    return placed;
  }

  /** @param {ChatView[]} phones */
  #leastNeeded(phones) {
    const used = this.#recall("used");
    return phones.toSorted((a, b) => Number(a.isWaiting) - Number(b.isWaiting) || used.indexOf(a) - used.indexOf(b))[0];
  }

  /** @param {"used" | "placed"} list */
  #recall(list) {
    return (this.#memory.get(list) ?? []).flatMap((id) => this.#chats.get(id) ?? []);
  }

  /**
   * @param {"used" | "placed"} list
   * @param {ChatView[]} chats
   */
  #keep(list, chats) {
    this.#memory.set(
      list,
      chats.map((chat) => chat.id),
    );
  }
}
