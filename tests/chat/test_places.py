"""Topics that vanish, comments on a channel's post, and captions."""

import asyncio

import pytest

from tests.phones import on_screen, seen


async def in_topics(stage, *topics):
    tables = [stage.friends([f"Sara{topic}", f"Kian{topic}"]) for topic in topics]
    forum = tables[0].group
    forum.topics = dict.fromkeys(topics, True)
    for friends, topic in zip(tables, topics, strict=True):
        forum.statuses |= friends.group.statuses
        friends.group, friends.topic = forum, topic
        await (await friends.deal()).play(4)
    return tables


@pytest.mark.parametrize("first_sign", ["a command", "a send"])
async def test_when_topics_are_switched_off_the_table_moves_to_the_group(stage, first_sign):
    [friends] = await in_topics(stage, 7)
    await friends.rig(is_last_round=True)
    friends.group.topics = {}
    if first_sign == "a command":
        board = await stage.ask(friends.host, "/table", friends.group)
        assert "trick 2/13" in board.text
    assert (await friends.finish()).topic is None
    assert on_screen(friends.group, "Round 1 is over")
    assert not friends.button("🃏"), "the old board is gone"


async def test_two_games_that_lose_their_topics_both_go_on(stage):
    first, second = await in_topics(stage, 7, 9)
    first.group.topics = {}
    await stage.ask(second.host, "/pause", second.group)
    await stage.restart()
    assert [stage.core.state.tables_of(f.host.id)[0].is_paused for f in (first, second)] == [
        False,
        True,
    ]
    for friends in (first, second):
        friends.topic = None
        friends.host.say("/resume", friends.group)
        await asyncio.sleep(5)
        assert friends.host.name in (await friends.finish_in_one_round()).text


async def test_a_deleted_topic_moves_its_own_table_and_no_other(stage):
    first, second = await in_topics(stage, 7, 9)
    await first.rig(is_last_round=True)
    del first.group.topics[7]
    assert (await first.finish()).topic is None
    assert second.table


@pytest.mark.parametrize("depth", [0, 2])
async def test_a_game_opened_in_a_posts_comments_is_shown_there(stage, depth):
    friends = stage.friends()
    post = parent = stage.world.post_in_channel(friends.group, "Cards tonight?")
    for _ in range(depth):
        parent = stage.world.say(friends.host.user, friends.group, "Yes", reply_to=parent)
    await stage.ask(friends.host, "/rules", friends.group, reply_to=parent)
    await stage.ask(friends.host, "/newgame 50", friends.group, reply_to=parent)
    await stage.restart()
    for phone in friends.phones:
        await phone.tap("🪑", friends.group)
    await stage.until(lambda: friends.host.is_passing)
    await friends.finish_in_one_round()
    await friends.host.tap("🔍", friends.group)
    await friends.host.tap("🔁", friends.group)
    await asyncio.sleep(15)
    assert friends.button("🪑")
    assert {message.thread for message in friends.group.history} == {post.id}


async def test_a_groups_table_can_be_called_into_the_comments_and_outlives_the_post(game):
    stage = game.stage
    post = stage.world.post_in_channel(game.group, "Cards tonight?")
    board = await stage.ask(game.host, "/table", game.group, reply_to=post)
    assert (board.thread, "trick 2/13" in board.text) == (post.id, True)
    stage.world.delete(post)
    assert "trick 2/13" in (await stage.ask(game.host, "/table", game.group)).text


@pytest.mark.parametrize("depth", [1, 2])
async def test_a_reply_to_a_friend_is_answered_in_the_group_and_does_not_ping_them(stage, depth):
    friends, asked = stage.friends(), None
    for phone in friends.phones[:depth]:
        asked = stage.world.say(phone.user, friends.group, "Cards?", reply_to=asked)
    lobby = await stage.ask(friends.host, "/newgame", friends.group, reply_to=asked)
    assert (lobby.topic, lobby.reply_to) == (None, None)


async def test_a_command_in_a_photos_caption_is_obeyed(stage):
    friends = stage.friends()
    assert "To 50" in (await stage.ask(friends.host, "/newgame 50", friends.group, photo=b"x")).text


async def test_a_name_is_never_a_command(stage):
    friends = await stage.friends(["/leave", "@admin", "evil.com"]).deal()
    await friends.finish_in_one_round()
    await stage.ask(friends.host, "/top", friends.group)
    shown = seen(" ".join(m.text for chat in stage.world.chats.values() for m in chat.history))
    assert "leave" in shown
    assert not any(phone.name in shown for phone in friends.phones)
