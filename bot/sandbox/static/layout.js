// Which chats are in view: the group and as many phones as fit, or on a narrow screen one chat.

// The least width for one, two, three and four phones beside the group. style.css has the first too.
const WIDTHS = [760, 1000, 1300, 1400].map((width) => matchMedia(`(min-width: ${width}px)`));

export class Layout {
  #chats;
  #memory;

  constructor(chats, memory) {
    this.#chats = chats;
    this.#memory = memory;
    for (const width of WIDTHS) width.onchange = () => this.draw();
  }

  /** The chat that was used last. */
  get current() {
    return this.#chats.get(this.#used().at(-1)) ?? this.#group();
  }

  open(chat) {
    this.#memory.set("used", [...this.#used().filter((id) => id !== chat.id), chat.id]);
    this.draw();
  }

  draw() {
    const room = WIDTHS.filter((width) => width.matches).length;
    const shown = room > 0 ? [this.#group(), ...this.#placePhones(room)] : [this.current];
    for (const chat of this.#chats.values()) {
      chat.node.hidden = !shown.includes(chat);
      chat.node.style.order = shown.indexOf(chat);
      chat.tab.ariaPressed = shown.includes(chat);
    }
  }

  // A phone that comes into view takes another's place, so that the rest stay where they are.
  #placePhones(room) {
    const phones = [...this.#chats.values()].filter((chat) => chat.isPrivate);
    const before = (this.#memory.get("placed") ?? []).map((id) => this.#chats.get(id));
    const placed = [...new Set([...before, ...phones])].slice(0, room);
    const wanted = this.#chats.get(this.#used().findLast((id) => this.#chats.get(id).isPrivate));
    if (wanted && !placed.includes(wanted)) placed[placed.indexOf(this.#leastNeeded(placed))] = wanted;
    this.#memory.set("placed", placed.map((phone) => phone.id));
    return placed;
  }

  #leastNeeded(phones) {
    const used = this.#used();
    return phones.toSorted((a, b) => a.isWaiting - b.isWaiting || used.indexOf(a.id) - used.indexOf(b.id))[0];
  }

  #used() {
    return this.#memory.get("used") ?? [];
  }

  #group() {
    return [...this.#chats.values()].find((chat) => !chat.isPrivate);
  }
}
