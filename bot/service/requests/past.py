"""Going back to games and rounds that have been played."""

from zoneinfo import ZoneInfo

from bot.league.calendar import day_of
from bot.service.changes.events import RoundSent
from bot.service.changes.sequencer import Sequencer
from bot.service.loop import Throttle
from bot.service.records.daily import Daily
from bot.service.requests.access import Access, Asker
from bot.store import reads
from bot.table import Decision, Movers, Refusal, Refused, Table
from bot.table.game import Replay
from bot.view.past import FinishedGame, GamesPage

GAMES_ON_A_PAGE = 5
_ROUNDS_SENT_A_MINUTE = 2  # by one person


class Past:
    def __init__(self, sequencer: Sequencer, access: Access, daily: Daily, zone: ZoneInfo) -> None:
        self._sequencer, self._database = sequencer, sequencer.database
        self._access, self._daily, self._zone = access, daily, zone
        self._sending = Throttle(_ROUNDS_SENT_A_MINUTE)

    async def games(self, asker: Asker, skip: int = 0, newest: int | None = None) -> GamesPage:
        """List the finished games of the asker's group, or in private their own.

        Later pages count from the first page's `newest` table, so a new game does not shift them.
        """
        chat_id, newest = asker.place.chat_id, newest if skip else None
        tables = await reads.finished_games(
            self._database, chat_id, newest, skip, GAMES_ON_A_PAGE + 1
        )
        games = [self._dated(each) for each in tables[:GAMES_ON_A_PAGE] if isinstance(each, Table)]
        return GamesPage(
            games,
            games[0].table.id if games and not skip else newest,
            skip,
            newer=max(0, skip - GAMES_ON_A_PAGE) if skip else None,
            older=skip + GAMES_ON_A_PAGE if len(tables) > GAMES_ON_A_PAGE else None,
        )

    async def game(self, asker: Asker, table_id: int) -> FinishedGame:
        if not (table := await self._table(asker, table_id)).has_ranking:
            raise Refused(Refusal.OUTDATED)
        return self._dated(table)

    async def round(self, asker: Asker, table_id: int, number: int) -> tuple[Table, Replay]:
        """Return a round, of which the one in play shows only its tricks."""
        table = await self._table(asker, table_id)
        game = table.dealt_game
        if number > len(game.sheets) and not _is_at(table, asker):
            await self._access.require_admitted(asker, table)  # a link opens only finished rounds
        if number == game.round.number and game.round.public.tricks:
            return table, Replay.of(game.round, game.movers)
        if number > len(game.sheets):
            raise Refused(Refusal.NO_TRICK_YET)
        if (log := await reads.round_log(self._database, table_id, number)) is None:
            raise Refused(Refusal.EXPIRED)
        return table, Replay.of(*log)

    async def finished_round(
        self, asker: Asker, table_id: int, number: int
    ) -> tuple[Table, Replay]:
        table, replay = await self.round(asker, table_id, number)
        if not replay.view.is_over:
            raise Refused(Refusal.ROUND_GOES_ON)
        return table, replay

    async def par_round(self, asker: Asker, table_id: int) -> tuple[Table, Replay]:
        """Return how `hard` played the cards of a daily deal."""
        table = await self._table(asker, table_id)
        return table, Replay.of(await self._daily.par_round(table), Movers())

    async def send(self, asker: Asker, table_id: int, at: Decision) -> Table:
        """Have a link to a round, open at that trick, sent for one of its table's players."""
        table, _ = await self.finished_round(asker, table_id, at.round)
        if (seat := table.seat_of(asker.person.id)) is None:
            raise Refused(Refusal.NOT_SEATED)
        if table.group:
            await self._access.require_admitted(asker, table)  # they may since have left the group
        if not self._sending.allows(asker.person.id):
            raise Refused(Refusal.SENT_JUST_NOW)
        async with self._sequencer.change(asker) as change:
            change.events.append(RoundSent(table, seat, at))
        return table

    async def _table(self, asker: Asker, table_id: int) -> Table:
        """Admit its players, and whoever could watch it or has a link to one of its rounds."""
        table = await reads.kept_table(self._database, table_id)
        if _is_at(table, asker):
            return table
        await self._access.require_admitted(asker, table, to_rounds=True)
        if table.day and await self._daily.may_yet_play(asker.person.id, table.day):
            raise Refused(Refusal.DAILY_IS_SECRET)
        return table

    def _dated(self, table: Table) -> FinishedGame:
        return FinishedGame(table, day_of(table.changed_at, self._zone))


def _is_at(table: Table, asker: Asker) -> bool:
    return asker.is_in_group_of(table) or table.has_sat(asker.person.id)
