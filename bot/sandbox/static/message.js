// Draws one message. All text goes in as text nodes, so nothing that people type becomes markup.

import { words } from "./words.js";

const TAPPABLE = /((?<![\w/])\/[a-z]\w*(?:@\w+)?|https:\/\/[^\s\u200e\u200f]+)/i;

export function element(tag, className, text) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  if (text !== undefined) node.textContent = text;
  return node;
}

export function drawMessage(message, { showSender, act }) {
  const bubble = element("div", "bubble");
  if (showSender) bubble.append(element("bdi", "sender", message.sender));
  if (message.photo) {
    bubble.append(Object.assign(element("img"), { src: message.photo, alt: words.photo }));
  }
  bubble.append(...drawText(message.runs, act));
  if (message.rang) {
    bubble.append(Object.assign(element("span", "rang", "🔔"), { title: words.rang }));
  }
  const node = element("article", message.isBot ? "message bot" : "message person");
  node.append(bubble, ...message.keyboard.map((row) => drawRow(row, message, act)));
  return node;
}

function drawText(runs, act) {
  const blocks = [];
  let above;
  for (const { quote, runs: pieces } of splitIntoLines(runs)) {
    // As in Telegram, each line takes its direction from its own first strong character.
    const line = Object.assign(element("div", "line"), { dir: "auto" });
    line.append(...pieces.map((run) => drawRun(run, act)));
    if (quote && quote.start !== above?.start) blocks.push(drawQuote(quote));
    if (quote) blocks.at(-1).firstChild.append(line);
    else blocks.push(line);
    above = quote;
  }
  return blocks;
}

// A quote is a block, so it also ends a line that it starts or stops in the middle of.
function splitIntoLines(runs) {
  const lines = [{ runs: [] }];
  for (const run of runs) {
    const { quote } = run;
    run.text.split("\n").forEach((text, index) => {
      const last = lines.at(-1);
      const crossesEdge = text && last.runs.length > 0 && last.quote?.start !== quote?.start;
      if (index > 0 || crossesEdge) lines.push({ quote, runs: [] });
      if (!text) return;
      lines.at(-1).quote = quote;
      lines.at(-1).runs.push({ ...run, text });
    });
  }
  return lines;
}

function drawQuote({ is_expandable: isExpandable }) {
  const quote = element("blockquote", isExpandable ? "quote folded" : "quote");
  quote.append(element("div", "lines"));
  if (isExpandable) {
    // It needs no handler of its own: its clicks, from the keyboard too, reach the quote.
    const arrow = Object.assign(element("button", "arrow"), { ariaExpanded: false });
    arrow.ariaLabel = words.whole_quote;
    quote.append(arrow);
    quote.onclick = ({ target }) => {
      if (!target.closest(".link")) arrow.ariaExpanded = !quote.classList.toggle("folded");
    };
  }
  return quote;
}

function drawRun({ text, styles, href }, act) {
  const span = element("span", styles.join(" "));
  if (href) {
    span.textContent = text;
    span.onclick = () => act({ do: "follow", url: href });
    return span;
  }
  text.split(TAPPABLE).forEach((piece, index) => {
    if (index % 2 === 0) return span.append(piece);
    const order = piece.startsWith("/") ? { do: "say", text: piece } : { do: "follow", url: piece };
    span.append(Object.assign(element("a", "link", piece), { onclick: () => act(order) }));
  });
  return span;
}

function drawRow(buttons, message, act) {
  const row = element("div", "row");
  for (const { text, url, style, callback_data: data } of buttons) {
    const button = element("button", ["key", style, url && "url"].filter(Boolean).join(" "), text);
    button.dir = "auto";
    button.onclick = () => {
      if (url) return act({ do: "follow", url });
      button.classList.add("busy");
      act({ do: "tap", message: message.id, data });
    };
    row.append(button);
  }
  return row;
}
