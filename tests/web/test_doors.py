"""What a forwarded link opens, and for whom."""

import asyncio
import re
import shutil

import pytest

from bot.sandbox.refusal import Refusal
from bot.store import open_database, reads
from tests.phones import last_text, play_until
from tests.stage import Friends, run_sql
from tests.store.make_fixture import FIXTURES
from tests.web.pages import Page

NOT_SEEN = "tap 🪑 or 🔍"


class WithoutAGroup(Friends):
    @property
    def table(self):
        return self.stage.core.state.tables_of(self.host.id)[0]


def hide_the_members(stage):
    stage.api.fault = lambda method, _: (
        Refusal(400, "CHAT_ADMIN_REQUIRED") if method == "getChatMember" else None
    )


async def is_let_in(stage, phone, table):
    """Follow the invitation, and give up any place in the line that it leads to."""
    await stage.ask(phone, f"/start join_{stage.link_to(table)}")
    await asyncio.sleep(5)
    if stage.core.state.evenings[table.evening_id].place_in_line(phone.id):
        async with stage.core.sequencer.change() as change:
            change.go_home(table.evening_id, phone.id)
        return True
    return False


async def test_a_rounds_link_opens_finished_rounds_and_nothing_else(stage, page_of):
    friends, roya = WithoutAGroup(stage, [stage.phone("Sara")], None), stage.phone("Roya")
    sara = friends.host
    await stage.ask(sara, "/newgame")
    await sara.tap("▶")
    await stage.until(lambda: sara.is_passing)
    await friends.skip_to(48)
    await stage.read(sara.chat, "Round 1 is over")
    await play_until([sara], lambda: friends.table.game.round.public.tricks)
    table = friends.table
    await (await page_of(sara, is_home=True)).do("send", table=table.id, round=1, trick=0)
    await asyncio.sleep(5)
    sent = await stage.read(sara.chat, "Anyone who gets this message")
    [key] = {key for button in sent.buttons for key in re.findall("[0-9a-f]{32}", button["url"])}

    await roya.press(sent, sent.buttons[0])
    assert stage.link_to(table)[-32:] not in str(
        (await stage.read(roya.chat, "Round 1, looking back")).buttons
    )
    for payload in (f"join_{table.id}_{key}", f"look_{table.id}_2_{key}"):
        assert "isn't valid" in (await stage.ask(roya, f"/start {payload}")).text
    assert (await page_of(roya, link=f"{table.id}_{key}")).refusal == "app-no-seat"
    page = await page_of(roya, link=f"{table.id}_{key}", is_home=True)
    await page.do("look", table=table.id, round=1, key=key)
    assert page.replay


@pytest.mark.real_time
async def test_an_old_key_opens_its_rounds_and_no_longer_a_seat_without_a_group(tmp_path):
    path = shutil.copy(FIXTURES / "format-9.db", tmp_path / "bidel.db")
    run_sql(path, "UPDATE tables SET chat_id = NULL")
    old = dict(run_sql(path, "SELECT id, json_extract(state, '$.key') FROM tables"))
    async with open_database(path) as database:
        tables = [await reads.table(database, id_) for id_ in old]
        keys = {(await reads.evening(database, t.evening_id)).key for t in tables if t.is_open}
    kept = [
        (bool(t.game and t.game.sheets), t.round_key == old[t.id], old[t.id] in keys)
        for t in tables
    ]
    assert sorted(kept) == [(False, False, True)] * 3 + [(True, True, False)]


async def test_where_telegram_will_not_say_only_those_seen_in_the_group_come_in(game, page_of):
    stage, table, group = game.stage, game.table, game.group
    roya, bijan, mina = (stage.phone(name, group) for name in ("Roya", "Bijan", "Mina"))
    hide_the_members(stage)
    assert not await is_let_in(stage, roya, table)
    assert NOT_SEEN in last_text(roya.chat)
    assert (await page_of(roya, link=f"{stage.link_to(table)}")).refusal == "app-not-seen"

    await stage.ask(roya, "/table", group)
    await stage.restart()
    assert await is_let_in(stage, roya, table)
    stage.world.leave(roya.user, group)
    await asyncio.sleep(1)
    assert not await is_let_in(stage, roya, table)

    group.statuses[stage.world.bot.id] = "administrator"  # so that it hears chatter
    bijan.say("Who is winning?", group)
    await asyncio.sleep(5)
    assert not run_sql(stage.database, "SELECT 1 FROM sightings WHERE person_id = ?", bijan.id)
    assert await is_let_in(stage, bijan, table)

    await stage.ask(mina, "/table", group)
    group.statuses[mina.id] = "kicked"  # of which the bot hears only by asking
    stage.api.fault = lambda *_: None
    assert not await is_let_in(stage, mina, table)
    hide_the_members(stage)
    assert not await is_let_in(stage, mina, table)


async def test_a_comment_on_a_channels_post_shows_no_membership(game):
    stage, roya = game.stage, game.stage.phone("Roya")
    hide_the_members(stage)
    await stage.ask(
        roya, "/help", game.group, reply_to=stage.world.post_in_channel(game.group, "Hi")
    )
    assert not await is_let_in(stage, roya, game.table)


async def test_a_page_opened_in_the_group_counts_as_a_tap_there(game, client):
    stage, table, roya = game.stage, game.table, game.stage.phone("Roya", game.group)
    hide_the_members(stage)

    def launch(chat):
        link = {"start_param": f"{stage.link_to(table)}", "chat_instance": chat.instance}
        return stage.world.launch_data(roya.user, signed_at=stage.now(), **link)

    async def refusal(data):
        return (await Page.open(client, stage.world.main_app_url, launch=data)).refusal

    assert await refusal(launch(roya.chat)) == "app-not-seen"
    assert await refusal(in_the_group := launch(game.group)) is None
    await asyncio.sleep(2)
    stage.world.leave(roya.user, game.group)
    await asyncio.sleep(2)
    assert await refusal(in_the_group) == "app-not-seen"
