"""A round's review as a page is told it. static/types.js describes the same."""

from bot.players.review import Review
from bot.web.frame import Json, as_text, card_names
from bot.words import Words, coach


def review_message(words: Words, table_id: int, number: int, review: Review | None) -> Json:
    return {
        "type": "review",
        "table": table_id,
        "round": number,
        "summary": as_text(words, coach.summary(words, review)),
        "remarks": [_remark(words, remark) for remark in coach.remarks(words, review)],
    }


def _remark(words: Words, remark: coach.Remark) -> Json:
    verdict, trick = remark.verdict, remark.verdict.view.trick
    return {
        "heading": as_text(words, remark.heading),
        "lines": [as_text(words, line) for line in remark.lines],
        "down": [str(card) for card in trick.cards] if trick else None,
        "hand": card_names(verdict.view.hand),
        "better": card_names(verdict.better.cards),
        "worse": card_names(verdict.worse.cards),
    }
