"""The round in play: where it stands, a player's cards, and what it asks of the reader."""

from datetime import datetime, tzinfo
from typing import NamedTuple

from bot.rules import HAND_SIZE, PASS_SIZE, SEATS, Cards, PublicView, View, of_suit
from bot.table import Deals, Decision, Ending, Table
from bot.table.position import DIFFICULTIES
from bot.table.waiting import plays_itself
from bot.view import coach, lesson, practice
from bot.view.choices import Choice, choice
from bot.view.intents import Hint, Offer, ShowRound
from bot.view.reader import Names, Reader, day_name
from bot.words import Html, Words
from bot.words.cards import SUIT_SIGNS, faces, suit_name


class RoundView(NamedTuple):
    """Anyone may know this much of a round."""

    public: PublicView
    decision: Decision
    progress: Html
    brief_progress: Html
    unanswered: list[int]  # the seats that have yet to answer the roll call
    out: frozenset[int]  # the seats that only watch an extra round
    is_last: bool
    is_running: bool
    is_puzzle: bool
    tricks: Choice  # until a trick is taken, it looks back at the round before
    shows_cards_gone: bool  # looking back does


class HandView(NamedTuple):
    cards: Cards = frozenset()
    legal: Cards = frozenset()  # empty unless the table waits for this reader's card
    selected: Cards = frozenset()
    passed: Cards = frozenset()  # until the cards have moved
    received: Cards = frozenset()  # until the first trick is taken
    about_the_pass: Html | None = None
    deadline: Html | None = None  # of a slow turn
    lesson: Html | None = None  # a rule, or the principle of a puzzle that has been answered
    advised: Cards = frozenset()  # the answer to that puzzle, if they missed it
    passing: Choice | None = None  # confirms the three cards, while they have to be chosen
    hint: Choice | None = None


def round_view(table: Table, words: Words) -> RoundView:
    game = table.dealt_game
    out = frozenset(filter(game.standings.is_out, SEATS))
    number = (
        game.round.number
        if game.round.public.tricks
        else max(game.first_round, game.round.number - 1)
    )
    shows_cards_gone = table.format.way.shows_cards_gone and number == game.round.number
    tricks = choice(
        words, "cards-gone" if shows_cards_gone else "tricks", ShowRound(table.id, number)
    )
    return RoundView(
        public=game.round.public,
        decision=game.decision,
        progress=_progress(table, words, "progress"),
        brief_progress=_progress(table, words, "progress-brief"),
        unanswered=table.unanswered,
        out=out,
        is_last=game.is_last_round,
        is_puzzle=table.puzzle is not None,
        is_running=table.is_running,
        tricks=tricks,
        shows_cards_gone=shows_cards_gone,
    )


def hand_view(table: Table, seat: int, reader: Reader, named: Names, zone: tzinfo) -> HandView:
    """Return one seat's cards, and what it may do with them."""
    game, sitter, words = table.dealt_game, table.seats[seat], reader.words
    if game.standings.is_out(seat):
        return HandView()
    view = game.round.view(seat)
    if table.puzzle and not table.is_open:
        return HandView(
            view.hand,
            lesson=coach.principle_told(words, table.puzzle.principle),
            advised=frozenset(() if table.is_solved else {table.puzzle.best}),
        )
    taught = lesson.during_the_round(words, game.round, seat) if table.format.is_lesson else None
    ends_at = (
        table.deadlines[seat] if table.format.timing.keeps_deadlines and table.deadlines else None
    )
    return HandView(
        cards=view.hand,
        legal=view.legal_cards if seat in table.awaited else frozenset(),
        selected=sitter.selected,
        passed=view.passed if view.is_passing else frozenset(),
        received=frozenset() if view.tricks else view.received,
        about_the_pass=None if view.tricks else _about_the_pass(view, words, named),
        deadline=_deadline(words, datetime.fromtimestamp(ends_at, zone)) if ends_at else None,
        lesson=taught,
        passing=Choice(
            words.label("button-pass", missing=PASS_SIZE - len(sitter.selected)),
            Offer.PASS.at(table.id, view.number),
        )
        if seat in view.choosing
        else None,
        hint=choice(words, "hint", Hint(table.id, *game.decision)) if table.options.hints else None,
    )


def headline(table: Table, reader: Reader, named: Names) -> Html:
    """Say what an open table asks of the reader, or else what it waits for."""
    words, seat = reader.words, reader.seat_at(table)
    if table.ending is Ending.ANSWERED:
        return practice.verdict(table, words)
    if seat is None or table.game is None:
        return _status(table, words, named)
    sitter = table.seats[seat]
    if not table.is_running:
        is_missed = sitter.is_away and not table.has_quorum
        return words("hand-away-paused") if is_missed else _status(table, words, named)
    if table.game.standings.is_out(seat):
        return words("hand-watching")
    if sitter.is_away:
        return words("hand-away")
    if seat not in table.awaited:
        return words("hand-coasting") if sitter.is_coasting else _status(table, words, named)
    view = table.game.round.view(seat)
    if plays_itself(table, seat, reader.preferences):
        return words("hand-plays-itself", card=faces(view.legal_cards))
    if view.is_passing:
        receiver = named.at(view.direction.receiver(seat))
        return words(f"hand-pass-{view.direction.name.lower()}", name=receiver)
    return _prompt(view, sitter.selected, words)


def _status(table: Table, words: Words, named: Names) -> Html:
    if table.is_paused:
        return words("status-paused" if table.has_quorum else "status-too-few")
    if table.unanswered:
        return words("status-roll-call", names=named.listed(table.unanswered))
    if table.game is None:
        return words("app-waiting")
    public = table.game.round.public
    if public.turn is None:
        return words("status-choosing", names=named.listed(public.choosing))
    if len(public.tricks) == HAND_SIZE - 1:
        return words("status-last-trick")
    return words("status-turn", name=named.at(public.turn))


def _prompt(view: View, selected: Cards, words: Words) -> Html:
    suit = view.trick.suit_led if view.trick else None
    if selected:
        return words("hand-tap-again", card=faces(selected))
    if suit is None:
        return words("hand-lead" if view.tricks else "hand-open")
    key = "hand-follow" if of_suit(view.hand, suit) else "hand-discard"
    return words(key, suit=suit_name(words, suit), sign=SUIT_SIGNS[suit])


def _about_the_pass(view: View, words: Words, named: Names) -> Html | None:
    if view.received:
        giver = named.at(view.direction.giver(view.seat))
        return words("hand-received", name=giver, cards=faces(view.received))
    if view.passed:
        receiver = named.at(view.direction.receiver(view.seat))
        return words("hand-passed", name=receiver, cards=faces(view.passed))
    return None if view.is_passing else words("hand-no-pass")


def _deadline(words: Words, moment: datetime) -> Html:
    """Telegram shows each reader the moment in their own time zone. Older apps show the text."""
    clock = ":".join(
        words.digits(each).rjust(2, words.digits(0)) for each in (moment.hour, moment.minute)
    )
    text = words("day-and-time", day=day_name(words, moment.date()), time=clock)
    return words(
        "hand-deadline",
        when=Html(f'<tg-time unix="{moment.timestamp():.0f}" format="wdt">{text}</tg-time>'),
    )


def _progress(table: Table, words: Words, in_play: str) -> Html:
    """`in_play` is the key of the line for a round whose pass is over."""
    game = table.dealt_game
    public = game.round.public
    if puzzle := table.puzzle:
        key = "progress-puzzle" if puzzle.difficulty else "progress-own-mistake"
        scoring = words(f"scoring-{public.scoring}")
        return words(
            key, difficulty=puzzle.difficulty or 0, most=len(DIFFICULTIES), scoring=scoring
        )
    if game.standings.contenders:
        round_ = words("round-extra", number=game.standings.extra_rounds + 1)
    elif table.format.deals is not Deals.SHUFFLED:
        round_ = words("round-only")
    else:
        round_ = words("round-last" if game.is_last_round else "round", number=public.number)
    if table.is_short_handed:
        round_ = words("round-unrated", round=round_)
    if public.is_passing:
        scoring = words(f"scoring-{public.scoring}")
        key = "progress-passing-last" if game.is_last_round else "progress-passing"
        return words(key, round=round_, scoring=scoring, target=table.options.target)
    hearts = words("hearts-broken" if public.hearts_broken else "hearts-unbroken")
    return words(in_play, round=round_, trick=len(public.tricks) + 1, hearts=hearts)
