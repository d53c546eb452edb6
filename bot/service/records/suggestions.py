"""Offers a preference to a player whom it would help, once and never again."""

from collections import Counter, defaultdict

from bot.service.changes.change import Change
from bot.service.changes.events import PersonAwaited, TableChanged
from bot.service.requests.viewers import Viewers
from bot.table import Preference, Table
from bot.table.preferences import Suggestion, alternatives
from bot.table.waiting import Alarm

_OCCASIONS = 3  # in one game, before the preference is offered


class Suggestions:
    def __init__(self, viewers: Viewers) -> None:
        self._viewers = viewers
        self._occasions: defaultdict[int, Counter[tuple[int, Preference]]] = defaultdict(Counter)

    async def follow(self, change: Change) -> None:
        for event in list(change.events):
            match event:
                case PersonAwaited(table, person_id, Alarm.RING):
                    self._count(change, table, person_id, Preference.RING_LATE)
                case TableChanged(after=table) if not table.is_open:
                    self._occasions.pop(table.id, None)
                case TableChanged(before, table) if before:
                    for seat, person_id in _newly_awaited(before, table):
                        is_in_chat = not self._viewers.is_viewing(table.id, person_id)
                        if is_in_chat and table.is_forced(seat):  # a page has no such offer
                            self._count(change, table, person_id, Preference.PLAY_FORCED_CARDS)

    def _count(self, change: Change, table: Table, person_id: int, preference: Preference) -> None:
        profile, due = change.state.profile(person_id), table.due_from(person_id)
        is_known = alternatives(preference) & (profile.known_preferences | profile.preferences)
        if is_known or not due or table.format.timing.lasts_days or table.format.is_lesson:
            return
        self._occasions[table.id][person_id, preference] += 1
        is_showing_another = profile.suggestion and profile.suggestion[1:] == (table.id, due)
        if (
            self._occasions[table.id][person_id, preference] >= _OCCASIONS
            and not is_showing_another
        ):
            change.edit_profile(
                person_id,
                known_preferences=profile.known_preferences | alternatives(preference),
                suggestion=Suggestion(preference, table.id, due),
            )


def _newly_awaited(before: Table, after: Table) -> list[tuple[int, int]]:
    """List the seat and the id of each person whose turn has just come."""
    seats = (seat for seat in after.awaited if after.deadlines[seat] != before.deadlines[seat])
    return [(seat, person.id) for seat in seats if (person := after.seats[seat].person)]
