"""Puzzles, second tries, taking a card back, and one's own mistakes."""

import asyncio
from dataclasses import replace

import pytest

from bot.players.coach.puzzles import shipped
from bot.table.format import DAY
from bot.words.cards import face
from tests.chat.test_review import blunder
from tests.phones import find_button, last_text, on_screen, play_until, seen
from tests.positions import cards, position
from tests.solo import finish_alone
from tests.stage import run_sql


def table_of(stage, phone):
    [table] = stage.core.state.tables_of(phone.id)
    return table


async def answer(stage, phone, *, rightly):
    """Return the puzzle's table, and the verdict."""
    await phone.until(lambda: phone.legal)
    table, message = table_of(stage, phone), phone.hand
    right = {seen(face(card)) for card in table.puzzle.right}
    await phone.tap_card(next(card for card in phone.legal if (card in right) is rightly))
    await phone.until(lambda: not phone.hand)
    return table, seen(phone.chat.messages[message.id].text)


async def reviewed_blunder(stage):
    game = await (await stage.friends().deal("local 200")).play(1)
    phone = await blunder(game)
    await phone.tap("🎓")
    await stage.read(phone.chat, "Your play in round")
    return phone


async def test_a_puzzle_is_one_card_and_then_a_verdict_with_its_principle_and_no_search(stage):
    sara = stage.phone("Sara")
    assert "Puzzle, level 1 of 5" in (await stage.ask(sara, "/puzzle")).text
    assert not find_button(sara.chat, "💡")
    table, verdict = await answer(stage, sara, rightly=False)
    assert verdict.startswith(f"❌ {seen(face(table.puzzle.best))} was better than")
    assert (
        seen(stage.core.state.reader(sara.id).words(f"principle-{table.puzzle.principle}"))
        in verdict
    )
    await sara.tap("Next puzzle")
    assert (await answer(stage, sara, rightly=True))[1].startswith("✅")
    assert (len(on_screen(sara.chat)), stage.core.computers.worker.process) == (2, None)
    assert "No game has counted" in (await stage.ask(sara, "/stats")).text


async def test_a_right_card_that_is_not_the_principles_own_is_called_as_good(stage, monkeypatch):
    """Its principle says to duck high, so the lower of two equal cards cannot be called best."""
    ducks = (each for each in shipped() if each.puzzle.principle == "duck-high")
    chosen = next(each for each in ducks if len(each.puzzle.right) > 1)
    monkeypatch.setattr("bot.players.coach.puzzles.shipped", lambda: [chosen])
    sara = stage.phone("Sara")
    sara.say("/puzzle")
    _, verdict = await answer(stage, sara, rightly=True)
    low, high = min(chosen.puzzle.right), max(chosen.puzzle.right)
    assert verdict.startswith(seen(f"✅ Yes, {face(low)} is as good as {face(high)}"))


async def test_they_get_harder_with_right_answers_easier_with_wrong_ones_and_do_not_repeat(stage):
    sara, puzzles = stage.phone("Sara"), []
    for rightly in (*[True] * 6, False, False):
        sara.say("/puzzle")
        puzzles.append((await answer(stage, sara, rightly=rightly))[0].puzzle)
    assert [each.difficulty for each in puzzles] == [1, 1, 1, 2, 2, 2, 3, 2]
    assert len(set(puzzles)) == len(puzzles)


async def test_an_unanswered_puzzle_waits_through_a_restart_and_beside_a_practice_game(stage):
    sara = stage.phone("Sara")
    await stage.ask(sara, "/puzzle")
    first = table_of(stage, sara)
    await stage.ask(sara, "/practice")
    await stage.restart()
    await stage.ask(sara, "/puzzle")
    assert len(tables := stage.core.state.tables_of(sara.id)) == 2
    assert [table.position for table in tables if table.puzzle] == [first.position]
    assert first.position in shipped()


async def test_one_tap_shows_the_cards_that_are_gone_and_who_is_out_of_a_suit(stage):
    phone = await reviewed_blunder(stage)
    await phone.tap("Try again from trick 4")
    await phone.until(lambda: phone.legal)
    await phone.tap("🔍")
    text = seen((await stage.read(phone.chat, "Cards that are gone")).text)
    assert "spades: Q\nhearts: 2 3\nclubs: 2 3 4 5 6 7 8 Q K A\ndiamonds: 3 10\n" in text
    assert "Hoopoe is out of clubs and diamonds." in text


async def test_a_mistake_can_be_tried_again_and_that_counts_nowhere(stage):
    phone = await reviewed_blunder(stage)
    before = [(await stage.ask(phone, command)).text for command in ("/stats", "/games")]
    await phone.tap("Try again from trick 4")
    await phone.until(lambda: phone.legal)
    assert sorted(phone.legal) == ["6♦", "K♦"]
    await phone.tap_card("K♦")
    result = await play_until([phone], lambda: on_screen(phone.chat, "second try"))
    assert "in the game itself: " in result[-1].text
    await phone.tap("🎓")
    await asyncio.sleep(30)
    assert len(run_sql(stage.database, "SELECT DISTINCT table_id FROM mistakes")) == 1
    assert [(await stage.ask(phone, command)).text for command in ("/stats", "/games")] == before
    await phone.tap("Try once more")
    await phone.until(lambda: sorted(phone.legal) == ["6♦", "K♦"])


async def test_any_move_of_a_later_round_can_be_tried_again_with_that_rounds_pass(game):
    await game.finish_the_round()
    await game.finish_in_one_round()
    phone, [table_id] = game.host, run_sql(game.stage.database, "SELECT id FROM tables")[0]
    await phone.press(on_screen(phone.chat)[-1], {"callback_data": f"look:{table_id}:2"})
    await phone.tap("Try this round again")
    await phone.tap("From the pass")
    await phone.until(lambda: phone.is_passing)
    assert "Pass 3 cards left" in phone.hand.text
    await play_until([phone], lambda: on_screen(phone.chat, "second try"))
    await phone.tap("Look back")
    await game.stage.until(lambda: "Round 2, looking back" in last_text(phone.chat))
    assert not [b for b in on_screen(phone.chat)[-1].buttons if "📨" in b["text"]]


async def test_taking_a_card_back_asks_first_and_takes_the_game_out_of_the_record(stage):
    sara = stage.phone("Sara")
    await stage.ask(sara, "/practice")
    await play_until([sara], lambda: len(sara.cards()) < 12 and len(sara.legal) > 1)
    before = table_of(stage, sara).game.round
    for is_first in (True, False):
        await sara.move()
        await asyncio.sleep(0.2)  # so that a computer is in the middle of its move
        await sara.tap("☰")
        menu = await sara.until(lambda: find_button(sara.chat, "Take my card back"))
        await sara.press(*menu)
        if is_first:
            await stage.read(sara.chat, "will then not count")
            await sara.tap("Take my card back")
        await asyncio.sleep(10)
        assert table_of(stage, sara).game.round == before
        assert "Too late" in await sara.press(*menu)
    await finish_alone(stage, sara, "/hand")
    assert "You took a card back" in last_text(sara.chat)
    assert "No game has counted" in (await stage.ask(sara, "/stats")).text


@pytest.mark.parametrize("command", ["/daily", "/learn"])
async def test_no_card_is_taken_back_elsewhere(stage, command):
    sara = stage.phone("Sara")
    await stage.ask(sara, command)
    await play_until([sara], lambda: len(sara.cards()) < 10 and sara.legal)
    for trick in range(1, 5):
        await sara.press(
            sara.hand, {"callback_data": f"undo:{table_of(stage, sara).id}:1:{trick}:1"}
        )
    assert not table_of(stage, sara).has_taken_back


async def test_a_mistake_comes_back_a_day_later_until_it_is_got_right(stage):
    phone = await reviewed_blunder(stage)
    run_sql(stage.database, "DELETE FROM mistakes WHERE trick != 4")
    assert (
        "cost you most lately, by your 🎓 reviews\nDuck high."
        in (await stage.ask(phone, "/stats")).text
    )
    await phone.tap("Puzzles on this")
    table, _ = await answer(stage, phone, rightly=True)
    assert (table.puzzle.principle, table.puzzle.difficulty is None) == ("duck-high", False)
    are_own = []
    for seconds, rightly in ((DAY, False), (0, True), (DAY, True), (DAY, True)):
        await stage.skip(seconds)
        phone.say("/puzzle")
        are_own.append((await answer(stage, phone, rightly=rightly))[0].puzzle.difficulty is None)
    assert are_own == [True, False, True, False]


@pytest.mark.parametrize("how", ["forgotten", "expired"])
async def test_mistakes_go_with_their_owner_or_with_the_moves(stage, how):
    phone = await reviewed_blunder(stage)
    assert run_sql(stage.database, "SELECT 1 FROM mistakes")
    if how == "forgotten":
        phone.say("/forget")
        await phone.tap("Yes, delete")
    else:
        await stage.skip((stage.core.settings.move_log_days + 1) * DAY)
    await asyncio.sleep(60)
    assert not run_sql(stage.database, "SELECT 1 FROM mistakes")


async def test_the_tips_are_the_principles(stage):
    sara = stage.phone("Sara")
    await stage.ask(sara, "/rules")
    await sara.tap("Tips")
    assert "• Duck high. Stay out" in (await stage.read(sara.chat, "Draw the queen")).text


async def test_a_second_try_waits_until_a_live_game_is_over(game):
    await game.finish_the_round()
    forged = {"callback_data": f"again:{game.table.id}:1:8"}
    assert "once it is over" in await game.host.press(game.host.hand, forged)
    assert not find_button(game.host.chat, "Leave that game")


async def test_a_computer_does_not_answer_a_card_that_has_been_taken_back(backstage):
    await backstage.start(pause_seconds=10)
    await backstage.ask(sara := backstage.phone("Sara"), "/practice")
    round_ = position("2D 2S", "2C 3C 4C 5C  6C AC 7C 8C")
    swapped = cards("QS 4H")  # so the next player has the queen, to throw on a club
    round_ = replace(
        round_, dealt=tuple(each ^ swapped if each & swapped else each for each in round_.dealt)
    )
    async with backstage.core.sequencer.change() as change:
        table = table_of(backstage, sara)
        change.put(replace(table, game=replace(table.game, round=round_)))
    for data in ("play:{}:4:3:9C", "undo:{}:4:3:1", "play:{}:4:3:2D"):
        await sara.press(sara.hand, {"callback_data": data.format(table.id)})
    await asyncio.sleep(25)
    led, reply = table_of(backstage, sara).game.round.tricks[2].cards[:2]
    assert (str(led), reply.suit) == ("2D", led.suit)
