"""Lays out the page's home, and the rounds and reviews that it goes back to."""

from bot.rules import SEATS
from bot.table import THE_PASS
from bot.view import coach
from bot.view.home import Entry, HomeView
from bot.view.past import LookBack
from bot.web import messages
from bot.web.frame import as_lines, as_text, choice_frame, trick_frame
from bot.words import Html, Words


def home_frame(home: HomeView, version: str) -> messages.Home:
    def entry(each: Entry) -> messages.Entry:
        detail = as_text(home.words, each.detail)
        return {"choice": choice_frame(each.choice), "detail": detail, "isWaiting": each.is_waiting}

    return {
        "type": "home",
        "version": version,
        "language": home.words.language,
        "tables": [*map(entry, home.tables)],
        "alone": [*map(choice_frame, home.alone)],
        "games": [*map(entry, home.games)],
        "turning": [*map(choice_frame, home.turning)],
        "record": as_text(home.words, Html("\n".join(home.record))),
        "menu": [*map(choice_frame, home.menu)],
    }


def look_back_frame(look: LookBack) -> messages.Reading:
    """A round that is still in play shows only its tricks."""
    replay, public = look.replay, look.replay.view
    tricks = [trick_frame(public.scoring, trick) for trick in public.tricks]
    if not public.is_over:
        return {"tricks": tricks}
    plays = (
        (number, *play)
        for number, trick in enumerate(public.tricks, start=1)
        for play in trick.plays
    )
    told: messages.Replay = {
        "table": look.table_id,
        "round": public.number,
        "rounds": [*map(choice_frame, look.rounds)],
        "seat": look.own_seat or 0,
        "names": [look.words.plain(look.name_of(seat)) for seat in SEATS],
        "dealt": [sorted(hand) for hand in replay.dealt],
        "passes": [sorted(cards) for cards in replay.passes],
        "passTo": [public.direction.receiver(seat) for seat in SEATS],
        "tricks": tricks,
        "byStandIns": [card for number, seat, card in plays if look.is_by_stand_in(seat, number)],
        "shooter": public.shooter,
        "review": look.review and choice_frame(look.review),
        "sending": look.sending and choice_frame(look.sending),
    }
    return {"replay": told}


def review_frame(review: coach.ReviewView) -> messages.Review:
    return {
        "type": "review",
        "table": review.table_id,
        "round": review.round,
        "summary": as_text(review.words, review.summary),
        "remarks": [_remark(review.words, remark) for remark in review.remarks],
    }


def _remark(words: Words, remark: coach.Remark) -> messages.Remark:
    verdict, trick = remark.verdict, remark.verdict.view.trick
    return {
        "seat": verdict.view.seat,
        "trick": len(verdict.view.tricks) + 1 if trick else THE_PASS,
        "isPraise": remark.is_praise,
        "heading": as_text(words, remark.heading),
        "lines": as_lines(words, remark.lines),
        "better": sorted(verdict.better),
        "worse": sorted(verdict.worse),
    }
