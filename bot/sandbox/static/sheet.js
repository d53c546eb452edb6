// The sheet in which a Mini App lies over a chat, and the bar that moves it.

import { find, fromTemplate } from "./dom.js";
import { AppFrame } from "./frame.js";
import { words } from "./words.js";

/** @import { Launch } from "./protocol.js" */

export class Sheet {
  node = fromTemplate("sheet");
  #frame;
  #themes;
  #isDark;
  #isMinimised = false;
  #isChatInView = true;

  /** @param {Launch} launch */
  constructor({ url, person, isCompact, isDark, themes }) {
    this.isExpanded = !isCompact;
    this.#themes = themes;
    this.#isDark = isDark;
    this.#frame = new AppFrame(find(this.node, "iframe", HTMLIFrameElement), url, this);
    this.#part("person").textContent = person;
    this.#part("size").onclick = () => {
      this.isExpanded = !this.isExpanded;
      this.#draw();
    };
    this.#part("theme").onclick = () => {
      this.#isDark = !this.#isDark;
      this.#draw();
      this.#frame.sendTheme();
    };
    this.#part("hide").onclick = () => {
      this.#isMinimised = !this.#isMinimised;
      this.#draw();
      this.#frame.sendVisibility();
    };
    this.#part("close").onclick = () => this.close();
    this.#draw();
  }

  get theme() {
    return this.#isDark ? this.#themes.dark : this.#themes.light;
  }

  get isVisible() {
    return this.#isChatInView && !this.#isMinimised;
  }

  /** @param {boolean} isInView */
  setChatInView(isInView) {
    this.#isChatInView = isInView;
    this.#frame.sendVisibility();
  }

  expand() {
    this.isExpanded = true;
    this.#draw();
  }

  close() {
    this.#frame.close();
    this.node.remove();
  }

  #draw() {
    this.node.classList.toggle("compact", !this.isExpanded);
    this.node.classList.toggle("minimised", this.#isMinimised);
    this.node.style.color = this.theme.text_color;
    this.node.style.background = this.theme.bg_color;
    this.#part("size").hidden = this.#isMinimised;
    this.#part("theme").ariaPressed = String(this.#isDark);
    const hide = this.#part("hide");
    hide.title = hide.ariaLabel = this.#isMinimised ? words.app_restore : words.app_hide;
  }

  /** @param {string} name */
  #part(name) {
    return find(this.node, `.sheet-${name}`, HTMLElement);
  }
}
