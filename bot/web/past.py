"""Lays out the page's home, and the rounds and reviews that it goes back to."""

from bot.rules import SEATS
from bot.view import coach
from bot.view.home import Entry, HomeView, Ranked
from bot.view.intents import Offer
from bot.view.past import LookBack
from bot.web import messages
from bot.web.frame import as_lines, as_text, choice_frame, sitter_name, trick_frame
from bot.web.replays import OpenReplay
from bot.words import Html, Words


def home_frame(home: HomeView, version: str) -> messages.Home:
    def entry(each: Entry) -> messages.Entry:
        detail = as_text(home.words, each.detail)
        return {"choice": choice_frame(each.choice), "detail": detail, "isWaiting": each.is_waiting}

    def ranked(row: Ranked) -> messages.Ranked:
        name, score = Words.plain(row.name), Words.plain(row.score)
        return {"place": row.place, "name": name, "score": score, "isOwn": row.is_own}

    return {
        "type": "home",
        "version": version,
        "language": home.words.language,
        "tables": [*map(entry, home.tables)],
        "friends": choice_frame(home.friends),
        "practice": choice_frame(home.practice),
        "lesson": choice_frame(home.lesson),
        "puzzle": entry(home.puzzle),
        "daily": choice_frame(home.daily),
        "dailyScores": [*map(ranked, home.daily_scores)],
        "leagues": [
            {"title": Words.plain(board.title), "rows": [*map(ranked, board.rows)]}
            for board in home.leagues
        ],
        "games": [*map(entry, home.games)],
        "turning": [*map(choice_frame, home.turning)],
        "record": as_text(home.words, Html("\n".join(home.record))),
        "menu": [*map(choice_frame, home.menu)],
    }


def tricks_frame(look: LookBack) -> list[messages.Trick]:
    return [trick_frame(look.replay.view.scoring, trick) for trick in look.replay.view.tricks]


def replay_frame(opened: OpenReplay, *, is_due: bool) -> messages.Replay:
    look, words = opened.look, opened.look.words
    replay, public = look.replay, look.replay.view
    plays = (
        (number, *play)
        for number, trick in enumerate(public.tricks, start=1)
        for play in trick.plays
    )
    return {
        "type": "replay",
        "language": words.language,
        "isPar": opened.intent.kind is Offer.PAR,
        "key": opened.asker.key,
        "cameFrom": opened.came_from,
        "isDue": is_due,
        "title": as_text(words, look.title),
        "table": look.table_id,
        "round": public.number,
        "rounds": [*map(choice_frame, look.rounds)],
        "seat": look.own_seat or 0,
        "names": [sitter_name(look.name_of(s), is_computer=s in look.computers) for s in SEATS],
        "computers": [seat in look.computers for seat in SEATS],
        "dealt": [sorted(hand) for hand in replay.dealt],
        "passes": [sorted(cards) for cards in replay.passes],
        "passTo": [public.direction.receiver(seat) for seat in SEATS],
        "tricks": tricks_frame(look),
        "byStandIns": [card for number, seat, card in plays if look.is_by_stand_in(seat, number)],
        "shooter": public.shooter,
        "hasReview": look.review is not None,
        "review": opened.review and _review(opened.review),
        "retry": look.retry and choice_frame(look.retry),
        "sending": look.sending and choice_frame(look.sending),
    }


def _review(review: coach.ReviewView) -> messages.Review:
    return {
        "summary": as_text(review.words, review.summary),
        "remarks": [_remark(review.words, remark) for remark in review.remarks],
    }


def _remark(words: Words, remark: coach.Remark) -> messages.Remark:
    verdict = remark.verdict
    return {
        "seat": verdict.seat,
        "trick": verdict.trick,
        "retry": remark.retry and choice_frame(remark.retry),
        "heading": as_text(words, remark.heading),
        "lines": as_lines(words, remark.lines),
        "better": sorted(verdict.better),
        "worse": sorted(verdict.worse),
    }
