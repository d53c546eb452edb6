// The page's address names its view and the reader's place in it, for a reload and for coming back after a drop.

/** @import {Hello} from "messages" */
/** @import {View} from "./guess.js" */
/** @import {Bookmark} from "./state.js" */

const ROUND = /^(\d{1,15})_([0-9a-f]{32})?_([1-9]\d{0,2})_(1[0-3]|\d)$/;

/**
 * Returns the same text for as long as the page shows the same table, home or round.
 * @param {View | undefined} view
 */
export function nameOf(view) {
  if (view?.type !== "replay") return view?.type === "table" ? `table ${view.id}` : view?.type;
  return `replay ${view.table} ${view.round} ${view.isPar}`;
}

/**
 * @param {View} view
 * @param {Bookmark} bookmark
 */
export function addressOf(view, { trick = 0, step }) {
  if (view.type !== "replay") return view.type === "home" ? "?tables" : `?table=${view.id}`;
  const round = `replay=${view.table}_${view.key}_${view.round}_${trick}`;
  const parts = [view.cameFrom ? `table=${view.cameFrom}` : "tables", round, view.isPar && "par"];
  return `?${[...parts, step !== undefined && `step=${step}`].filter(Boolean).join("&")}`;
}

/**
 * Reads an address. The link that opened the page counts only until the address names a view.
 * @param {string} search
 * @param {string | null} link
 * @returns {{hello: Pick<Hello, "table" | "is_home" | "replay">, bookmark: Bookmark}}
 */
export function read(search, link) {
  const query = new URLSearchParams(search);
  const table = Number(query.get("table")) || null;
  const named = query.get("replay") ?? (query.has("tables") || table ? "" : link);
  const [, id, key = "", round, trick] = ROUND.exec(named ?? "") ?? [];
  const intent = query.has("par") ? { do: "offer", offer: "par" } : { do: "look", round: Number(round) };
  const replay = id ? { id: 0, key, table: Number(id), ...intent } : null;
  const step = parseInt(query.get("step") ?? "");
  return {
    hello: { table, is_home: query.has("tables") || Boolean(id && !table), replay },
    bookmark: id ? { trick: Number(trick), ...(Number.isInteger(step) && { step }) } : {},
  };
}
