"""What home shows of a person's groups: their leagues, and their scores at today's deal."""

import asyncio
import contextlib

from cachetools import TTLCache

from bot.service.changes.sequencer import Sequencer
from bot.service.records.daily import Daily
from bot.service.records.league import League
from bot.service.requests.access import Access
from bot.store import daily, reads, sightings
from bot.table import Person, Table
from bot.view.home import Circle, GroupLeague

_MOST_GROUPS = 3
_MEMBERSHIP_SECONDS = 600  # home is drawn often, and each check is a call to Telegram
_PATIENCE_SECONDS = 1


class Circles:
    def __init__(self, sequencer: Sequencer, access: Access, league: League, deal: Daily) -> None:
        self._database, self._state = sequencer.database, sequencer.state
        self._access, self._league, self._daily = access, league, deal
        self._members: TTLCache[tuple[int, int], bool] = TTLCache(
            10_000, _MEMBERSHIP_SECONDS, sequencer.now
        )

    async def of(self, person: Person) -> Circle:
        groups = await self._groups_of(person.id)
        friends, last_games = {person.id: person}, list[Table]()
        for chat_id in groups:
            friends |= {each.id: each for each in await daily.members(self._database, chat_id)}
            games = await reads.finished_games(self._database, chat_id, None, 0, 1)
            last_games += [game for game in games if isinstance(game, Table)]
        last_games.sort(key=lambda game: -game.changed_at)
        places = [game.group for game in last_games[:_MOST_GROUPS] if game.group]
        leagues = [
            GroupLeague(place.title, (await self._league.top(place.chat_id, None)).rows)
            for place in places
        ]
        today = await self._daily.today()
        scores = {p: self._state.profile(p.id).daily_score_of(today) for p in friends.values()}
        return Circle({p: score.points for p, score in scores.items() if score}, leagues)

    async def _groups_of(self, person_id: int) -> list[int]:
        """List the groups that they are still in, leaving out any that Telegram is slow over."""
        seen = await sightings.groups_of(self._database, person_id)
        unknown = (chat_id for chat_id in seen if (chat_id, person_id) not in self._members)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await asyncio.gather(*(self._check(chat_id, person_id) for chat_id in unknown))
        return [chat_id for chat_id in seen if self._members.get((chat_id, person_id))]

    async def _check(self, chat_id: int, person_id: int) -> None:
        self._members[chat_id, person_id] = not await self._access.is_outsider(chat_id, person_id)
