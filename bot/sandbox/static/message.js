// Draws one message. All text goes in as text nodes, so nothing that people type becomes markup.

import { element } from "./dom.js";
import { words } from "./words.js";

/** @import { Act, Button, Message, Quote, Run } from "./protocol.js" */

const TAPPABLE = /((?<![\w/])\/[a-z]\w*(?:@\w+)?|https:\/\/[^\s\u200e\u200f]+)/i;

/**
 * @param {Message} message
 * @param {{showSender: boolean, act: Act}} options
 */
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

/**
 * @param {Run[]} runs
 * @param {Act} act
 */
function drawText(runs, act) {
  const blocks = [];
  let above;
  for (const { quote, runs: pieces } of splitIntoLines(runs)) {
    // As in Telegram, each line takes its direction from its own first strong character.
    const line = Object.assign(element("div", "line"), { dir: "auto" });
    line.append(...pieces.map((run) => drawRun(run, act)));
    if (quote && quote.start !== above?.start) blocks.push(drawQuote(quote));
    if (quote) blocks[blocks.length - 1].querySelector(".lines")?.append(line);
    else blocks.push(line);
    above = quote;
  }
  return blocks;
}

/**
 * A quote is a block, so it also ends a line that it starts or stops in the middle of.
 * @param {Run[]} runs
 */
function splitIntoLines(runs) {
  /** @type {{quote: Quote | null, runs: Run[]}} */
  let last = { quote: null, runs: [] };
  const lines = [last];
  for (const run of runs) {
    const { quote } = run;
    run.text.split("\n").forEach((text, index) => {
      const crossesEdge = text && last.runs.length > 0 && last.quote?.start !== quote?.start;
      if (index > 0 || crossesEdge) {
        last = { quote, runs: [] };
        lines.push(last);
      }
      if (!text) return;
      last.quote = quote;
      last.runs.push({ ...run, text });
    });
  }
  return lines;
}

/** @param {Quote} quote */
function drawQuote({ is_expandable: isExpandable }) {
  const quote = element("blockquote", isExpandable ? "quote folded" : "quote");
  quote.append(element("div", "lines"));
  if (isExpandable) {
    // It needs no handler of its own: its clicks, from the keyboard too, reach the quote.
    const arrow = Object.assign(element("button", "arrow"), { ariaExpanded: "false" });
    arrow.ariaLabel = words.whole_quote;
    quote.append(arrow);
    quote.onclick = ({ target }) => {
      if (target instanceof Element && target.closest(".link")) return;
      arrow.ariaExpanded = String(!quote.classList.toggle("folded"));
    };
  }
  return quote;
}

/**
 * @param {Run} run
 * @param {Act} act
 */
function drawRun({ text, styles, href }, act) {
  const span = element("span", styles.join(" "));
  if (href) {
    span.textContent = text;
    span.onclick = () => act({ do: "follow", url: href });
    return span;
  }
  text.split(TAPPABLE).forEach((piece, index) => {
    if (index % 2 === 0) return span.append(piece);
    const link = element("a", "link", piece);
    link.onclick = () => act(piece.startsWith("/") ? { do: "say", text: piece } : { do: "follow", url: piece });
    span.append(link);
  });
  return span;
}

/**
 * @param {Button[]} buttons
 * @param {Message} message
 * @param {Act} act
 */
function drawRow(buttons, message, act) {
  const row = element("div", "row");
  for (const { text, url, style, callback_data: data, web_app: app } of buttons) {
    const button = element("button", ["key", style, url && "url", app && "app"].filter(Boolean).join(" "), text);
    button.dir = "auto";
    button.onclick = () => {
      if (url) return act({ do: "follow", url });
      if (app) return act({ do: "launch", message: message.id, url: app.url });
      button.classList.add("busy");
      act({ do: "tap", message: message.id, data });
    };
    row.append(button);
  }
  return row;
}
