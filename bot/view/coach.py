"""The words of a hint, and of a round's review."""

from collections.abc import Callable
from typing import NamedTuple

from bot.players.coach.causes import Cause
from bot.players.coach.hint import Advice
from bot.players.coach.outcomes import Event
from bot.players.coach.review import Review, Verdict
from bot.players.coach.why import Close, Difference, MoonTry, Why
from bot.rules import Cards, View
from bot.words.bundle import Html, Words
from bot.words.cards import faces, suit_name

_LEAST_TOLD_IN_TENTHS = 0.07
_ALMOST_CERTAIN = 0.95


class Remark(NamedTuple):
    verdict: Verdict
    is_praise: bool
    heading: Html
    lines: list[Html]


class ReviewView(NamedTuple):
    words: Words
    table_id: int
    round: int
    summary: Html
    remarks: list[Remark]


def hint(words: Words, view: View, advice: Advice) -> Html:
    move = words("hint-pass" if view.is_passing else "hint-play", cards=faces(advice.cards))
    if advice.why is None:
        return words(_why_no_reason(view), move=move)
    return Html(" ".join(_explained(words, view, move, advice.cards, advice.why)))


def review_view(words: Words, table_id: int, number: int, review: Review | None) -> ReviewView:
    """`review` is None if it could not be worked out."""
    if review is None:
        return ReviewView(words, table_id, number, words("review-failed"), [])
    remarks = [_remark(words, each, is_praise=False) for each in review.mistakes]
    remarks += [_remark(words, review.good_move, is_praise=True)] if review.good_move else []
    summary = words("review-has-mistakes" if review.mistakes else "review-no-mistakes")
    return ReviewView(words, table_id, number, summary, remarks)


def _why_no_reason(view: View) -> str:
    if len(view.legal_cards) == 1:
        return "hint-only-card"
    return "hint-nothing-at-stake" if view.is_settled else "hint-no-time"


def _remark(words: Words, verdict: Verdict, *, is_praise: bool) -> Remark:
    view, kind = verdict.view, "good" if is_praise else "mistake"
    what = "pass" if view.is_passing else "card"
    when = words(f"review-when-{what}", number=len(view.tricks) + 1)
    move = words(f"review-{kind}-{what}", better=faces(verdict.better), worse=faces(verdict.worse))
    heading = words(f"review-{kind}", when=when, points=round(verdict.points))
    lines = _explained(words, view, move, verdict.better, verdict.why)
    return Remark(verdict, is_praise, heading, lines)


def _explained(words: Words, view: View, move: Html, cards: Cards, why: Why) -> list[Html]:
    """Give two sentences: the move with the fact behind it, and then what was measured."""
    match why:
        case Close():
            close = words("why-all-alike" if why.is_exact else "why-close", other=faces(why.other))
            return [words("why-move", move=move), close]
        case MoonTry():
            key = "why-moon-try" if why.chance < _ALMOST_CERTAIN else "why-moon-sure"
            measured = words(key, chance=_in_ten(words, why.chance), points=round(why.cost))
        case Difference():
            measured = _difference(words, view, cards, why)
    if why.cause is None:
        return [words("why-move", move=move), measured]
    return [words("why-move-because", move=move, cause=_cause(words, why.cause)), measured]


def _cause(words: Words, cause: Cause) -> Html:
    suit = suit_name(words, max(cause.cards).suit) if cause.cards else ""
    key = f"because-{cause.fact}"
    return words(key, cards=faces(cause.cards), suit=suit, count=cause.number)


def _difference(words: Words, view: View, cards: Cards, why: Difference) -> Html:
    what = "pass" if view.is_passing else "card"
    amounts = (why.better, why.worse)
    if why.event is Event.LOST_GAME:  # which is told as the chance of winning it
        amounts = (1 - why.better, 1 - why.worse)
    # Tenths are easier to grasp, but would hide a small difference or make too much of it.
    tenths_apart = round(10 * why.worse) - round(10 * why.better)
    is_fair = tenths_apart and why.worse - why.better >= _LEAST_TOLD_IN_TENTHS
    chance = _in_ten if is_fair else _in_a_hundred
    told: Callable[[Words, float], Html] = _hearts if why.event is Event.HEARTS else chance
    return words(
        f"why-{why.event}",
        this=words(f"why-this-{what}", cards=faces(cards)),
        that=words(f"why-that-{what}", cards=faces(why.other)),
        better=told(words, amounts[0]),
        worse=told(words, amounts[1]),
    )


def _in_ten(words: Words, chance: float) -> Html:
    times = round(10 * chance)
    return words({0: "times-never", 10: "times-always"}.get(times, "times-in-ten"), count=times)


def _in_a_hundred(words: Words, chance: float) -> Html:
    times = 5 * round(20 * chance)
    key = {0: "times-never", 100: "times-always"}.get(times, "times-in-a-hundred")
    return words(key, count=times)


def _hearts(words: Words, hearts: float) -> Html:
    whole, half = divmod(round(2 * hearts), 2)
    if not whole:
        return words("hearts-half" if half else "hearts-none")
    return words("hearts-and-a-half" if half else "hearts-whole", count=whole)
