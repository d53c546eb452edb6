"""What the lesson tells its learner: each rule as it comes up, and where their points came from."""

from bot.rules import Cards, PublicView, Round
from bot.table import lesson
from bot.words import Html, Words
from bot.words.cards import by_suit


def during_the_round(words: Words, round_: Round, seat: int) -> Html | None:
    """Say what the learner's last trick has cost them, and give the rule that is due."""
    lines, view = [], round_.view(seat)
    if view.tricks and (costly := view.taken[view.seat].intersection(view.tricks[-1].cards)):
        lines.append(_cost(words, "lesson-last-trick", view, costly))
    if topic := lesson.topic(round_, seat):
        lines.append(words(f"lesson-{topic}"))
    return words("lesson-text", text=Html(" ".join(lines))) if lines else None


def own_score(words: Words, public: PublicView, seat: int) -> Html:
    taken = public.taken[seat]
    return _cost(words, "lesson-own-score", public, taken) if taken else words("lesson-own-zero")


def _cost(words: Words, key: str, public: PublicView, cards: Cards) -> Html:
    return words(key, cards=by_suit(cards), points=public.scoring.points(cards))
