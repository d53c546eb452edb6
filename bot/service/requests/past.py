"""Going back to games and rounds that have been played."""

from zoneinfo import ZoneInfo

from bot.league.calendar import day_of
from bot.service.asker import Asker
from bot.service.changes.sequencer import Sequencer
from bot.service.events import Announced
from bot.service.loop import Throttle
from bot.service.records.daily import Daily
from bot.service.requests.access import Access
from bot.service.requests.request import Request
from bot.store import reads
from bot.table import Movers, Place, Refusal, Refused, Table
from bot.table.game import Replay
from bot.view import intents, past
from bot.view.answers import Answer, InPrivate
from bot.view.intents import TakeOffer
from bot.view.notices import News, Notice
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

    async def list_games(self, request: Request, intent: intents.ShowGames) -> Answer:
        page = await self.games(request, intent.skip, intent.newest)
        panel = past.games_panel(request.words, page, in_private=request.place.is_private)
        return Answer(reading=panel, replaces=True)

    async def list_rounds(self, request: Request, intent: intents.ShowGame) -> Answer:
        table, in_private = await self._table(request, intent.table), request.place.is_private
        if not (table.has_ranking and (in_private or request.is_in_group_of(table))):
            raise Refused(Refusal.OUTDATED)
        back = intents.ShowGames(intent.skip, intent.newest)
        panel = past.rounds_panel(request.words, self._dated(table), back, in_private=in_private)
        return Answer(reading=panel, replaces=True)

    async def look_back(self, request: Request, intent: intents.ShowRound) -> Answer:
        table, replay = await self.round(request, intent.table, intent.round)
        if not request.place.is_private:
            return Answer(goes_to=InPrivate(intent, table.round_key))
        return request.showing(table, past.look_back_view(table, request.reader, replay))

    async def round(self, asker: Asker, table_id: int, number: int) -> tuple[Table, Replay]:
        """Return a round, of which the one in play shows only its tricks."""
        table = await self._table(asker, table_id)
        game = table.dealt_game
        if number not in game.scored and not _is_at(table, asker):
            await self._access.require_admitted(asker, table)  # a link opens only finished rounds
        if number == game.round.number and game.round.public.tricks:
            return table, Replay.of(game.round, game.movers)
        if number not in game.scored:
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

    async def show_par(self, request: Request, intent: TakeOffer) -> Answer:
        """Show how `hard` played the cards of a daily deal."""
        table = await self._table(request, intent.table)
        replay = Replay.of(await self._daily.par_round(table), Movers())
        return Answer(
            reading=past.par_view(table, request.in_private.words, replay), is_private=True
        )

    async def send(self, request: Request, intent: intents.SendRound) -> Answer:
        """Without a group, the link goes to the sender's own chat, for them to forward."""
        table, _ = await self.finished_round(request, intent.table, intent.round)
        if table.position:  # its cards could be those of a daily deal that is still secret
            raise Refused(Refusal.OUTDATED)
        if (seat := table.seat_of(request.person.id)) is None:
            raise Refused(Refusal.NOT_SEATED)
        if table.group:
            await self._access.require_admitted(request, table)  # they may have left the group
        if not self._sending.allows(request.person.id):
            raise Refused(Refusal.SENT_JUST_NOW)
        async with self._sequencer.change(request) as change:
            notice = Notice(News.ROUND_SENT, seat, intent.decision)
            change.events.append(Announced(table, notice, table.group or Place(request.person.id)))
        return Answer(request.line("sent-to-group" if table.group else "sent-to-own-chat"))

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
