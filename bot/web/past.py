"""Lays out the page's home, and the rounds and reviews that it goes back to."""

from collections.abc import Iterable

from bot.players.coach.review import Review
from bot.rules import SEATS
from bot.table import THE_PASS, Mover, Table
from bot.view import coach
from bot.view.home import OwnTable
from bot.view.past import GamesPage, LookBack, listed_game, round_lines
from bot.view.reader import Reader
from bot.view.record import RecordView
from bot.web import messages
from bot.web.frame import as_lines, as_text, trick_frame
from bot.words import Html, Words


def home_frame(
    tables: Iterable[OwnTable], page: GamesPage, record: RecordView, reader: Reader
) -> messages.Home:
    words, trend = reader.words, record.trend
    return {
        "type": "home",
        "language": words.language,
        "habits": sorted(reader.preferences),
        "tables": [
            {
                "id": each.id,
                "name": as_text(words, each.name),
                "headline": as_text(words, each.headline),
                "isWaiting": each.is_waiting_for_them,
            }
            for each in tables
        ],
        "games": [
            {
                "id": game.table_id,
                "title": as_text(words, game.title),
                "result": as_text(words, game.result),
            }
            for game in (listed_game(words, each, with_group=True) for each in page.games)
        ],
        "newer": page.newer,
        "older": page.older,
        "record": None if record.is_empty else as_text(words, Html("\n".join(record.lines))),
        "trend": {
            "caption": as_text(words, trend.caption),
            "games": list(trend.games),
            "averages": list(trend.averages),
        }
        if trend
        else None,
    }


def replay_frame(words: Words, table: Table, look: LookBack, *, is_par: bool) -> messages.Replay:
    replay, public = look.replay, look.replay.view
    return {
        "table": table.id,
        "round": public.number,
        "isPar": is_par,
        "rounds": as_lines(words, round_lines(words, table)),
        "hasPar": table.day is not None,
        "seat": look.own_seat or 0,
        "names": [words.plain(look.name_of(words, seat)) for seat in SEATS],
        "dealt": [sorted(hand) for hand in replay.dealt],
        "passes": [sorted(cards) for cards in replay.passes],
        "passTo": [public.direction.receiver(seat) for seat in SEATS],
        "tricks": [trick_frame(public.scoring, trick) for trick in public.tricks],
        "byStandIns": [
            card
            for number, trick in enumerate(public.tricks, start=1)
            for seat, card in trick.plays
            if replay.movers.of(seat, number) is Mover.STAND_IN
        ],
        "shooter": public.shooter,
        "hasReview": look.offers_review,
        "sending": words.label(look.sending) if look.sending else None,
    }


def review_frame(
    words: Words, table_id: int, number: int, review: Review | None
) -> messages.Review:
    return {
        "type": "review",
        "table": table_id,
        "round": number,
        "summary": as_text(words, coach.summary(words, review)),
        "remarks": [_remark(words, remark) for remark in coach.remarks(words, review)],
    }


def _remark(words: Words, remark: coach.Remark) -> messages.Remark:
    verdict, trick = remark.verdict, remark.verdict.view.trick
    return {
        "seat": verdict.view.seat,
        "trick": len(verdict.view.tricks) + 1 if trick else THE_PASS,
        "isPraise": remark.is_praise,
        "heading": as_text(words, remark.heading),
        "lines": as_lines(words, remark.lines),
        "down": list(trick.cards) if trick else None,
        "hand": sorted(verdict.view.hand),
        "better": sorted(verdict.better),
        "worse": sorted(verdict.worse),
    }
