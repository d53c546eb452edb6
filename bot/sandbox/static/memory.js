// What only this page knows (drafts, the chats in view, who acts in the group) outlives a reload.

/**
 * @typedef {{actor: number, used: number[], placed: number[], isDark: boolean,
 *   [draft: `draft ${number}`]: string}} Kept
 */

export class Memory {
  /** Which start of the emulator this is: an earlier one's ids mean nothing now. */
  run = 0;

  /**
   * @template {keyof Kept} Key
   * @param {Key} key
   * @returns {Kept[Key] | null}
   */
  get(key) {
    return JSON.parse(sessionStorage.getItem(`${this.run} ${key}`) ?? "null");
  }

  /**
   * @template {keyof Kept} Key
   * @param {Key} key
   * @param {Kept[Key]} value
   */
  set(key, value) {
    sessionStorage.setItem(`${this.run} ${key}`, JSON.stringify(value));
  }
}
