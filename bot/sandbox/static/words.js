// The page has no words of its own: the server hands them in.

/** @import { Setup } from "./protocol.js" */

/** @type {Record<string, string>} */
export const words = {};

const ATTRIBUTES = { label: "aria-label", placeholder: "placeholder", title: "title", ok: "data-ok" };

/** @param {Setup} setup */
export function setLanguage({ language, is_right_to_left: isRightToLeft, wording }) {
  Object.assign(words, wording);
  Object.assign(document.documentElement, { lang: language, dir: isRightToLeft ? "rtl" : "ltr" });
  fill(document);
  for (const template of document.querySelectorAll("template")) fill(template.content);
}

/**
 * In index.html, data-word names an element's text, and data-word-label and its like an attribute.
 * @param {ParentNode} root
 */
function fill(root) {
  for (const node of root.querySelectorAll("[data-word]")) {
    node.textContent = words[node.getAttribute("data-word") ?? ""];
  }
  for (const [kind, attribute] of Object.entries(ATTRIBUTES)) {
    for (const node of root.querySelectorAll(`[data-word-${kind}]`)) {
      node.setAttribute(attribute, words[node.getAttribute(`data-word-${kind}`) ?? ""]);
    }
  }
}
