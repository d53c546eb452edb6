"""Requests about what is kept for a person or a group, beyond any one table."""

from dataclasses import replace

from bot.config import Settings
from bot.language import Language
from bot.service.asker import Asker
from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.requests.access import Access
from bot.service.requests.request import Request
from bot.table import Ending, NamedOptions, Refusal, Refused
from bot.table.preferences import MOST_CALLERS, alternatives
from bot.view import intents
from bot.view import settings as panels
from bot.view.answers import Answer
from bot.view.choices import Panel, offered
from bot.view.intents import Offer
from bot.view.terms import Section


class Preferences:
    """A request about a chat's preferences concerns the chat from which it comes."""

    def __init__(self, sequencer: Sequencer, access: Access, settings: Settings) -> None:
        self._sequencer, self._state, self._access = sequencer, sequencer.state, access
        self._settings = settings

    async def show_rules(self, request: Request, intent: intents.ReadRules) -> Answer:
        rules = panels.rules(request.words, intent.section or Section.GOAL)
        return Answer(reading=self._with_way_back(request, rules), replaces=bool(intent.section))

    async def show_privacy(self, request: Request, _: intents.ReadPrivacy) -> Answer:
        days, backups = self._settings.move_log_days, self._settings.backups_kept
        return Answer(reading=panels.privacy(request.words, days, backups))

    async def show_settings(self, request: Request, _: intents.ShowSettings) -> Answer:
        await self._access.require_known_admin(request)
        return Answer(reading=self._panel(request))

    async def set_language(self, request: Request, intent: intents.SetLanguage) -> Answer:
        if intent.language is None:
            await self._access.require_known_admin(request)
            return Answer(reading=panels.which_language(request.words))
        await self._set_language(request, intent.language)
        told = Answer(request.chat_line("language-set"), replaces=True)
        if intent.shown_on == "settings":
            return self._saved(request)
        if intent.shown_on == "home" and request.place.is_private:
            return told._replace(goes_to=intents.GoHome())
        return told._replace(reading=intent.shown_on and panels.which_language(request.words))

    async def _set_language(self, asker: Asker, language: Language) -> None:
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

    async def set_defaults(self, request: Request, intent: intents.SetUp) -> Answer:
        await self._require_rights(request)
        if not request.place.is_private:
            async with self._sequencer.change(request) as change:
                group = self._state.group(request.place.chat_id)
                kept = NamedOptions() if intent.is_like_the_last else group.defaults
                group = replace(
                    group, defaults=intent.options.added_to(kept), pace=intent.pace or group.pace
                )
                change.set_group(request.place.chat_id, group)
        return self._saved(request)

    async def set_preference(self, request: Request, intent: intents.SetPreference) -> Answer:
        async with self._sequencer.change(request) as change:
            others = request.reader.preferences - alternatives(intent.preference)
            chosen = others | {intent.preference} if intent.on else others
            change.edit_profile(request.person.id, preferences=chosen)
        return self._saved(request) if request.place.is_private else Answer(request.line("saved"))

    async def call_next_time(self, request: Request, _: intents.CallMe) -> Answer:
        chat_id, person = request.place.chat_id, request.person
        if request.place.is_private:
            raise Refused(Refusal.OUTDATED)
        async with self._sequencer.change(request) as change:
            group = self._state.group(chat_id).without_caller(person.id)
            if len(group.callers) >= MOST_CALLERS:
                raise Refused(Refusal.TOO_MANY_CALLS)
            change.set_group(chat_id, replace(group, callers=(*group.callers, person)))
        return Answer(request.line("will-call"))

    def _saved(self, request: Request) -> Answer:
        return Answer(request.line("saved"), self._panel(request), replaces=True, is_obvious=True)

    def _panel(self, request: Request) -> Panel:
        if request.place.is_private:
            own = panels.own_settings(request.reader, self._settings.nudge_seconds)
            return self._with_way_back(request, own)
        group = self._state.group(request.place.chat_id)
        return panels.group_settings(request.words, group, self._settings.turn_seconds)

    def _with_way_back(self, request: Request, panel: Panel) -> Panel:
        games = [table.id for table in self._state.tables_of(request.place.chat_id) if table.game]
        meant = next((id_ for id_ in (*request.in_sight, *games) if id_ in games), None)
        return panel._replace(
            way_back=offered(request.words, Offer.SHOW.at(meant)) if meant else None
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
