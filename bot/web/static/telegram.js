// Speaks to the Telegram app directly. Its own script is served from a host that Iran filters.

/** @typedef {Record<string, string | undefined>} Theme */
/** @typedef {{theme_params?: Theme, height?: number, is_visible?: boolean, top?: number, bottom?: number}} Data */

const launch = new URLSearchParams(location.hash.slice(1));
const host = /** @type {{TelegramWebviewProxy?: {postEvent(name: string, data: string): void}}} */ (
  /** @type {unknown} */ (window)
);
const root = document.documentElement;
const COLOURS = ["bg_color", "text_color", "hint_color", "button_color", "button_text_color"];

let isMinimised = false;

export const launchData = launch.get("tgWebAppData") ?? "";

export const isVisible = () => !isMinimised && document.visibilityState === "visible";

/** @param {() => void} onVisibility */
export function start(onVisibility) {
  /**
   * @param {string} name
   * @param {Data} [data]
   */
  function receiveEvent(name, data = {}) {
    if (name === "theme_changed") setTheme(data.theme_params ?? {});
    if (name === "viewport_changed" && data.height) setLength("height", data.height);
    if (name === "safe_area_changed") setLength("safe-bottom", data.bottom);
    if (name === "content_safe_area_changed") setLength("safe-top", data.top);
    if (name === "visibility_changed") {
      isMinimised = !data.is_visible;
      onVisibility();
    }
  }

  Object.assign(window, { Telegram: { WebView: { receiveEvent } }, TelegramGameProxy: { receiveEvent } });
  addEventListener("message", ({ source, data }) => {
    const event = source === parent ? parsed(data) : null;
    if (event?.eventType) receiveEvent(event.eventType, event.eventData ?? {});
  });
  document.addEventListener("visibilitychange", onVisibility);

  setTheme(parsed(launch.get("tgWebAppThemeParams")) ?? {});
  for (const wish of ["theme", "viewport", "safe_area", "content_safe_area"]) {
    post(`web_app_request_${wish}`);
  }
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_ready");
}

/** @param {"light" | "heavy" | "success" | "warning" | "error"} kind */
export function vibrate(kind) {
  const isImpact = kind === "light" || kind === "heavy";
  post(
    "web_app_trigger_haptic_feedback",
    isImpact ? { type: "impact", impact_style: kind } : { type: "notification", notification_type: kind },
  );
}

/**
 * Nothing that is sent is a secret, and the page's policy says who may frame it.
 * @param {string} eventType
 * @param {object} [eventData]
 */
function post(eventType, eventData = {}) {
  if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/** @param {Theme} theme */
function setTheme(theme) {
  for (const name of COLOURS) root.style.setProperty(`--${name}`, theme[name] ?? null);
  const channels = theme.bg_color?.match(/[0-9a-f]{2}/gi)?.map((hex) => parseInt(hex, 16));
  const isDark = channels ? Math.max(...channels) < 128 : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "dark" : "light";
}

/**
 * @param {string} name
 * @param {number} [pixels]
 */
function setLength(name, pixels = 0) {
  root.style.setProperty(`--${name}`, `${pixels}px`);
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}
