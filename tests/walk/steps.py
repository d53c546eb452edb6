"""What can happen on a walk. A feature adds its own steps here.

A step takes all its choices from its own `rng`, so that it still means something when the steps
before it have been taken out.
"""

import asyncio
from random import Random

from bot.chat.incoming.commands import commands
from bot.sandbox.botapi import Held, Lost
from bot.sandbox.refusal import Refusal
from bot.table import Preference, Vote
from tests.phones import card_buttons, find_button, on_screen

DAY = 24 * 3600
ARGUMENTS = ("", "", "", "local 50", "۵۰ کلاسیک", "hard", "slow", "fa", "en", "nonsense")
TALK = "table talk"
TROUBLES = (
    Lost.REQUEST,
    Lost.REPLY,
    Refusal(502, "Bad Gateway"),
    Refusal.flood(3),
    Held(6),
    Held(35),
)

STEPS = {}  # by name, each with its weight


def step(weight):
    def register(function):
        STEPS[function.__name__] = function, weight
        return function

    return register


def plan(seed, length):
    """Each step's name, and the seed of its choices."""
    rng, weights = Random(seed), [weight for _, weight in STEPS.values()]
    return [(name, rng.getrandbits(32)) for name in rng.choices(list(STEPS), weights, k=length)]


@step(14)
async def command(walk, rng):
    phone = rng.choice(walk.phones)
    group = rng.choice(walk.groups) if rng.random() < 0.6 else None
    name = rng.choice([*commands(in_private=True), *commands(in_private=False)])
    walk.say(phone, f"/{name} {rng.choice(ARGUMENTS)}", group, rng)


@step(6)
async def gather(walk, rng):
    group, phones = rng.choice(walk.groups), rng.sample(walk.phones, rng.randint(1, 6))
    walk.say(phones[0], f"/newgame local 50 {rng.choice(('', '', 'slow'))}", group, rng)
    await asyncio.sleep(5)
    for phone, label in (*((phone, "🪑") for phone in phones), (phones[0], "▶")):
        if found := find_button(group, label):
            walk.tap(phone, *found)
            await asyncio.sleep(1)


@step(5)
async def go_on_with_an_evening(walk, rng):
    """Some guests say that they are in for the next game, and someone may go home."""
    phones, evenings = {phone.id: phone for phone in walk.phones}, walk.stage.core.state.evenings
    for evening in rng.sample(list(evenings.values()), min(1, len(evenings))):
        for phone in filter(None, (phones.get(person.id) for person in evening.people)):
            if found := find_button(phone.chat, rng.choice("🔁🔁🪑🪑🪑👋")):
                walk.tap(phone, *found)
            await asyncio.sleep(rng.choice((0, 2)))


@step(3)
async def talk(walk, rng):
    phone = rng.choice(walk.phones)
    replied = rng.choice([None, *on_screen(phone.chat)[-4:]])
    phone.say(" ".join([TALK, *phone.cards()[:1]]), reply_to=replied)


@step(3)
async def reply_with_a_command(walk, rng):
    phone, group = rng.choice(walk.phones), rng.choice(walk.groups)
    if phone.id in group.statuses and not group.refusal and group.messages:
        replied = rng.choice(list(group.messages.values())[-5:])
        name = rng.choice(("stats", "table", "pause", "resume", "leave", "endgame"))
        phone.say(f"/{name}", group, topic=replied.topic, reply_to=replied)


@step(3)
async def take_up_the_daily_deal(walk, rng):
    walk.say(rng.choice(walk.phones), "/daily")


@step(4)
async def practise(walk, rng):
    """Someone reviews a round and tries it again, solves puzzles, or takes a card back."""
    phone = rng.choice(walk.phones)
    for sign in rng.choice(("🔍🎓🎯", "🔍🎯5", "🔍🎯۵", "/🧩", "☰⏪⏪")):
        if sign == "/":
            walk.say(phone, "/puzzle")
        elif found := find_button(phone.chat, sign):
            walk.tap(phone, *found)
        await asyncio.sleep(4)


@step(1)
async def a_crowd_takes_up_the_daily_deal(walk, rng):
    for number in range(5):
        walk.stage.phone(f"Guest {number}").say("/daily")


@step(2)
async def change_a_name(walk, rng):
    walk.world.rename(rng.choice(walk.phones).user, rng.choice(("Sara", "Kian", "👨‍👩‍👧‍👦" * 9)))


@step(2)
async def let_the_turns_run_out(walk, rng):
    await walk.checks.every_live_turn_ends()


@step(2)
async def follow_an_invitation(walk, rng):
    if tables := list(walk.stage.core.state.tables.values()):
        table = rng.choice(tables)
        walk.say(rng.choice(walk.phones), f"/start join_{walk.stage.link_to(table)}")


@step(6)
async def call_a_last_round(walk, rng):
    """Games would otherwise seldom reach their ranking."""
    phones, tables = {phone.id: phone for phone in walk.phones}, walk.stage.core.state.tables
    if games := [t for t in tables.values() if t.is_running and t.host and t.host.id in phones]:
        host = phones[rng.choice(games).host.id]
        walk.say(host, "/endgame")
        await asyncio.sleep(5)
        for message in on_screen(host.chat)[-2:]:
            for button in message.buttons:
                if button.get("callback_data", "").endswith(":last-round"):
                    walk.tap(host, message, button)


@step(4)
async def use_the_menu(walk, rng):
    phone = rng.choice(walk.phones)
    if found := find_button(phone.chat, "☰"):
        walk.tap(phone, *found)
        await asyncio.sleep(rng.choice((0.1, 3)))
        if rng.random() < 0.7 and (buttons := on_screen(phone.chat)[-1].buttons):
            walk.tap(phone, on_screen(phone.chat)[-1], rng.choice(buttons))


@step(16)
async def play(walk, rng):
    """Everyone does what their hand asks of them for a while, on a page if they have one."""
    for _ in range(rng.randint(3, 45)):
        pages = {phone: page for phone, page in walk.pages if page.is_due}
        for phone in walk.phones:
            if phone in pages:
                await _move_on_page(walk, rng, pages[phone])
            elif found := find_button(phone.chat, "🙋"):
                walk.tap(phone, *found)
            elif phone.is_passing:
                chosen = phone.cards("success")
                others = [card for card in phone.cards() if card not in chosen]
                for card in rng.sample(others, 3 - len(chosen)):
                    walk.tap(phone, phone.hand, card_buttons(phone.hand)[card])
                walk.tap(phone, *find_button(phone.chat, "📤"))
            elif phone.legal:
                walk.tap(phone, phone.hand, card_buttons(phone.hand)[rng.choice(phone.legal)])
        await asyncio.sleep(1.5)


async def _move_on_page(walk, rng, page):
    if not page.is_due:  # the table has moved on meanwhile
        return
    round_ = page.round
    if round_["legal"]:
        await walk.order(page, "play", card=rng.choice(round_["legal"]))
        return
    spare = [card for card in round_["hand"] if card not in round_["selected"]]
    for card in rng.sample(spare, 3 - len(round_["selected"])):
        await walk.order(page, "select", card=card)
    await walk.order(page, "pass")


@step(10)
async def open_a_page(walk, rng):
    """Most often it is at a table of their own, and sometimes at any."""
    phone, state = rng.choice(walk.phones), walk.stage.core.state
    own = state.tables_of(phone.id) if rng.random() < 0.9 else []
    if tables := own or list(state.tables.values()):
        await walk.open_page(phone, rng.choice(tables).id)


@step(3)
async def open_home(walk, rng):
    await walk.open_page(rng.choice(walk.phones), None)


@step(4)
async def watch_and_wait_in_line(walk, rng):
    phone, tables = rng.choice(walk.phones), walk.stage.core.state.tables.values()
    if others := [table for table in tables if table.group and not table.holds_seat(phone.id)]:
        await walk.open_page(phone, min(others, key=lambda table: len(table.free_seats)).id)
        for _, page in walk.pages[-1:]:
            await walk.order(page, "wait")


@step(4)
async def hide_or_show_a_page(walk, rng):
    if walk.pages:
        await walk.order(rng.choice(walk.pages)[1], "show", is_visible=rng.random() < 0.5)


@step(3)
async def drop_a_page(walk, rng):
    """It says goodbye, or it just falls silent."""
    if walk.pages:
        _, page = rng.choice(walk.pages)
        if rng.random() < 0.5:
            await page.socket.close()
        page.reading.cancel()


@step(6)
async def tap_a_button_on_a_page(walk, rng):
    if walk.pages:
        _, page = rng.choice(walk.pages)
        if not (shown := page.table or page.home):
            return await walk.order(page, "back")
        choices = [*3 * shown.get("offers", []), *shown["menu"]]
        choices += [shown[way] for way in ("friends", "practice", "lesson", "daily") if page.home]
        choices += [shown["puzzle"]["choice"]] if page.home else []
        choices += [each["choice"] for each in (*shown.get("tables", ()), *shown.get("games", ()))]
        for panel in filter(None, (shown.get("ballot"), shown.get("options"), page.panel)):
            choices += [choice for row in panel["rows"] for choice in row]
        orders = [(each["intent"]["do"], each["intent"]) for each in choices]
        orders += [(what, {}) for what in ("go-home", "home", "rematch", "pause", "ask-to-end")]
        orders += [("say", {"text": TALK}), ("vote", {"vote": rng.choice(list(Vote))})]
        orders += [("habit", {"preference": rng.choice(list(Preference))})]
        orders += [("hint", {})] if page.round else []
        what, details = rng.choice(orders)
        await walk.order(page, what, **details)
    return None


@step(4)
async def go_back_to_a_round(walk, rng):
    """Anyone asks for any round that has been dealt, with its link or without."""
    if walk.pages and walk.checks.rounds:
        (_, page), (table, _) = rng.choice(walk.pages), rng.choice([*walk.checks.rounds.values()])
        named = {"table": table.id, "round": table.game.round.number}
        for what in rng.sample(["look", "par", "review", "send"], 2):
            key = rng.choice(("", walk.stage.link_to(table)[-32:], table.round_key))
            await walk.order(page, what, **named, key=key, trick=0)
        if page.replay and rng.random() < 0.7:
            await walk.order(page, "back")


@step(14)
async def tap_a_recent_button(walk, rng):
    _tap_any(walk, rng, lambda chat: on_screen(chat)[-3:])


@step(10)
async def tap_any_old_button(walk, rng):
    _tap_any(walk, rng, lambda chat: chat.history)


def _tap_any(walk, rng, messages_of):
    phone = rng.choice(walk.phones)
    chat = rng.choice([phone.chat, phone.chat, *walk.groups])
    if messages := [message for message in messages_of(chat) if message.buttons]:
        message = rng.choice(messages)
        walk.tap(phone, message, rng.choice(message.buttons))


@step(6)
async def wait(walk, rng):
    await asyncio.sleep(rng.choice((1, 5, 20, 70, 130, 400)))


@step(1)
async def let_days_pass(walk, rng):
    await walk.stage.skip(rng.choice((3700, DAY + 1, 8 * DAY, 40 * DAY)))


@step(4)
async def restart(walk, rng):
    await walk.restart(downtime=rng.choice((0, 0, 0, 200, 7 * 3600, 3 * DAY)))


@step(3)
async def back_up(walk, rng):
    await walk.back_up()


@step(2)
async def restore(walk, rng):
    await walk.restore()


@step(3)
async def forget_beside_another_request(walk, rng):
    await walk.settle()
    leaver, friend = rng.sample(walk.phones, 2)
    walk.say(leaver, "/forget")
    await asyncio.sleep(10)
    asked = on_screen(leaver.chat)[-1:]
    yes = [(m, b) for m in asked for b in m.buttons if b.get("callback_data") == "forget:1"]
    races = [
        found for group in walk.groups for sign in "🔁🪑" if (found := find_button(group, sign))
    ]
    if yes and races:
        walk.stage.api.latency, known = 0.4, len(walk.checks.forgotten)
        walk.tap(friend, *rng.choice(races))
        await asyncio.sleep(rng.choice((0, 0.3, 0.9)))
        walk.tap(leaver, *yes[0])
        await asyncio.sleep(15)
        walk.stage.api.latency = 0.05
        assert leaver.id in walk.checks.forgotten[known:], "the forgotten came back: never gone"
        await walk.checks.is_forgotten(leaver.id)


@step(3)
async def spoil_the_network(walk, rng):
    """Until the end of the burst."""
    walk.network = lambda: rng.choice(TROUBLES) if rng.random() < 0.12 else None


@step(2)
async def block_the_bot(walk, rng):
    phone = rng.choice(walk.phones)
    walk.blockers.add(phone.id)
    walk.world.block(phone.user)


@step(2)
async def leave_or_rejoin_a_group(walk, rng):
    phone, group = rng.choice(walk.phones[1:]), rng.choice(walk.groups)
    if phone.id in group.statuses:
        walk.world.leave(phone.user, group)
        walk.leavers[group.id].add(phone.id)
    else:
        group.statuses[phone.id] = "member"


@step(3)
async def shut_out_or_readmit_the_bot(walk, rng):
    group, world = rng.choice(walk.groups), walk.world
    happening = world.add_bot if group.refusal else rng.choice((world.mute_bot, world.remove_bot))
    happening(group, walk.phones[0].user)


@step(1)
async def upgrade_the_group(walk, rng):
    if (group := walk.groups[0]).kind == "group" and not group.refusal:
        walk.groups[0] = walk.world.upgrade(group, walk.phones[0].user)


@step(1)
async def change_the_topics(walk, rng):
    walk.groups[2].topics = rng.choice(({}, {7: True}, {7: False, 9: True}, {7: True, 9: True}))


@step(1)
async def delete_a_message(walk, rng):
    if messages := on_screen(rng.choice(walk.groups)):
        walk.world.delete(messages[-1])
