"""Every choice is taken once as a button in the chat, and once as an order on a page."""

import asyncio
import gc
from dataclasses import replace
from itertools import count, product
from random import Random

import aiohttp
import orjson
import pytest

from bot.chat.incoming.commands import IN_GROUPS, IN_PRIVATE
from bot.chat.screens.buttons import encode
from bot.language import Language
from bot.rules import Card, Standings
from bot.service.service import Service
from bot.store import open_database, writes
from bot.table import (
    DAILY,
    FRIENDS,
    PRACTICE,
    Evening,
    Group,
    Options,
    Person,
    Place,
    Presence,
    Table,
    moves,
    presence,
    seating,
    votes,
)
from bot.table import evening as evenings
from bot.view import intents
from bot.view.choices import Choice
from bot.view.home import greeting, welcome
from bot.view.intents import Intent, Offer
from bot.view.notices import News, Notice, notice_view
from bot.view.reader import Reader
from bot.view.settings import group_settings
from bot.view.table import Extras, table_view
from bot.web.frame import intent_frame
from bot.words import words_in
from tests.chat.test_hand import round_that_settles_early
from tests.positions import position
from tests.stage import EPOCH, NAMES, Stage, empty_database
from tests.virtual_time import keep_on_the_loop
from tests.web.pages import Page, web_settings

WORDS = words_in(Language.ENGLISH)
# No choice at these moments has them: a link, a typed line, or a league with some history does.
NOT_OFFERED = {intents.Arrive, intents.Say, intents.ShowMonth, intents.ShowGame}


def cast(path):
    stage = Stage(path)
    return stage, stage.friends([*NAMES, "Roya", "Mina", "Reza", "Leila"])


def moments(friends):
    """Yield tables that between them offer everything."""
    people, group = [Person(each.id, each.name) for each in friends.phones], Place(friends.group.id)

    def seated(format_, number, at=group):
        table = Table(1, format_, at, Options(hints=True), None, changed_at=EPOCH)
        for person in people[:number]:
            table = seating.join(table, person)
        return table

    def with_game(table, **changes):
        return replace(table, game=replace(table.game, **changes))

    def finished(table):
        table = with_game(table, is_last_round=True)
        while table.is_open:
            view = table.game.round.view(min(table.game.deciding))
            cards = sorted(view.hand)[:3] if view.is_passing else [min(view.legal_cards)]
            table = moves.move_for(table, view.seat, frozenset(cards))
        return table

    game, (sara, kian, neda, *_) = moves.deal(seated(FRIENDS, 4), Random(1)), (p.id for p in people)
    away = presence.step_away(game, kian, Presence.TIMED_OUT)
    three = moves.deal(seated(FRIENDS, 3), Random(1))
    for person_id in (kian, neda):
        three = presence.step_away(three, person_id, Presence.TIMED_OUT)
    yield from (seated(FRIENDS, 2), game, away, three, presence.pause(game, sara))
    yield from (
        votes.propose(game, kian),
        seating.leave(game, kian),
        game.with_seat(1, is_called=True),
    )
    yield finished(game)
    yield with_game(game, round=round_that_settles_early(), standings=Standings(100))
    yield (practice := moves.deal(seated(PRACTICE, 1, None), Random(1)))
    practice = with_game(practice, round=position("9C KC", "2C 3C 5C AC  4C"))
    yield moves.play(practice, sara, practice.game.decision, Card.KING_OF_CLUBS, twice=False)
    yield finished(moves.deal(replace(seated(DAILY, 1, None), day=700_000), Random(1)))


def choices_within(value):
    if isinstance(value, Choice):
        return [value.intent]
    parts = gc.get_referents(value) if isinstance(value, tuple | list) else ()
    return [intent for part in parts for intent in choices_within(part)]


def evening_at(table):
    """Four wait at every table of friends, the fifth friend first, after two games."""
    evening = evenings.following(Evening.at(table, "key"), None, replace(table, ending=None))
    for person in (Person(id_, "Guest") for id_ in range(5_000_000_005, 5_000_000_009)):
        evening = evenings.come(evening, person) if len(table.held) == 4 else evening
    return evenings.following(replace(evening, games=(2, 3)), table, table)


def intents_at(table, person_id):
    evening = evening_at(table) if table.format.takes_guests else None
    views = [table_view(table, Reader(WORDS, each), Extras(evening)) for each in (person_id, None)]
    news = (News.WAITING, News.YOU_LEFT, News.PAUSED)
    notices = [
        notice_view(table, evening, Reader(WORDS, person_id), Notice(each, 1)) for each in news
    ]
    found = choices_within(
        [views, notices, welcome(WORDS), greeting(WORDS), group_settings(WORDS, Group(), 120)]
    )
    found += [each for each in (IN_GROUPS | IN_PRIVATE).values() if isinstance(each, Intent)]
    found += [
        intents.ShowDaily(),
        intents.GoHome(),
        intents.ChoosePractice(),
        Offer.MENU.at(table.id),
    ]
    if (hand := views[0].hand).cards:
        card, (number, trick) = min(hand.legal or hand.cards), table.game.decision
        found.append(
            intents.PlayCard(1, number, trick, card)
            if trick
            else intents.Select(1, number, card, True)
        )
    return found


def occasion_of(intent, table):
    """An intent is taken again wherever its answer may offer other choices."""
    asks = (Offer.ASK_TO_END, Offer.RESUME, intents.Open, intents.ShowRound)
    return intent.kind in asks and (table.format, table.is_lobby, table.is_paused, table.is_open)


async def in_the_chat(stage, phone, intent, client):
    await phone.press(phone.chat.history[-1], {"callback_data": encode(intent)}, follow=False)


async def on_a_page(stage, phone, intent, client):
    launch = stage.world.launch_data(phone.user, signed_at=stage.now())
    page = await Page.open(client, stage.world.main_app_url, launch=launch, is_home=True)
    await page.do(intent.tag, **orjson.loads(orjson.dumps(intent_frame(intent))))
    await page.socket.close()


async def state_after(path, table, who, intent, front_end, client):
    stage, friends = cast(path)
    path.write_bytes(await empty_database())
    async with open_database(path) as database:
        await database.rows("PRAGMA synchronous=OFF")
        evening = (
            [writes.save_evening(replace(evening_at(table), changed_at=EPOCH))]
            if table.format.takes_guests
            else []
        )
        await database.commit(writes.save_table(table, None) + evening)
    stage.skipped -= asyncio.get_running_loop().time()
    for phone in friends.phones:
        phone.chat.refusal = None  # as if each had opened the bot
    web = web_settings(stage.world) if front_end is on_a_page else {}
    await stage.start(paced=False, pause_seconds=60, **web)  # so the computers keep still
    await stage.ask(friends.phones[who], "/help")
    await front_end(stage, friends.phones[who], intent, client)
    state, untimed = stage.core.state, {"changed_at": 0, "played_seconds": 0, "vote_opened_at": 0}
    tables = {*state.tables, table.id}
    stored = [replace(await stage.stored(id_), **untimed, deadlines=()) for id_ in sorted(tables)]
    await stage.stop()
    guests = [evening.guests for evening in state.evenings.values()]
    return (
        stored,
        guests,
        state.profiles,
        {id_: replace(g, chat_instance="") for id_, g in state.groups.items()},
    )


@pytest.mark.long
async def test_every_choice_leaves_the_same_state_through_either_front_end(tmp_path, monkeypatch):
    keep_on_the_loop(monkeypatch)
    done, do, paths = [], Service.do, (tmp_path / f"{number}.db" for number in count())

    async def noting(self, asker, intent):
        done.append((intent, answer := await do(self, asker, intent)))
        return answer

    monkeypatch.setattr(Service, "do", noting)
    _, friends = cast(next(paths))
    taken, carried_out = set(), set()
    async with aiohttp.ClientSession() as client:
        for table, who in product(moments(friends), range(5)):
            waiting = intents_at(table, friends.phones[who].id)
            for intent in waiting:
                if (key := (intent, occasion_of(intent, table))) in taken:
                    continue
                taken.add(key)
                done.clear()
                chat, page = [
                    await state_after(next(paths), table, who, intent, front_end, client)
                    for front_end in (in_the_chat, on_a_page)
                ]
                (by_chat, answer), (by_page, other) = done[:2]
                assert (by_chat, by_page, answer.text, chat) == (intent, intent, other.text, page)
                offered = choices_within(answer.reading)
                # The tricks from which a round can be tried again are all alike.
                waiting += offered[:2] if intent.kind is intents.TryAgain else offered
                carried_out |= {intent.kind} if answer.is_done else set()
    every_kind = {*intents.BY_TAG.values(), *Offer} - {intents.TakeOffer}
    assert {intent.kind for intent, _ in taken} == every_kind - NOT_OFFERED
    assert {Offer.RESUME, intents.Replace, intents.ConfirmEnd, intents.PlayCard} <= carried_out
