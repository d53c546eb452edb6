"""The subscriber that keeps the league. A game's results are committed with its last card."""

from collections.abc import Iterable

from bot import league
from bot.league import LeagueRow, Record
from bot.service.access import Asker
from bot.service.change import Change
from bot.service.events import PersonForgotten, PersonHeard
from bot.service.sequencer import Sequencer
from bot.store import Database, Statement, reads
from bot.store import league as stored
from bot.table import Table


class League:
    def __init__(self, sequencer: Sequencer) -> None:
        self._now, self._database = sequencer.now, sequencer.database

    async def top(self, asker: Asker, *, this_month: bool) -> list[LeagueRow]:
        period = league.month_of(self._now()) if this_month else league.ALL_TIME
        return league.ranked(
            (await stored.rows(self._database, asker.place.chat_id, period)).values()
        )

    async def record(self, asker: Asker) -> Record | None:
        """A group sees only what was played in it."""
        group_id = None if asker.place.is_private else asker.place.chat_id
        return await stored.record(self._database, asker.person.id, group_id)

    async def catch_up(self) -> None:
        """Results follow from games, and ratings from results. A migration may leave either out."""
        if await stored.is_empty(self._database):
            games = await reads.closed_rated_tables(self._database)
            await self._database.commit(await count_games(self._database, games))
        elif not await stored.has_rows(self._database):
            played = await stored.group_games(self._database)
            await self._database.commit(await _rate(self._database, played))

    async def follow(self, change: Change) -> None:
        change.records += await count_games(self._database, (step.after for step in change.steps))
        for event in change.events:
            match event:
                case PersonHeard(person):
                    change.records += await stored.rename(self._database, person)
                case PersonForgotten(person_id):
                    change.records += stored.forget(person_id)


async def count_games(database: Database, tables: Iterable[Table]) -> list[Statement]:
    statements, games = [], []
    for table in tables:
        if results := league.results_of(table):
            statements += stored.save_results(table, results)
            if table.group:
                games.append(stored.GroupGame(table.group.chat_id, table.changed_at, results))
    return statements + await _rate(database, games)


async def _rate(database: Database, games: Iterable[stored.GroupGame]) -> list[Statement]:
    rows: dict[tuple[int, str], dict[int, LeagueRow]] = {}  # as these games have left them
    moved: dict[tuple[int, str, int], LeagueRow] = {}
    for chat_id, finished_at, results in games:
        for key in ((chat_id, period) for period in league.periods_of(finished_at)):
            if key not in rows:
                rows[key] = await stored.rows(database, *key)
            for person_id, row in league.after_game(rows[key], results).items():
                rows[key][person_id] = moved[*key, person_id] = row
    return [stored.save_row(*key, row) for key, row in moved.items()]
