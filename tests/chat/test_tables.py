"""Several tables in one group."""

import asyncio
import itertools

import pytest

from bot.rules import Standings
from tests.phones import find_button, on_screen, play_until, seen

CROWD = [[f"{name}{n}" for name in ("Ava", "Ben", "Cyrus", "Dara")] for n in range(1, 5)]


def name_of(message):
    return seen(message.text).splitlines()[0]


@pytest.fixture
async def two(game):
    """The game, and another beside it."""
    return game, await game.stage.more_friends(game.group, CROWD[0]).deal("local 50")


@pytest.mark.long
async def test_twelve_people_finish_three_games_at_once_and_share_the_groups_messages(stage):
    first = await stage.friends().deal("local 50")
    group = first.group
    tables = [first] + [
        await stage.more_friends(group, each).deal("local 50") for each in CROWD[:2]
    ]
    await asyncio.sleep(10)
    known, scored_at = len(group.history), []

    async def note_scores(change):
        rounds = (step.after.game.round for step in change.steps if step.after.game)
        scored_at.extend(asyncio.get_running_loop().time() for r in rounds if r.public.is_over)

    stage.core.sequencer.subscribers.append(note_scores)
    await asyncio.gather(
        *(play_until(t.phones, lambda t=t: on_screen(t.host.chat, "🏆")) for t in tables)
    )
    await asyncio.sleep(30)
    assert not stage.floods
    assert len({name_of(message) for message in on_screen(group, "Round 1 is over")}) == 3
    assert len(on_screen(group, "🏆")) == 3
    assert (await stage.ask(first.host, "/top", group)).text.count("(1 game") == 12

    shown = group.history[known:]
    is_board = [any("🃏" in button["text"] for button in m.buttons) for m in shown]
    turns = [name_of(m) for m in itertools.compress(shown, is_board)][:12]
    assert sorted(map(turns.count, set(turns))) == [4, 4, 4]
    sheets = [message.shown_at for message in shown if "is over" in message.text]
    for scored, sheet in zip(scored_at, sheets, strict=True):
        boards = itertools.compress(shown, is_board)
        assert not [m for m in boards if scored + 0.1 < m.shown_at < sheet], "a sheet waited"


async def test_a_group_has_one_lobby_at_a_time_and_four_tables(game):
    stage, group = game.stage, game.group
    tables = [stage.more_friends(group, names[:1]) for names in CROWD]
    await tables[0].open(seated=1)
    assert "still waiting for players" in (await stage.ask(tables[1].host, "/newgame", group)).text
    assert len(stage.core.state.tables) == 2
    await tables[0].host.tap("▶", group)
    for friends in tables[1:3]:
        await asyncio.sleep(20)
        await friends.deal()
    await asyncio.sleep(20)
    assert "limit of 4 tables" in (await stage.ask(tables[3].host, "/newgame", group)).text
    assert len({table.name_number for table in stage.core.state.tables.values()}) == 4

    await stage.ask(tables[2].host, "/pause", group)
    await stage.skip(25 * 3600)
    tables[3].host.say("/newgame", group)
    await tables[3].host.tap("Replace", group)
    assert len(stage.core.state.tables) == 4
    assert any(table.is_lobby for table in stage.core.state.tables.values())


async def test_the_button_for_another_table_that_boards_once_had_still_opens_one(game):
    roya, old = (
        game.stage.phone("Roya", game.group),
        {"callback_data": "beside:local:50:normal:0:group"},
    )
    assert not find_button(game.group, "➕")
    assert "in a game with" in await game.host.press(game.board, old)
    await roya.press(game.board, old)
    await asyncio.sleep(15)
    assert game.stage.core.state.tables_of(roya.id)[0].options == game.table.options
    assert all(name_of(message).endswith(" table") for message in on_screen(game.group))


async def test_a_lobby_that_a_busy_player_opens_goes_to_the_first_who_sits(game):
    roya = game.stage.phone("Roya", game.group)
    await game.stage.ask(game.host, "/newgame", game.group)
    await roya.tap("🪑", game.group)
    await game.stage.read(game.group, "Roya (host)")


async def test_one_tables_rematch_does_not_take_the_seats_of_anothers(two):
    game, others = two
    await game.finish_in_one_round()
    await others.finish_in_one_round()
    await game.host.tap("🔁")
    await others.host.tap("🔁")
    for phone in (game.phones[1], others.phones[1]):
        await phone.tap("🔁")
    for each in two:
        assert {person.id for person in each.table.people} == {phone.id for phone in each.phones}
        assert len(each.table.unanswered) == 2


async def test_a_table_goes_by_its_fruit_only_where_there_are_two(two):
    first, second = two
    await asyncio.sleep(10)
    names = {name_of(message) for message in on_screen(first.group)}
    assert [name.endswith(" table") for name in names] == [True, True]
    assert name_of(await first.finish_in_one_round()) in names
    assert name_of(second.board) not in names
    assert not any("table" in name_of(m) for each in two for m in each.host.chat.history[1:])


async def test_a_slow_tables_vote_has_its_name_and_leaves_the_live_hand_lowest(game):
    slow = game.stage.more_friends(game.group, ["Roya", "Mina"])
    slow.phones.append(game.host)
    await slow.deal("slow")
    await game.stage.ask(slow.phones[1], "/endgame")
    await asyncio.sleep(10)
    vote, hand = on_screen(game.host.chat)[-2:]
    assert ("End this game?" in vote.text, name_of(vote)) == (True, name_of(slow.host.hand))
    assert ("(slow game)" in name_of(vote), "(slow game)" in name_of(hand)) == (True, False)
    assert name_of(hand).endswith("table, in Friends")


async def test_a_paused_games_player_may_open_another_beside_it(game):
    await game.stage.ask(game.host, "/pause", game.group)
    game.host.say("/newgame 200", game.group)
    await game.host.tap("beside it", game.group)
    assert [t.is_paused for t in game.stage.core.state.tables_of(game.host.id)] == [False, True]


async def test_a_command_means_the_senders_table(two):
    game, others = two
    others.phones[1].say("/pause", game.group)
    await asyncio.sleep(1)
    assert (game.table.is_paused, others.table.is_paused) == (False, True)


async def test_a_command_means_the_table_that_it_replies_to_or_else_asks(two):
    game, others = two
    stage, admin = game.stage, game.stage.phone("Roya")
    game.group.statuses[admin.id] = "administrator"
    await game.play(8)
    [own, theirs] = [on_screen(game.group, name)[-1] for name in ("Sara", "Ava1")]
    assert name_of(own) != name_of(theirs)
    question = await stage.ask(admin, "/endgame", game.group, reply_to=own)
    assert name_of(question) == name_of(own)

    which = await stage.ask(admin, "/endgame", game.group)
    assert {seen(button["text"]) for button in which.buttons} == {name_of(own), name_of(theirs)}
    await admin.tap(name_of(theirs), game.group)
    await stage.until(lambda: len(on_screen(game.group, "End this game?")) == 2)
    await admin.tap("End the game", game.group)
    assert [table.id for table in stage.core.state.tables.values()] == [game.table.id]
    assert not stage.core.state.tables_of(others.host.id)


async def test_a_forged_pick_reaches_no_table_of_another_group(game):
    elsewhere = game.stage.friends(["Roya"])
    lobby = await elsewhere.open()
    forged = {"callback_data": f"offer:{game.table.id}:ask-to-end"}
    assert "Too late" in await game.host.press(lobby, forged)
    assert not find_button(elsewhere.group, "End the game")


async def test_a_silent_game_posts_only_its_sheets_and_a_board_for_each_round(stage):
    friends = await stage.friends().deal("local 50")
    await friends.rig(standings=Standings(50, (20, 15, 10, 5)))  # for a shorter game
    while friends.table:
        await asyncio.sleep(10)
        for phone in friends.phones:
            if phone.is_passing or phone.legal:
                await phone.move()
    await asyncio.sleep(10)
    rounds = len(on_screen(friends.group, "is over"))
    posted = sum(m.sender.is_bot and not m.is_edited for m in friends.group.history)
    assert posted == 2 * rounds + 2
