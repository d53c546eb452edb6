"""A round's review, for the one who played it."""

from bot.chat.screens.play import trick_cards
from bot.chat.screens.screen import Screen, quoted
from bot.players.review import Review
from bot.rules import View
from bot.words import Html, Words, coach
from bot.words.cards import by_suit


def review_screen(words: Words, number: int, review: Review | None) -> Screen:
    lines: list[str] = [words("review-title", number=number), coach.summary(words, review)]
    for remark in coach.remarks(words, review):
        position = quoted(*_position(words, remark.verdict.view))
        lines += ["", remark.heading, position, *remark.lines]
    return Screen(words.page(*lines))


def _position(words: Words, view: View) -> list[Html]:
    hand = words("review-hand", cards=by_suit(view.hand))
    if view.trick is None:
        return [hand]
    down = words.in_a_row(trick_cards(view.trick), "card-by-card")
    return [words("review-down", cards=down) if down else words("review-lead"), hand]
