"""Dealing, passing and playing at a table."""

from dataclasses import replace
from random import Random

from bot.rules import (
    HAND_SIZE,
    PASS_SIZE,
    Breach,
    Card,
    Cards,
    IllegalMove,
    Round,
    Standings,
    View,
    shuffled_hands,
)
from bot.table import lesson
from bot.table.format import Deals
from bot.table.game import THE_PASS, Decision, Game, Mover, Movers
from bot.table.position import cards_before, move_at, rewound
from bot.table.refusal import Refusal, Refused
from bot.table.table import Ending, Seat, Table
from bot.table.votes import without_votes


def awaits_deal(table: Table) -> bool:
    if table.game is None:
        return table.is_open and table.is_ready and not table.unanswered
    return table.is_open and table.game.round.public.is_over


def deal(table: Table, rng: Random) -> Table:
    """Begin the game, or its next round. Every deal comes from here."""
    game = _next_round(table, rng)
    table = table.with_seats(selected=frozenset(), is_coasting=False)
    if table.game is None:  # any votes were about the lobby
        table = replace(without_votes(table), played_seconds=0)
    is_seated = table.host and table.holds_seat(table.host.id)
    host = table.host if is_seated else next(iter(table.people), None)
    return replace(table, game=game, host=host)


def _next_round(table: Table, rng: Random) -> Game:
    standings = Standings(table.options.target)
    if table.position:  # the moves that led to it are no choices of the player's
        round_, movers = table.position.round, Movers.all_by(Mover.AUTOMATIC)
        return Game(round_, standings, is_last_round=True, movers=movers, first_round=round_.number)
    hands = lesson.DEAL if table.format.is_lesson else shuffled_hands(rng)
    round_ = Round.deal(
        hands, table.game.round.number + 1 if table.game else 1, table.options.scoring
    )
    if table.game:
        return replace(table.game, round=round_, movers=Movers())
    return Game(round_, standings, is_last_round=table.format.deals is not Deals.SHUFFLED)


def start(table: Table, person_id: int) -> Table:
    """Ask for the deal, with computers in the seats that nobody has taken."""
    if table.game is not None:
        raise Refused(Refusal.ALREADY_STARTED)
    table.require_host(person_id)
    if not table.holds_seat(person_id):
        raise Refused(Refusal.SIT_FIRST)
    table = table.with_seat(table.held_seat(person_id), is_called=False, is_offered=False)
    seats = tuple(Seat() if seat.is_offered else seat for seat in table.seats)
    return replace(table, seats=seats, is_starting=True)


def view_for(table: Table, person_id: int, decision: Decision) -> View:
    """Return the person's view, or refuse if they may not act or their button is outdated."""
    seat, game = table.present_seat(person_id), table.dealt_game
    if table.is_paused:
        raise Refused(Refusal.PAUSED)
    if table.unanswered:
        raise Refused(Refusal.ROLL_CALL)
    if game.standings.is_out(seat):
        raise Refused(Refusal.WATCHING)
    if decision != game.decision:
        raise Refused(Refusal.OUTDATED)
    return game.round.view(seat)


def select(table: Table, person_id: int, round_number: int, card: Card, *, on: bool) -> Table:
    view = view_for(table, person_id, Decision(round_number, THE_PASS))
    if view.passed:
        raise IllegalMove(Breach.ALREADY_PASSED)
    if card not in view.hand:
        raise IllegalMove(Breach.NOT_HELD)
    selected = table.seats[view.seat].selected
    selected = selected | {card} if on else selected - {card}
    if len(selected) > PASS_SIZE:
        raise Refused(Refusal.THREE_ALREADY)
    return table.with_seat(view.seat, selected=selected)


def confirm_pass(table: Table, person_id: int, round_number: int) -> Table:
    seat = view_for(table, person_id, Decision(round_number, THE_PASS)).seat
    round_ = table.dealt_game.round.pass_cards(seat, table.seats[seat].selected)
    return _moved(table, seat, round_, Mover.PERSON)


def play(table: Table, person_id: int, decision: Decision, card: Card, *, twice: bool) -> Table:
    """Play a card. With `twice`, a first tap only picks it up."""
    view = view_for(table, person_id, decision)
    if breach := view.breach(card):
        raise IllegalMove(breach)
    if twice and card not in table.seats[view.seat].selected:
        return table.with_seat(view.seat, selected=frozenset({card}))
    return _moved(table, view.seat, table.dealt_game.round.play(view.seat, card), Mover.PERSON)


def last_choice(table: Table, seat: int) -> Decision | None:
    """Find the latest card of this round that the seat's player chose, if it can be taken back."""
    if not (table.format.way.takes_cards_back and table.is_running):
        return None
    game = table.dealt_game
    for trick in range(HAND_SIZE - len(game.round.hand(seat)), THE_PASS, -1):
        if game.movers.of(seat, trick) is Mover.PERSON:
            view, _ = move_at(game.round, seat, trick)
            if len(view.legal_cards) > 1:
                return Decision(game.round.number, trick)
    return None


def take_back(table: Table, person_id: int, decision: Decision) -> Table:
    """Go back to the player's latest choice of a card."""
    seat, game = table.present_seat(person_id), table.dealt_game
    if decision != last_choice(table, seat):
        raise Refused(Refusal.OUTDATED)
    round_ = rewound(game.round, cards_before(game.round, seat, decision.trick))
    table = table.with_seat(seat, selected=frozenset(), is_coasting=False)
    return replace(table, game=replace(game, round=round_), has_taken_back=True)


def coast(table: Table, person_id: int, round_number: int) -> Table:
    """Hand the rest of a settled round to the computer."""
    decision = Decision(round_number, table.dealt_game.decision.trick)
    view = view_for(table, person_id, decision)
    if not view.is_settled:
        raise Refused(Refusal.NOT_SETTLED)
    return table.with_seat(view.seat, is_coasting=True)


def pass_for(table: Table, seat: int, cards: Cards) -> Table:
    return _moved(
        table, seat, table.dealt_game.round.pass_cards(seat, cards), _computer(table, seat)
    )


def play_for(table: Table, seat: int, card: Card) -> Table:
    return _moved(table, seat, table.dealt_game.round.play(seat, card), _computer(table, seat))


def move_for(table: Table, seat: int, cards: Cards) -> Table:
    """Pass or play `cards`, whichever is due.

    If the player has already picked some cards to pass, the highest of `cards` make up the three.
    """
    if not table.dealt_game.round.public.is_passing:
        return play_for(table, seat, *cards)
    selected = table.seats[seat].selected
    spare = sorted(cards - selected, key=lambda card: (card.rank, card.suit), reverse=True)
    return pass_for(table, seat, selected.union(spare[: PASS_SIZE - len(selected)]))


def _computer(table: Table, seat: int) -> Mover:
    if table.seats[seat].person is None:
        return Mover.COMPUTER
    return Mover.AUTOMATIC if table.seats[seat].is_here else Mover.STAND_IN


def _moved(table: Table, seat: int, round_: Round, by: Mover) -> Table:
    before = table.dealt_game
    is_missed = by is Mover.STAND_IN and not before.standings.is_out(seat)
    table = table.with_seat(seat, selected=frozenset(), missed=table.seats[seat].missed + is_missed)
    table = replace(table, game=(game := before.after(round_, seat, by)), paused_by=None)
    if table.puzzle:
        return table.closed(Ending.ANSWERED)
    return table.closed(Ending.FINISHED) if game.standings.winners else table
