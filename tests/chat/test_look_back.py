import asyncio
import re

from bot.rules import SEATS, Card, Round, Scoring, Suit
from bot.words.cards import faces
from tests.chat.test_hand import round_that_settles_early
from tests.phones import CARD, find_button, on_screen, seen


async def look_back(game, phone, number=1):
    """From the group's score sheet."""
    sheet = on_screen(game.group, f"Round {number} is over")[0]
    await phone.press(sheet, sheet.buttons[0])
    return seen((await game.stage.read(phone.chat, f"Round {number}, looking back")).text)


async def test_it_goes_to_the_tapper_with_the_hands_as_they_were_dealt(game):
    round_, roya = game.table.game.round, game.stage.phone("Roya", game.group)
    await game.finish_in_one_round()
    known = len(game.group.history)
    text = await look_back(game, roya)
    assert f"Sara, passing {seen(faces(round_.passes[0]))} to Kian" in text
    dealt = [set(CARD.findall(line)) for line in text.splitlines()[-7::2]]
    assert dealt == [set(seen(faces(hand)).split()) for hand in round_.dealt]
    assert "\n13. " in text
    assert len(text.splitlines()) == 24
    await asyncio.sleep(10)
    assert len(game.group.history) == known


async def test_it_tells_of_a_moon(game):
    suits = [[card for card in Card if card.suit is suit] for suit in Suit]
    suits.sort(key=lambda suit: Card.TWO_OF_CLUBS not in suit)
    hands = [suits[seat][3:] + suits[(seat + 1) % 4][:3] for seat in SEATS]
    round_ = Round.deal(hands, 1, Scoring.LOCAL)
    for seat in SEATS:  # the pass leaves each a whole suit, and the clubs take every trick
        round_ = round_.pass_cards(seat, hands[seat][-3:])
    await game.rig(round=round_)
    await game.finish_in_one_round()
    assert "🌙 Sara shot the moon" in await look_back(game, game.host)


async def test_the_tricks_so_far_give_no_hand_away(stage):
    friends = await stage.friends().deal()
    assert not find_button(friends.host.chat, "🔍"), "not during the pass"
    await friends.play()
    assert await friends.host.tap("🔍") == "No trick has been taken yet."
    await friends.play(10)
    await friends.host.tap("🔍")
    text = seen((await stage.read(friends.host.chat, "so far")).text)
    taken = [card for trick in friends.table.game.round.public.tricks for card in trick.cards]
    assert CARD.findall(text) == [seen(faces([card])) for card in taken]


async def test_it_names_who_played_and_marks_a_stand_ins_cards(stage):
    friends = await (await stage.friends(["Sara", "Kian", "Neda"]).deal("200")).play(8)
    neda, roya = friends.phones.pop(), stage.phone("Roya", friends.group)
    stage.world.block(neda.user)
    await friends.play(48)
    await stage.read(friends.group, "Round 1 is over")
    await roya.tap("🪑", friends.group)
    await stage.read(friends.group, "Roya has taken a seat")
    text = await look_back(friends, roya)
    assert "Roya" not in text
    assert "Canary, passing" in text
    assert "Neda, passing" in text
    assert 10 <= sum(f"{card}🤖" in text for card in set(CARD.findall(text))) <= 11


async def test_it_is_for_the_tables_people_and_group_while_its_moves_are_kept(game):
    table = game.table
    await game.finish_in_one_round()
    stranger = game.stage.phone("Roya")
    forged = {"callback_data": f"look:{table.id}:1"}
    assert "only to its players" in await stranger.press(
        await game.stage.ask(stranger, "/start"), forged
    )
    game.group.statuses[stranger.id] = "kicked"
    for key, refusal in ("0" * 32, "only to its players"), (table.round_key, "only for members"):
        assert refusal in (await game.stage.ask(stranger, f"/start look_{table.id}_1_{key}")).text
    await game.stage.skip(91 * 24 * 3600)
    assert "no longer kept" in await game.host.tap("🔍", game.group)
    assert "Games: 1" in (await game.stage.ask(game.host, "/stats")).text


async def test_a_persian_sheet_has_every_total_in_digits_even_a_zero(stage):
    friends = await stage.friends().deal()
    await stage.restart(default_language="fa")
    await friends.rig(round=round_that_settles_early())
    await friends.skip_to(48)
    await asyncio.sleep(30)
    totals = friends.table.game.standings.totals
    text = seen((await stage.read(friends.group, "دور ۱ تمام شد")).text)
    assert 0 in totals
    assert sorted(map(int, re.findall(r"جمع (\d+)", text))) == sorted(totals)
