"""What players find after the host has put last night's copy back."""

import asyncio
import shutil
from datetime import UTC

import pytest

from bot.store.backups import Backups
from tests.phones import seen

HOUR = 3600


def back_up(stage):
    backups = Backups(stage.database, 7, UTC)
    backups.write_todays(stage.now())
    return backups, backups.newest_first()[0]


async def forget(stage, phone):
    await stage.ask(phone, "/forget")
    await phone.tap("Yes, delete")
    await stage.read(phone.chat, "I have deleted")


@pytest.mark.parametrize("way", ["restore", "database lost", "new server", "copied by hand"])
async def test_the_forgotten_stay_forgotten(game, tmp_path, way):
    stage, kian = game.stage, game.phones[1]
    await game.finish_in_one_round()
    await game.deal()
    backups, copy = back_up(stage)
    await forget(stage, kian)
    await stage.stop()
    if way != "restore":
        stage.database.unlink()
    if way == "new server":
        copy = backups.folder.rename(tmp_path / "brought") / copy.name
    if way == "copied by hand":
        shutil.copy(copy, stage.database)
    else:
        backups.restore(copy, stage.now())
    await stage.start()
    await asyncio.sleep(20)

    top = (await stage.ask(game.host, "/top", game.group)).text
    assert ("Sara" in top, "Kian" in top) == (True, False)
    for trace in (b"Kian", str(kian.id).encode(), kian.id.to_bytes(6)):
        assert trace not in stage.on_disk()


async def test_someone_who_came_back_before_the_backup_is_not_forgotten_again(stage):
    friends = stage.friends()
    await forget(stage, friends.host)
    await (await friends.deal()).finish_in_one_round()
    backups, copy = back_up(stage)
    await stage.stop()
    backups.restore(copy, stage.now())
    await stage.start()
    assert "Sara" in (await stage.ask(friends.phones[1], "/top", friends.group)).text


async def test_every_turn_and_every_other_wait_begins_again(stage):
    friends, gathering = await (await stage.friends().deal("slow")).play(2), stage.friends()
    await gathering.open(seated=1)
    phone, seat = friends.on_turn, friends.table.game.round.turn
    backups, copy = back_up(stage)
    await phone.move()
    await stage.stop()
    backups.restore(copy, stage.now())
    known = len(phone.chat.history)
    await stage.stay_down(20 * HOUR)

    await asyncio.sleep(600)
    assert friends.table.deadlines[seat] - stage.now() == pytest.approx(12 * HOUR - 600, abs=30)
    [hand] = (m for m in phone.chat.history[known:] if m.rang and not m.is_edited)
    assert "Your turn" in seen(hand.text)
    assert gathering.table.is_lobby
    await stage.stay_down(12 * HOUR)  # which is no restore
    await asyncio.sleep(60)
    assert friends.table.seats[seat].is_away
