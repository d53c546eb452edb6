from dataclasses import replace

from bot.table import Decision, Pace, moves, presence
from bot.table.waiting import Alarm, LiveWait, SlowWait, after_waiting, with_times
from tests.table.test_table import dealt, lobby


def alarms(wait):
    """All of them, in the order in which they would sound."""
    while due := wait.next_alarm():
        wait.sounded.add(due[1])
        yield due


def test_a_turn_that_has_not_been_shown_ends_ten_minutes_late():
    assert list(alarms(LiveWait(Decision(1, 1), 120, nudge_seconds=15, came_at=1000))) == [
        (1720, Alarm.STAND_IN)
    ]


def test_an_overdue_turn_has_no_time_left_in_the_type_that_a_page_is_promised():
    left = LiveWait(Decision(1, 1), 120, nudge_seconds=15, began_at=1000).seconds_left(1200)
    assert (left, type(left)) == (0, float)


def test_a_turn_rings_then_mentions_then_stands_in():
    wait = LiveWait(Decision(1, 1), 120, nudge_seconds=15, began_at=1000)
    assert list(alarms(wait)) == [(1015, Alarm.RING), (1060, Alarm.MENTION), (1120, Alarm.STAND_IN)]


def test_a_tap_puts_off_the_ring_and_the_mention_but_not_the_stand_in():
    wait = LiveWait(Decision(1, 0), 120, nudge_seconds=15, began_at=1000, tapped_at=1050)
    assert list(alarms(wait)) == [(1065, Alarm.RING), (1090, Alarm.MENTION), (1120, Alarm.STAND_IN)]


def test_a_forced_card_is_played_before_any_ring():
    wait = LiveWait(Decision(1, 1), 120, nudge_seconds=15, forced_card_seconds=3, began_at=1000)
    assert wait.next_alarm() == (1003, Alarm.PLAY_FORCED_CARD)


def test_a_slow_turn_has_one_reminder_and_runs_whether_or_not_it_is_shown():
    wait = SlowWait.with_left(Decision(1, 1), 100, now=1000, left=80, is_reminded=False)
    wait.restart(None)
    assert list(alarms(wait)) == [(1030, Alarm.RING), (1080, Alarm.STAND_IN)]


def test_a_running_table_never_closes_by_itself():
    assert after_waiting(table := dealt(), 1e9) is table


def test_a_deadline_is_set_when_a_turn_comes_and_kept_until_it_is_over():
    table = dealt(2)
    table = with_times(lobby(2), replace(table, format=table.format.at(Pace.QUICK)), 1000, 120)
    assert table.deadlines == (1060, 1060, None, None)
    passed = moves.pass_for(table, 0, frozenset(sorted(table.game.round.hand(0))[:3]))
    assert with_times(table, passed, 1030, 120).deadlines == (None, 1060, None, None)
    assert with_times(table, presence.pause(table, 1), 1030, 120).deadlines == (None,) * 4
