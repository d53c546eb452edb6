"""Going back to finished games and their rounds."""

from dataclasses import replace

from bot.chat.incoming.context import Answer, Command, Context, OpenUrl, Tap
from bot.chat.screens import actions, games
from bot.chat.screens.look_back import look_back_screen, review_screen
from bot.chat.screens.screen import Screen
from bot.players.coach.review import Review
from bot.table import THE_PASS, Decision, Refusal, Refused, Table
from bot.view.past import look_back_view, par_view, sent


async def list_games(command: Command) -> None:
    command.reply(await _games_screen(command, 0, None))


async def on_games(tap: Tap, action: actions.ShowGames) -> None:
    tap.edit(await _games_screen(tap, action.skip, action.newest))


async def _games_screen(context: Context, skip: int, newest: int | None) -> Screen:
    page = await context.service.past.games(context, skip, newest)
    return games.games(context.words, page, in_private=context.place.is_private)


async def on_game(tap: Tap, action: actions.ShowGame) -> None:
    game = await tap.service.past.game(tap, action.table)
    if not (tap.place.is_private or tap.is_in_group_of(game.table)):  # it is another group's
        raise Refused(Refusal.OUTDATED)
    tap.edit(
        games.rounds(
            tap.words,
            game,
            actions.ShowGames(action.skip, action.newest),
            in_private=tap.place.is_private,
        )
    )


async def on_look_back(tap: Tap, action: actions.LookBack) -> Answer:
    if tap.place.is_private:
        await look_back(tap, action.table, action.round)
        return None
    table, _ = await tap.service.past.round(tap, action.table, action.round)
    return OpenUrl(tap.dependencies.links.look_back(table.id, action.round, table.round_key))


async def look_back(context: Context, table_id: int, number: int, key: str = "") -> None:
    table, replay = await context.service.past.round(replace(context, key=key), table_id, number)
    look = look_back_view(table, context.reader, replay)
    screen = look_back_screen(context.words, look, context.dependencies.links)
    context.reply(context.about(table, screen))


async def on_par(tap: Tap, action: actions.ShowPar) -> None:
    table, replay = await tap.service.past.par_round(tap, action.table)
    tap.reply_in_private(
        lambda words: look_back_screen(words, par_view(table, words, replay), None)
    )


async def on_send(tap: Tap, action: actions.SendRound) -> Answer:
    table = await tap.service.past.send(tap, action.table, Decision(action.round, THE_PASS))
    return sent(tap.toast, table)


async def on_review(tap: Tap, action: actions.Review) -> Answer:
    def tell(table: Table, review: Review | None) -> None:
        tap.reply_in_private(
            lambda words: tap.about(table, review_screen(words, action.round, review))
        )

    await tap.service.reviews.ask(tap, action.table, action.round, "chat", tell)
    return tap.toast("app-reviewing")
