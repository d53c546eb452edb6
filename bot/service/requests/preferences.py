"""Requests about what is kept for a person or a group, beyond any one table."""

from dataclasses import replace

from bot.language import Language
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.requests.access import Access, Asker
from bot.table import Choice, Ending, Pace, Preference, Refusal, Refused
from bot.table.preferences import MOST_CALLERS, alternatives


class Preferences:
    """A request about a chat's preferences concerns the chat from which it comes."""

    def __init__(self, sequencer: Sequencer, access: Access) -> None:
        self._sequencer, self._state, self._access = sequencer, sequencer.state, access

    async def set_language(self, asker: Asker, language: Language) -> None:
        await self._require_rights(asker)
        chat_id = asker.place.chat_id
        async with self._sequencer.change(asker) as change:
            if asker.place.is_private:
                change.edit_profile(chat_id, language=language)
                return
            change.set_group(chat_id, replace(self._state.group(chat_id), language=language))
            for table in self._state.tables_in(chat_id):
                for person in (p for p in table.people if table.holds_seat(p.id)):
                    change.edit_profile(person.id, table_language=language)

    async def set_defaults(self, asker: Asker, choice: Choice | None, pace: Pace | None) -> None:
        """Add to the group's defaults, or with no choice, let each game be like the last."""
        await self._require_rights(asker)
        if not asker.place.is_private:
            async with self._sequencer.change(asker) as change:
                group = self._state.group(asker.place.chat_id)
                defaults = choice.added_to(group.defaults) if choice else Choice()
                group = replace(group, defaults=defaults, pace=pace or group.pace)
                change.set_group(asker.place.chat_id, group)

    async def set_preference(self, asker: Asker, preference: Preference, *, on: bool) -> None:
        async with self._sequencer.change(asker) as change:
            profile, answered = self._state.profile(asker.person.id), alternatives(preference)
            change.edit_profile(
                asker.person.id,
                preferences=profile.preferences - answered | ({preference} if on else set()),
                known_preferences=profile.known_preferences | answered,
                suggestion=None,
            )

    async def call_next_time(self, asker: Asker) -> None:
        if asker.place.is_private:
            raise Refused(Refusal.OUTDATED)
        async with self._sequencer.change(asker) as change:
            group = self._state.group(asker.place.chat_id).without_caller(asker.person.id)
            if len(group.callers) >= MOST_CALLERS:
                raise Refused(Refusal.TOO_MANY_CALLS)
            change.set_group(
                asker.place.chat_id, replace(group, callers=(*group.callers, asker.person))
            )

    async def follow(self, change: Change) -> None:
        """Remember what each group played last, and how fast."""
        for step in change.steps:
            if (table := step.after).group is None or table.game is None:
                continue
            chat_id = table.group.chat_id
            if step.before and step.before.game is None:
                change.groups[chat_id] = replace(change.group(chat_id), last_options=table.options)
            is_timed = table.ending is Ending.FINISHED and not table.format.timing.lasts_days
            if is_timed and table.played_seconds and len(table.held) > 1:  # computers are quick
                round_seconds = table.played_seconds / len(table.game.sheets)
                change.groups[chat_id] = change.group(chat_id).after_game(round_seconds)

    async def _require_rights(self, asker: Asker) -> None:
        place, tables = asker.place, self._state.tables_in(asker.place.chat_id)
        if not (place.is_private or await self._access.is_host_or_admin(asker, place, tables)):
            raise Refused(Refusal.ADMINS_ONLY)
