"""Lays a view out as the messages that a page draws."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import cast

from bot.rules import HAND_SIZE, Scoring, Trick
from bot.table import Preference
from bot.view.choices import Choice, Panel
from bot.view.intents import Intent, ShowRound
from bot.view.results import EndingView, Summary
from bot.view.round import RoundView
from bot.view.table import SeatView, TableView
from bot.web import messages
from bot.words import Html, Words
from bot.words.cards import in_outline

_BY_SUIT_AND_RANK = attrgetter("suit", "rank")  # the order of cards, without a call for each pair


@lru_cache(maxsize=4096)
def as_text(words: Words, line: Html) -> str:
    return in_outline(words.toast(line))


def sitter_name(name: Html, *, is_computer: bool) -> str:
    """A computer needs no sign before its name, since the page draws its bird."""
    return Words.plain(name).removeprefix("🤖 " if is_computer else "")


def frame(view: TableView, invitation: str | None = None) -> messages.Table:
    words = view.words
    seats = {seat.person.id: number for number, seat in enumerate(view.seats) if seat.person}
    told: messages.Table = {
        "type": "table",
        "id": view.id,
        "evening": view.evening_id,
        "language": words.language,
        "name": as_text(words, view.name),
        "seat": view.own_seat,
        "seats": [_seat(view, seat) for seat in view.seats],
        "canTalk": view.can_talk,
        "talk": [
            {
                "name": words.plain(each.name),
                "seat": seats.get(each.person_id),
                "isOwn": each.is_own,
                "text": each.text,
                "saidAt": each.said_at,
            }
            for each in view.talk
        ],
        "ballot": view.ballot and panel_frame(view.ballot),
        "options": view.lobby and view.lobby.options and panel_frame(view.lobby.options),
        "sheets": [
            {
                "round": n,
                "scores": list(each.scores),
                "out": sorted(each.out),
                "replay": intent_frame(ShowRound(view.id, n)),
            }
            for n, each in zip(view.scored, view.sheets, strict=True)
        ],
        "lastSheet": _sheet(view, view.summary) if view.summary else None,
        "headline": as_text(words, view.headline),
        "offers": [*map(choice_frame, _offers(view))],
        "menu": [*map(choice_frame, _menu(view))],
        "review": view.review and choice_frame(view.review),
        "onlookers": view.onlookers and as_text(words, view.onlookers),
        "line": [words.plain(name) for name in view.line],
        "isLive": view.is_live,
        "invitation": invitation,
        "terms": as_lines(words, view.lobby.terms) if view.lobby else [],
    }
    if view.round:
        told["round"] = _round(view, view.round)
    if view.ending:
        told["ending"] = _ending(view, view.ending)
    return told


def _offers(view: TableView) -> list[Choice]:
    if view.roll_call:
        return [each for row in view.roll_call.rows for each in row]
    return (
        [*view.guest.choices, *view.offers] if view.guest and view.guest.is_waiting else view.offers
    )


def _menu(view: TableView) -> list[Choice]:
    between_games = view.guest.choices if view.guest and view.ending else []
    return [*(each for row in reversed(view.menu.rows) for each in row), *between_games]


def _seat(view: TableView, seat: SeatView) -> messages.Seat:
    words, left = view.words, view.time_left.get(seat.person.id) if seat.person else None
    name = words("app-free-seat") if seat.is_free else seat.name
    return {
        "name": sitter_name(name, is_computer=not seat.person),
        "isComputer": not (seat.is_free or seat.person),
        "isFree": seat.is_free,
        "mark": seat.mark,
        "total": seat.total,
        "hearts": seat.hearts,
        "cards": seat.cards,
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
        "isPuzzle": round_.is_puzzle,
        "isLast": round_.is_last,
        "heartsBroken": public.hearts_broken,
        "hand": sorted(hand.cards, key=_BY_SUIT_AND_RANK),
        "legal": sorted(hand.legal, key=_BY_SUIT_AND_RANK),
        "selected": sorted(hand.selected),
        "passed": sorted(hand.passed),
        "received": sorted(hand.received),
        "aboutThePass": arrived and as_text(view.words, arrived),
        "mustPass": hand.passing is not None,
        "picksUpFirst": Preference.CONFIRM_CARDS in view.preferences,
        "passTo": public.direction.receiver(at_the_foot),
        "passFrom": public.direction.giver(at_the_foot),
        "trick": trick_frame(view.options.scoring, public.trick) if public.trick else None,
        "lastTrick": trick_frame(view.options.scoring, public.tricks[-1])
        if public.tricks
        else None,
        "shooter": public.shooter,
        "hint": hand.hint and choice_frame(hand.hint),
        "tricks": choice_frame(round_.tricks),
        "showsCardsGone": round_.shows_cards_gone,
        "advised": sorted(hand.advised),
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
        "verdict": ending.verdict and as_text(words, ending.verdict),
        "next": as_lines(words, ending.who_is_next),
        "places": [
            {
                "seat": each.seat,
                "isComputer": not each.is_earned,
                "place": each.place,
                "name": sitter_name(each.name, is_computer=not each.is_earned),
                "total": each.total,
                "hasWon": each.has_won,
                "took": as_text(words, each.took) if each.took else None,
            }
            for each in ending.places
        ],
        "notes": as_lines(words, (*ending.notes, ending.onward)),
    }


def intent_frame(intent: Intent) -> messages.Intent:
    return cast(messages.Intent, {"do": intent.tag, **vars(intent)})


def choice_frame(choice: Choice) -> messages.Choice:
    return {
        "label": in_outline(choice.label),
        "intent": intent_frame(choice.intent),
        "style": choice.style,
    }


def panel_frame(panel: Panel) -> messages.Panel:
    lines = in_outline(Words.plain(panel.text)).splitlines()
    rows = [[*map(choice_frame, row)] for row in panel.rows if row]
    return {"title": panel.title, "lines": [line for line in lines if line], "rows": rows}


def as_lines(words: Words, lines: Iterable[Html | None]) -> list[str]:
    return [as_text(words, line) for line in lines if line]
