"""Opening a table, and sitting down at one."""

import hmac

from bot.chat.api import Membership
from bot.chat.visit import Answer, Command, Link, Tap, Visit
from bot.table import Choice, Kind, Refusal, Refused, Table, seating
from bot.ui import actions, links, menus
from bot.ui.typed import read_choice


async def newgame(command: Command) -> None:
    kind = Kind.INVITE if command.place.is_private else Kind.GROUP
    await _open(command, kind, read_choice(command.argument))


async def practice(command: Command) -> None:
    await _open(command, Kind.PRACTICE, read_choice(command.argument))


async def learn(command: Command) -> None:
    await _open(command, Kind.LESSON, Choice())


async def on_play_alone(tap: Tap, action: actions.PlayAlone) -> None:
    if not tap.place.is_private:
        raise Refused(Refusal.OUTDATED)
    await _open(tap, Kind.LESSON if action.is_lesson else Kind.PRACTICE, Choice())


async def _open(visit: Visit, kind: Kind, choice: Choice) -> None:
    tables = visit.service.tables
    tables.require_allowed(visit.place.chat_id)
    old = tables.in_the_way(kind, visit.place)
    if old is None or old.kind is Kind.LESSON:  # a lesson has nothing to lose
        can_sit = await visit.can_be_written_to()
        replacing = old.id if old else None
        await tables.open(
            kind, visit.place, visit.sender, choice, can_sit=can_sit, replacing=replacing
        )
    elif old.is_paused or old.kind.is_solo:
        await visit.require_known_when_tapping()
        visit.reply(menus.resume_or_replace(visit.scene(old), kind, choice))
    else:
        raise Refused(Refusal.TABLE_EXISTS)


async def on_replace(tap: Tap, action: actions.Replace) -> None:
    old = tap.state.open_table(action.table)
    if old is not tap.service.tables.in_the_way(action.kind, tap.place) or (
        (action.kind is Kind.GROUP) == tap.place.is_private
    ):
        raise Refused(Refusal.OUTDATED)
    await tap.service.tables.open(
        action.kind,
        tap.place,
        tap.person,
        action.choice,
        can_sit=await tap.can_be_written_to(),
        replacing=old.id,
        is_admin=await tap.is_admin_of(old.group),
    )
    tap.edit(menus.line(tap.words, tap.words("replaced")))


async def on_rematch(tap: Tap, action: actions.Rematch) -> Answer:
    old = await tap.service.ledger.recall(action.table)
    if not _is_in_its_group(tap, old):
        if old.seat_of(tap.person.id) is None:
            raise Refused(Refusal.NOT_SEATED)
        await _require_member(tap, old)
    if old.group:  # one more try shows whether the bot may write there
        tap.desk.delivery.reopen(old.group.chat_id)
    table = await tap.service.tables.rematch(old, tap.person, can_sit=await tap.can_be_written_to())
    if not table.holds_seat(tap.person.id):
        return await _sit(tap, table)
    is_new = table.is_lobby or table.rematch_of == old.id
    return tap.toast("seated" if is_new else "refused-already-seated")


async def on_join(tap: Tap, action: actions.Join) -> Answer:
    table = tap.state.open_table(action.table)
    is_expected = table.seat_of(tap.person.id) is not None or any(
        person.id == tap.person.id for person in table.invited
    )
    if not (_is_in_its_group(tap, table) or (is_expected and not table.group)):
        raise Refused(Refusal.NOT_INVITED)
    return await _sit(tap, table)


async def _sit(tap: Tap, table: Table) -> Answer:
    seating.join(table, tap.person)  # so that nobody is sent to the bot only to be refused
    if await tap.can_be_written_to():
        await tap.service.tables.join(table.id, tap.person)
        return tap.toast("seated")
    await tap.service.tables.expect(table.id, tap.person.id)
    return Link(tap.desk.links.join(table.id, table.key))


async def start(command: Command) -> None:
    """A seat that was asked for earlier gets this one try."""
    try:
        await _seat_or_welcome(command)
    except Refused:
        await command.service.tables.expect(None, command.person.id)
        raise
    await command.service.tables.expect(None, command.person.id)


async def _seat_or_welcome(command: Command) -> None:
    """Seat someone who came by a link or from a lobby, find a player's game, or say hello."""
    person, state = command.person, command.state
    asked_for = state.tables.get(state.profile(person.id).joining or -1)
    if command.argument.startswith("join"):
        asked_for = _linked_table(command)
    if asked_for and asked_for.is_open and not asked_for.holds_seat(person.id):
        await _require_member(command, asked_for)
        table = await command.service.tables.join(asked_for.id, person)
        if table.is_lobby and table.group:
            command.say(command.words("seated-wait"))
    elif any(not (t.kind.is_solo and t.is_paused) for t in state.tables_of(person.id)):
        await show_table(command)
    else:
        command.reply(menus.welcome(command.words, command.desk.links))


async def show_table(command: Command) -> None:
    table = command.table
    if command.place.is_private and table.is_lobby and table.group:
        command.say(command.words("seated-wait"))
    else:
        await command.service.outbox.show(table.id, command.place)


def _linked_table(command: Command) -> Table:
    if not (link := links.read_join(command.argument)):
        raise Refused(Refusal.NOT_INVITED)
    table = command.state.open_table(link[0])
    if not hmac.compare_digest(table.key, link[1]):
        raise Refused(Refusal.NOT_INVITED)
    return table


def _is_in_its_group(tap: Tap, table: Table) -> bool:
    return table.group is not None and table.group.chat_id == tap.place.chat_id


async def _require_member(visit: Visit, table: Table) -> None:
    if table.group:
        membership = await visit.desk.api.membership(table.group.chat_id, visit.person.id)
        if membership is Membership.OUTSIDER:
            raise Refused(Refusal.NOT_A_MEMBER)


async def on_choose(tap: Tap, action: actions.Choose) -> None:
    await tap.service.apply(action.table, seating.choose, tap.person.id, action.choice)


async def on_unseat(tap: Tap, action: actions.Unseat) -> None:
    await tap.service.apply(action.table, seating.free_seat, tap.person.id, action.person)


async def on_cancel(tap: Tap, action: actions.Cancel) -> None:
    await tap.service.apply(action.table, seating.cancel, tap.person.id)


async def on_start(tap: Tap, action: actions.Start) -> None:
    await tap.service.tables.start(action.table, tap.person.id)
