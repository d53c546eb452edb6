"""Reading a message's text and keyboard as strictly as Telegram does."""

import html
import re
from dataclasses import dataclass, replace

from bot.sandbox.miniapp import is_local
from bot.sandbox.refusal import Json, Refusal

_TOKEN = re.compile(r"<(/?)([\w-]*)([^<>]*)(>?)|[^<]+")
_HREF = re.compile(r"""href=["']([^"']*)["']""")
_EXPANDABLE = re.compile(r"\sexpandable\b", re.IGNORECASE)
_STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strike",
    "strike": "strike",
    "del": "strike",
    "code": "code",
    "pre": "code",
    "tg-spoiler": "spoiler",
    "tg-time": "time",
    "blockquote": "quote",
    "a": "link",
}
_MOST_BUTTONS, _MOST_IN_A_ROW, _LONGEST_DATA = 100, 8, 64
_ACTIONS = {"url", "callback_data", "web_app"}  # a button has exactly one


@dataclass(frozen=True)
class Quote:
    start: int  # in the source, which tells it from a quote right beside it
    is_expandable: bool


@dataclass(frozen=True)
class Run:
    """A run is a stretch of text in one style."""

    text: str
    styles: tuple[str, ...] = ()
    href: str | None = None
    quote: Quote | None = None


def read_text(source: str, parse_mode: str | None, limit: int) -> tuple[Run, ...]:
    if parse_mode and parse_mode.upper() != "HTML":
        raise Refusal(400, "unsupported parse_mode")
    source = re.sub("[\u202a-\u202e\r]", "", source.strip())
    source = re.sub("[\u200e\u200f](?=(?:<[^>]*>)*[\u200e\u200f])", "\u200c", source)
    runs = _read_html(source) if parse_mode else (Run(source),)
    if sum(len(run.text.encode("utf-16-le")) // 2 for run in runs) > limit:
        raise Refusal(400, "message is too long")
    return runs


def _read_html(source: str) -> tuple[Run, ...]:
    runs: list[Run] = []
    opened: list[tuple[str, Run]] = []  # each tag, and how the text inside it looks
    for token in _TOKEN.finditer(source):
        slash, tag, _, bracket = token.groups()
        look = opened[-1][1] if opened else Run("")
        if tag is None:
            runs.append(replace(look, text=html.unescape(token[0])))
        elif tag.lower() not in _STYLES or not bracket:
            raise Refusal(400, f'can\'t parse entities: Unsupported start tag "{tag}"')
        elif not slash:
            opened.append((tag.lower(), _inside(token, look)))
        elif not opened or opened.pop()[0] != tag.lower():
            raise Refusal(400, "can't parse entities: Unmatched end tag")
    if opened:
        raise Refusal(400, "can't parse entities: Can't find end tag corresponding to start tag")
    return tuple(runs)


def _inside(start_tag: re.Match[str], outside: Run) -> Run:
    style, attributes = _STYLES[start_tag[2].lower()], start_tag[3]
    if style == "quote":  # quotes do not nest, so an inner one adds nothing
        quote = Quote(start_tag.start(), bool(_EXPANDABLE.search(attributes)))
        return replace(outside, quote=outside.quote or quote)
    link = _HREF.search(attributes)
    href = html.unescape(link[1]) if link else outside.href
    return replace(outside, styles=(*outside.styles, style), href=href)


def read_keyboard(markup: Json | None, *, is_private: bool) -> list[list[Json]]:
    rows: list[list[Json]] = (markup or {}).get("inline_keyboard", [])
    buttons = [button for row in rows for button in row]
    if len(buttons) > _MOST_BUTTONS or any(len(row) > _MOST_IN_A_ROW for row in rows):
        raise Refusal(400, "reply markup is too long")
    for button in buttons:
        if not button.get("text", "").strip() or len(button.keys() & _ACTIONS) != 1:
            raise Refusal(400, "can't parse inline keyboard button")
        if "web_app" in button:
            _check_web_app(button["web_app"]["url"], is_private=is_private)
        data = button.get("callback_data")
        if "callback_data" in button and not (data and len(data.encode()) <= _LONGEST_DATA):
            raise Refusal(400, "BUTTON_DATA_INVALID")
        if button.get("style") not in (None, "primary", "success", "danger"):
            raise Refusal(400, "can't parse inline keyboard button: invalid button style")
    return rows


def _check_web_app(url: str, *, is_private: bool) -> None:
    if not (url.startswith("https://") or is_local(url)):
        said = f"Web App URL '{url}' is invalid: Only HTTPS links are allowed"
        raise Refusal(400, f"inline keyboard button {said}")
    if not is_private:
        raise Refusal(400, "BUTTON_TYPE_INVALID")
