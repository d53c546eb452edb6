"""Lays a view out as the messages that a page draws."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from bot.rules import HAND_SIZE, Scoring, Trick
from bot.view.offers import Offer
from bot.view.results import EndingView, Summary
from bot.view.round import RoundView
from bot.view.table import SeatView, TableView
from bot.view.terms import Section
from bot.web import messages
from bot.words import Html, Words
from bot.words.cards import in_outline

_BY_SUIT_AND_RANK = attrgetter("suit", "rank")  # the order of cards, without a call for each pair


@lru_cache(maxsize=4096)
def as_text(words: Words, line: Html) -> str:
    return in_outline(words.toast(line))


def frame(view: TableView) -> messages.Table:
    words, ballot = view.words, None if view.own_seat is None else view.ballot
    told: messages.Table = {
        "type": "table",
        "id": view.id,
        "language": words.language,
        "name": as_text(words, view.name),
        "seat": view.own_seat,
        "seats": [_seat(view, seat) for seat in view.seats],
        "habits": sorted(view.preferences),
        "canTalk": view.can_talk,
        "talk": [{"seat": line.seat, "text": line.text, "at": line.said_at} for line in view.talk],
        "ballot": {"lines": as_lines(words, ballot.lines), "choices": ballot.choices}
        if ballot
        else None,
        "sheets": [{"scores": list(s.scores), "out": sorted(s.out)} for s in view.sheets],
        "lastSheet": _sheet(view, view.summary) if view.summary else None,
        "headline": as_text(words, view.headline),
        # The page answers a roll call with come-back. An ending carries its own offers.
        "offers": [Offer.COME_BACK] if view.roll_call else [] if view.ending else view.offers,
        "menu": view.menu,
        "wayToEnd": view.way_to_end,
        "onlookers": view.onlookers and as_text(words, view.onlookers),
        "terms": as_lines(words, view.lobby.terms) if view.lobby else [],
    }
    if view.round:
        told["round"] = _round(view, view.round)
    if view.ending:
        told["ending"] = _ending(view, view.ending)
    return told


def _seat(view: TableView, seat: SeatView) -> messages.Seat:
    words, left = view.words, view.time_left.get(seat.person.id) if seat.person else None
    return {
        "name": words.label("button-empty-seat") if seat.is_free else words.plain(seat.name),
        "isFree": seat.is_free,
        "mark": words.label(f"app-{seat.stood_in}") if seat.stood_in else None,
        "total": seat.total,
        "points": seat.points,
        "hasHearts": seat.has_hearts,
        "hasQueen": seat.has_queen,
        "isDue": seat.is_due,
        "time": [round(left.seconds, 1), left.turn_seconds] if left else None,
    }


def _round(view: TableView, round_: RoundView) -> messages.Round:
    hand, public, at_the_foot = view.hand, round_.public, view.own_seat or 0
    arrived = hand.about_the_pass if hand.received and len(hand.cards) == HAND_SIZE else None
    return {
        "number": round_.decision.round,
        "trickNumber": round_.decision.trick,
        "progress": as_text(view.words, round_.progress),
        "hand": sorted(hand.cards, key=_BY_SUIT_AND_RANK),
        "legal": sorted(hand.legal, key=_BY_SUIT_AND_RANK),
        "selected": sorted(hand.selected),
        "passed": sorted(hand.passed),
        "received": sorted(hand.received),
        "aboutThePass": arrived and as_text(view.words, arrived),
        "mustPass": hand.must_pass,
        "passTo": public.direction.receiver(at_the_foot),
        "passFrom": public.direction.giver(at_the_foot),
        "trick": trick_frame(view.options.scoring, public.trick) if public.trick else None,
        "lastTrick": trick_frame(view.options.scoring, public.tricks[-1])
        if public.tricks
        else None,
        "shooter": public.shooter,
        "hasHints": hand.has_hints,
        "lesson": as_text(view.words, hand.lesson) if hand.lesson else None,
    }


@lru_cache(maxsize=4096)  # each of a table's pages is told the same two
def trick_frame(scoring: Scoring, trick: Trick) -> messages.Trick:
    return {
        "leader": trick.leader,
        "cards": list(trick.cards),
        "winner": trick.winner if trick.cards else None,
        "points": scoring.points(trick.cards),
    }


def _sheet(view: TableView, summary: Summary) -> messages.Sheet:
    return {
        "title": as_text(view.words, summary.title),
        "lastTrick": trick_frame(view.options.scoring, summary.sheet.last_trick),
        "shooter": summary.sheet.shooter,
        "notes": as_lines(view.words, (summary.highlight, summary.outlook)),
    }


def _ending(view: TableView, ending: EndingView) -> messages.Ending:
    words = view.words
    return {
        "title": as_text(words, ending.title),
        "places": [
            {
                "place": each.place,
                "name": words.plain(each.name),
                "total": each.total,
                "hasWon": each.has_won,
                "took": as_text(words, each.took) if each.took else None,
            }
            for each in ending.places
        ],
        "notes": as_lines(words, (*ending.notes, ending.onward)),
        "offers": view.offers,
        "hasPar": ending.has_par,
        "hasRematch": bool(view.offers),
    }


def tricks_so_far(view: TableView) -> list[messages.Trick]:
    return (
        [trick_frame(view.options.scoring, trick) for trick in view.round.public.tricks]
        if view.round
        else []
    )


def rules(words: Words) -> list[messages.Section]:
    return [
        {
            "title": as_text(words, words(f"rules-{section}-title")),
            "text": as_text(words, words(f"rules-{section}")),
        }
        for section in Section
    ]


def as_lines(words: Words, lines: Iterable[Html | None]) -> list[str]:
    return [as_text(words, line) for line in lines if line]
