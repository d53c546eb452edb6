"""No update is lost, and none acts twice."""

import asyncio
import contextlib

import pytest

from bot.chat.incoming import inbox
from bot.sandbox.botapi import Held
from bot.store.database import Database
from tests.phones import last_text, on_screen
from tests.stage import run_sql


@contextlib.contextmanager
def slow_disk(seconds):
    commit = Database.commit

    async def slow_commit(self, statements):
        await asyncio.sleep(seconds)
        await commit(self, statements)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "commit", slow_commit)
        yield


def hold_questions(stage):
    """A handler that asks Telegram something is kept waiting."""
    stage.api.fault = lambda method, _: Held(9) if method == "sendChatAction" else None


@pytest.mark.parametrize("after", [0.5, 4, 7, 10])
async def test_passes_confirmed_on_a_slow_disk_outlive_a_restart(stage, after):
    friends = await stage.friends().deal()
    await asyncio.gather(*(phone.select_three() for phone in friends.phones))
    with slow_disk(3):
        taps = [asyncio.create_task(phone.tap("📤")) for phone in friends.phones]
        await asyncio.sleep(after)
        await stage.stop()
    await stage.start()
    assert (await stage.until(lambda: friends.on_turn, seconds=10)).legal == ["2♣"]
    for tap in taps:
        tap.cancel()


async def test_a_command_that_is_handled_as_the_bot_stops_is_still_answered(stage):
    phone = stage.phone("Sara")
    with slow_disk(1):
        phone.say("/language fa")
        await asyncio.sleep(0.5)
        await stage.stop()
    assert len(phone.chat.history) == 1


async def test_a_waiting_command_is_stored_holds_up_nobody_and_outlives_a_restart(stage):
    friends = stage.friends()
    hold_questions(stage)
    friends.host.say("/newgame 50", friends.group)
    friends.host.say("/language fa", friends.group)
    for number in range(150):  # more than one poll holds
        stage.phone(f"Guest {number}").say("/privacy")
    await asyncio.sleep(2)
    assert not stage.world.updates, "Telegram was told to drop them all"
    await stage.stop()
    assert not friends.group.history
    stage.api.fault = lambda *_: None
    await stage.start()
    await stage.read(friends.group, "۵۰")
    assert run_sql(stage.database, "SELECT * FROM updates WHERE event IS NOT NULL") == []


@pytest.mark.parametrize("restarts", [False, True])
async def test_an_update_that_comes_twice_acts_once(game, restarts):
    stage, phone = game.stage, game.on_turn
    await stage.ask(phone, "/settings")
    await phone.tap("Tap twice")
    await asyncio.sleep(5)
    card = phone.legal[0]
    tapping = asyncio.create_task(phone.tap_card(card))
    await asyncio.sleep(0)
    phone.say("/help")
    sent = list(stage.world.updates)
    await tapping
    await asyncio.sleep(15)
    if restarts:
        await stage.stop()
    stage.world.updates += sent
    stage.world.arrival.set()
    if restarts:
        await stage.start()
    await asyncio.sleep(15)
    assert not stage.world.updates
    assert card in phone.cards()
    assert len(on_screen(phone.chat, "/practice")) == 1


async def test_a_move_and_the_record_of_its_tap_are_one_commit(game, monkeypatch):
    phone, commits, commit = game.on_turn, [], Database.commit

    async def recorded(self, statements):
        commits.append(" ".join(query for query, _ in statements))
        await commit(self, statements)

    monkeypatch.setattr(Database, "commit", recorded)
    await phone.tap_card(phone.legal[0])
    [move] = [each for each in commits if "tables" in each or "INTO updates" in each]
    assert "tables" in move
    assert "INTO updates" in move


async def test_a_tap_whose_toast_died_with_the_bot_stops_spinning(game):
    stage, phone = game.stage, game.on_turn
    stage.api.fault = lambda *_: Held(1000)
    tapping = asyncio.create_task(phone.tap_card(phone.legal[0]))
    await asyncio.sleep(1)
    await stage.stop()
    stage.api.fault = lambda *_: None
    await stage.start()
    assert await tapping == ""


async def test_news_that_a_full_disk_cannot_store_is_left_with_telegram(game):
    stage = game.stage
    await stage.core.database.rows("PRAGMA query_only=ON")
    leaver = next(phone for phone in game.phones if not phone.legal)
    stage.world.leave(leaver.user, game.group)
    await asyncio.sleep(10)
    assert "can't save" in await game.on_turn.tap_card(game.on_turn.legal[0])
    await stage.restart()
    await stage.read(game.group, f"{leaver.name} is away")


async def test_nobodys_chatter_is_stored(stage):
    friends = stage.friends()
    friends.group.statuses[stage.world.bot.id] = "administrator"
    hold_questions(stage)
    gossip = stage.world.say(friends.phones[1].user, friends.group, "gossip")
    friends.host.say("/newgame local", friends.group, reply_to=gossip)
    for text in ("gossip", "/gossip", "/help gossip"):
        friends.host.say(text)
    await asyncio.sleep(1)
    assert len(run_sql(stage.database, "SELECT * FROM updates WHERE event IS NOT NULL")) == 3
    assert b"gossip" not in stage.on_disk()


async def test_a_numbering_that_starts_afresh_is_not_taken_for_repeats(stage):
    phone = stage.phone("Sara")
    await stage.ask(phone, "/start")
    await asyncio.sleep(60)
    phone.say("/privacy")
    stage.world.updates[-1]["update_id"] = 1
    await asyncio.sleep(5)
    assert "What I store" in last_text(phone.chat)


async def test_only_the_latest_keys_are_kept(stage, monkeypatch):
    monkeypatch.setattr(inbox, "KEYS_KEPT", 5)
    phone = stage.phone("Sara")
    for _ in range(30):
        await stage.ask(phone, "/help")
    await asyncio.sleep(40)
    assert run_sql(stage.database, "SELECT count(*) FROM updates") == [(5,)]


async def test_a_forget_that_a_restart_cuts_short_is_finished_afterwards(game):
    stage, kian = game.stage, game.phones[1]
    await stage.ask(kian, "/language fa")
    await stage.ask(kian, "/forget")
    with slow_disk(10):
        tap = asyncio.create_task(kian.tap("بله"))
        while game.table.seats[1].person.id == kian.id:  # noqa: ASYNC110 (no screen shows it)
            await asyncio.sleep(1)
        await stage.stop()
    await stage.start()
    await tap
    assert stage.core.state.profile(kian.id).language is None
