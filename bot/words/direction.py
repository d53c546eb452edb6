"""Direction marks, so that Persian, names, cards and commands come out in the right order."""

import re

LRM, RLM = "\u200e", "\u200f"

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_QUOTE = re.compile("<blockquote[^>]*>")
_CARD = "(?:10|[2-9JQKA])[♠♥♦♣]\ufe0f?"
_COMMAND = r"(?<![^\s(«])/[a-z]+(?: [a-z0-9]+)*"
_LINK = r"(?<!\S)https://\S+"
_LEFT_TO_RIGHT_RUN = re.compile(f"{_CARD}(?: +{_CARD})*|{_COMMAND}|{_LINK}|<code>.*?</code>")
_ADJACENT_MARKS = re.compile(f"([{LRM}{RLM}])(?=(?:<[^>]*>)*[{LRM}{RLM}])")


def has_right_to_left(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


def directed(line: str, *, right_to_left: bool) -> str:
    """A line takes the direction of its first strong character, unless a mark comes first."""
    if quote := _QUOTE.match(line):  # a mark before it would get a line of its own
        return quote[0] + directed(line[quote.end() :], right_to_left=right_to_left)
    if right_to_left and line:
        line = RLM + _LEFT_TO_RIGHT_RUN.sub(_left_to_right, line).removesuffix(RLM)
    elif has_right_to_left(line):
        line = LRM + line
    # Telegram mangles two marks side by side, so a zero-width space parts them.
    return _ADJACENT_MARKS.sub("\\1\u200b", line)


def _left_to_right(run: re.Match[str]) -> str:
    # A command that wraps in a right-to-left line comes out back to front.
    text = run[0].replace(" ", "\u00a0") if run[0].startswith("/") else run[0]
    return f"{LRM}{text}{LRM}{RLM}"
