"""From what the service publishes to the messages that it calls for."""

from dataclasses import replace

from bot.chat.outgoing.fate import Act, Chat, fate, fate_of_guest, hands_to_bring_down
from bot.chat.outgoing.news import news
from bot.chat.outgoing.posts import (
    NO_TABLE,
    Post,
    Subject,
    audience,
    everywhere,
    live_posts,
    private_chats,
)
from bot.chat.outgoing.staged import StagedPosts
from bot.chat.outgoing.stale import Urgency
from bot.service import events
from bot.service.service import Service
from bot.table import Ending, Evening, Place, Preference, Table
from bot.table.waiting import Alarm
from bot.view.notices import News, Notice

_OWED_FOR_SECONDS = 7 * 24 * 3600  # in a chat that will not take a message; then it is given up


class Plan:
    def __init__(self, posts: StagedPosts, service: Service) -> None:
        self._posts, self._view = posts, service.view

    def follow(self, event: events.Event) -> None:
        posts = self._posts
        match event:
            case events.TableChanged(before, after):
                self._table_changed(before, after)
                self._update_other_tables(before, after)
            case events.PersonAwaited(table, person_id, Alarm.RING):
                posts.bring_down(table, Subject.HAND, Place(person_id), rings=True)
            case events.PersonAwaited(table):
                self._announce(
                    table, Notice(News.WAITING, decision=table.dealt_game.decision), audience(table)
                )
            case events.Announced(table, notice, place):
                self._announce(table, notice, [place])
            case events.TalkChanged(evening, person_id):
                self._show_talk(evening, person_id)
            case events.EveningChanged(earlier, later):
                self._evening_changed(earlier, later)
            case events.ViewerLeft():
                self._catch_up_chat(event)
            case events.PreferencesChanged(chat_id):
                self._redraw(
                    [Place(chat_id)], self._view.tables_of(chat_id) + self._view.tables_in(chat_id)
                )
            case _:
                self._clear_up(event)

    def ring_what_was_put_off(self) -> None:
        """Ring each hand that came in quiet hours and still needs its player."""
        sent = (post for post in self._posts.committed.by_id.values() if post.message_id)
        for post in [post for post in sent if post.rings and post.subject is Subject.HAND]:
            table = self._view.open_table(post.table_id)
            seat = table.held_seat(post.place.chat_id) if table else 0
            if table and (seat in table.awaited or table.seats[seat].is_away):
                self._posts.bring_down(table, Subject.HAND, post.place, rings=True)
                self._put_in_order(post.place, table.id, covered_by=table)
            else:
                self._posts.save(replace(post, rings=False))

    def _table_changed(self, before: Table | None, after: Table) -> None:
        posts, game = self._posts, after.game
        self._turn_hands_into_results(before, after)
        for place in everywhere(after) if after.has_ranking else ():
            self._carry_out(
                posts.draft(after.id, Subject.RANKING, place), before, after, is_new=True
            )
        for notice, places in news(before, after):
            self._announce(after, notice, places)
        if after.is_open and game and game.round.public.is_over:
            return  # the next deal follows in the same change
        shown = [post for post in posts.of_table(after.id) if post.subject.is_live]
        for post in shown:
            self._carry_out(post, before, after, is_new=False)
        for subject, place in live_posts(after):
            if all((post.subject, post.place) != (subject, place) for post in shown):
                self._carry_out(posts.draft(after.id, subject, place), before, after, is_new=True)

    def _turn_hands_into_results(self, before: Table | None, after: Table) -> None:
        """A hand turns into its round's score sheet, or into the verdict on its puzzle."""
        posts, game = self._posts, after.game
        if after.ending is Ending.ANSWERED:
            if self._view.is_viewing(after.id, after.people[0].id):
                return  # or else each puzzle on a page would leave a message in the chat
            subject, number = Subject.VERDICT, 0
        elif before and before.game and game and game.scored != before.game.scored:
            subject, number = Subject.SHEET, game.scored[-1]
        else:
            return
        results = [post for post in posts.of_table(after.id) if post.subject is Subject.HAND]
        if after.group:  # which gets the sheet as a new message
            results.append(posts.draft(after.id, subject, after.group, rings=False))
        for post in results:
            posts.send(replace(post, subject=subject, round=number, made_at=posts.now))

    def _carry_out(self, post: Post, before: Table | None, after: Table, *, is_new: bool) -> None:
        posts, chat = self._posts, Chat(self._posts.now)
        if post.subject is Subject.HAND:
            menu = posts.find(after.id, Subject.MENU, post.place)
            chat = Chat(posts.now, self._view.rings_at_once(after, post.place.chat_id), menu)
        act, urgency, rings = fate(post, before, after, chat, is_new=is_new)
        if is_new:
            posts.send(replace(post, rings=rings), urgency)
        elif act is Act.SEND:
            posts.renew(post, urgency, rings=rings)
        elif act is Act.EDIT:
            posts.mark(post, urgency)
        elif act is Act.WITHDRAW:
            posts.withdraw(post)

    def _announce(self, table: Table, notice: Notice, places: list[Place]) -> None:
        subject = Subject.STATUS if notice.event.is_status else Subject.NOTICE
        pending = [
            p.place
            for p in self._posts.of_table(table.id)
            if (p.subject, p.notice) == (subject, notice)
        ]
        for place in (place for place in places if place not in pending):
            post = replace(self._posts.draft(table.id, subject, place), notice=notice)
            self._carry_out(post, None, table, is_new=True)

    def _update_other_tables(self, before: Table | None, after: Table) -> None:
        """Update the other tables that share a chat with this one.

        Their messages gain or lose their table's name, and the hands in each chat are put in order.
        """
        if after.group and (before is None or not after.is_open):
            self._redraw([Place(after.group.chat_id)], self._view.tables_at(after.group))
        was_at, is_at = (
            private_chats(before) if before else [],
            private_chats(after) if after.is_open else [],
        )
        if was_at == is_at and after.format.is_exclusive:  # as after nearly every card
            return
        for place in {*was_at, *is_at}:
            if (place in was_at) != (place in is_at):
                self._redraw([place], [t for t in self._view.tables_at(place) if t.id != after.id])
            is_covered = not after.format.is_exclusive and self._posts.sends_anew(after.id, place)
            is_freed = bool(before and before.game) and place not in is_at
            self._put_in_order(
                place, after.id, covered_by=after if is_covered else None, is_freed=is_freed
            )

    def _put_in_order(
        self,
        place: Place,
        table_id: int,
        *,
        covered_by: Table | None = None,
        is_freed: bool = False,
    ) -> None:
        others = [table for table in self._view.tables_at(place) if table.id != table_id]
        for table in hands_to_bring_down(
            place.chat_id, others, self._posts.now, covered_by=covered_by, is_freed=is_freed
        ):
            self._posts.bring_down(table, Subject.HAND, place)

    def _evening_changed(self, before: Evening | None, after: Evening) -> None:
        posts = self._posts
        for person_id in {each.id for each in (*(before.people if before else ()), *after.people)}:
            post = posts.find(after.id, Subject.GUEST, place := Place(person_id))
            act = fate_of_guest(person_id, before, after, is_shown=post is not None)
            if act is Act.SEND:
                posts.send(posts.draft(after.id, Subject.GUEST, place, rings=False))
            elif post and act is Act.WITHDRAW:
                posts.withdraw(post)
            elif post:
                posts.mark(post, Urgency.ANSWER)
            if before and before.is_waiting(person_id) and not after.guest(person_id):
                told = posts.draft(after.table_id, Subject.NOTICE, place, rings=False)
                posts.send(replace(told, notice=Notice(News.OUT_OF_LINE)))
        if before:
            self._tell_of_evening(before, after)

    def _tell_of_evening(self, before: Evening, after: Evening) -> None:
        posts = self._posts
        if len(before.games) > 1 and not after.games:
            for place in [after.group] if after.group else [Place(p.id) for p in before.people]:
                posts.send(posts.draft(after.id, Subject.SUMMARY, place, rings=False))
        if (before.line, before.callers) != (after.line, after.callers):
            for post in posts.of_table(after.table_id):
                if post.subject is Subject.BOARD:
                    posts.mark(post, Urgency.BOARD)

    def _show_talk(self, evening: Evening, speaker_id: int) -> None:
        """Talk shows on each hand, and a guest who has none gets a screen for it."""
        posts = self._posts
        for person in evening.people:
            shown = (
                (evening.table_id, Subject.HAND)
                if evening.is_playing(person.id)
                else (evening.id, Subject.GUEST)
            )
            post = posts.find(*shown, place := Place(person.id))
            reader = self._view.reader(person.id)
            if post and post.is_buried and person.id == speaker_id:  # by the line that they typed
                posts.renew(post, Urgency.ANSWER, rings=False)
            elif post:
                posts.mark(post, Urgency.ANSWER)
            elif shown[1] is Subject.GUEST and Preference.MUTE_TALK not in reader.preferences:
                posts.send(posts.draft(*shown, place, rings=False))

    def _catch_up_chat(self, left: events.ViewerLeft) -> None:
        """Update the chat of someone who has left a page. Ring only if the table awaits them."""
        posts, place, table = (
            self._posts,
            Place(left.person_id),
            self._view.open_table(left.table_id),
        )
        is_due = table and table.due_from(left.person_id)
        for post in posts.of_table(left.table_id):
            if post.place == place and not (is_due and post.subject.starts_a_clock):
                posts.save(replace(post, rings=False))
        posts.released.add(left.person_id)
        self._put_in_order(
            place, left.table_id, is_freed=bool(posts.find(left.table_id, Subject.RANKING, place))
        )

    def _redraw(self, chats: list[Place], tables: list[Table]) -> None:
        for post in (post for table in tables for post in self._posts.of_table(table.id)):
            if Place(post.place.chat_id) in chats:
                self._posts.mark(post, Urgency.ANSWER)

    def _clear_up(self, event: events.Event) -> None:
        posts = self._posts
        match event:
            case events.PlaceMoved(old, new):
                self._move(old, new)
            case events.TableSetAside(table_id, group):
                own = posts.of_table(table_id)
                for post in own:
                    posts.withdraw(post)
                for place in filter(
                    None, {group, *(post.place for post in own if post.subject.is_live)}
                ):
                    posts.send(
                        replace(
                            posts.draft(table_id, Subject.NOTICE, place),
                            notice=Notice(News.SET_ASIDE),
                        )
                    )
            case events.MonthEnded(place, month):
                posts.send(replace(posts.draft(NO_TABLE, Subject.CHAMPION, place), month=month))
            case events.PersonForgotten(person_id):
                posts.drop_all(lambda post: post.place.chat_id == person_id)
            case events.Swept():
                too_old = posts.now - _OWED_FOR_SECONDS
                posts.drop_all(lambda post: post.made_at < too_old and not post.subject.is_live)

    def _move(self, old: Place, new: Place) -> None:
        """Move unsent news to the new place. Messages in a chat that is gone are forgotten."""
        posts = self._posts
        for post in [post for post in posts.committed.by_id.values() if post.place == old]:
            if not post.message_id and not post.subject.is_live:
                posts.send(replace(post, place=new))
            elif old.chat_id != new.chat_id:
                posts.drop(post)
