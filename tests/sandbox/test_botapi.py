import asyncio
import hashlib
import hmac
import json
import time
from urllib.parse import parse_qsl

import pytest

from bot.sandbox.botapi import BotApi
from bot.sandbox.world import World

APP = "https://app.test/?table=7"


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
        (keyboard({"text": "x", "web_app": {"url": APP}}), "BUTTON_TYPE_INVALID"),
        (keyboard({"text": "x", "web_app": {"url": APP}, "url": APP}), "can't parse"),
        (keyboard({"text": "x", "web_app": {"url": "http://app.test"}}), "Only HTTPS"),
        (keyboard({"text": "x", "web_app": {"url": "http://127.0.0.1.test"}}), "Only HTTPS"),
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


def verified(world, data):
    fields = dict(parse_qsl(data, keep_blank_values=True))
    signature = fields.pop("hash")
    key = hmac.new(b"WebAppData", world.token.encode(), hashlib.sha256).digest()
    text = "\n".join(map("=".join, sorted(fields.items())))
    assert signature == hmac.new(key, text.encode(), hashlib.sha256).hexdigest()
    return fields


def launch_parameters(url):
    return dict(parse_qsl(url.partition("#")[2]))


async def test_launch_data_is_signed_and_dated(telegram):
    world, person, *_ = telegram
    world.rename(person, "سارا & a+b=%20")
    fields = verified(world, world.launch_data(person, signed_at=0, start_param=""))
    assert json.loads(fields.pop("user")) == {"id": person.id, "first_name": person.name}
    assert fields == {"auth_date": "0", "start_param": ""}
    assert 0 <= time.time() - int(verified(world, world.launch_data(person))["auth_date"]) < 60


async def test_a_launch_url_carries_the_theme_and_keeps_the_apps_own_fragment(telegram):
    world, person, *_ = telegram
    for is_dark, background in ((False, "#ffffff"), (True, "#17212b")):
        found = launch_parameters(world.launch_url(person, f"{APP}#tab=2", is_dark=is_dark))
        assert json.loads(found.pop("tgWebAppThemeParams"))["bg_color"] == background
        assert found.keys() == {"tab", "tgWebAppData", "tgWebAppVersion", "tgWebAppPlatform"}


@pytest.mark.parametrize("url", [APP, "http://127.0.0.1:8080/"])
async def test_a_web_app_button_opens_in_a_private_chat(telegram, url):
    world, person, _, call = telegram
    chat, markup = world.chats[person.id], keyboard({"text": "x", "web_app": {"url": url}})
    world.say(person, chat, "/start")
    message = chat.messages[(await call("sendMessage", chat_id=chat.id, **markup))["message_id"]]
    launch = world.tap_web_app(person, message, url)
    assert launch.url.startswith(f"{url}#")
    fields = verified(world, launch_parameters(launch.url)["tgWebAppData"])
    assert fields.keys() == {"user", "query_id", "auth_date"}
    assert json.loads(fields["user"])["allows_write_to_pm"]
    with pytest.raises(ValueError, match="no button"):
        world.tap_web_app(person, message, "https://other.test")


async def test_an_edit_cannot_bring_a_web_app_button_into_a_group(telegram):
    *_, call = telegram
    sent, markup = await call("sendMessage"), keyboard({"text": "x", "web_app": {"url": APP}})
    await asyncio.sleep(1)
    said = await call("editMessageText", message_id=sent["message_id"], **markup)
    assert "BUTTON_TYPE_INVALID" in said


async def test_a_startapp_link_needs_a_main_app_and_does_not_start_the_bot(telegram):
    world, person, group, call = telegram
    link = f"https://t.me/{world.bot.username}?startapp=t-7"
    assert not (await call("getMe"))["has_main_web_app"]
    assert world.follow_to_app(person, group, link) is None
    assert world.follow(person, link) is world.chats[person.id]

    world.main_app_url = APP
    assert (await call("getMe"))["has_main_web_app"]
    assert not world.follow_to_app(person, group, link).is_compact
    assert world.follow_to_app(person, group, f"{link}é") is None
    launch = world.follow_to_app(person, group, f"{link}&mode=compact")
    assert launch.is_compact
    fields = verified(world, launch_parameters(launch.url)["tgWebAppData"])
    assert fields.keys() == {"user", "start_param", "chat_type", "chat_instance", "auth_date"}
    assert (fields["start_param"], fields["chat_type"]) == ("t-7", "supergroup")
    assert fields["chat_instance"] != str(group.id)
    assert await call("getUpdates") == []
    assert "Forbidden" in await call("sendMessage", chat_id=person.id)
