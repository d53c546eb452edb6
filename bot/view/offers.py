"""The choices that a table offers a reader."""

from bot.rules import HAND_SIZE
from bot.table import Deals, Ending, Evening, Table, moves, presence, votes
from bot.view import practice
from bot.view.choices import Choice, Panel, choice, offered
from bot.view.intents import Offer, Open, Opening, PlayDaily, ReadRules, ShowSettings, TakeBack
from bot.view.reader import Reader


def offers(table: Table, evening: Evening | None, reader: Reader) -> list[Choice]:
    """A group is offered what any of its members could take, since any of them may tap."""
    person_id, seat = reader.person_id, reader.seat_at(table)
    is_group, is_in_line = person_id is None, bool(evening and evening.place_in_line(person_id))
    if not (table.is_open or table.format.takes_guests) and (
        onward := _after_a_game_alone(table, reader)
    ):
        return onward
    if not table.is_open:
        due = {Offer.REMATCH: table.has_ranking or evening is not None}
    elif table.game is None:
        due = {
            Offer.JOIN: seat is None and not is_in_line,
            Offer.START: person_id is None or table.is_host(person_id),
        }
    elif person_id is None or seat is None:
        due = {
            Offer.RESUME: is_group and table.is_paused,
            Offer.GO_HOME: is_group and bool(evening and evening.line),
            Offer.TAKE_OVER: bool(table.free_seats),
            Offer.WAIT: not (table.free_seats or is_in_line),
        }
    else:
        due = _to_player(table, person_id, seat)
    return _those(table, reader, due)


def _after_a_game_alone(table: Table, reader: Reader) -> list[Choice]:
    """Return nothing for a practice game that was finished, since it gets the usual rematch."""
    if table.position and table.ending in (Ending.FINISHED, Ending.ANSWERED):
        return practice.what_next(table, reader.words)
    if table.day and not table.has_ranking:
        return [choice(reader.words, "daily", PlayDaily())]
    is_rematch = table.has_ranking and table.format.deals is Deals.SHUFFLED
    return [] if is_rematch else [choice(reader.words, "practice", Open(Opening.PRACTICE))]


def _to_player(table: Table, person_id: int, seat: int) -> dict[Offer, bool]:
    sitter, game = table.seats[seat], table.dealt_game
    if sitter.is_away:
        return {Offer.COME_BACK: True}
    is_playing = table.is_running and not (sitter.is_coasting or game.standings.is_out(seat))
    has_taps_left = len(game.round.public.tricks) < HAND_SIZE - 1
    return {
        Offer.RESUME: table.is_paused and table.has_quorum,
        Offer.CALL_OTHERS: table.is_paused and not table.has_quorum,
        Offer.SHORT_HANDED: presence.others_walked_out(table, person_id),
        Offer.COAST: is_playing and has_taps_left and game.round.public.is_settled,
    }


def menu(table: Table, reader: Reader) -> Panel:
    """List what the reader seldom needs, with the most drastic first."""
    words, seat = reader.words, reader.seat_at(table) if table.is_open else None
    going = _those(table, reader, {Offer.ASK_TO_LEAVE: seat is not None})
    if seat is not None and table.format.takes_guests:  # to someone alone, leaving ends the game
        is_host = table.seats[seat].person == table.host
        if is_host or (seat in table.here and votes.can_carry(table)):
            label = "ask-to-end" if is_host else "vote-to-end"
            going.append(choice(words, label, Offer.ASK_TO_END.at(table.id)))
    is_timed = table.game is not None and table.format.timing.has_clocks
    due = {
        Offer.LAST_ROUND: may_call_last_round(table, reader),
        Offer.PAUSE: is_timed and not table.is_paused and seat in table.here,
    }
    last = moves.last_choice(table, seat) if seat is not None else None
    back_a_card = [choice(words, "take-back", TakeBack(table.id, *last))] if last else []
    rows = [going, *([each] for each in _those(table, reader, due)), anywhere(reader), back_a_card]
    back = offered(words, Offer.SHOW.at(table.id))
    return Panel(words.page(words("menu-title")), rows, "menu", table.group, back)


def anywhere(reader: Reader) -> list[Choice]:
    words = reader.words
    return [choice(words, "rules", ReadRules()), choice(words, "settings", ShowSettings())]


def may_call_last_round(table: Table, reader: Reader) -> bool:
    is_host = reader.person_id is None or table.is_host(reader.person_id)
    game = table.game if table.is_open else None
    return is_host and game is not None and not (game.is_last_round or game.standings.contenders)


def _those(table: Table, reader: Reader, is_due: dict[Offer, bool]) -> list[Choice]:
    number = table.game.round.number if table.game and table.is_open else 0
    return [offered(reader.words, each.at(table.id, number)) for each in is_due if is_due[each]]
