"""The game as the group sees it, and the lines that a hand shares with it."""

from collections.abc import Iterable

from bot.chat.screens.buttons import Button, button
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.screen import Screen, keyboard, quoted
from bot.rules import Trick
from bot.view.round import RoundView
from bot.view.table import TableView
from bot.words import Html
from bot.words.cards import face


def board(view: TableView, round_: RoundView, links: DeepLinks) -> Screen:
    words, public = view.words, round_.public
    text = words.page(
        f"<b>{view.headline}</b>",
        words(f"board-pass-{public.direction.name.lower()}") if public.is_passing else None,
        *trick_lines(view, round_),
        last_trick(view, round_),
        *scores(view, round_),
        words("settled") if public.is_settled else None,
        view.onlookers,
        round_.progress,
    )
    cards = Button(words.label("button-my-cards"), links.private_chat)
    app = links.app_from_group(view.id, view.key)
    # A chat is anchored at its foot, so buttons that come and go are put above the fixed ones,
    # which then never move.
    rows = keyboard(
        *([button(offer)] for offer in view.offers),
        [cards, Button(words.label("button-app"), app)] if app else [cards],
    )
    return Screen(text, rows)


def name_or_you(view: TableView, seat: int) -> Html:
    return view.words("you") if seat == view.own_seat else view.seats[seat].name


def trick_lines(view: TableView, round_: RoundView) -> list[Html]:
    """Give the trick four lines, so that the message keeps its height as the cards fall."""
    words, public = view.words, round_.public
    if not (trick := public.trick):
        return []
    lines, down, stake = [], dict(trick.plays), public.scoring.points(trick.cards)
    for seat in trick.order:
        name, mark = name_or_you(view, seat), view.seats[seat].mark
        name = words("marked", name=name, mark=mark) if mark else name
        if seat not in down:
            lines.append(words("trick-on-turn", name=name) if seat == public.turn else name)
        elif seat == trick.winner:
            key = "trick-winning-points" if stake else "trick-winning"
            lines.append(words(key, name=name, card=face(down[seat]), points=stake))
        else:
            lines.append(words("trick-played", name=name, card=face(down[seat])))
    return lines


def last_trick(view: TableView, round_: RoundView) -> str | None:
    tricks = round_.public.tricks
    return taken_trick(view, "last-trick", tricks[-1]) if tricks else None


def taken_trick(view: TableView, heading: str, trick: Trick) -> str:
    """The cards run in the reader's direction, from the one that was led."""
    words, points = view.words, view.options.scoring.points(trick.cards)
    name = name_or_you(view, trick.winner)
    taker = words("took-points" if points else "took-clean", name=name, points=points)
    run = words.in_a_row(trick_cards(trick), "card-after-card")
    leader = name_or_you(view, trick.leader)
    return quoted(words(heading, taker=taker), words("trick-run", leader=leader, cards=run))


def trick_cards(trick: Trick) -> Iterable[Html]:
    for card in trick.cards:
        yield Html(f"<b><u>{face(card)}</u></b>" if card is trick.winning_card else face(card))


def scores(view: TableView, round_: RoundView) -> list[Html | None]:
    """Name those who have taken points in this round, and then give the totals, lowest first."""
    words, seats = view.words, [(number, view.seats[number]) for number in view.tie_order]
    taken = [
        words(
            "score-with-queen" if seat.has_queen else "score",
            name=name_or_you(view, number),
            points=seat.points,
        )
        for number, seat in seats
        if seat.points
    ]
    totals = [
        words(
            "score-out" if number in round_.out else "score",
            name=name_or_you(view, number),
            points=seat.total,
        )
        for number, seat in sorted(seats, key=lambda each: each[1].total)
    ]
    has_totals = any(seat.total for seat in view.seats)
    return [
        words("scores-round", scores=words.in_a_row(taken)) if taken else None,
        words("scores-total", scores=words.in_a_row(totals)) if has_totals else None,
    ]
