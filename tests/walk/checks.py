"""What must hold after each burst of a walk. Each message begins with the promise that it broke."""

import asyncio
import re
from collections import Counter, defaultdict

from bot.chat.outgoing.posts import Subject, load_posts
from bot.chat.screens.buttons import decode
from bot.language import Language
from bot.rules import Card
from bot.service.changes.state import State
from bot.service.events import (
    EveningChanged,
    MemberLeft,
    PersonForgotten,
    RequestHandled,
    TableChanged,
)
from bot.store import daily, reads
from bot.table import SLOW, Group, Presence, Profile
from bot.table.credit import Part, credits_of
from bot.table.refusal import MOST_GUESTS
from bot.view import intents
from bot.view.intents import Offer
from bot.view.notices import notice_view
from bot.words import LOCALES, words_in
from bot.words.cards import face
from tests.phones import CARD, card_buttons, on_screen, seen
from tests.walk.steps import TALK
from tests.web.pages import cards_in

SETTLING_SECONDS = 200  # a held send, and then a chat that is paced at its slowest
LAG_SECONDS = 100  # how long after a round a screen that was drawn in it may arrive
PASSED = {words_in(language).toast(words_in(language)("passed")) for language in Language}
NAMED_IN_TEXTS = {
    card
    for name in ("table", "menus", "league", "answers", "coach")
    for card in CARD.findall((LOCALES / "en" / f"{name}.ftl").read_text(encoding="utf-8"))
}


def labels(cards):
    return {seen(face(card)) for card in cards}


def actions_on(message):
    return [decode(button.get("callback_data")) for button in message.buttons]


class Checks:
    def __init__(self, walk):
        self.walk, self.stage = walk, walk.stage
        self.restarts = self.downtime = 0
        self.played_on_pages = 0
        self.acknowledged = []  # the taps that were answered as moves
        self.rounds = {}  # by table id and number: the latest table in that round, and when
        self.hands = defaultdict(set)  # the seats that a person has held, by table and round
        self.finished = {}  # the tables as they ended, by id
        self.forgotten, self.stood_in_slowly, self._barred = [], [], set()
        self.leaks, self.unasked, self._texts, self._numbers = [], [], {}, {}
        self.stage.subscribers.append(self._follow)
        walk.world.watchers.append(self._on_screen)

    async def after_burst(self):
        await self._whoever_is_on_turn_has_a_keyboard()
        assert not self.stage.bot.done(), f"the bot stopped: {self.stage.bot.exception()!r}"
        assert not self.walk.errors, f"an error was logged: {self.walk.errors[0]}"
        assert not self.leaks, f"a hand leaked: {self.leaks[0]}"
        assert not self.unasked, f"something was taken unasked: {self.unasked[0]}"
        assert all(len(s) <= 1 for s in self.hands.values()), "a hand leaked: two in one round"
        async with self.stage.core.sequencer.change():  # nothing moves meanwhile
            await self._memory_equals_what_a_restart_loads()
            await self._no_acknowledged_move_is_lost()
            await self._each_game_counts_once()
            self._those_who_are_here_rule()
            self._tables_keep_to_their_limits()
            self._every_status_is_true()
            self._every_evening_matches_its_table()
            await self._no_leaver_is_on_a_board()
            await self._every_page_shows_its_table_as_it_is()
            assert TALK.encode() not in self.stage.on_disk(), "talk was stored"

    def memory(self):
        """Return what the checks expect of the database as it now is."""
        hands = {key: set(seats) for key, seats in self.hands.items()}
        return [*self.acknowledged], {**self.rounds}, hands, {**self.finished}, len(self.forgotten)

    def go_back_to(self, memory):
        """Expect that database again, and list those who have been forgotten since."""
        acknowledged, rounds, hands, finished, forgotten = memory
        self.acknowledged, self.finished = [*acknowledged], {**finished}
        self.rounds = {key: (table, self._clock()) for key, (table, _) in rounds.items()}
        self.hands = defaultdict(set, {key: set(seats) for key, seats in hands.items()})
        self._numbers, self.stood_in_slowly, self._barred = {}, [], set()
        return self.forgotten[forgotten:]

    async def after_a_restore(self, forgotten):
        assert not self.stood_in_slowly, "a restore cost a turn"
        for person_id in forgotten:
            await self.is_forgotten(person_id)

    async def is_forgotten(self, person_id):
        query = "SELECT state FROM tables UNION SELECT state FROM groups"
        query += " UNION SELECT state FROM evenings"
        query += " UNION SELECT person_id FROM results UNION SELECT person_id FROM names"
        kept = [row for row in await self._database.rows(query) if str(person_id) in str(row)]
        assert not kept, f"the forgotten came back: {person_id} in {kept}"

    async def every_live_turn_ends(self):
        """Whatever pages are open, a turn that can be shown ends in its time."""
        self.walk.network = lambda: None
        await self._whoever_is_on_turn_has_a_keyboard()
        waiting = self._live_turns()
        longest = max((seconds for *_, seconds in waiting), default=0)
        for _ in range(int(longest + SETTLING_SECONDS) // 5):
            if not (waiting := waiting & self._live_turns()):
                return
            await asyncio.sleep(5)
        raise AssertionError(f"a turn did not end: {sorted(waiting)}")

    def _live_turns(self):
        return {
            (table.id, person.id, due, table.format.turn_seconds(120))
            for table in self.stage.core.state.tables.values()
            for person in table.people
            if table.format.is_exclusive and (due := table.due_from(person.id))
        }

    async def _no_leaver_is_on_a_board(self):
        for group in self.walk.groups:
            listed = {person.id for person in await daily.members(self._database, group.id)}
            commenters = {  # who need not be members
                person.id
                for table, _ in self.rounds.values()
                if table.group and table.group.comments_on
                for person in table.people
            }
            gone = listed & self.walk.leavers[group.id] - group.statuses.keys() - commenters
            assert not gone, f"past a limit: {gone} left the group, and are on its board"

    def _nothing_is_taken(self, change):
        steps = change.steps
        if any(step.before is None and step.after.format.is_solo for step in steps):
            self.unasked += [f"a seat at {s.after.id}" for s in steps if not s.after.format.is_solo]
        self.stood_in_slowly += [
            step.after.id
            for step in steps
            if step.before and step.after.format.is_like(SLOW)
            for was, now in zip(step.before.seats, step.after.seats, strict=True)
            if was.is_here and now.presence is Presence.TIMED_OUT
        ]
        for table in (step.after for step in steps if step.after.group):
            for person in (each for each in table.people if each.number):
                key = table.group.chat_id, person.id, person.name
                if self._numbers.setdefault(key, person.number) != person.number:
                    self.unasked.append(f"the number of {person.id}")
        self._nobody_is_passed_over_or_seated_unasked(change)
        for event in change.events:
            if isinstance(event, PersonForgotten):
                self.forgotten.append(event.person_id)
                self._numbers = {k: n for k, n in self._numbers.items() if k[1] != event.person_id}

    def _nobody_is_passed_over_or_seated_unasked(self, change):
        asking = {
            e.asker.sender.id
            for e in change.events
            if isinstance(e, RequestHandled) and e.asker.sender
        }
        forgotten = {e.person_id for e in change.events if isinstance(e, PersonForgotten)}
        for event in change.events:
            if isinstance(event, MemberLeft):
                self._barred.add((event.chat_id, event.person_id))
            if not (isinstance(event, EveningChanged) and (before := event.before)):
                continue
            after = event.after
            for guest in after.guests:
                person_id, was = guest.person.id, before.guest(guest.person.id)
                barred = (after.group and after.group.chat_id, person_id)
                if person_id in asking:
                    self._barred.discard(barred)
                elif guest.is_seated and (
                    after.table_id != before.table_id or not (was and was.is_seated)
                ):
                    self._check_seating(before, guest.person, was, barred, change)
            told = {
                post.place.chat_id for post in self.stage.outbox.posts.by_id.values() if post.notice
            }
            for person in before.people:
                if (
                    before.is_waiting(person.id)
                    and not after.guest(person.id)
                    and person.id not in told | forgotten
                ):
                    self.unasked.append(f"the place in line of {person.id}, who was not told")

    def _check_seating(self, before, person, was, barred, change):
        """Someone who has not asked for a seat gets one only as the next in line, or by a split."""
        table = change.tables.get(before.table_id)
        if was is None:
            is_split = table and table.is_lobby and table.seats[table.seat_of(person.id)].is_offered
            is_own = table and any(s.before and s.before.has_sat(person.id) for s in change.steps)
            self.unasked += [] if is_split or is_own else [f"a seat for {person.id}, who had left"]
        elif barred in self._barred:
            self.unasked.append(f"a seat for {person.id}, who left the group")
        elif before.has_table and before.line[0] != person and not table.has_sat(before.line[0].id):
            self.unasked += [] if table.no_latecomers_in else [f"the turn of {before.line[0].id}"]

    def _every_evening_matches_its_table(self):
        state = self.stage.core.state
        for evening in state.evenings.values():
            table = state.tables.get(evening.table_id)
            assert evening.has_table == bool(table), "an evening is behind its table"
            assert len(evening.people) <= MOST_GUESTS + 4, "past a limit: an evening's guests"
            for person in evening.people if table else ():
                assert table.holds_seat(person.id) != (person in evening.line), (
                    "seated, and in line"
                )
            assert not (table and table.is_lobby and table.free_seats and evening.line), (
                "passed over"
            )
            for person in evening.people:
                is_gone = (
                    self.walk.world.chats[person.id].refusal
                    and person.id in self.walk.blockers - self.walk.blocked_before_a_restore
                )
                is_on_a_page = any(phone.id == person.id for phone, _ in self.walk.all_pages)
                assert is_on_a_page or not is_gone, "a guest cannot be reached"

    def expect_answer(self, data, answer):
        action, restarts = decode(data), self.restarts

        def note(_):
            toast = answer.result().get("text")
            # After a restart, an empty toast only stops the button spinning.
            is_played = (
                isinstance(action, intents.PlayCard) and not toast and restarts == self.restarts
            )
            if is_played or (action and action.kind is Offer.PASS and toast in PASSED):
                self.acknowledged.append(action)

        answer.add_done_callback(note)

    def note_order(self, table, what, details, answer, seconds):
        """An answer with words is a refusal, or else says that the tap only took a seat back."""
        assert what != "play" or seconds < 0.25, "a tap waited for other work"
        if what == "play" and answer["isDone"] and not answer["text"]:
            round_, card = table["round"], Card.parse(details["card"])
            if not round_["picksUpFirst"] or details["card"] in round_["selected"]:
                move = intents.PlayCard(table["id"], round_["number"], round_["trickNumber"], card)
                self.acknowledged.append(move)
                self.played_on_pages += 1

    def on_page(self, phone, told):
        if told["type"] == "table" and (shown := told.get("round")):
            key = told["id"], shown["number"]
            round_ = self.rounds[key][0].game.round
            known = set(round_.public.played)
            for seat in self.hands.get((*key, phone.id), ()):
                known |= round_.dealt[seat] | round_.view(seat).received
            named = cards_in([shown | {"lesson": None}, told["headline"]])
            if secret := named - set(map(str, known)):
                self.leaks.append(f"{sorted(secret)} on the page of {phone.id}")
        if told["type"] == "replay":
            table, _ = self.rounds[told["table"], told["round"]]
            if not table.game.round.public.is_over:
                self.leaks.append(f"a round in play was replayed for {phone.id}")

    @property
    def _database(self):
        return self.stage.core.database

    async def _follow(self, change):
        def note():
            for event in change.events:
                if isinstance(event, TableChanged) and (table := event.after).game:
                    self.rounds[table.id, table.game.round.number] = table, self._clock()
                    for seat, sitter in enumerate(table.seats):
                        if sitter.is_held:
                            self.hands[table.id, table.game.round.number, sitter.person.id].add(
                                seat
                            )
                    if table.has_ranking:
                        self.finished[table.id] = table

        change.once_committed += [note, lambda: self._nothing_is_taken(change)]

    def _clock(self):
        """It stands still in a downtime, which a held call also sits out."""
        return asyncio.get_running_loop().time() - self.downtime

    def _on_screen(self, chat, message_id):
        message = chat and chat.messages.get(message_id)
        if not (message and message.sender.is_bot):
            return
        if self._texts.get(message.id) == message.text and not message.buttons:
            return  # an old message has only lost its keyboard
        self._texts[message.id] = message.text
        kinds = set(map(type, actions_on(message)))
        text = re.sub(f"{TALK}.*", "", seen(message.text))  # people may give their own cards away
        shown = set(CARD.findall(text)) - NAMED_IN_TEXTS | card_buttons(message).keys()
        # A score sheet and a look-back show a round that is over, and the rules show examples.
        is_past = kinds == {intents.ShowRound} or len(shown) > 45
        if is_past or intents.ReadRules in kinds or "🎓" in message.text:
            shown = set(card_buttons(message))
        if secret := shown and shown - self._known_to(chat):
            self.leaks.append(f"{sorted(secret)} in chat {chat.id}: {message.text!r}")

    def _known_to(self, chat):
        known = set()
        for key, (table, at) in self.rounds.items():
            is_current = table.is_open and not table.game.round.public.is_over
            if is_current or at > self._clock() - LAG_SECONDS:
                round_ = table.game.round
                for seat in self.hands.get((*key, chat.id), ()):
                    known |= labels(round_.dealt[seat] | round_.view(seat).received)
            # A look-back may show the tricks of any round to its people, and to its group's.
            is_shown = chat.is_private or is_current or at > self._clock() - LAG_SECONDS
            if is_shown and (table.group or table.has_sat(chat.id)):
                known |= labels(table.game.round.public.played)
        return known

    async def _whoever_is_on_turn_has_a_keyboard(self):
        """Each gets it before their turn is over, so time-outs cannot hide a missing one."""
        await asyncio.sleep(10)
        waiting = self._without_a_keyboard()
        for _ in range(SETTLING_SECONDS // 2):
            if (
                not (waiting := waiting & self._without_a_keyboard())
                and self.stage.api.polled.is_set()
            ):
                return
            await asyncio.sleep(2)
        raise AssertionError(f"on turn without a keyboard: {sorted(waiting)}")

    def _those_who_are_here_rule(self):
        for table in (t for t in self.stage.core.state.tables.values() if t.game):
            here = [seat.person for seat in table.seats if seat.is_here]
            held = sum(seat.is_held for seat in table.seats)
            if table.is_running:
                assert here, "the absent rule: a table plays with nobody here"
                assert 2 * len(here) >= held or not table.is_rated, "the absent rule: too few"
            assert table.host in here or not here, "the absent rule: the host is away"
            assert all(s.is_here for s in table.seats if s.vote), "the absent rule: a vote"

    def _every_status_is_true(self):
        state = self.stage.core.state
        for post in self.stage.outbox.posts.by_id.values():
            if post.subject is Subject.STATUS:
                table, reader = state.tables.get(post.table_id), state.reader(post.place.chat_id)
                is_true = table and notice_view(table, None, reader, post.notice)
                assert is_true, f"a notice is no longer true: {post.notice}"

    def _tables_keep_to_their_limits(self):
        for phone in self.walk.phones:
            tables = self.stage.core.state.tables_of(phone.id)
            engaged = [table for table in tables if phone.id in table.engaged]
            assert len(engaged) <= 1, "past a limit: two live tables"
            assert sum(t.format.is_like(SLOW) for t in tables) <= 5, "past a limit: slow games"
        too_long = [each for each in self.stage.api.refusals if "too long" in each.description]
        assert not too_long, "past a limit: a message's length"
        tries = Counter((t.day, t.people[0]) for t in self.finished.values() if t.day)
        assert max(tries.values(), default=0) <= 1, "past a limit: two tries at a daily deal"

    async def _every_page_shows_its_table_as_it_is(self):
        await asyncio.sleep(0.25)  # a watcher's is drawn a moment after the players'
        for phone, page in self.walk.pages:
            if page.replay:
                continue
            if page.home:
                listed = {each["choice"]["intent"]["table"] for each in page.home["tables"]}
                own = self.stage.core.state.tables_of(phone.id)
                assert listed == {table.id for table in own}, "a page is behind: home"
                continue
            table = self.stage.core.state.tables.get(page.table["id"])
            is_over = "ending" in page.table or any(
                sign in page.table["headline"] for sign in "✅❌"
            )
            assert is_over == (table is None), "a page is behind: the ending"
            if table and table.game:
                assert page.round, "a page is behind: the deal"
                shown = page.round["number"], page.round["trickNumber"], page.is_due
                is_due = table.seat_of(phone.id) in table.awaited
                assert shown[:2] == table.game.decision, "a page is behind: the trick"
                assert shown[2] or not is_due, "a page is behind: the turn"

    def _is_on_a_page(self, table, seat):
        person_id = table.seats[seat].person.id
        return self.stage.core.viewers.is_viewing(table.id, person_id) and any(
            (phone.id, page.table["id"], page.is_due) == (person_id, table.id, True)
            for phone, page in self.walk.pages
            if page.table
        )

    def _has_only_a_page(self, table, seat):
        """Someone who has never opened the chat is given their turn to bring the page back."""
        refusal = self.walk.world.chats[table.seats[seat].person.id].refusal
        return refusal is not None and "initiate" in refusal.description

    def _without_a_keyboard(self):
        return {
            (table.id, seat, table.game.decision)
            for table in self.stage.core.state.tables.values()
            for seat in table.awaited
            # A game alone waits for someone who blocked the bot until they ask for it again.
            if table.format.takes_guests or table.host.id not in self.walk.blockers
            if not (self._is_on_a_page(table, seat) or self._has_only_a_page(table, seat))
            and not any(
                self._works(message, table, seat)
                for message in on_screen(self.walk.world.chats[table.seats[seat].person.id])
            )
        }

    @staticmethod
    def _works(message, table, seat):
        offered, round_ = actions_on(message), table.game.round
        if round_.public.is_passing:
            return Offer.PASS.at(table.id, round_.number) in offered
        legal = {card for card, b in card_buttons(message).items() if b.get("style") == "primary"}
        plays = [
            intents.PlayCard(table.id, *table.game.decision, c) for c in round_.legal_cards(seat)
        ]
        return legal == labels(round_.legal_cards(seat)) and all(p in offered for p in plays)

    async def _memory_equals_what_a_restart_loads(self):
        state, loaded = self.stage.core.state, State(Language.ENGLISH)
        assert not await loaded.load(self._database), "memory differs: a table cannot be read"
        for name, usual in (
            ("tables", None),
            ("evenings", None),
            ("profiles", Profile()),
            ("groups", Group()),
        ):
            kept = {key: value for key, value in getattr(state, name).items() if value != usual}
            assert kept == getattr(loaded, name), f"memory differs from the disk: {name}"
        for phone in self.walk.phones:
            assert state.tables_of(phone.id) == loaded.tables_of(phone.id), "memory differs: seats"
        posts = {post.id: post for post in await load_posts(self._database)}
        assert self.stage.outbox.posts.by_id == posts, "memory differs from the disk: posts"

    async def _no_acknowledged_move_is_lost(self):
        rounds = {}
        for move in self.acknowledged:
            if (key := (move.table, move.round)) not in rounds:
                log = await reads.round_log(self._database, *key)
                rounds[key] = (
                    log.round if log else (await reads.table(self._database, move.table)).game.round
                )
            round_ = rounds[key]
            if isinstance(move, intents.PlayCard):
                is_kept = any(
                    move.card in trick.cards for trick in round_.tricks[move.trick - 1 :][:1]
                )
            else:
                passes = sum(each == move for each in self.acknowledged)
                is_kept = sum(map(bool, round_.passes)) >= passes
            assert round_.number == move.round, f"an acknowledged move is lost: {move}"
            assert is_kept, f"an acknowledged move is lost: {move}"

    async def _each_game_counts_once(self):
        expected = Counter()
        for table_id in self.finished:
            table = await reads.table(self._database, table_id)  # less whoever was forgotten since
            late = {c.person.id for c in credits_of(table) if c.part is Part.CAME_LATE}
            counted = {person.id for person in table.people} - late
            for person_id in counted if table.is_rated else []:
                expected[table.group and table.group.chat_id, person_id] += 1
        query = "SELECT chat_id, person_id, count(*) FROM results GROUP BY 1, 2"
        results = {(chat, person): n for chat, person, n in await self._database.rows(query)}
        assert results == expected, "a game does not count once: results"
        for periods in ("= 'all'", "LIKE '1%'", "LIKE '2%'"):  # and the two calendars' months
            source = f"standings WHERE period {periods}"
            query = f"SELECT chat_id, person_id, sum(games) FROM {source} GROUP BY 1, 2"
            games = {(chat, person): n for chat, person, n in await self._database.rows(query)}
            in_groups = {key: n for key, n in expected.items() if key[0]}
            assert games == in_groups, "a game does not count once: standings"
