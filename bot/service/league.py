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
        """A database from before there was a league has finished games, and no results."""
        if await stored.is_empty(self._database):
            games = await reads.closed_rated_tables(self._database)
            await self._database.commit(await count_games(self._database, games))

    async def follow(self, change: Change) -> None:
        change.records += await count_games(self._database, (step.after for step in change.steps))
        for event in change.events:
            match event:
                case PersonHeard(person):
                    change.records += await stored.rename(self._database, person)
                case PersonForgotten(person_id):
                    change.records += stored.forget(person_id)


async def count_games(database: Database, tables: Iterable[Table]) -> list[Statement]:
    statements: list[Statement] = []
    rows: dict[tuple[int, str], dict[int, LeagueRow]] = {}  # as these games have left them
    for table in tables:
        if not (results := league.results_of(table)):
            continue
        statements += stored.save_results(table, results)
        for key in league.leagues_of(table):
            if key not in rows:
                rows[key] = await stored.rows(database, *key)
            rows[key] |= (moved := league.after_game(rows[key], results))
            statements += [stored.save_row(*key, *row) for row in moved.items()]
    return statements
