// Signs in on the first socket while the other scripts are still coming, so that the first view comes with them.

import { read } from "./address.js";

export const [VERSION] = import.meta.url.split("/").slice(-2);
export const launchData = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") ?? "";

export const address = () => read(location.search, new URLSearchParams(launchData).get("start_param"));

/** @param {boolean} isVisible */
export const hello = (isVisible) => ({
  launch: launchData,
  version: VERSION,
  is_visible: isVisible,
  ...address().hello,
});

const socket = /** @type {{firstSocket: WebSocket}} */ (/** @type {unknown} */ (window)).firstSocket;

/** @type {import("./connection.js").Early} */
export const early = { socket, messages: [] };

// The page is not in view until it can draw, so the chat is not held back for it, and no clock starts.
socket.onopen = () => socket.send(JSON.stringify(hello(false)));
socket.onmessage = (/** @type {MessageEvent} */ { data }) => early.messages.push(data);
if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(hello(false)));
