"""The list of finished games, and the rounds of one."""

from bot.chat.screens import actions
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.view.past import FinishedGame, GamesPage, ListedGame, listed_game, round_lines
from bot.words import Words

_BUTTONS_IN_A_ROW = 5


def games(words: Words, page: GamesPage, *, in_private: bool) -> Screen:
    lines, opening = [], []
    for number, game in enumerate(page.games, start=page.skip + 1):
        listed = listed_game(words, game, with_group=in_private)
        lines += ["", words("games-line", number=number, title=listed.title), listed.result]
        opening.append(Button(words.label("button-open", number=number), _opens(listed, page)))
    turning = [
        Button(words.label(f"app-{name}"), actions.ShowGames(skip, page.newest))
        for name, skip in (("newer", page.newer), ("older", page.older))
        if skip is not None
    ]
    title = words("games-own" if in_private else "games-here")
    empty = words("games-empty", command="/practice" if in_private else "/newgame")
    return Screen(words.page(title, *(lines or [empty])), keyboard(opening, turning))


def _opens(game: ListedGame, page: GamesPage) -> actions.Action:
    if game.rounds == 1:
        return actions.LookBack(game.table_id, 1)
    return actions.ShowGame(game.table_id, page.skip, page.newest)


def rounds(
    words: Words, game: FinishedGame, page: actions.ShowGames, *, in_private: bool
) -> Screen:
    listed = listed_game(words, game, with_group=in_private)
    opening = [
        Button(words.label("button-open", number=number), actions.LookBack(listed.table_id, number))
        for number in range(1, listed.rounds + 1)
    ]
    starts = range(0, len(opening), _BUTTONS_IN_A_ROW)
    back = Button(words.label("button-all-games"), page)
    text = words.page(f"<b>{listed.title}</b>", listed.result, "", *round_lines(words, game.table))
    return Screen(text, keyboard(*(opening[at : at + _BUTTONS_IN_A_ROW] for at in starts), [back]))
