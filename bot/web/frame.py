"""A table as one seat's page is told it. static/types.js describes the same."""

import re
from collections.abc import Iterable
from typing import Any

from bot.rules import SEATS, Card, Cards, Trick, View
from bot.service.service import Service
from bot.table import Decision, Sheet, Table, lesson
from bot.table.votes import is_voting
from bot.words import Html, Words, ballots, outcomes, status, words_in
from bot.words.scene import Scene, table_name

Json = dict[str, Any]

_EMOJI_SUIT = re.compile("(?<=[♠♥♦♣])\ufe0f")


def as_text(words: Words, line: Html) -> str:
    """Its suits take the text's colour, since as emoji the black ones vanish on a dark ground."""
    return _EMOJI_SUIT.sub("\ufe0e", words.toast(line))


async def frame(table: Table, person_id: int, service: Service) -> Json:
    """Raises Refused once they have no seat there."""
    seat, state = table.held_seat(person_id), service.state
    words = words_in(state.language(person_id, about=table))
    scene = Scene(table, words, reader=person_id)
    told: Json = {
        "type": "table",
        "id": table.id,
        "language": words.language,
        "name": as_text(words, table_name(words, table)),
        "seat": seat,
        "seats": [_seat(scene, each, service) for each in SEATS],
        "habits": sorted(state.profile(person_id).habits),
        "canTalk": table.is_open and scene.is_dealt and len(table.held) > 1,
        "talk": [
            {"seat": line.seat, "text": line.text, "at": line.said_at}
            for line in service.talk.heard_by(table, person_id)
        ],
        "ballot": _ballot(scene) if is_voting(table) else None,
        "sheets": [{"scores": s.scores, "out": sorted(s.out)} for s in scene.sheets],
        "lastSheet": _sheet(scene, scene.sheets[-1]) if scene.sheets else None,
    }
    if not table.is_open:
        return told | {"ending": await _ending(scene, table, person_id, service)}
    sitter = table.seats[seat]
    if table.game is None:
        return told | _lobby(scene, person_id, is_called=sitter.is_called)
    view = table.game.round.view(seat)  # the only way from a hand to a page
    plays_itself = service.clocks.plays_itself(table, person_id)
    headline = status.headline(scene, view, sitter.selected, plays_itself=plays_itself)
    return told | {
        "headline": as_text(words, headline),
        "offers": [status.Offer.COME_BACK] if sitter.is_called else status.offers(scene, seat),
        "round": _round(scene, view, table.game.decision, sitter.selected),
    }


def _seat(scene: Scene, seat: int, service: Service) -> Json:
    sitter, words = scene.table.seats[seat], scene.words
    is_free = not (scene.is_dealt or sitter.person)
    why = scene.stood_in(seat)
    left = service.clocks.time_left(scene.table.id, sitter.person.id) if sitter.person else None
    told = {
        "name": words.label("button-empty-seat") if is_free else words.plain(scene.name(seat)),
        "isFree": is_free,
        "mark": words.label(f"app-{why}") if why else None,
        "total": scene.standings.totals[seat],
        "time": left and [round(left[0], 1), left[1]],
    }
    if not scene.is_dealt:
        return told | {"points": 0, "hasQueen": False, "isDue": sitter.is_called}
    view = scene.view
    return told | {
        "points": view.points[seat],
        "hasQueen": Card.QUEEN_OF_SPADES in view.taken[seat],
        "isDue": scene.table.is_open and (seat == view.turn or seat in view.choosing),
    }


def _ballot(scene: Scene) -> Json:
    return {
        "lines": _lines(scene, ballots.lines(scene)),
        "choices": {vote: ballots.label(scene, vote) for vote in ballots.choices(scene)},
    }


def _lobby(scene: Scene, person_id: int, *, is_called: bool) -> Json:
    words, table = scene.words, scene.table
    headline = words("app-waiting")
    if table.unanswered:
        headline = words("status-roll-call", names=scene.names(table.unanswered))
    offers: list[str] = []
    if is_called:
        offers = [status.Offer.COME_BACK]
    elif table.is_host(person_id):
        offers = ["start"]
    return {"headline": as_text(words, headline), "offers": offers}


def _round(scene: Scene, view: View, decision: Decision, selected: Cards) -> Json:
    words, is_out = scene.words, scene.standings.is_out(view.seat)
    topic = lesson.topic(view) if scene.table.format.is_lesson else None
    return {
        "number": decision.round,
        "trickNumber": decision.trick,
        "progress": as_text(words, status.progress(scene)),
        "hand": [] if is_out else card_names(view.hand),
        "legal": card_names(view.legal_cards) if view.seat in scene.awaited else [],
        "selected": card_names(selected),
        "passed": card_names(view.passed) if view.is_passing and not is_out else [],
        "received": [] if view.tricks or is_out else card_names(view.received),
        "mustPass": view.seat in view.choosing and not is_out,
        "passTo": view.direction.receiver(view.seat),
        "passFrom": view.direction.giver(view.seat),
        "trick": _trick(scene, view.trick) if view.trick else None,
        "lastTrick": _trick(scene, view.tricks[-1]) if view.tricks else None,
        "shooter": view.shooter,
        "hasHints": scene.table.options.hints and not is_out,
        "lesson": as_text(words, words(f"lesson-{topic}")) if topic else None,
    }


def _trick(scene: Scene, trick: Trick) -> Json:
    return {
        "leader": trick.leader,
        "cards": [str(card) for card in trick.cards],
        "winner": trick.winner if trick.cards else None,
        "points": scene.table.options.scoring.points(trick.cards),
    }


def _sheet(scene: Scene, sheet: Sheet) -> Json:
    return {
        "title": as_text(scene.words, scene.words("sheet-title", number=len(scene.sheets))),
        "lastTrick": _trick(scene, sheet.last_trick),
        "shooter": sheet.shooter,
        "notes": _lines(scene, (outcomes.highlight(scene, sheet), outcomes.outlook(scene, sheet))),
    }


async def _ending(scene: Scene, table: Table, person_id: int, service: Service) -> Json:
    words = scene.words
    if not table.has_ranking:
        title, *notes = _lines(scene, outcomes.closing(scene))
        return {"title": title, "places": [], "notes": notes, "hasRematch": False}
    said: list[Html | None] = [*outcomes.notes(scene, await service.league.aftermath(table))]
    if table.day and (score := service.state.profile(person_id).daily_score):
        said = outcomes.daily(words, score, await service.daily.par(score.day))
    places = [
        {
            "place": scene.places[seat],
            "name": words.plain(outcomes.ranked_name(scene, seat)),
            "total": scene.standings.totals[seat],
            "hasWon": seat in scene.standings.winners,
        }
        for seat in sorted(SEATS, key=lambda seat: scene.places[seat])
    ]
    return {
        "title": as_text(words, outcomes.title(scene)),
        "places": places,
        "notes": _lines(scene, said),
        "hasRematch": table.day is None,
    }


def _lines(scene: Scene, lines: Iterable[Html | None]) -> list[str]:
    return [as_text(scene.words, line) for line in lines if line]


def card_names(cards: Cards) -> list[str]:
    return [str(card) for card in sorted(cards)]
