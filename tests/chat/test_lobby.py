import asyncio

import pytest

from bot.sandbox.refusal import Refusal
from tests.phones import find_button, last_text, on_screen, play_until, seen


def seated(friends):
    return [person.name for person in friends.table.people]


async def test_the_lobby_names_its_options_and_length(stage):
    lobby = await stage.friends().open("200 LOCAL")
    assert "Local scoring: A♥ 11, Q♠ 17\nTo 200: 60 to 120 minutes" in seen(lobby.text)


async def test_a_bad_word_gets_one_line_and_no_table(stage):
    friends = stage.friends()
    answer = await stage.ask(friends.host, "/newgame local <b>", friends.group)
    assert seen(answer.text) == "I don't know “<b>”. Try: /newgame local 200"
    assert friends.table is None


async def test_the_host_is_seated_only_if_the_bot_can_write_to_them(stage):
    strangers, regulars = stage.friends(), stage.friends()
    await stage.ask(regulars.host, "/start")
    for friends in (strangers, regulars):
        await friends.open()
    assert (seated(strangers), seated(regulars)) == ([], ["Sara"])


async def test_a_plain_start_after_the_chair_still_seats(stage):
    friends = stage.friends()
    await friends.open()
    kian = friends.phones[1]
    await kian.tap("🪑", friends.group, follow=False)
    await stage.restart()
    assert "You have a seat" in (await stage.ask(kian, "/start")).text
    assert await kian.tap("🪑", friends.group) == "You already have a seat."
    assert seated(friends) == ["Kian"]


async def test_of_five_who_tap_at_once_four_sit_and_one_is_told(stage):
    friends = stage.friends(["Sara", "Kian", "Neda", "Omid", "Roya", "Bijan"])
    await friends.open()
    five = friends.phones[1:]
    await asyncio.gather(*(stage.ask(phone, "/start") for phone in five))
    toasts = await asyncio.gather(*(phone.tap("🪑", friends.group) for phone in five))
    assert (
        sorted(t.split(".")[0] for t in toasts)
        == ["You are number 1 in line"] + ["You have a seat"] * 4
    )


async def test_one_person_who_joins_two_groups_at_once_sits_in_one(stage):
    here, there = stage.friends(), stage.friends()
    roya = stage.phone("Roya", here.group, there.group)
    await asyncio.gather(here.open(), there.open(), stage.ask(roya, "/start"))
    await asyncio.gather(roya.tap("🪑", here.group), roya.tap("🪑", there.group))
    assert (seated(here), seated(there)) == ([], ["Roya"])


@pytest.mark.parametrize("elsewhere", ["/newgame", "/newgame in a group"])
async def test_a_lobbys_seat_gives_way_when_its_person_sits_down_elsewhere(stage, elsewhere):
    friends, others = stage.friends(), stage.friends(["Roya"])
    await friends.open(seated=2)
    friends.host.say(elsewhere.split()[0], others.group if "group" in elsewhere else None)
    await stage.read(friends.group, "Kian (host)")
    await stage.read(friends.host.chat, "no longer have a seat")
    [table] = stage.core.state.tables_of(friends.host.id)
    assert table.id != friends.table.id


@pytest.mark.parametrize("command", ["/practice", "/learn", "/daily"])
@pytest.mark.parametrize("who", ["host", "guest"])
async def test_someone_plays_alone_while_they_wait_and_is_rung_when_the_table_fills(
    stage, command, who
):
    friends = stage.friends()
    phone = friends.phones[who == "guest"]
    await friends.open(seated=3)
    await stage.ask(phone, command)
    await phone.move()
    assert (friends.table.host.name, len(friends.table.held)) == ("Sara", 3)
    await friends.phones[3].tap("🪑", friends.group)
    await asyncio.sleep(10)
    together, alone = stage.core.state.tables_of(phone.id)
    assert (together.is_running, together.group is not None, alone.is_open) == (True, True, True)
    assert phone.is_passing
    assert any(m.rang and not m.is_edited and m.id == phone.hand.id for m in phone.chat.history)


async def test_a_second_newgame_in_private_is_the_same_lobby_with_the_new_options(stage):
    sara, kian = stage.phone("Sara"), stage.phone("Kian")
    link = seen((await stage.ask(sara, "/newgame local")).text).split()[-1]
    again = seen((await stage.ask(sara, "/newgame 200")).text)
    assert (again.split()[-1], "Local" in again, "To 200" in again) == (link, True, True)
    stage.world.follow(kian.user, link)
    await stage.read(sara.chat, "Kian")
    assert len(stage.core.state.tables) == 1


async def test_a_game_in_play_does_not_give_way_and_the_refusal_offers_to_leave_it(game):
    others = game.stage.friends(["Roya"])
    await others.open(seated=1)
    others.group.statuses[game.host.id] = "member"
    assert "Kian, Neda and Omid" in (await game.stage.ask(game.host, "/practice")).text
    assert "Kian, Neda and Omid" in await game.host.tap("🪑", others.group)
    await asyncio.sleep(5)
    assert "you rank last" in last_text(game.host.chat)
    assert "Kian" not in "".join(message.text for message in others.group.history)
    await game.host.tap("Leave that game")
    assert not game.table.holds_seat(game.host.id)
    assert await game.host.tap("🪑", others.group) == "You have a seat."


@pytest.mark.parametrize("is_announced", [True, False])
async def test_a_lobby_on_screen_closes_when_the_bot_is_muted(stage, is_announced):
    friends = stage.friends()
    await friends.open(seated=2)
    if is_announced:
        stage.world.mute_bot(friends.group, friends.host.user)
    else:
        friends.group.refusal = Refusal(400, "not enough rights to send text messages to the chat")
        await friends.choose("Local")
    await asyncio.sleep(10)
    assert friends.table is None
    assert not friends.button("🪑")
    assert all("not allowed to write" in last_text(phone.chat) for phone in friends.phones[:2])


@pytest.mark.parametrize(
    ("status", "is_seated"), [("kicked", False), ("left", False), ("member", True)]
)
async def test_a_forwarded_link_seats_nobody_known_to_be_an_outsider(stage, status, is_seated):
    friends, roya = stage.friends(), stage.phone("Roya")
    await friends.open()
    friends.group.statuses[roya.id] = status
    await stage.ask(roya, f"/start join_{friends.table.id}_{friends.evening.key}")
    assert ("Roya" in seated(friends)) == is_seated


@pytest.mark.parametrize("label", ["🪑", "🎲", "🔁"])
async def test_a_groups_buttons_seat_nobody_who_was_removed_from_it(stage, label):
    friends, roya = stage.friends(), stage.phone("Roya")
    stage.world.add_bot(friends.group, friends.host.user)
    await stage.read(friends.group, "Hello")
    await (friends.open() if label == "🪑" else friends.deal())
    if label == "🔁":
        await friends.finish_in_one_round()
    await asyncio.sleep(10)
    friends.group.statuses[roya.id] = "kicked"
    assert "only for members" in await roya.tap(label, friends.group)
    assert not stage.core.state.tables_of(roya.id)


async def test_a_seat_cannot_be_had_by_guessing_a_link_or_forging_a_tap(stage):
    friends = stage.friends()
    await friends.open()
    kian = stage.phone("Kian")
    answer = await stage.ask(kian, f"/start join_{friends.table.id}_{'0' * 32}")
    toast = await kian.press(answer, {"callback_data": f"offer:{friends.table.id}:join"})
    assert answer.text == toast
    assert "isn't valid" in toast
    assert "/newgame" in toast
    assert seated(friends) == []


async def test_only_the_host_changes_options_frees_seats_starts_and_cancels(stage):
    friends = stage.friends()
    await friends.open(seated=3)
    kian = friends.phones[1]
    for label in ("⚙", "▶"):
        assert await kian.tap(label, friends.group) == "Only the host can do that."
    assert "Only the host" in (await stage.ask(kian, f"/start options_{friends.table.id}")).text
    await friends.choose("Local", "To 50", "seat of Neda")
    for label in ("Local", "To 50", "Hard", "Hints", "seat of Kian", "Cancel"):
        assert await kian.tap(label, friends.host.chat) == "Only the host can do that."
    await asyncio.sleep(10)
    assert "To 50: 10 to 30 minutes" in last_text(friends.group)
    assert seated(friends) == ["Sara", "Kian"]
    await friends.host.tap("Cancel")
    await asyncio.sleep(10)
    assert [seen(m.text).split(".")[0] for m in on_screen(friends.group)] == ["The table is closed"]


async def test_no_button_of_the_lobby_or_of_its_options_moves_as_people_come_and_go(stage):
    friends = stage.friends()
    lobby = await friends.open(seated=1)
    await friends.choose("Hints")
    for phone in friends.phones[1:3]:
        await phone.tap("🪑", friends.group)
        await asyncio.sleep(5)
    await friends.host.tap("seat of Kian")
    await asyncio.sleep(5)
    assert len(lobby.buttons) <= 6
    assert all(m.keyboard == lobby.keyboard for m in friends.group.history if m.sender.is_bot)
    options = [m for m in friends.host.chat.history if "options" in m.text and m.buttons]
    assert len({tuple(map(len, message.keyboard[-5:])) for message in options}) == 1
    guests = [[row[0]["text"].split()[-1] for row in m.keyboard[:-5]] for m in options[-3:]]
    assert guests == [["Kian"], ["Neda", "Kian"], ["Neda"]]
    await friends.host.tap("▶", friends.group)
    await asyncio.sleep(10)
    assert not find_button(friends.host.chat, "❌")


async def test_hosting_passes_on_and_the_last_to_leave_closes_the_table(stage):
    friends = stage.friends()
    await friends.open(seated=2)
    friends.host.say("/leave", friends.group)
    await stage.read(friends.group, "Kian (host)")
    await friends.phones[1].tap("Leave", friends.group)
    await stage.read(friends.group, "Everyone has left")
    assert friends.table is None


@pytest.mark.parametrize("way", ["group", "private", "link"])
async def test_a_practice_game_waits_during_a_real_one(stage, way):
    friends, state = stage.friends(), stage.core.state
    sara, kian = friends.phones[:2]
    await stage.ask(sara, "/practice")
    [practice], cards = state.tables_of(sara.id), sara.cards()
    if way == "link":
        stage.world.follow(sara.user, seen((await stage.ask(kian, "/newgame")).text).split()[-1])
    else:
        sara.say("/newgame", friends.group if way == "group" else None)
    await asyncio.sleep(5)
    assert state.tables[practice.id].is_running
    await (kian if way == "link" else sara).tap("▶", friends.group if way == "group" else None)
    await asyncio.sleep(10)
    assert sara.cards() != cards
    await stage.ask(sara, "/leave", reply_to=sara.hand)
    await asyncio.sleep(5)
    assert state.tables[practice.id].is_running
    assert sara.cards() == cards


async def test_an_invitation_lends_its_hosts_language_only_for_that_table(stage):
    sara, kian = stage.phone("Sara"), stage.phone("Kian")
    await stage.ask(sara, "/language fa")
    stage.world.follow(kian.user, seen((await stage.ask(sara, "/newgame")).text).split()[-1])
    await stage.read(kian.chat, "میزبان")
    await sara.tap("⚙")
    await sara.tap("بستن میز")
    await stage.read(kian.chat, "میز بسته شد")
    assert "What I store" in (await stage.ask(kian, "/privacy")).text


async def test_a_wrong_target_is_told_the_right_ones(stage):
    friends = stage.friends()
    answer = await stage.ask(friends.host, "/newgame local 75", friends.group)
    assert "50, 100 or 200, not 75" in answer.text


async def test_an_idle_lobby_closes_after_an_hour(stage):
    friends = stage.friends()
    await friends.open(seated=1)
    await stage.skip(3500)
    assert friends.table
    await stage.skip(100)
    assert "Nothing happened for an hour" in last_text(friends.group)


async def test_an_anonymous_admin_opens_a_table_but_is_never_seated(stage):
    friends = stage.friends()
    friends.group.anonymous.add(friends.host.id)
    await friends.open()
    assert "who you are" in (await stage.ask(friends.host, "/leave", friends.group)).text
    await friends.phones[2].tap("🪑", friends.group)
    await stage.read(friends.group, "Neda (host)")


@pytest.mark.parametrize("is_bot_admin", [True, False])
@pytest.mark.parametrize(
    ("command", "label", "toast"),
    [
        ("/settings", "Local", "Saved."),
        ("/language", "English", "I will speak English here."),
        ("/endgame", "End the game", "The game is ended."),
    ],
)
async def test_an_anonymous_admin_is_offered_only_buttons_that_will_work(
    game, is_bot_admin, command, label, toast
):
    stage, admin = game.stage, game.stage.phone("Roya")
    game.group.statuses[admin.id] = "administrator"
    game.group.statuses[stage.world.bot.id] = "administrator" if is_bot_admin else "member"
    game.group.anonymous.add(admin.id)
    await stage.ask(game.host, "/pause", game.group)
    answer = await stage.ask(admin, command, game.group)
    if is_bot_admin:
        assert await admin.tap(label, game.group) == toast
    else:
        assert "Turn off “Remain anonymous”" in answer.text
        assert not answer.buttons


async def test_a_private_server_opens_tables_only_where_it_is_allowed(backstage):
    allowed, other = backstage.friends(kind="group"), backstage.friends()
    await backstage.start(allowed_chats=f"{allowed.group.id}, 42")
    assert str(other.group.id) in (await backstage.ask(other.host, "/newgame", other.group)).text
    assert str(other.host.id) in (await backstage.ask(other.host, "/practice")).text
    allowed.group = backstage.world.upgrade(allowed.group, allowed.host.user)
    await allowed.deal()
    assert len(backstage.core.state.tables) == 1


async def test_a_latecomer_takes_a_computers_seat_with_its_score(stage):
    friends = await stage.friends(["Sara", "Kian", "Neda"]).deal("local 200")
    await friends.play(20)
    roya = stage.phone("Roya", friends.group)
    await roya.tap("🪑", friends.group)
    await stage.read(friends.group, "Roya has taken a seat")
    await asyncio.sleep(10)
    assert len(roya.cards()) == len(friends.table.game.round.hand(3))
    assert friends.button("🪑")[1]["text"] == "🪑 I'm next"


async def test_friends_without_a_group_play_by_invitation(stage):
    host, *guests = phones = [stage.phone(name) for name in ("Sara", "Kian", "Neda")]
    lobby = await stage.ask(host, "/newgame local 50")
    link = seen(lobby.text).splitlines()[-1]
    assert find_button(host.chat, "Invite")[1]["url"].startswith("https://t.me/share/url?url=https")
    for guest in guests:
        stage.world.follow(guest.user, link)
        await stage.read(guest.chat, "Sara (host)")
    assert not find_button(guests[0].chat, "▶")
    await host.tap("▶")
    host.say("/endgame")
    await host.tap("last round")
    await play_until(phones, lambda: all(on_screen(phone.chat, "🏆") for phone in phones))
    assert all(on_screen(phone.chat, "Round 1 is over") for phone in phones)

    await guests[0].tap("🔁")
    await host.tap("🪑")
    await guests[1].tap("🔁")
    await asyncio.sleep(5)
    assert all(name in last_text(host.chat) for name in ("Kian (host)", "Sara", "Neda", "To 50"))
