// The page has no words of its own: the server hands them in.

export const words = {};

const ATTRIBUTES = { label: "aria-label", placeholder: "placeholder", ok: "data-ok" };

export function setLanguage({ language, is_right_to_left: isRightToLeft, wording }) {
  Object.assign(words, wording);
  Object.assign(document.documentElement, { lang: language, dir: isRightToLeft ? "rtl" : "ltr" });
  fill(document);
  fill(document.querySelector("#chat").content);
}

// In index.html, data-word names an element's text, and data-word-label and its like an attribute.
function fill(root) {
  for (const node of root.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word];
  for (const [kind, attribute] of Object.entries(ATTRIBUTES)) {
    for (const node of root.querySelectorAll(`[data-word-${kind}]`)) {
      node.setAttribute(attribute, words[node.getAttribute(`data-word-${kind}`)]);
    }
  }
}
