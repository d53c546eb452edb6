"""Runs games through the league's policy, and gives the statements that store the outcome."""

from collections import defaultdict
from zoneinfo import ZoneInfo

from bot.league.calendar import Month, months_of
from bot.league.rows import ALL_TIME, LeagueRow, after_game, rating_change
from bot.store import Database, Statement
from bot.store import league as stored
from bot.table import Place


class Ratings:
    def __init__(self, zone: ZoneInfo) -> None:
        self._zone = zone
        # By group and period, and then by person:
        self._rows: defaultdict[tuple[int, str], dict[int, LeagueRow]] = defaultdict(dict)
        self._moved: set[tuple[int, str, int]] = set()
        self._places: dict[tuple[int, Month], Place] = {}  # of each month's latest game
        self._changes: list[Statement] = []

    async def load(self, database: Database, game: stored.GroupGame) -> None:
        """Load the stored rows of each league that the game counts in, unless they are loaded."""
        for period in self._periods(game):
            if (key := (game.place.chat_id, period)) not in self._rows:
                self._rows[key] = await stored.rows(database, *key)

    def count(self, game: stored.GroupGame) -> None:
        chat_id = game.place.chat_id
        self._places |= {(chat_id, m): game.place for m in months_of(game.finished_at, self._zone)}
        for period in self._periods(game):
            rows = self._rows[chat_id, period]
            for person_id, row in after_game(rows, game.results).items():
                by = rating_change(rows.get(person_id), row) if period == ALL_TIME else None
                if row.rating and by is not None:
                    points = row.rating.points
                    self._changes.append(stored.save_rating(game.table_id, person_id, points, by))
                rows[person_id] = row
                self._moved.add((chat_id, period, person_id))

    def take_changes(self) -> list[Statement]:
        """Return what the games since the last call did to each player's rating."""
        changes, self._changes = self._changes, []
        return changes

    def standings(self, now: float) -> list[Statement]:
        statements = [stored.save_row(*key, self._rows[key[:2]][key[2]]) for key in self._moved]
        for (_, month), place in self._places.items():
            if (ends_at := month.ends_at(self._zone)) > now:
                statements.append(stored.open_month(place, month, ends_at))
        return statements

    def _periods(self, game: stored.GroupGame) -> list[str]:
        return [ALL_TIME, *(month.period for month in months_of(game.finished_at, self._zone))]
