"""A hint, and a round's review."""

from typing import NamedTuple

from bot.players import Reason, explain_card, explain_pass
from bot.players.advice import Advice, Aim, Prospect
from bot.players.review import Review, Verdict
from bot.rules import Cards, View
from bot.words.bundle import Html, Words
from bot.words.cards import faces

# These are certain, and say more than a chance would.
_TELLING = {
    Reason.DUMPS_QUEEN,
    Reason.SHEDS_HIGH_SPADE,
    Reason.DUMPS_HEART,
    Reason.SHEDS_HIGHEST,
    Reason.LOSES_TRICK,
    Reason.WINS_CLEAN_TRICK,
    Reason.PASSES_QUEEN,
    Reason.PASSES_HIGH_SPADE,
    Reason.PASSES_SUIT,
}
_PERCENT_STEP = 5
_MUCH_LIKELIER = 0.25


class Remark(NamedTuple):
    """What a review says of one move."""

    verdict: Verdict
    is_praise: bool
    heading: Html
    lines: list[Html]


def hint(words: Words, view: View, advice: Advice) -> Html:
    key = "hint-pass" if view.is_passing else "hint-play"
    if not advice.prospects:  # nothing was in doubt, or the search was late
        _, reason = _fact(words, view, advice.cards)
    else:
        reason = _aim(words, advice) or _outlook(words, view, advice)
    return words(key, cards=faces(advice.cards), reason=reason)


def summary(words: Words, review: Review | None) -> Html:
    if review is None:
        return words("review-failed")
    return words("review-has-mistakes" if review.mistakes else "review-no-mistakes")


def remarks(words: Words, review: Review | None) -> list[Remark]:
    if review is None:
        return []
    praise = [_remark(words, review.good_move, is_praise=True)] if review.good_move else []
    return [*(_remark(words, each, is_praise=False) for each in review.mistakes), *praise]


def _remark(words: Words, verdict: Verdict, *, is_praise: bool) -> Remark:
    view, kind = verdict.view, "good" if is_praise else "mistake"
    move = "pass" if view.is_passing else "card"
    when = words(f"review-when-{move}", number=len(view.tricks) + 1)
    heading = words(f"review-{kind}", when=when, points=round(verdict.points))
    said = words(
        f"review-{kind}-{move}", better=faces(verdict.better.cards), worse=faces(verdict.worse)
    )
    why = _aim(words, verdict.better) or _difference(words, view, *verdict.better.prospects)
    return Remark(verdict, is_praise, heading, [said, why] if why else [said])


def _aim(words: Words, advice: Advice) -> Html | None:
    """None if it is simply to save points."""
    best, (aim, other) = advice.prospects[0], advice.aim()
    if aim is Aim.SHOOT_MOON:
        return words("aim-shoot-moon", chance=_percent(best.own_moon))
    if other and aim is Aim.STOP_MOON:
        return _contrast(words, "aim-stop-moon", best.rival_moon, other.rival_moon, other.cards)
    if other and aim is Aim.WIN_GAME:
        return _contrast(words, "aim-win-game", best.wins_game, other.wins_game, other.cards)
    return None


def _difference(words: Words, view: View, better: Prospect, worse: Prospect) -> Html | None:
    """What the one does that the other does not, if that can be said in a line."""
    reason, fact = _fact(words, view, better.cards)
    if reason in _TELLING and reason is not _fact(words, view, worse.cards)[0]:
        return fact
    if view.is_passing or worse.takes_trick - better.takes_trick < _MUCH_LIKELIER:
        return None
    return _contrast(words, "trick-rarer", better.takes_trick, worse.takes_trick, worse.cards)


def _contrast(words: Words, key: str, chance: float, otherwise: float, other: Cards) -> Html:
    return words(key, chance=_percent(chance), otherwise=_percent(otherwise), other=faces(other))


def _outlook(words: Words, view: View, advice: Advice) -> Html:
    best, (_, costlier) = advice.prospects[0], advice.aim()
    parts = _effect(words, view, best), _points(words, best, costlier)
    return Html(" ".join(filter(None, parts)))


def _effect(words: Words, view: View, best: Prospect) -> Html | None:
    reason, fact = _fact(words, view, best.cards)
    if reason in _TELLING:
        return fact
    if view.is_passing:
        return None
    chance = _percent(best.takes_trick)
    key = {0: "trick-unlikely", 100: "trick-likely"}.get(chance, "trick-chance")
    return words(key, chance=chance)


def _points(words: Words, best: Prospect, other: Prospect | None) -> Html:
    points = max(0, round(best.points))
    if other is None or round(other.points) <= points:
        return words("expect", points=points)
    return words(
        "expect-against", points=points, otherwise=round(other.points), other=faces(other.cards)
    )


def _fact(words: Words, view: View, cards: Cards) -> tuple[Reason, Html]:
    card = max(cards)
    reason = explain_pass(view, cards) if view.is_passing else explain_card(view, card)
    return reason, words(f"why-{reason}", suit=words(f"one-of-{card.suit.name.lower()}"))


def _percent(chance: float) -> int:
    """The critic's chances may stray a little outside 0 and 1."""
    return _PERCENT_STEP * round(min(max(chance, 0), 1) * 100 / _PERCENT_STEP)
