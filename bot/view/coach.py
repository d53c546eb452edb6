"""A hint, and a round's review."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.players.advice import Advice, Prospect
from bot.players.reasons import Reason, explain_pass, reasons_for
from bot.players.review import Review, Verdict
from bot.rules import Cards, View
from bot.words.bundle import Html, Words
from bot.words.cards import faces

# What a move is certain to do, which says more than a chance would. A merit is rare
# enough to explain why one move was better than another.
_MERITS = {Reason.DUMPS_QUEEN, Reason.SHEDS_HIGH_SPADE, Reason.PASSES_QUEEN}
FACTS = _MERITS | {
    Reason.ONLY_CARD,
    Reason.NOTHING_AT_STAKE,
    Reason.DUMPS_HEART,
    Reason.SHEDS_HIGHEST,
    Reason.EMPTIES_SUIT,
    Reason.LOSES_TRICK,
    Reason.WINS_CLEAN_TRICK,
    Reason.TAKES_POINTS,
    Reason.PASSES_HIGH_SPADE,
    Reason.PASSES_SUIT,
}

# Chances, and differences between them, that are worth a player's attention.
_FAIR_CHANCE = 0.25
_CLEAR_DIFFERENCE = 0.08
_PERCENT_STEP = 5


class Remark(NamedTuple):
    verdict: Verdict
    heading: Html
    lines: list[Html]


def hint(words: Words, view: View, advice: Advice) -> Html:
    key = "hint-pass" if view.is_passing else "hint-play"
    return words(key, cards=faces(advice.cards), reason=_reason(words, view, advice))


def summary(words: Words, review: Review | None) -> Html:
    if review is None:
        return words("review-failed")
    return words("review-has-mistakes" if review.mistakes else "review-no-mistakes")


def remarks(words: Words, review: Review | None) -> list[Remark]:
    if review is None:
        return []
    praise = [_remark(words, review.good_move, "good")] if review.good_move else []
    return [*(_remark(words, each, "mistake") for each in review.mistakes), *praise]


def _reason(words: Words, view: View, advice: Advice) -> Html:
    fact = _fact(words, view, advice.cards, FACTS)
    if not advice.prospects:
        return fact or words("hint-no-time")
    best, *others = advice.prospects
    if best.own_moon >= _FAIR_CHANCE:
        return words("aim-shoot-moon", chance=_chance(words, best.own_moon))
    if aim := _aim(words, best, others):
        return aim
    effect = fact or (None if view.is_passing else _taking(words, best))
    return Html(" ".join(filter(None, (effect, _points(words, best, others)))))


def _remark(words: Words, verdict: Verdict, kind: str) -> Remark:
    view, better, worse = verdict.view, faces(verdict.better.cards), faces(verdict.worse.cards)
    move = "pass" if view.is_passing else "card"
    when = words(f"review-when-{move}", number=len(view.tricks) + 1)
    lines = [words(f"review-{kind}-{move}", better=better, worse=worse)]
    if why := _aim(words, verdict.better, [verdict.worse]) or _difference(words, verdict):
        lines.append(words("review-why", better=better, reason=why))
    return Remark(verdict, words(f"review-{kind}", when=when, points=round(verdict.points)), lines)


def _aim(words: Words, best: Prospect, others: Sequence[Prospect]) -> Html | None:
    """Say what sets an option clearly apart from another, unless it simply saves points."""
    if any(best.own_moon - other.own_moon >= _CLEAR_DIFFERENCE for other in others):
        return words("aim-shoot-moon", chance=_chance(words, best.own_moon))
    for other in others:
        if other.rival_moon - best.rival_moon >= _CLEAR_DIFFERENCE:
            return _contrast(words, "aim-stop-moon", best.rival_moon, other.rival_moon, other)
    for other in others:
        if best.wins_game - other.wins_game >= _CLEAR_DIFFERENCE:
            return _contrast(words, "aim-win-game", best.wins_game, other.wins_game, other)
    return None


def _difference(words: Words, verdict: Verdict) -> Html | None:
    """Say what the better move does that the other does not, if that fits in a line."""
    view, better, worse, _ = verdict
    merit = _fact(words, view, better.cards, _MERITS)
    if merit and merit != _fact(words, view, worse.cards, _MERITS):
        return merit
    if view.is_passing or worse.takes_trick - better.takes_trick < _FAIR_CHANCE:
        return None
    return _contrast(words, "trick-rarer", better.takes_trick, worse.takes_trick, worse)


def _fact(words: Words, view: View, cards: Cards, among: set[Reason]) -> Html | None:
    card = max(cards)
    reasons = [explain_pass(view, cards)] if view.is_passing else reasons_for(view, card)
    if (reason := next((each for each in reasons if each in among), None)) is None:
        return None
    return words(f"why-{reason}", suit=words(f"one-of-{card.suit.name.lower()}"))


def _taking(words: Words, best: Prospect) -> Html:
    percent = _percent(best.takes_trick)
    key = {0: "trick-unlikely", 100: "trick-likely"}.get(percent, "trick-chance")
    return words(key, chance=percent)


def _points(words: Words, best: Prospect, others: Sequence[Prospect]) -> Html:
    points = max(0, round(best.points))
    key = "expect" if points else "expect-none"
    for other in others:
        if other.points - best.points >= 1 and (otherwise := round(other.points)) > points:
            cards = faces(other.cards)
            return words(f"{key}-against", points=points, otherwise=otherwise, other=cards)
    return words(key, points=points)


def _contrast(words: Words, key: str, chance: float, otherwise: float, other: Prospect) -> Html:
    this, that = _chance(words, chance), _chance(words, otherwise)
    return words(key, chance=this, otherwise=that, other=faces(other.cards))


def _chance(words: Words, chance: float) -> Html:
    percent = _percent(chance)
    return words({0: "chance-none", 100: "chance-full"}.get(percent, "chance"), percent=percent)


def _percent(chance: float) -> int:
    """The critic's chances may stray a little outside 0 and 1."""
    return _PERCENT_STEP * round(min(max(chance, 0), 1) * 100 / _PERCENT_STEP)
