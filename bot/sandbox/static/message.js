// Draws one message. All text goes in as text nodes, so nothing that people type becomes markup.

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
    bubble.append(Object.assign(element("img"), { src: message.photo, alt: "A photo" }));
  }
  bubble.append(...drawLines(message.runs, act));
  if (message.rang) {
    bubble.append(Object.assign(element("span", "rang", "🔔"), { title: "This rang the phone" }));
  }
  const node = element("article", message.isBot ? "message bot" : "message person");
  node.append(bubble, ...message.keyboard.map((row) => drawRow(row, message, act)));
  return node;
}

// As in Telegram, each line takes its direction from its own first strong character.
function drawLines(runs, act) {
  const newLine = () => Object.assign(element("div", "line"), { dir: "auto" });
  const lines = [newLine()];
  for (const run of runs) {
    run.text.split("\n").forEach((text, index) => {
      if (index > 0) lines.push(newLine());
      lines.at(-1).append(drawRun({ ...run, text }, act));
    });
  }
  return lines;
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
