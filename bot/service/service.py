"""All that a front end sees of the service: do, view, report and subscribe."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from bot.service.asker import Asker
from bot.service.changes.change import RefusedBy
from bot.service.core import Core
from bot.service.events import Committing, Subscriber
from bot.service.requests.request import Request
from bot.service.views import Views
from bot.table import Refusal, Refused, Table
from bot.view import intents, questions, refusals
from bot.view.answers import Answer
from bot.view.intents import Intent, Offer

Handler = Callable[[Request, Any], Awaitable[Answer]]


class Reports:
    """Through these calls, a front end tells the service what only the front end can know."""

    def __init__(self, core: Core) -> None:
        chats, viewers = core.chats, core.viewers
        self.turn_shown, self.turn_hidden = core.clocks.shown, core.clocks.hidden
        self.looks, self.looks_away = viewers.look, viewers.look_away
        self.watches, self.stops_watching = viewers.watch, viewers.stop_watching
        self.heard_from, self.used_chat = chats.heard_from, chats.used_chat
        self.chatted, self.opened_page = core.sightings.chatted, core.sightings.opened_page
        self.cannot_reach, self.cannot_write_in = chats.cannot_reach, chats.cannot_write_in
        self.links_are_made_by = chats.links_are_made_by
        self.left_group, self.group_moved = chats.left_group, chats.move_group
        self.topic_gone, self.count, self.connectivity = (
            chats.topic_gone,
            core.tallies.count,
            core.connectivity,
        )


class Service:
    def __init__(self, core: Core) -> None:
        self.view, self.report = Views(core), Reports(core)
        self._core, self._handlers = core, handlers(core)

    async def do(self, asker: Asker, intent: Intent) -> Answer:
        """Carry out an intent. Whatever stops it is answered too, and nothing is raised."""
        request, table = Request(**vars(asker), state=self._core.state), None
        try:
            if isinstance(intent, intents.AtTable):
                if intent.table == intents.UNNAMED:
                    if len(meant := request.tables_meant(intent, self.view.now())) > 1:
                        tables = [await self.view.find_table(id_) for id_ in meant]
                        return _which_table(request, intent, [each for each in tables if each])
                    intent = replace(intent, table=meant[0])
                table = self.view.open_table(intent.table)
            return await self._handlers[intent.kind](request, intent)
        except Exception as error:
            return _refusal(request, intent, table, error)._replace(is_done=False)

    def subscribe(
        self, follow: Subscriber, redraw: Callable[[int], None] | None = None
    ) -> Committing:
        """Have `follow` join each commit, and return the means to commit records of one's own.

        `redraw` is told the id of a table whose clocks or watchers have changed between commits.
        """
        self._core.sequencer.subscribers.append(follow)
        if redraw:
            self._core.clocks.listeners.append(redraw)
            self._core.viewers.listeners.append(redraw)
        return self._core.sequencer.change


def handlers(core: Core) -> dict[type[Intent] | Offer, Handler]:
    lobbies, games, past, preferences = core.lobbies, core.games, core.past, core.preferences
    evenings = core.evenings

    async def go_home(_: Request, intent: intents.GoHome) -> Answer:
        return Answer(goes_to=intent)

    return {
        **dict.fromkeys((intents.Open, intents.Replace), lobbies.open),
        **dict.fromkeys((Offer.JOIN, Offer.TAKE_OVER, Offer.WAIT, Offer.REMATCH), evenings.come),
        **dict.fromkeys((Offer.START, Offer.CANCEL), lobbies.start_or_cancel),
        intents.ChoosePractice: lobbies.choose_practice,
        intents.OpenBeside: lobbies.open_beside,
        intents.Arrive: evenings.arrive,
        intents.Choose: lobbies.choose,
        intents.Unseat: lobbies.unseat,
        Offer.OPTIONS: lobbies.show_options,
        Offer.GO_HOME: evenings.go_home,
        Offer.SPLIT: evenings.split,
        Offer.END_EVENING: evenings.end,
        **dict.fromkeys((Offer.PRESENT, Offer.COME_BACK, Offer.UNDO_LEAVING), games.come_back),
        **dict.fromkeys((Offer.RESUME, Offer.CALL_OTHERS), games.resume),
        intents.Select: games.select,
        Offer.PASS: games.confirm_pass,
        intents.PlayCard: games.play,
        Offer.COAST: games.coast,
        Offer.SHOW: games.show,
        Offer.MENU: games.show_menu,
        Offer.PAUSE: games.pause,
        Offer.SHORT_HANDED: games.play_short_handed,
        Offer.ASK_TO_LEAVE: games.ask_to_leave,
        intents.Leave: games.leave,
        Offer.LAST_ROUND: games.call_last_round,
        Offer.ASK_TO_END: games.ask_to_end,
        intents.ConfirmEnd: games.end,
        intents.ProposeEnd: games.propose_end,
        intents.CastVote: games.vote,
        intents.CutShort: core.clocks.cut_short,
        intents.Hint: core.computers.hint,
        intents.Say: core.talk.say,
        intents.ShowGames: past.list_games,
        intents.ShowGame: past.list_rounds,
        intents.ShowRound: past.look_back,
        intents.SendRound: past.send,
        Offer.PAR: past.show_par,
        intents.ReviewRound: core.reviews.ask,
        intents.TryAgain: core.practice.try_again,
        intents.TakeBack: core.practice.take_back,
        intents.SetPuzzle: core.practice.set_puzzle,
        **dict.fromkeys((intents.ShowTop, intents.ShowMonth), core.league.show_top),
        intents.ShowStats: core.records.show_stats,
        intents.PlayDaily: core.daily.play,
        intents.ShowDaily: core.daily.show_board,
        intents.GoHome: go_home,
        intents.ReadRules: preferences.show_rules,
        intents.ReadPrivacy: preferences.show_privacy,
        intents.ShowSettings: preferences.show_settings,
        intents.SetLanguage: preferences.set_language,
        intents.SetPreference: preferences.set_preference,
        intents.SetUp: preferences.set_defaults,
        intents.CallMe: preferences.call_next_time,
        intents.Forget: core.forgetting.forget,
    }


def _which_table(request: Request, intent: intents.AtTable, tables: list[Table]) -> Answer:
    words, in_private = request.words, request.place.is_private
    return Answer(
        reading=questions.which_table(
            words,
            words("which-table"),
            tables,
            lambda id_: replace(intent, table=id_),
            with_group=in_private,
        )
    )


def _refusal(request: Request, intent: Intent, table: Table | None, error: Exception) -> Answer:
    """Say why not, and where there is a way round it, offer that."""
    words, reason = request.own_words, error.reason if isinstance(error, Refused) else None
    text = words.page(refusals.explain(error, words, table))
    if isinstance(error, RefusedBy) and reason is Refusal.SEATED_ELSEWHERE:
        way_out = questions.whether_to_leave_for_another(error.table, request.in_private.reader)
        if not request.has_typed:  # or else the group would read who plays at the other table
            other = questions.other_table(error.table, replace(request.reader, words=words))
            text = request.line("leave-it-in-private", table=other)
        return Answer(text, way_out, is_private=True, is_obvious=request.place.is_private)
    if isinstance(intent, intents.Confirmation):
        if reason is Refusal.COST_CHANGED and (table := request.state.tables.get(intent.table)):
            if isinstance(intent, intents.Open):
                again = questions.whether_to_replace(table, request.reader, intent)
            else:
                again = questions.whether_to_end(table, request.reader)
            return request.showing(table, again)._replace(text=text, replaces=True)
        if reason in (Refusal.OUTDATED, Refusal.TABLE_CLOSED):
            return Answer(text, outcome=request.chat_line("question-dead"))
    return Answer(text)
