from dataclasses import replace

from bot.table import Decision, Pace, moves, seating
from bot.table.waiting import Alarm, Wait, closes_at, deadlines
from tests.table.test_table import dealt, lobby


def alarms(wait):
    """All of them, in the order in which they would sound."""
    while due := wait.next_alarm():
        wait.sounded.add(due[1])
        yield due


def test_a_turn_that_has_not_been_shown_has_no_alarm():
    assert list(alarms(Wait(Decision(1, 1), 15, 120))) == []


def test_a_turn_rings_then_mentions_then_stands_in():
    wait = Wait(Decision(1, 1), 15, 120, shown_at=1000)
    assert list(alarms(wait)) == [(1015, Alarm.RING), (1060, Alarm.MENTION), (1120, Alarm.STAND_IN)]


def test_a_tap_puts_off_the_ring_and_nothing_else():
    wait = Wait(Decision(1, 0), 15, 120, shown_at=1000, tapped_at=1050)
    assert list(alarms(wait)) == [(1060, Alarm.MENTION), (1065, Alarm.RING), (1120, Alarm.STAND_IN)]


def test_a_forced_card_is_played_before_any_ring():
    wait = Wait(Decision(1, 1), 15, 120, forced_card_seconds=3, shown_at=1000)
    assert wait.next_alarm() == (1003, Alarm.PLAY_FORCED_CARD)


def test_only_a_lobby_or_a_paused_table_closes_by_itself():
    assert closes_at(lobby(1)) == 3600
    assert closes_at(seating.pause(dealt(), 1)) == 7 * 24 * 3600
    assert closes_at(dealt()) is None


def test_a_deadline_is_set_when_a_turn_comes_and_kept_until_it_is_over():
    table = dealt(2)
    table = replace(table, format=table.format.at(Pace.QUICK))
    table = replace(table, deadlines=deadlines(lobby(2), table, 1000, 120))
    assert table.deadlines == (1060, 1060, None, None)
    passed = moves.pass_for(table, 0, frozenset(sorted(table.game.round.hand(0))[:3]))
    assert deadlines(table, passed, 1030, 120) == (None, 1060, None, None)
    assert deadlines(table, seating.pause(table, 1), 1030, 120) == (None,) * 4
