"""Who has a table in view on a screen that shows every change, whether they play or watch."""

from collections.abc import Callable, Hashable

from bot.service.asker import Asker
from bot.service.changes.sequencer import Sequencer
from bot.service.events import ViewerLeft
from bot.service.requests.access import Access
from bot.table import Refusal, Refused, Table
from bot.table.refusal import MOST_WATCHERS
from bot.table.waiting import game_in_hand


class Viewers:
    """While a player's page shows their table, the hand in their chat is not redrawn."""

    def __init__(self, sequencer: Sequencer, access: Access) -> None:
        self._sequencer, self._state, self._access = sequencer, sequencer.state, access
        self._screens: dict[int, dict[int, set[Hashable]]] = {}  # by person, then table
        self._watchers: dict[int, dict[Hashable, int]] = {}  # by table, the person at each screen
        self.listeners: list[Callable[[int], None]] = []  # for a table whose watchers have changed

    async def table_named(self, table_id: int) -> Table:
        """Return that table, or the latest table of its evening while that goes on."""
        table = await self._sequencer.find(table_id)
        if table and (evening := self._state.evenings.get(table.evening_id)):
            table = await self._sequencer.find(evening.table_id)
        if table is None:
            raise Refused(Refusal.NOT_INVITED)
        return table

    def own_table(self, person_id: int) -> Table | None:
        """Return the game that they are playing, or else their table if they have only one."""
        tables = self._state.tables_of(person_id)
        return (
            tables[0]
            if len(tables) == 1
            else game_in_hand(tables, person_id, self._sequencer.now())
        )

    async def watch(self, asker: Asker, table: Table, screen: Hashable) -> None:
        await self._access.require_admitted(asker, table)
        is_full = len(self._watchers.get(table.id, ())) >= MOST_WATCHERS
        if is_full and not self._state.is_guest_at(table, asker.person.id):
            raise Refused(Refusal.TOO_MANY_WATCHERS)
        self._watchers.setdefault(table.id, {})[screen] = asker.person.id
        self._tell(table.id)

    def stop_watching(self, table_id: int, screen: Hashable) -> None:
        if self._watchers.get(table_id, {}).pop(screen, None):
            if not self._watchers[table_id]:
                del self._watchers[table_id]
            self._tell(table_id)

    def watchers(self, table: Table) -> int:
        return len(set(self._watchers.get(table.id, {}).values()))

    def is_on_a_page(self, table_id: int, person_id: int) -> bool:
        is_watching = person_id in self._watchers.get(table_id, {}).values()
        return is_watching or self.is_viewing(table_id, person_id)

    def _tell(self, table_id: int) -> None:
        for listener in self.listeners:
            listener(table_id)

    def is_viewing(self, table_id: int, person_id: int) -> bool:
        return table_id in self._screens.get(person_id, ())

    def look(self, table_id: int, person_id: int, screen: Hashable) -> None:
        self._screens.setdefault(person_id, {}).setdefault(table_id, set()).add(screen)

    async def look_away(self, person_id: int, screen: Hashable | None = None) -> None:
        """Note that someone has stopped looking at that screen, or at all of theirs."""
        if person_id not in self._screens:
            return  # the usual case takes no lock
        async with self._sequencer.change(already_happened=True) as change:
            for table_id, screens in self._screens.get(person_id, {}).items():
                screens -= {screen} if screen else set(screens)
                if not screens:
                    change.events.append(ViewerLeft(table_id, person_id))
            change.once_committed.append(lambda: self._tidy(person_id))

    def _tidy(self, person_id: int) -> None:
        tables = self._screens.pop(person_id, {})
        if in_view := {table_id: screens for table_id, screens in tables.items() if screens}:
            self._screens[person_id] = in_view
