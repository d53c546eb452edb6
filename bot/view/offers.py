"""The buttons that a table offers a reader, and what they are told on taking one."""

from enum import StrEnum

from bot.rules import HAND_SIZE
from bot.table import Deals, Table, presence
from bot.view.reader import Reader
from bot.words import Html, Words


class Offer(StrEnum):
    """Its label is the line `button-<value>`, and `Service.take` makes its request."""

    JOIN = "join"
    TAKE_OVER = "take-over"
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
    is_group = person_id is None
    if not table.is_open:
        again = Offer.REMATCH if table.format.deals is Deals.SHUFFLED else Offer.PRACTICE
        return [again] if table.has_ranking and (is_group or seat is not None) else []
    if table.game is None:
        may_start = person_id is None or table.is_host(person_id)
        return _those({Offer.START: may_start, Offer.JOIN: seat is None})
    if person_id is None or seat is None:
        may_resume = is_group and table.is_paused
        return _those({Offer.RESUME: may_resume, Offer.TAKE_OVER: bool(table.free_seats)})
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


def _those(is_offered: dict[Offer, bool]) -> list[Offer]:
    return [offer for offer in is_offered if is_offered[offer]]


def answer(words: Words, offer: Offer, table: Table) -> Html | None:
    """Say what came of taking the offer, given the table as it now is."""
    match offer:
        case Offer.JOIN | Offer.TAKE_OVER | Offer.REMATCH:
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
