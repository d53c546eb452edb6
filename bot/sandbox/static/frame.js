// A Mini App's frame, and the events that pass between it and Telegram's client.

const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };

/**
 * What the frame needs of whatever shows it.
 * @typedef {object} Host
 * @property {Record<string, string>} theme
 * @property {boolean} isExpanded
 * @property {boolean} isVisible
 * @property {() => void} expand
 * @property {() => void} close
 */

export class AppFrame {
  #node;
  #origin;
  #host;
  #closing = new AbortController();
  #sizes = new ResizeObserver(() => this.#sendViewport());
  // Until the app arrives, the frame holds a blank page of another origin.
  #hasArrived = false;
  #wasVisible = true;

  /**
   * @param {HTMLIFrameElement} node
   * @param {string} url
   * @param {Host} host
   */
  constructor(node, url, host) {
    this.#node = node;
    this.#origin = new URL(url).origin;
    this.#host = host;
    addEventListener("message", (event) => this.#receive(event), { signal: this.#closing.signal });
    this.#sizes.observe(node);
    node.onload = () => {
      this.#hasArrived = this.#wasVisible = true; // as a page that has just loaded assumes
      this.sendVisibility();
    };
    node.src = url;
  }

  close() {
    this.#closing.abort();
    this.#sizes.disconnect();
  }

  sendTheme() {
    this.#send("theme_changed", { theme_params: this.#host.theme });
  }

  /** Tells the app whether it is visible, but only when that has changed. */
  sendVisibility() {
    if (this.#host.isVisible === this.#wasVisible) return;
    this.#wasVisible = this.#host.isVisible;
    this.#send("visibility_changed", { is_visible: this.#wasVisible });
  }

  #sendViewport() {
    const { clientHeight: height, clientWidth: width } = this.#node;
    if (height === 0) return; // its chat is out of view, and it is measured again on its return
    this.#send("viewport_changed", { height, width, is_expanded: this.#host.isExpanded, is_state_stable: true });
  }

  /**
   * @param {string} eventType
   * @param {object} eventData
   */
  #send(eventType, eventData) {
    if (this.#hasArrived) this.#node.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), this.#origin);
  }

  /** @param {MessageEvent<unknown>} event */
  #receive({ source, origin, data }) {
    if (source !== this.#node.contentWindow || origin !== this.#origin) return;
    this.#hasArrived = true;
    switch (eventTypeOf(data)) {
      case "web_app_request_theme":
        return this.sendTheme();
      case "web_app_request_viewport":
        return this.#sendViewport();
      case "web_app_request_safe_area":
        return this.#send("safe_area_changed", NO_INSETS);
      case "web_app_request_content_safe_area":
        return this.#send("content_safe_area_changed", NO_INSETS);
      case "web_app_expand":
        return this.#host.expand();
      case "web_app_close":
        return this.#host.close();
    }
  }
}

/**
 * Telegram ignores whatever is not JSON text.
 * @param {unknown} data
 * @returns {unknown}
 */
function eventTypeOf(data) {
  try {
    return typeof data === "string" ? JSON.parse(data).eventType : undefined;
  } catch {
    return undefined;
  }
}
