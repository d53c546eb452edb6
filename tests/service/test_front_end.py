"""The service alone, behind a front end that knows nothing of Telegram."""

import asyncio
import contextlib
from collections import Counter
from functools import partial
from random import Random

import pytest

from bot.app import open_core
from bot.config import Settings
from bot.language import Language
from bot.service.asker import Asker
from bot.service.events import PersonAwaited
from bot.service.service import Service, handlers
from bot.table import Mover, Person, Place, Refusal, Vote
from bot.table.endgame import Cost
from bot.table.waiting import Alarm
from bot.view import intents
from bot.view.intents import Offer, Opening
from bot.words import words_in
from tests.virtual_time import keep_on_the_loop

GROUP = Place(-1)
SARA, KIAN, STRANGER = (Person(n, name) for n, name in enumerate(("Sara", "Kian", "Roya"), start=1))


def asker(person, place=GROUP, **more):
    return Asker(person, place, **more)


class FrontEnd:
    """It shows every change at once. Its `players` then make their first legal move."""

    def __init__(self, core, players):
        self.service, self.players, self.alarms = Service(core), players, []
        self.do, self.changes = self.service.do, asyncio.Queue()
        self.service.subscribe(self.hear)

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
            if table is not self.service.view.open_table(table.id):
                continue
            for seat in table.awaited:
                person = table.seats[seat].person
                self.service.report.turn_shown(table, person.id)
                if person in self.players:
                    await self.move(asker(person), table, table.game.round.view(seat))
        return table

    async def move(self, who, table, view):
        if view.is_passing:
            for card in sorted(view.hand)[:3]:
                await self.do(who, intents.Select(table.id, view.number, card, on=True))
            await self.do(who, Offer.PASS.at(table.id, view.number))
        else:
            await self.do(
                who, intents.PlayCard(table.id, *table.game.decision, min(view.legal_cards))
            )


@pytest.fixture
def running(tmp_path, monkeypatch):
    keep_on_the_loop(monkeypatch)

    @contextlib.asynccontextmanager
    async def running(*players):
        settings, now = (
            Settings(database_path=tmp_path / "bidel.db"),
            asyncio.get_running_loop().time,
        )
        async with open_core(settings, Random(1), now) as core:
            front_end = FrontEnd(core, players)
            async with core.running(front_end):
                yield core, front_end

    return running


async def dealt(front_end):
    table = (
        await front_end.do(asker(SARA), intents.Open(Opening.FRIENDS, target=50))
    ).goes_to.table
    await front_end.do(asker(KIAN), Offer.JOIN.at(table.id))
    await front_end.do(asker(SARA), Offer.START.at(table.id))
    return table


async def test_a_whole_game_with_a_time_out_is_played_through_the_service_alone(running):
    async with running(SARA) as (core, front_end):
        await dealt(front_end)
        table = await front_end.play_out()
        assert table.game.standings.winners
        assert front_end.alarms == [Alarm.RING, Alarm.MENTION]
        assert table.seats[1].is_away
        assert {row.name for row in (await core.league.top(GROUP.chat_id, None)).rows} == {
            "Sara",
            "Kian",
        }
        logs = [(await core.past.round(asker(KIAN), table.id, n))[1] for n in (1, 2)]
    assert logs[0].dealt != logs[1].dealt, "each round has a deal of its own"
    assert Counter((seat, logs[0].movers.of(seat, n)) for seat in range(4) for n in range(14)) == {
        (0, Mover.PERSON): 13,
        (0, Mover.AUTOMATIC): 1,  # the last trick plays itself
        (1, Mover.STAND_IN): 14,
        (2, Mover.COMPUTER): 14,
        (3, Mover.COMPUTER): 14,
    }


OUTSIDE, AT_HOME = asker(STRANGER, Place(-2)), asker(STRANGER, Place(3), key="guess")


@pytest.mark.parametrize(
    ("who", "intent_at", "refusal"),
    [
        (OUTSIDE, Offer.JOIN.at, Refusal.NOT_INVITED),
        (AT_HOME, intents.Arrive, Refusal.NOT_INVITED),
        (AT_HOME, Offer.REMATCH.at, Refusal.NOT_INVITED),
        (AT_HOME, Offer.SHOW.at, Refusal.NOT_SEATED),
        (OUTSIDE, lambda _: intents.Open(Opening.PRACTICE), Refusal.OUTDATED),
        (AT_HOME, lambda id_: intents.ShowRound(id_, 1), Refusal.NOT_THEIR_ROUND),
        (
            asker(KIAN),
            lambda id_: intents.ConfirmEnd(id_, 1, Cost.FORFEIT, Vote.END),
            Refusal.HOST_ONLY,
        ),
        (
            asker(KIAN),
            lambda id_: intents.Replace(id_, 1, Cost.FORFEIT, Opening.FRIENDS),
            Refusal.TABLE_EXISTS,
        ),
        (asker(STRANGER), Offer.PAUSE.at, Refusal.NOT_SEATED),
        (asker(None, has_typed=True), intents.Leave, Refusal.ANONYMOUS),
        (asker(KIAN), lambda _: intents.SetLanguage(Language.ENGLISH), Refusal.ADMINS_ONLY),
    ],
)
async def test_the_service_itself_checks_who_asks(running, who, intent_at, refusal):
    async with running() as (_, front_end):
        answer = await front_end.do(who, intent_at((await dealt(front_end)).id))
    words = words_in(Language.PERSIAN)
    assert (answer.is_done, answer.text) == (False, words.page(words(f"refused-{refusal}")))


async def test_every_intent_has_a_handler(running):
    async with running() as (core, _):
        assert set(handlers(core)) == {*intents.BY_TAG.values(), *Offer} - {intents.TakeOffer}


async def test_a_subscribers_record_is_committed_with_the_move_or_not_at_all(running):
    async def spoil(change):
        change.records.append(("INSERT INTO names VALUES (1, NULL)", ()))

    async with running() as (core, front_end):
        table = await dealt(front_end)
        core.sequencer.subscribers.append(spoil)
        assert not (await front_end.do(asker(SARA), Offer.PAUSE.at(table.id))).is_done
        assert not core.state.tables[table.id].is_paused
    async with running() as (core, front_end):
        assert not core.state.tables[table.id].is_paused


@pytest.mark.parametrize(("is_live", "is_away"), [(True, False), (False, True)])
async def test_a_stored_deadline_outlives_a_restart_but_a_live_turn_starts_afresh(
    running, is_live, is_away
):
    opening, sara = Opening.FRIENDS if is_live else Opening.SLOW, asker(SARA, Place(SARA.id))
    async with running() as (core, front_end):
        await front_end.do(sara, intents.Open(opening))
        await front_end.do(sara, Offer.START.at(intents.UNNAMED))
        [table] = core.state.tables.values()
        core.clocks.shown(table, SARA.id)
        await asyncio.sleep(100 if is_live else 43180)
    async with running() as (core, front_end):
        assert core.state.tables[table.id].deadlines == (
            table.changed_at + (120 if is_live else 43200),
            None,
            None,
            None,
        )
        core.clocks.shown(table, SARA.id)
        await asyncio.sleep(25)
        assert core.state.tables[table.id].seats[0].is_away == is_away


async def test_moves_that_wait_together_share_a_commit_and_a_refusal_spoils_no_other(
    running, monkeypatch
):
    async with running() as (core, front_end):
        table, commits, commit = await dealt(front_end), [], core.database.commit
        monkeypatch.setattr(core.database, "commit", lambda s: commits.append(s) or commit(s))
        cards = sorted(core.state.tables[table.id].game.round.hand(0))[:4]
        selecting = (
            front_end.do(asker(SARA), intents.Select(table.id, 1, c, on=True)) for c in cards
        )
        *_, fourth = await asyncio.gather(*selecting)
        assert not fourth.is_done
        assert core.state.tables[table.id].seats[0].selected == set(cards[:3])
        assert len(commits) == 2
