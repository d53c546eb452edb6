"""The lines that the hand and the board share: the trick, the last trick and the scores."""

from collections.abc import Iterable

from bot.chat.screens.screen import quoted
from bot.rules import SEATS, Card, Trick
from bot.words import Html
from bot.words.cards import face
from bot.words.scene import Scene


def last_trick(scene: Scene) -> str | None:
    tricks = scene.view.tricks
    return taken_trick(scene, "last-trick", tricks[-1]) if tricks else None


def scores(scene: Scene) -> list[Html | None]:
    return [_points(scene), _totals(scene)]


def taken_trick(scene: Scene, heading: str, trick: Trick) -> str:
    """Its cards run in the reader's direction, from the one that was led."""
    words, points = scene.words, scene.table.options.scoring.points(trick.cards)
    taker = words(
        "took-points" if points else "took-clean",
        name=scene.name_or_you(trick.winner),
        points=points,
    )
    run = words.in_a_row(trick_cards(trick), "card-after-card")
    leader = scene.name_or_you(trick.leader)
    return quoted(words(heading, taker=taker), words("trick-run", leader=leader, cards=run))


def trick_cards(trick: Trick) -> Iterable[Html]:
    for card in trick.cards:
        yield Html(f"<b><u>{face(card)}</u></b>" if card is trick.winning_card else face(card))


def trick_lines(scene: Scene) -> list[Html]:
    """Always four, so that the message keeps its height as the cards fall."""
    words, view = scene.words, scene.view
    if not (trick := view.trick):
        return []
    lines, down, stake = [], dict(trick.plays), view.scoring.points(trick.cards)
    for seat in trick.order:
        name = _marked(scene, seat)
        if seat not in down:
            lines.append(words("trick-on-turn", name=name) if seat == view.turn else name)
        elif seat == trick.winner:
            key = "trick-winning-points" if stake else "trick-winning"
            lines.append(words(key, name=name, card=face(down[seat]), points=stake))
        else:
            lines.append(words("trick-played", name=name, card=face(down[seat])))
    return lines


def _points(scene: Scene) -> Html | None:
    """Of this round. Only those who have taken any are named."""
    words, view = scene.words, scene.view
    queen_taker = view.taker(Card.QUEEN_OF_SPADES)
    taken = [
        words(
            "score-with-queen" if seat == queen_taker else "score",
            name=scene.name_or_you(seat),
            points=points,
        )
        for seat, points in zip(SEATS, view.points, strict=True)
        if points
    ]
    return words("scores-round", scores=words.in_a_row(taken)) if taken else None


def _totals(scene: Scene) -> Html | None:
    """The lowest first. Before the first round is scored there are none."""
    words, standings = scene.words, scene.standings
    totals = [
        words(
            "score-out" if standings.is_out(seat) else "score" if total else "score-none",
            name=scene.name_or_you(seat),
            points=total,
        )
        for seat, total in sorted(enumerate(standings.totals), key=lambda each: each[1])
    ]
    line = words("scores-total", scores=words.in_a_row(totals))
    return line if any(standings.totals) else None


def _marked(scene: Scene, seat: int) -> Html:
    name, why = scene.name_or_you(seat), scene.stood_in(seat)
    return scene.words(f"mark-{why}", name=name) if why else name
