"""Who has a table in view on a screen that shows every change, so that the others can rest."""

from collections.abc import Hashable

from bot.service.changes.events import ViewerLeft
from bot.service.changes.sequencer import Sequencer
from bot.service.requests.access import Asker
from bot.table import Refusal, Refused, Table


class Viewers:
    def __init__(self, sequencer: Sequencer) -> None:
        self._sequencer = sequencer
        self._screens: dict[int, dict[int, set[Hashable]]] = {}  # by person, then table

    async def table_of(self, asker: Asker, table_id: int) -> Table:
        """Return a table, open or closed, if they may view it. Nobody else learns of it."""
        if (table := await self._sequencer.find(table_id)) is None:
            raise Refused(Refusal.NOT_SEATED)
        self.require_may_view(table, asker.person.id)
        return table

    def require_may_view(self, table: Table, person_id: int) -> None:
        if not table.holds_seat(person_id):
            raise Refused(Refusal.NOT_SEATED)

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
