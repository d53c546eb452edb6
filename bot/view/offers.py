"""The buttons that a table offers a reader, and what they are told on taking one."""

from enum import StrEnum
from typing import Literal

from bot.rules import HAND_SIZE
from bot.table import Deals, Table, presence, votes
from bot.view.reader import Reader
from bot.words import Html, Words


class Offer(StrEnum):
    """Its label is the line `button-<value>`, and `Service.take` makes its request."""

    JOIN = "join"
    TAKE_OVER = "take-over"
    WAIT = "wait"
    LEAVE_LINE = "leave-line"
    START = "start"
    PRESENT = "present"
    COME_BACK = "come-back"
    UNDO_LEAVING = "undo-leaving"
    PAUSE = "pause"
    RESUME = "resume"
    CALL_OTHERS = "call-others"
    SHORT_HANDED = "short-handed"
    COAST = "coast"
    LAST_ROUND = "last-round"
    REMATCH = "rematch"
    PRACTICE = "practice"


def offers(table: Table, reader: Reader) -> list[Offer]:
    """A group is offered what any of its members could take, since any of them may tap."""
    person_id, seat = reader.person_id, reader.seat_at(table)
    is_group, is_in_line = person_id is None, table.place_in_line(person_id) is not None
    if not table.is_open:
        again = Offer.REMATCH if table.format.deals is Deals.SHUFFLED else Offer.PRACTICE
        return [again] if table.has_ranking else []
    if table.game is None:
        may_start = person_id is None or table.is_host(person_id)
        may_join = seat is None and not is_in_line
        return _those({Offer.START: may_start, Offer.JOIN: may_join, Offer.LEAVE_LINE: is_in_line})
    if person_id is None or seat is None:
        has_room = bool(table.free_seats)
        return _those(
            {
                Offer.RESUME: is_group and table.is_paused,
                Offer.LEAVE_LINE: bool(table.line) if is_group else is_in_line,
                Offer.TAKE_OVER: has_room,
                Offer.WAIT: not (has_room or is_in_line),
            }
        )
    return _to_player(table, person_id, seat)


def _to_player(table: Table, person_id: int, seat: int) -> list[Offer]:
    sitter, game = table.seats[seat], table.dealt_game
    if sitter.is_away:
        return [Offer.COME_BACK]
    is_playing = table.is_running and not (sitter.is_coasting or game.standings.is_out(seat))
    has_taps_left = len(game.round.public.tricks) < HAND_SIZE - 1
    return _those(
        {
            Offer.RESUME: table.is_paused and table.has_quorum,
            Offer.CALL_OTHERS: table.is_paused and not table.has_quorum,
            Offer.SHORT_HANDED: presence.others_walked_out(table, person_id),
            Offer.COAST: is_playing and has_taps_left and game.round.public.is_settled,
        }
    )


def menu(table: Table, reader: Reader) -> list[Offer]:
    """List what the reader may do to a game, but seldom needs to."""
    if not (table.is_open and table.game):
        return []
    is_host = reader.person_id is None or table.is_host(reader.person_id)
    has_more_rounds = not (table.game.is_last_round or table.game.standings.contenders)
    return _those(
        {
            Offer.PAUSE: not table.is_paused and reader.seat_at(table) in table.here,
            Offer.LAST_ROUND: is_host and has_more_rounds,
        }
    )


def way_to_end(table: Table, reader: Reader) -> Literal["ask-to-end", "vote-to-end"] | None:
    """Say how a player could end the game for everyone. To someone alone, leaving does that."""
    if table.format.is_solo or not table.is_open or (seat := reader.seat_at(table)) is None:
        return None
    if table.seats[seat].person == table.host:
        return "ask-to-end"
    return "vote-to-end" if seat in table.here and votes.can_carry(table) else None


def _those(is_offered: dict[Offer, bool]) -> list[Offer]:
    return [offer for offer in is_offered if is_offered[offer]]


def answer(words: Words, offer: Offer, table: Table, person_id: int) -> Html | None:
    """Say what came of taking the offer, given the table as it now is."""
    if place := table.place_in_line(person_id):
        return words("in-line", place=place)
    match offer:
        case Offer.LEAVE_LINE:
            return words("left-line")
        case Offer.JOIN | Offer.TAKE_OVER | Offer.WAIT | Offer.REMATCH:
            return words("seated")
        case Offer.PRESENT | Offer.COME_BACK | Offer.UNDO_LEAVING:
            return words("welcome-back" if table.has_quorum else "others-called")
        case Offer.RESUME | Offer.CALL_OTHERS if table.is_paused:
            return words("others-called")
        case Offer.COAST:
            return words("coasting")
        case Offer.PAUSE:
            return words("status-paused")
        case Offer.LAST_ROUND:
            return words("end-last-round")
    return None
