"""An evening outlasts its games, for more friends than a table seats."""

import asyncio
from random import Random

import pytest

from bot.rules import Standings
from bot.table.credit import seat_places
from tests.phones import find_button, on_screen, seen
from tests.web.test_doors import WithoutAGroup
from tests.web.test_watching import in_line

MINUTE, HOUR = 60, 3600


def names(people):
    return [person.name for person in people]


def seated(friends):
    return sorted(names(friends.table.people))


async def finish_with(game, **totals):
    """Finish the game with totals so far apart that its last round changes no place."""
    by_seat = tuple(totals.get(seat.person and seat.person.name, 0) for seat in game.table.seats)
    await game.rig(standings=Standings(game.table.game.standings.target, by_seat))
    return await game.finish_in_one_round()


async def play_again(game, *phones):
    """The first opens the next lobby, and the others say that they are there."""
    await phones[0].tap("🔁", game.group)
    await asyncio.sleep(5)
    for phone in phones[1:]:
        await phone.tap("🪑")
    game.phones = list(phones)
    await game.stage.until(lambda: all(phone.is_passing for phone in phones))


@pytest.fixture
async def six(game):
    """Sara has won, Omid was last, and Roya and Mina have waited in that order."""
    guests = await in_line(game, "Roya", "Mina")
    await finish_with(game, Sara=0, Kian=100, Neda=200, Omid=300)
    return (*game.phones, *guests)


async def test_those_who_waited_replace_the_lowest_placed_whoever_taps_first(game, six):
    sara, kian, neda, omid, roya, mina = six
    ranking = seen(on_screen(game.group, "🏆")[-1].text)
    assert "Next game: Sara, Roya, Mina and Kian" in ranking
    assert "Sitting out: Neda and Omid" in ranking
    assert "number 2 in line" in await omid.tap("🔁", game.group)
    assert "number 1 in line" in await neda.tap("🔁", game.group)
    await asyncio.sleep(10)
    assert seated(game) == ["Kian", "Mina", "Roya", "Sara"]
    for phone in (sara, kian, roya, mina):
        assert on_screen(phone.chat, "you have a seat")[-1].rang


@pytest.mark.parametrize("way", ["🔁", "🪑", "/newgame"])
async def test_every_way_on_leads_to_the_same_lobby(game, way):
    old_board = game.button("🪑")
    [roya] = await in_line(game, "Roya")
    await finish_with(game, Omid=300)
    for phone in (roya, game.host):
        if way == "/newgame":
            phone.say(way, game.group)
        else:
            await phone.press(*(old_board if way == "🪑" else game.button(way)))
        await asyncio.sleep(10)
    assert len(game.stage.core.state.tables) == 1
    assert (seated(game), names(game.evening.line)) == (["Kian", "Neda", "Roya", "Sara"], ["Omid"])


async def test_a_seat_is_kept_for_one_turn_and_then_goes_to_the_next(game, six):
    sara, kian, neda, _, roya, mina = six
    await game.stage.restart(nudge_seconds=15, turn_seconds=120)
    await sara.tap("🔁", game.group)
    for phone in (kian, roya):
        await phone.tap("🪑")
    await asyncio.sleep(100)
    assert "Mina" in seated(game)
    await asyncio.sleep(40)
    assert on_screen(mina.chat, "no longer have a seat")
    await neda.tap("🪑")
    await neda.until(lambda: neda.is_passing)
    assert names(game.evening.line) == ["Omid"]


@pytest.mark.parametrize("way", ["👋", "/leave", "page", "/forget", "group", "elsewhere", "block"])
async def test_whoever_leaves_between_games_is_not_dealt_in(game, six, page_of, way):
    stage, roya = game.stage, six[4]
    match way:
        case "👋":
            await roya.tap(way)
        case "/leave":
            roya.say(way)
        case "page":
            page = await page_of(roya, await stage.stored(game.evening.table_id))
            await page.choose(page.table["offers"], "👋")
        case "/forget":
            roya.say(way)
            await roya.tap("Yes, delete")
        case "group":
            stage.world.leave(roya.user, game.group)
        case "elsewhere":
            await stage.ask(roya, "/start")
            other = stage.friends(["Bijan"])
            other.group.statuses[roya.id] = "member"
            other.phones.append(roya)
            await other.deal()
        case "block":
            stage.world.block(roya.user)
    await asyncio.sleep(10)
    await game.host.tap("🔁", game.group)
    await asyncio.sleep(10)
    assert seated(game) == ["Kian", "Mina", "Neda", "Sara"]
    assert way in ("block", "/forget") or not find_button(roya.chat, "👋")


async def test_the_line_outlasts_a_game_that_was_ended_early(game):
    await in_line(game, "Roya")
    game.host.say("/endgame")
    await game.host.tap("End the game now")
    await asyncio.sleep(10)
    await game.host.tap("🔁", game.group)
    await asyncio.sleep(10)
    assert "Roya" in seated(game)


async def test_a_table_of_their_own_is_offered_only_once_four_wait(game):
    waiting = await in_line(game, "Roya", "Mina", "Reza")
    assert not any(find_button(phone.chat, "four who wait") for phone in waiting)
    waiting += await in_line(game, "Leila")
    await waiting[1].tap("four who wait")
    for phone in (waiting[0], *waiting[2:]):
        await phone.tap("🪑")
    await game.stage.until(lambda: all(phone.is_passing for phone in waiting))
    assert [evening.line for evening in game.stage.core.state.evenings.values()] == [[], []]


async def test_those_who_sit_out_share_the_talk_from_the_lobby_to_after_the_ranking(game, six):
    sara, kian, neda, _, roya, mina = six

    async def is_heard(speaker, text):
        speaker.say(text)
        await asyncio.sleep(15)
        return all(on_screen(phone.chat, text) for phone in six if phone is not speaker)

    assert await is_heard(kian, "Good game")
    await sara.tap("🔁", game.group)
    assert await is_heard(sara, "Come on")
    for phone in (kian, roya, mina):
        await phone.tap("🪑")
    await sara.until(lambda: sara.is_passing)
    assert await is_heard(neda, "Watch the queen")
    assert not on_screen(game.group, "Watch the queen")


@pytest.mark.parametrize("ending", ["an idle hour", "the host"])
async def test_an_evening_of_two_games_leaves_one_silent_picture(game, six, ending):
    sara, kian, neda, _, roya, mina = six
    await play_again(game, sara, kian, roya, mina)
    await finish_with(game, Sara=0, Roya=100, Kian=200, Mina=300)
    known = len(game.group.history)
    if ending == "the host":
        assert not find_button(kian.chat, "End the evening")
        await sara.tap("End the evening")
        await game.stage.read(sara.chat, "End the evening?")
        await sara.tap("End the evening")
    else:
        await game.stage.skip(55 * MINUTE)
        assert game.evening
        await game.stage.skip(5 * MINUTE)
    await game.stage.restart()
    await game.stage.skip(2 * HOUR)
    [picture] = [each for each in game.group.history[known:] if not each.is_edited]
    assert (bool(picture.photo), picture.rang, game.evening) == (True, False, None)
    assert "after 2 games, goes to Sara" in seen(picture.text)
    assert not find_button(neda.chat, "👋")


async def test_four_friends_who_play_once_see_nothing_of_an_evening(game):
    ranking = await game.finish_in_one_round()
    known = [len(chat.history) for chat in (game.group, *(p.chat for p in game.phones))]
    await game.stage.skip(2 * HOUR)
    assert "Next game" not in ranking.text
    assert known == [len(chat.history) for chat in (game.group, *(p.chat for p in game.phones))]
    assert not any(find_button(phone.chat, "👋") for phone in game.phones)


async def test_a_private_lobby_rings_its_host_for_each_friend_even_in_practice(stage):
    sara, kian = stage.phone("Sara"), stage.phone("Kian")
    await stage.ask(sara, "/newgame")
    [lobby] = stage.core.state.tables.values()
    await stage.ask(sara, "/practice")
    await sara.until(lambda: sara.is_passing)
    await stage.ask(kian, f"/start join_{stage.link_to(lobby)}")
    assert (await stage.read(sara.chat, "👤 Kian")).rang


async def test_without_a_group_a_rematch_from_the_line_opens_the_only_lobby(stage):
    friends = WithoutAGroup(
        stage, [stage.phone(name) for name in ("Sara", "Kian", "Neda", "Omid")], None
    )
    roya = stage.phone("Roya")
    await stage.ask(friends.host, "/newgame")
    for phone in (*friends.phones[1:], roya):
        await stage.ask(phone, f"/start join_{stage.link_to(friends.table)}")
        await asyncio.sleep(5)
    await friends.finish_in_one_round_unseen()
    await asyncio.sleep(10)
    await stage.ask(roya, "/newgame")
    await friends.host.tap("🔁")
    await asyncio.sleep(10)
    [lobby] = stage.core.state.tables.values()
    assert lobby.holds_seat(roya.id)


class Party:
    """Friends of whom some use only the page, and the others only the chat."""

    def __init__(self, game, page_of, on_pages):
        self.game, self.stage, self._page_of = game, game.stage, page_of
        self._on_pages, self._pages = on_pages, {}

    async def open_pages(self):
        table = await self.stage.stored(self.game.evening.table_id)
        self._pages = {phone: await self._page_of(phone, table) for phone in self._on_pages}

    async def take(self, phone, label):
        if page := self._pages.get(phone):
            await page.until(lambda: any(label in each["label"] for each in page.table["offers"]))
            await page.choose(page.table["offers"], label)
        else:
            await phone.tap(label)
        await asyncio.sleep(5)

    async def play_to_the_end(self):
        table_id, rng = self.game.table.id, Random(1)
        while table := self.game.table:
            for phone in self.game.phones:
                if page := self._pages.get(phone):
                    if page.is_due:
                        await page.move(rng)
                elif table.seat_of(phone.id) in table.awaited and (phone.is_passing or phone.legal):
                    await phone.move()
            await asyncio.sleep(2)
        await asyncio.sleep(10)
        return await self.stage.stored(table_id)


async def test_seven_friends_play_four_games_and_take_turns_to_sit_out(game, page_of):
    game.phones += await in_line(game, "Roya", "Mina")
    by_id = {phone.id: phone for phone in game.phones}
    party = Party(game, page_of, game.phones[1::3])
    await party.open_pages()
    for number in range(1, 5):
        waited = game.evening.line
        await game.rig(is_last_round=True)
        await game.skip_to(44)
        table = await party.play_to_the_end()
        if number == 1:
            await game.stage.restart()
            await party.open_pages()
        if number == 2:
            await party.take(by_id[(gone := game.evening.line[-1]).id], "👋")
        players = [by_id[person.id] for person in game.evening.next_players]
        await party.take(next(each for each in players if table.holds_seat(each.id)), "🔁")
        for seat in game.table.seats:
            if seat.is_offered:
                await party.take(by_id[seat.person.id], "🪑")
        now, places = game.table.people, seat_places(table)
        stayed = [places[table.held_seat(each.id)] for each in table.people if each in now]
        gave_way = [places[table.held_seat(each.id)] for each in table.people if each not in now]
        assert set(waited) <= set(now) or max(stayed) == 1, "no loser plays while another waits"
        assert min(stayed) == 1, "the winner stays"
        assert max(stayed) <= min(gave_way), "the lowest-placed give way"
        if number == 1:
            game.phones += await in_line(game, "Reza")
            by_id[game.phones[-1].id] = game.phones[-1]
    assert gone not in game.evening.people
    assert (len(game.evening.games), len(game.evening.people)) == (4, 6)
