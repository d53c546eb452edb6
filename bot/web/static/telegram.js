// Speaks to the Telegram app directly. Its own script is served from a host that Iran filters.

import { launchData } from "./sign-in.js";

/** @typedef {Record<string, string | number | undefined>} Theme */
/** @typedef {{top?: number, right?: number, bottom?: number, left?: number}} Insets */
/** @typedef {Insets & {theme_params?: Theme, height?: number, is_visible?: boolean}} Data */
/** @typedef {{isShort: boolean, isWide: boolean}} Size */
/** @typedef {(name: string, data?: Data | null) => void} Receive */
/**
 * @typedef {object} Host
 * @property {{postEvent(name: string, data: string): void}} [TelegramWebviewProxy]
 * @property {{receiveEvent: Receive}} TelegramGameProxy
 * @property {{WebView: {receiveEvent: Receive}}} Telegram
 * @property {Parameters<Receive>[]} earlyEvents  Those that came before this script did.
 */

const launch = new URLSearchParams(location.hash.slice(1));
const host = /** @type {Host} */ (/** @type {unknown} */ (window));
const root = document.documentElement;
const SIDES = /** @type {const} */ (["top", "right", "bottom", "left"]);
// A page is short if its height in pixels, less ten lines of text, is below this.
const SHORT_BELOW = 380;
const WIDE_FROM = 620; // pixels, in which a hand lies in one row
const BARS = { light: "#07393f", dark: "#0a1424" }; // as --floor is in page.css

/** @type {Record<string, Insets>} The device's and Telegram's own, which add up. */
const insets = {};
let heightInView = Infinity;
let isMinimised = false;

let mayWrite = Boolean(parsed(new URLSearchParams(launchData).get("user"))?.allows_write_to_pm);

export const isVisible = () => !isMinimised && document.visibilityState === "visible";

/** @param {{onVisibility: () => void, onBack: () => void, onSize: (size: Size) => void}} listener */
export function start({ onVisibility, onBack, onSize }) {
  const measure = () => onSize(fitToView());

  /** @type {Receive} */
  function receiveEvent(name, given) {
    const data = given ?? {};
    if (name === "theme_changed") setTheme(data.theme_params ?? {});
    if (name === "viewport_changed" && data.height) heightInView = data.height;
    if (name.endsWith("safe_area_changed")) insets[name] = data;
    if (name === "back_button_pressed") onBack();
    if (name === "visibility_changed") {
      isMinimised = !data.is_visible;
      onVisibility();
    }
    measure();
  }

  host.Telegram.WebView.receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    const event = source === parent ? parsed(data) : null;
    if (event?.eventType) receiveEvent(event.eventType, event.eventData);
  });
  document.addEventListener("visibilitychange", onVisibility);
  addEventListener("resize", () => {
    measure();
    post("web_app_request_viewport"); // Telegram Web does not say when only its frame has changed
  });
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(lineOfText());

  setTheme(parsed(launch.get("tgWebAppThemeParams")) ?? {});
  measure();
  for (const event of host.earlyEvents) receiveEvent(...event);
  showBackButton(false); // Android keeps it through a reload
  for (const wish of ["theme", "viewport", "safe_area", "content_safe_area"]) {
    post(`web_app_request_${wish}`);
  }
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_ready");
}

export const expand = () => post("web_app_expand");

/**
 * Shows or hides Telegram's back button. While it shows, Android's Back key goes to the page and does not close it.
 * @param {boolean} isShown
 */
export const showBackButton = (isShown) => post("web_app_setup_back_button", { is_visible: isShown });

/** Asks once for leave to write to someone who has never opened the bot's chat, so that it can ring them. */
export function askToWrite() {
  if (!mayWrite) post("web_app_request_write_access");
  mayWrite = true;
}

/**
 * Opens Telegram's own list of chats, to send a link to one.
 * @param {string} url
 * @param {string} text
 */
export const share = (url, text) =>
  post("web_app_open_tg_link", {
    path_full: `/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`,
  });

/** @typedef {"light" | "soft" | "medium" | "rigid" | "heavy" | "success" | "error" | "selection"} Haptic */

/** @param {Haptic} kind */
export function vibrate(kind) {
  const isNews = kind === "success" || kind === "error";
  const feedback = isNews ? { type: "notification", notification_type: kind } : { type: "impact", impact_style: kind };
  post("web_app_trigger_haptic_feedback", kind === "selection" ? { type: "selection_change" } : feedback);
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
  const ground = channels(theme.bg_color);
  const isDark = ground ? Math.max(...ground) < 128 : matchMedia("(prefers-color-scheme: dark)").matches;
  const name = isDark ? "dark" : "light";
  root.dataset.theme = name;
  for (const bar of ["header", "background", "bottom_bar"]) post(`web_app_set_${bar}_color`, { color: BARS[name] });
}

/**
 * Android may give a colour as a signed ARGB integer, where the other apps give #rrggbb.
 * @param {string | number | undefined} colour
 */
function channels(colour) {
  const value = String(colour).startsWith("#") ? parseInt(String(colour).slice(1), 16) : Number(colour);
  return Number.isInteger(value) ? [16, 8, 0].map((shift) => (value >> shift) & 255) : undefined;
}

/** Measures the visible area. At half height, Telegram keeps the window full size and reports how much shows. */
function fitToView() {
  const [top, right, bottom, left] = SIDES.map((side) =>
    Object.values(insets).reduce((sum, each) => sum + (each[side] ?? 0), 0),
  );
  const [height, width] = [Math.min(heightInView, innerHeight) - top - bottom, innerWidth - left - right];
  for (const [name, pixels] of Object.entries({ top, left, height, width })) {
    root.style.setProperty(`--${name}`, `${pixels}px`);
  }
  // A phone can scale its text and leave all else as it is, so no media query can tell what fits.
  const spare = height - 10 * lineOfText().offsetHeight;
  root.classList.toggle("short", spare < SHORT_BELOW);
  return { isShort: spare < SHORT_BELOW, isWide: width >= WIDE_FROM };
}

const lineOfText = () => /** @type {HTMLElement} */ (document.querySelector("#line-of-text"));

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}
