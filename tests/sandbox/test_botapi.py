import asyncio

import pytest

from bot.sandbox.botapi import BotApi
from bot.sandbox.world import World


@pytest.fixture
async def telegram():
    world = World()
    person = world.add_person("Sara")
    group, api = world.add_group("Friends", [person]), BotApi(world)

    async def call(method, **fields):
        _, body = await api.handle(
            world.token, method, {"chat_id": group.id, "text": "hi"} | fields
        )
        return body.get("description", body.get("result"))

    return world, person, group, call


def keyboard(*buttons):
    return {"reply_markup": {"inline_keyboard": [list(buttons)]}}


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"text": "a < b", "parse_mode": "HTML"}, "can't parse entities"),
        ({"text": "<b>open", "parse_mode": "HTML"}, "can't parse entities"),
        ({"text": "<blockquote expandable>open", "parse_mode": "HTML"}, "Can't find end tag"),
        ({"text": "<img src=x>", "parse_mode": "HTML"}, "Unsupported start tag"),
        ({"text": "x" * 4097}, "too long"),
        ({"text": " "}, "text is empty"),
        ({"chat_id": 1}, "chat not found"),
        ({"message_thread_id": 5}, "thread not found"),
        (keyboard({"text": "x", "callback_data": "é" * 33}), "BUTTON_DATA_INVALID"),
        (keyboard(*[{"text": "x", "callback_data": "x"}] * 9), "too long"),
        (keyboard({"text": "x", "callback_data": "x", "style": "red"}), "style"),
    ],
)
async def test_it_refuses_what_telegram_refuses(telegram, fields, complaint):
    *_, call = telegram
    assert complaint in await call("sendMessage", **fields)


async def test_a_quote_holds_its_runs_together_and_may_be_expandable(telegram):
    _, _, group, call = telegram
    text = "a<blockquote>b\n<b>c</b></blockquote><blockquote expandable>d</blockquote>e"
    sent = await call("sendMessage", text=text, parse_mode="HTML")
    assert sent["text"] == "ab\ncde"
    a, b, c, d, e = group.messages[sent["message_id"]].runs
    assert a.quote is e.quote is None
    assert b.quote == c.quote != d.quote
    assert (b.quote.is_expandable, d.quote.is_expandable) == (False, True)
    assert c.styles == ("bold",)


async def test_a_bot_cannot_write_first(telegram):
    world, person, _, call = telegram
    assert "Forbidden" in await call("sendMessage", chat_id=person.id)
    world.say(person, world.chats[person.id], "/start")
    assert (await call("sendMessage", chat_id=person.id))["text"] == "hi"


async def test_a_group_takes_one_message_a_second_and_twenty_a_minute(telegram):
    *_, call = telegram
    for _ in range(20):
        assert (await call("sendMessage"))["text"] == "hi"
        assert "Too Many Requests" in await call("sendMessage")
        await asyncio.sleep(1)
    assert await call("sendMessage") == "Too Many Requests: retry after 40"


async def test_an_edit_must_change_something(telegram):
    *_, call = telegram
    sent = await call("sendMessage")
    await asyncio.sleep(1)
    assert "not modified" in await call("editMessageText", message_id=sent["message_id"])


async def test_chatter_is_private_and_a_tap_expires_unfetched(telegram):
    world, person, group, call = telegram
    sent = await call("sendMessage")
    world.say(person, group, "hello")
    world.tap(person, group.messages[sent["message_id"]], "x")
    world.say(person, group, "/help")
    await asyncio.sleep(151)
    assert [update["message"]["text"] for update in await call("getUpdates")] == ["/help"]
