"""The service alone, behind a front end that knows nothing of Telegram."""

import asyncio
import contextlib
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from bot.app import open_service
from bot.config import Settings
from bot.language import Language
from bot.service.changes.events import PersonAwaited
from bot.service.requests.access import Asker
from bot.service.requests.lobbies import Replacing
from bot.store import StoreError
from bot.table import FRIENDS, PRACTICE, Choice, Mover, Person, Place, Refusal, Refused, Vote
from bot.table.endgame import Cost, EndingQuestion
from bot.table.format import TimeControl
from bot.table.waiting import Alarm
from bot.view.offers import Offer
from tests.virtual_time import keep_on_the_loop

GROUP = Place(-1)
TERMS = EndingQuestion(1, Cost.FORFEIT)
SARA, KIAN, STRANGER = (Person(n, name) for n, name in enumerate(("Sara", "Kian", "Roya"), start=1))


def asker(person, place=GROUP):
    return Asker(person, place, is_anonymous_admin=False)


class FrontEnd:
    """It shows every change at once. Its `players` then make their first legal move."""

    def __init__(self, service, players):
        self.service, self.players, self.alarms = service, players, []
        self.changes = asyncio.Queue()
        service.sequencer.subscribers.append(self.hear)

    async def hear(self, change):
        self.alarms += [event.alarm for event in change.events if isinstance(event, PersonAwaited)]
        change.once_committed += [
            partial(self.changes.put_nowait, t) for t in change.tables.values()
        ]

    async def can_write_to(self, _):
        return True

    async def is_admin(self, *_):
        return False

    async def is_member(self, chat_id, person_id):
        return person_id != STRANGER.id

    async def play_out(self):
        while (table := await self.changes.get()).is_open:
            if table is not self.service.state.tables.get(table.id):
                continue
            for seat in table.awaited:
                person = table.seats[seat].person
                self.service.clocks.shown(table, person.id)
                if person in self.players:
                    await self.move(asker(person), table, table.game.round.view(seat))
        return table

    async def move(self, who, table, view):
        games = self.service.games
        if view.is_passing:
            for card in sorted(view.hand)[:3]:
                await games.select(who, table.id, view.number, card, on=True)
            await games.confirm_pass(who, table.id, view.number)
        else:
            await games.play(who, table.id, table.game.decision, min(view.legal_cards))


@pytest.fixture
def running(tmp_path, monkeypatch):
    keep_on_the_loop(monkeypatch)

    @contextlib.asynccontextmanager
    async def running(*players):
        settings, now = (
            Settings(database_path=tmp_path / "bidel.db"),
            asyncio.get_running_loop().time,
        )
        async with open_service(settings, Random(1), now) as service:
            front_end = FrontEnd(service, players)
            async with service.running(front_end):
                yield service, front_end

    return running


async def dealt(service):
    table = await service.lobbies.open(asker(SARA), FRIENDS, Choice(target=50))
    await service.lobbies.join(asker(KIAN), table.id)
    await service.take(asker(SARA), Offer.START, table.id, 0)
    return table


async def test_a_whole_game_with_a_time_out_is_played_through_the_service_alone(running):
    async with running(SARA) as (service, front_end):
        await dealt(service)
        table = await front_end.play_out()
        assert table.game.standings.winners
        assert front_end.alarms == [Alarm.RING, Alarm.MENTION]
        assert table.seats[1].is_away
        assert {row.name for row in (await service.league.top(GROUP.chat_id, None)).rows} == {
            "Sara",
            "Kian",
        }
        logs = [(await service.past.round(asker(KIAN), table.id, n))[1] for n in (1, 2)]
    assert logs[0].dealt != logs[1].dealt, "each round has a deal of its own"
    assert Counter((seat, logs[0].movers.of(seat, n)) for seat in range(4) for n in range(14)) == {
        (0, Mover.PERSON): 13,
        (0, Mover.AUTOMATIC): 1,  # the last trick plays itself
        (1, Mover.STAND_IN): 14,
        (2, Mover.COMPUTER): 14,
        (3, Mover.COMPUTER): 14,
    }


@pytest.mark.parametrize(
    ("request_", "refusal"),
    [
        (lambda s, t: s.lobbies.join(asker(STRANGER, Place(-2)), t.id), Refusal.NOT_INVITED),
        (
            lambda s, t: s.lobbies.arrive(asker(STRANGER, Place(3)), (t.id, "guess")),
            Refusal.NOT_INVITED,
        ),
        (lambda s, t: s.lobbies.rematch(asker(STRANGER, Place(3)), t.id), Refusal.NOT_INVITED),
        (
            lambda s, t: s.lobbies.open(asker(KIAN), FRIENDS, Choice(), Replacing(t.id, TERMS)),
            Refusal.TABLE_EXISTS,
        ),
        (
            lambda s, t: s.lobbies.open(asker(STRANGER, Place(-2)), PRACTICE, Choice()),
            Refusal.OUTDATED,
        ),
        (lambda s, t: s.past.round(asker(STRANGER, Place(3)), t.id, 1), Refusal.NOT_INVITED),
        (lambda s, t: s.games.end(asker(KIAN), t.id, Vote.END, TERMS), Refusal.HOST_ONLY),
        (lambda s, t: s.games.pause(asker(STRANGER), t.id), Refusal.NOT_SEATED),
        (lambda s, t: s.games.leave(asker(None), t.id), Refusal.ANONYMOUS),
        (
            lambda s, _: s.preferences.set_language(asker(KIAN), Language.ENGLISH),
            Refusal.ADMINS_ONLY,
        ),
    ],
)
async def test_the_service_itself_checks_who_asks(running, request_, refusal):
    async with running() as (service, _):
        table = await dealt(service)
        with pytest.raises(Refused) as refused:
            await request_(service, table)
    assert refused.value.reason is refusal


async def test_a_subscribers_record_is_committed_with_the_move_or_not_at_all(running):
    async def spoil(change):
        change.records.append(("INSERT INTO names VALUES (1, NULL)", ()))

    async with running() as (service, _):
        table = await dealt(service)
        service.sequencer.subscribers.append(spoil)
        with pytest.raises(StoreError):
            await service.games.pause(asker(SARA), table.id)
        assert not service.state.tables[table.id].is_paused
    async with running() as (service, _):
        assert not service.state.tables[table.id].is_paused


@pytest.mark.parametrize(("is_live", "is_away"), [(True, False), (False, True)])
async def test_a_stored_deadline_outlives_a_restart_but_a_live_turn_starts_afresh(
    running, is_live, is_away
):
    format_ = replace(PRACTICE, time_control=TimeControl(is_live=is_live))
    async with running() as (service, _):
        table = await service.lobbies.open(asker(SARA, Place(SARA.id)), format_, Choice())
        service.clocks.shown(table, SARA.id)
        await asyncio.sleep(100 if is_live else 43180)
    async with running() as (service, _):
        assert service.state.tables[table.id].deadlines == (
            table.changed_at + (120 if is_live else 43200),
            None,
            None,
            None,
        )
        service.clocks.shown(table, SARA.id)
        await asyncio.sleep(25)
        assert service.state.tables[table.id].seats[0].is_away == is_away


async def test_moves_that_wait_together_share_a_commit_and_a_refusal_spoils_no_other(
    running, monkeypatch
):
    async with running() as (service, _):
        table, commits, commit = await dealt(service), [], service.database.commit
        monkeypatch.setattr(service.database, "commit", lambda s: commits.append(s) or commit(s))
        cards = sorted(service.state.tables[table.id].game.round.hand(0))[:4]
        selecting = (service.games.select(asker(SARA), table.id, 1, c, on=True) for c in cards)
        *_, fourth = await asyncio.gather(*selecting, return_exceptions=True)
        assert fourth.reason is Refusal.THREE_ALREADY
        assert service.state.tables[table.id].seats[0].selected == set(cards[:3])
        assert len(commits) == 2
