"""Every command and every button, and the handler that it reaches."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.chat.incoming.context import Answer, Command, Tap
from bot.chat.incoming.handlers import daily, game, hand, league, lobby, past, settings, talk
from bot.chat.screens import actions, menus
from bot.table import Refusal, Refused
from bot.view.offers import Offer

CommandHandler = Callable[[Command], Awaitable[None]]
TapHandler = Callable[[Tap, Any], Awaitable[Answer]]


async def _help(command: Command) -> None:
    in_private = command.place.is_private
    names = list(commands(in_private=in_private))
    command.reply(menus.help_page(command.words, names, in_private=in_private))


async def _on_pick(tap: Tap, action: actions.PickTable) -> Answer:
    """Run the command that asked which table, as if it had replied to the chosen one."""
    handler = commands(in_private=tap.place.is_private).get(action.command)
    if handler is None or tap.state.open_table(action.table) not in tap.state.tables_at(tap.place):
        raise Refused(Refusal.OUTDATED)
    origin = (tap.sender, tap.place, False, tap.dependencies, tap.update)
    await handler(Command(*origin, action.command, "", action.table))
    return None


# /help lists both in this order, and Telegram's menu shows the first few.
IN_THE_MENU = 8
_IN_GROUPS: dict[str, CommandHandler] = {
    "newgame": lobby.newgame,
    "table": lobby.show_table,
    "daily": daily.board,
    "top": league.top,
    "stats": league.stats,
    "games": past.list_games,
    "settings": settings.settings,
    "help": _help,
    "rules": settings.rules,
    "pause": game.pause,
    "resume": game.resume,
    "leave": game.leave,
    "endgame": game.end_game,
    "callme": settings.call_me,
    "language": settings.language,
    "privacy": league.privacy,
}
_IN_PRIVATE: dict[str, CommandHandler] = {
    "hand": lobby.show_table,
    "practice": lobby.practice,
    "daily": daily.play,
    "learn": lobby.learn,
    "games": past.list_games,
    "stats": league.stats,
    "settings": settings.settings,
    "help": _help,
    "newgame": lobby.newgame,
    "start": lobby.start,
    "rules": settings.rules,
    "pause": game.pause,
    "resume": game.resume,
    "leave": game.leave,
    "endgame": game.end_game,
    "language": settings.language,
    "privacy": league.privacy,
    "forget": league.forget,
}
TAKE_AN_ARGUMENT = ("newgame", "practice", "start", "language")

TAPS: dict[type[actions.Action], TapHandler] = {
    actions.TakeOffer: hand.on_offer,
    actions.ShowOptions: lobby.on_options,
    actions.EmptySeat: lobby.on_empty_seat,
    actions.Choose: lobby.on_choose,
    actions.Unseat: lobby.on_unseat,
    actions.Cancel: lobby.on_cancel,
    actions.Replace: lobby.on_replace,
    actions.OpenBeside: lobby.on_open_beside,
    actions.PickTable: _on_pick,
    actions.PlayAlone: lobby.on_play_alone,
    actions.SayAt: talk.on_say_at,
    actions.Select: hand.on_select,
    actions.ConfirmPass: hand.on_pass,
    actions.PlayCard: hand.on_card,
    actions.Blank: hand.on_blank,
    actions.Hint: hand.on_hint,
    actions.ShowGames: past.on_games,
    actions.ShowGame: past.on_game,
    actions.LookBack: past.on_look_back,
    actions.ShowPar: past.on_par,
    actions.SendRound: past.on_send,
    actions.Review: past.on_review,
    actions.Leave: game.on_leave,
    actions.CutShort: game.on_cut_short,
    actions.Show: game.on_show,
    actions.ShowMenu: game.on_menu,
    actions.AskToLeave: game.on_ask_to_leave,
    actions.AskToEnd: game.on_ask_to_end,
    actions.CastVote: game.on_vote,
    actions.ConfirmEnd: game.on_confirm_end,
    actions.ProposeEnd: game.on_propose,
    actions.ReadRules: settings.on_rules,
    actions.SetLanguage: settings.on_language,
    actions.ShowSettings: settings.on_settings,
    actions.SetUp: settings.on_set_up,
    actions.SetPreference: settings.on_preference,
    actions.CallMe: settings.on_call_me,
    actions.ShowTop: league.on_top,
    actions.ShowMonth: league.on_month,
    actions.PlayDaily: daily.on_play,
    actions.ShowDaily: daily.on_refresh,
    actions.Forget: league.on_forget,
}

# How many messages each takes from its table's group, wherever it is used. Anything else takes one
# if it is used in a group. An announcement with its redraw is two, and leaving pays for a return.
COSTS: dict[CommandHandler | TapHandler | Offer | None, int] = {
    game.pause: 2,
    game.resume: 2,
    Offer.PAUSE: 2,
    Offer.RESUME: 2,
    Offer.LAST_ROUND: 1,
    Offer.CALL_OTHERS: 2,
    game.end_game: 2,
    game.on_ask_to_end: 2,
    game.leave: 4,
    game.on_leave: 4,
    game.on_propose: 2,
    _on_pick: 4,
    Offer.REMATCH: 2,
    lobby.on_open_beside: 2,
    daily.on_play: 0,
    Offer.JOIN: 0,
    Offer.TAKE_OVER: 0,
    Offer.WAIT: 0,
    Offer.START: 0,
    lobby.on_options: 0,
    past.on_look_back: 0,
    settings.on_call_me: 0,
}


def commands(*, in_private: bool) -> dict[str, CommandHandler]:
    return _IN_PRIVATE if in_private else _IN_GROUPS
