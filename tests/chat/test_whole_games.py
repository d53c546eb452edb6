import asyncio
import re
from random import Random

import pytest

from bot.rules import SEATS, Standings
from bot.sandbox.botapi import Lost
from bot.sandbox.refusal import Refusal
from bot.words.cards import face
from tests.phones import CARD, card_buttons, last_text, on_screen, play_until, seen
from tests.positions import played_out


def shown_cards(message):
    return set(CARD.findall(seen(message.text))) | card_buttons(message).keys()


def labels(cards):
    return {seen(face(card)) for card in cards}


@pytest.mark.parametrize(("language", "options"), [("en", "local 50"), ("fa", "۵۰ محلی")])
async def test_four_friends_play_to_a_winner_inside_the_flood_limits(backstage, language, options):
    await backstage.start(default_language=language)
    friends = await backstage.friends().deal(options)
    table_id = friends.table.id
    ranking = await friends.finish()

    game = (await backstage.stored(table_id)).game
    winners = [line for line in seen(ranking.text).splitlines() if "🏆" in line]
    assert [p.name for p in friends.phones if any(p.name in line for line in winners)] == [
        friends.phones[seat].name for seat in sorted(game.standings.winners)
    ]
    assert max(game.standings.totals) >= 50
    assert {refusal.code for refusal in backstage.api.refusals} <= {403}
    for chat in (friends.group, *(phone.chat for phone in friends.phones)):
        sheets = [m for m in on_screen(chat) if any("🔍" in b["text"] for b in m.buttons)]
        assert len(sheets) == len(game.sheets)
        assert on_screen(chat)[-1].photo
        assert not any(card_buttons(message) for message in on_screen(chat))
    if language == "fa":
        for message in friends.group.history + friends.host.chat.history:
            assert not re.search("[0-9]", CARD.sub("", seen(message.text)))
            assert all(line.startswith("\u200f") for line in message.text.split("\n") if line)


async def test_no_unplayed_card_reaches_another_chat(stage):
    friends = await stage.friends().deal("local 50")
    await friends.play(30)
    round_ = friends.table.game.round
    public = labels(round_.public.played) | {"Q♠", "A♥"}
    assert set().union(*map(shown_cards, friends.group.history)) <= public
    for seat, phone in zip(SEATS, friends.phones, strict=True):
        own = labels(round_.dealt[seat] | round_.hand(seat))
        assert own <= set().union(*map(shown_cards, phone.chat.history)) <= public | own


@pytest.mark.parametrize("seed", [1, 5])
@pytest.mark.long
async def test_a_game_survives_lost_calls_errors_and_restarts(stage, seed):
    rng = Random(seed)
    troubles = [Lost.REQUEST, Lost.REPLY, Refusal(502, "Bad Gateway"), Refusal.flood(2)]

    def fault(method, _):
        is_hit = method.startswith(("send", "edit", "delete")) and rng.random() < 0.1
        return rng.choice(troubles) if is_hit else None

    async def restart_now_and_then():
        for _ in range(4):
            await asyncio.sleep(rng.uniform(10, 30))
            await stage.restart()

    friends = await stage.friends().deal("local 50")
    table_id, stage.api.fault = friends.table.id, fault
    await asyncio.gather(restart_now_and_then(), friends.finish())
    for number in range(len((await stage.stored(table_id)).game.sheets)):
        assert on_screen(friends.group, f"Round {number + 1} is over")


async def test_the_next_hand_and_the_board_keep_up_with_a_quick_table(game):
    clock, rng = asyncio.get_running_loop().time, Random(2)
    hand_offs, played = [], []

    def prompted():
        phone = game.phones[game.table.game.round.turn]
        return phone.legal and len(phone.cards()) == 14 - game.table.game.decision.trick and phone

    for _ in range(40):
        phone = await game.stage.until(prompted)
        if played:
            hand_offs.append(phone.hand.shown_at - played[-1])
        await asyncio.sleep(rng.uniform(0.5, 1.5))
        played.append(clock())
        await phone.tap_card(phone.legal[0])
    await asyncio.sleep(5)
    boards = [message.shown_at for message in game.group.history]
    assert sorted(hand_offs)[-2] <= 0.3
    assert max(min(b for b in boards if b > at + 0.1) - at for at in played) <= 5
    assert not game.stage.floods


async def test_two_friends_and_two_computers_finish_a_game(stage):
    friends = await stage.friends(["Sara", "Kian"]).deal("local 50")
    assert seen((await friends.finish()).text).count("🤖") == 2


async def test_a_practice_game_needs_no_group(stage):
    phone = stage.phone("Sara")
    phone.say("/start")
    await phone.tap("practice")
    await stage.read(phone.chat, "classic, to 100")
    phone.say("/practice local 50 easy")
    await phone.tap("Replace")
    await play_until([phone], lambda: on_screen(phone.chat, "🏆"))
    await phone.tap("🔁")
    await stage.until(lambda: phone.is_passing)
    assert "local, to 50" in last_text(phone.chat)


async def test_a_tie_is_played_off_by_the_contenders_while_the_others_watch(game):
    await game.play(48)
    await game.stage.until(lambda: all(phone.is_passing for phone in game.phones))
    await game.rig(standings=Standings(50, (60, 20, 20, 30), frozenset({1, 2})))
    assert [bool(phone.cards()) for phone in game.phones] == [False, True, True, False]
    assert "watch the extra round" in last_text(game.host.chat)
    assert "Sara🤖: 60" in seen(game.board.text)
    ranking = seen((await game.finish()).text)
    assert re.search("🏆 (Kian|Neda)", ranking)
    assert "Sara: 60" in ranking
    assert "Omid: 30" in ranking


async def test_a_tie_announces_the_extra_rounds(game):
    await play_until(game.phones, lambda: len(game.table.game.round.public.played) >= 48)
    await game.stage.ask(game.host, "/pause", game.group)
    round_ = played_out(game.table.game.round)
    totals = tuple(end - score for end, score in zip((90, 45, 45, 70), round_.scores, strict=True))
    await game.rig(standings=Standings(50, totals))
    game.host.say("/resume", game.group)
    sheet = (await play_until(game.phones, lambda: on_screen(game.group, "Round 1 is over")))[0]
    assert "Only Kian and Neda play on: extra round 1 of at most 3" in seen(sheet.text)
