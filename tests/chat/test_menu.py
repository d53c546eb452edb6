"""What is one tap away from a hand, and what leaves the screen once it is no longer true."""

import asyncio

from tests.phones import card_buttons, find_button, last_text, on_screen, seen

TITLE = "What would you like"


async def open_menu(phone):
    await phone.tap("☰")
    await asyncio.sleep(3)
    return [seen(button["text"]) for button in on_screen(phone.chat, TITLE)[-1].buttons]


async def test_the_menu_has_what_its_reader_may_do(game):
    shared = ["📖 Rules", "⚙ Settings", "💬 Group", "↩ My cards"]
    hosting = ["Leave", "End the game", "🏁 Make this the last round", "⏸ Pause the game"]
    assert await open_menu(game.host) == hosting + shared
    assert await open_menu(game.phones[1]) == ["Leave", "🗳 Vote to end it", hosting[-1], *shared]
    assert "seat" in await game.stage.phone("Roya").tap("☰", game.host.chat)


async def test_each_of_its_buttons_does_what_it_says_and_closes_it(game):
    sara = game.host
    for label, chat, text in (
        ("Rules", sara.chat, "Four people play"),
        ("Settings", sara.chat, "Your settings"),
        ("End the game", sara.chat, "End this game?"),
        ("Leave", sara.chat, "you rank last"),
        ("last round", game.group, "This is the last round"),
        ("Pause", game.group, "Any player can resume"),
    ):
        await open_menu(sara)
        await sara.tap(label)
        await game.stage.read(chat, text, seconds=20)
        await asyncio.sleep(30)
        assert not on_screen(sara.chat, TITLE)
    assert game.table.holds_seat(sara.id)


async def test_the_settings_lead_back_to_the_cards(game):
    await open_menu(game.host)
    await game.host.tap("Settings")
    await game.stage.read(game.host.chat, "Your settings")
    await game.host.tap("My cards")
    await asyncio.sleep(5)
    assert card_buttons(on_screen(game.host.chat)[-1])


async def test_a_turn_does_not_arrive_under_an_open_menu_and_a_move_closes_it(game):
    phone = game.phones[(game.table.game.round.turn + 1) % 4]
    await open_menu(phone)
    await game.on_turn.move()
    await game.stage.restart()
    await asyncio.sleep(5)
    assert phone.legal
    assert TITLE in last_text(phone.chat)
    await phone.move()
    await asyncio.sleep(5)
    assert not on_screen(phone.chat, TITLE)


async def test_the_host_makes_the_next_round_the_last_from_a_short_score_sheet(stage):
    friends = await stage.friends().deal("local 200")
    sara, kian, *_ = friends.phones
    await friends.finish_the_round()
    [sheet] = on_screen(friends.group, "Round 1 is over")
    assert (len(sheet.text.splitlines()), len(sheet.keyboard)) == (6, 1)
    assert find_button(sara.chat, "🏁")
    assert not find_button(kian.chat, "🏁")
    assert "Only the host" in await kian.tap("🏁", friends.group)
    assert await sara.tap("🏁", friends.group) == "This round will be the last."
    await friends.skip_to(44)
    assert "after 2 rounds" in (await friends.finish()).text


async def test_an_old_sheet_does_not_end_a_later_round(stage):
    friends = await stage.friends().deal("local 200")
    await friends.finish_the_round()
    first = find_button(friends.group, "🏁")
    await friends.finish_the_round()
    assert "Too late" in await friends.host.press(*first)
    assert not friends.table.game.is_last_round


async def test_a_notice_of_waiting_goes_with_its_wait_even_across_a_restart(timed):
    await timed.stage.read(timed.group, "⏳")
    await timed.stage.restart()
    await timed.on_turn.move()
    await asyncio.sleep(10)
    assert not on_screen(timed.group, "⏳")
    notice = await timed.stage.read(timed.group, "⏳")
    assert timed.on_turn.name in notice.text


async def test_a_notice_of_a_pause_goes_when_play_goes_on(game):
    await game.stage.ask(game.host, "/pause", game.group)
    await game.stage.read(game.group, "Any player can resume")
    await game.host.tap("Resume")
    await asyncio.sleep(15)
    assert not on_screen(game.group, "paused")


async def test_resume_gives_someone_who_is_stood_in_for_their_seat(timed):
    phone = timed.on_turn
    await timed.stage.read(phone.chat, "The computer is playing for you")
    assert "Welcome back" in (await timed.stage.ask(phone, "/resume")).text
    assert len(timed.table.here) == 4


async def test_a_refused_way_back_stays_until_it_works(game):
    kian = game.phones[1]
    await game.stage.ask(kian, "/leave")
    other = game.stage.friends(["Roya"])
    other.group.statuses[kian.id] = "member"
    other.phones.append(kian)
    await other.deal()
    way_back = find_button(kian.chat, "🙋")
    assert "in a game with" in await kian.press(*way_back)
    await game.stage.ask(kian, "/leave", other.group)
    await asyncio.sleep(10)
    assert way_back[0].id in kian.chat.messages
    assert "Welcome back" in await kian.press(*way_back)
    await asyncio.sleep(10)
    assert way_back[0].id not in kian.chat.messages


async def test_talk_makes_no_hand_taller_and_brings_its_writers_down(game):
    sara, kian, *_ = game.phones
    await game.finish_the_round()
    await game.play(6)
    lines = len(kian.hand.text.splitlines())
    for text in ("x" * 80, "y" * 80):
        sara.say(text)
        await asyncio.sleep(5)
    assert "y" * 80 in kian.hand.text
    assert len(kian.hand.text.splitlines()) == lines - 1, "a long line wraps onto that room"
    assert list(sara.chat.messages.values())[-1] == sara.hand


async def test_an_admin_who_only_watches_calls_the_last_round_and_gets_no_seat(stage):
    friends = await stage.friends(["Sara", "Kian"]).deal("200")
    roya = stage.phone("Roya")
    friends.group.statuses[roya.id] = "administrator"
    await friends.finish_the_round()
    assert await roya.tap("🏁", friends.group) == "This round will be the last."
    await asyncio.sleep(5)
    assert len(friends.table.held) == 2


async def test_opening_the_menu_puts_off_the_ring_that_would_replace_it(timed):
    phone = timed.on_turn
    await asyncio.sleep(12)
    await open_menu(phone)
    await asyncio.sleep(10)
    assert TITLE in last_text(phone.chat)
    await asyncio.sleep(10)
    assert not on_screen(phone.chat, TITLE)


async def test_the_way_back_is_to_the_game_whose_menu_was_opened(stage):
    slow = await stage.friends(["Sara"]).deal("slow")
    hand = slow.host.hand
    await stage.ask(slow.host, "/practice")
    await slow.host.press(hand, hand.buttons[-1])
    await stage.read(slow.host.chat, TITLE)
    await slow.host.tap("Rules")
    rules = await stage.read(slow.host.chat, "Four people play")
    assert rules.buttons[-1]["callback_data"] == f"offer:{slow.table.id}:back-to-cards:0"


async def test_a_pause_that_nobody_can_end_alone_stops_saying_that_anyone_can(stage):
    friends = await stage.friends(["Sara", "Kian", "Neda"]).deal()
    await stage.ask(friends.host, "/pause", friends.group)
    for phone in friends.phones[1:]:
        stage.world.leave(phone.user, friends.group)
    await asyncio.sleep(30)
    assert not on_screen(friends.group, "Any player can resume")
