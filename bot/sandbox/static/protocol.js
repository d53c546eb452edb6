// The shapes of what page.py and the page send each other. Only the type checker reads this.

/**
 * @typedef {object} Setup
 * @property {string} language
 * @property {boolean} is_right_to_left
 * @property {Record<string, string>} wording
 * @property {string} draft
 * @property {string} waiting_sign
 */

/**
 * @typedef {{command: string, description: string}} Command
 * @typedef {{id: number, title: string, isPrivate: boolean, menu: Command[], menuButton: string, botDescription: string}} Chat
 * @typedef {{start: number, is_expandable: boolean}} Quote
 * @typedef {{text: string, styles: string[], href: string | null, quote: Quote | null}} Run
 * @typedef {{text: string, style?: string, url?: string, callback_data?: string, web_app?: {url: string}}} Button
 * @typedef {{chat?: number, text?: string | null, alert?: boolean}} Toast
 */

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {string} sender
 * @property {boolean} isBot
 * @property {Run[]} runs
 * @property {Button[][]} keyboard
 * @property {string | null} photo
 * @property {boolean} rang
 */

/**
 * @typedef {object} Launch
 * @property {string} url
 * @property {string} person
 * @property {boolean} isCompact
 * @property {boolean} isDark
 * @property {Record<"light" | "dark", Record<string, string>>} themes
 */

/**
 * What the emulator pushes.
 * @typedef {{event: "world", run: number, chats: Chat[], setup: Setup}
 *   | {event: "message", chat: number, message: Message}
 *   | {event: "deleted", chat: number, id: number}
 *   | {event: "toast"} & Toast
 *   | {event: "launch", chat: number} & Launch
 *   | {event: "open", chat: number, user: number}} Change
 */

/**
 * What a person does in a chat.
 * @typedef {{do: "say", text: string, replyTo?: number}
 *   | {do: "rename", name: string}
 *   | {do: "tap", message: number, data?: string}
 *   | {do: "launch", message: number, url: string}
 *   | {do: "menu"}
 *   | {do: "follow", url: string}} Order
 */

/** @typedef {(order: Order) => boolean} Act False if the emulator is out of reach. */

export {};
