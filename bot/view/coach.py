"""The words of a principle, of a hint, and of a round's review."""

from typing import NamedTuple

from bot.players.coach.hint import Advice
from bot.players.coach.review import Review, Verdict
from bot.players.sound import seat_near_moon
from bot.rules import Round, View
from bot.table.position import Principle, cards_before, move_at
from bot.view.choices import Choice
from bot.view.intents import ReviewRound, TryAgain
from bot.view.reader import Names
from bot.words import Html, Words
from bot.words.cards import faces


class Remark(NamedTuple):
    verdict: Verdict
    view: View  # what the player saw
    heading: Html
    lines: list[Html]
    retry: Choice | None  # None for praise


class ReviewView(NamedTuple):
    words: Words
    round: int
    summary: Html
    remarks: list[Remark]


def principle_told(words: Words, principle: Principle) -> Html:
    return words(
        "principle",
        name=words(f"principle-{principle}-name"),
        sentence=words(f"principle-{principle}"),
    )


def hint(words: Words, view: View, advice: Advice, named: Names) -> Html:
    """Give the move and its principle, and then either a warning or one figure."""
    if view.is_settled:
        return words("hint-nothing-at-stake")
    if advice.are_alike:
        key = "hint-only-card" if len(view.legal_cards) == 1 else "hint-either"
        sentences = [words(key, cards=faces(view.legal_cards))]
    else:
        sentences = [
            words("hint-pass" if view.is_passing else "hint-play", cards=faces(advice.cards))
        ]
        otherwise = "hint-level" if advice.is_level else "hint-no-principle"
        sentences.append(words(f"principle-{advice.principle}" if advice.principle else otherwise))
    if advice.moon and (rival := seat_near_moon(view, pile=1)) is not None:
        sentences.append(words(f"hint-moon-{advice.moon}", name=named.at(rival)))
    elif advice.saves and advice.other and not view.is_passing:
        sentences.append(words("hint-saves", other=faces(advice.other), points=advice.saves))
    return Html("\n".join(sentences))


def review_view(
    words: Words, asked: ReviewRound, round_: Round, review: Review | None
) -> ReviewView:
    """`review` is None if it could not be worked out."""
    if review is None:
        return ReviewView(words, asked.round, words("review-failed"), [])
    remarks = [_remark(words, asked, round_, each, "mistake") for each in review.mistakes]
    remarks += [_remark(words, asked, round_, review.good_move, "good")] if review.good_move else []
    summary = words("review-has-mistakes" if review.mistakes else "review-no-mistakes")
    return ReviewView(words, asked.round, summary, remarks)


def _remark(words: Words, asked: ReviewRound, round_: Round, verdict: Verdict, kind: str) -> Remark:
    view, _ = move_at(round_, verdict.seat, verdict.trick)
    key = f"{kind}-pass" if view.is_passing else f"{kind}-card"
    heading = words(f"review-heading-{key}", number=verdict.trick, points=round(verdict.points))
    lines = [words(f"review-{key}", better=faces(verdict.better), worse=faces(verdict.worse))]
    lines += [principle_told(words, verdict.principle)] if verdict.principle else []
    again = TryAgain(asked.table, asked.round, cards_before(round_, verdict.seat, verdict.trick))
    label = words.label(
        "button-retry-pass" if view.is_passing else "button-retry-trick", number=verdict.trick
    )
    return Remark(
        verdict, view, heading, lines, Choice(label, again) if kind == "mistake" else None
    )
