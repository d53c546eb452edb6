"""The end of a round, and of a game."""

from bot.chat.screens import actions, play
from bot.chat.screens.chart import MARKERS, Chart
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.league import Aftermath
from bot.rules import SEATS, Card
from bot.words import Html, outcomes
from bot.words.names import COLOURS
from bot.words.scene import Scene


def score_sheet(scene: Scene, number: int) -> Screen:
    words, sheet = scene.words, scene.sheets[number - 1]
    places = sheet.standings.places
    scores = [
        words(
            "sheet-out" if seat in sheet.out else "sheet-score" if points else "sheet-clean",
            name=scene.name(seat),
            points=points,
            total=sheet.standings.totals[seat],
        )
        for seat, points in sorted(enumerate(sheet.scores), key=lambda s: places[s[0]])
    ]
    text = words.page(
        words("sheet-title", number=number),
        play.taken_trick(scene, "sheet-last-trick", sheet.last_trick),
        outcomes.highlight(scene, sheet),
        "",
        *scores,
        "",
        outcomes.outlook(scene, sheet),
    )
    look_back = Button(words.label("button-look-back"), actions.LookBack(scene.table.id, number))
    return Screen(text, keyboard([look_back]))


def ranking(scene: Scene, aftermath: Aftermath) -> Screen:
    words, table, standings = scene.words, scene.table, scene.standings
    if table.format.is_lesson:
        return _lesson_score(scene)
    text = words.page(
        outcomes.title(scene),
        "",
        *(_place(scene, seat, _legend(scene, seat)) for seat in _in_order(scene)),
        "",
        *outcomes.notes(scene, aftermath),
    )
    is_in_group = table.group is not None and scene.viewer is None
    rows = keyboard(
        [Button(words.label("button-rematch"), actions.Rematch(table.id))],
        [Button(words.label("button-call-me"), actions.CallMe())] if is_in_group else [],
    )
    totals = tuple(sheet.standings.totals for sheet in scene.sheets)
    chart = Chart(standings.target, totals, tuple(sheet.shooter for sheet in scene.sheets))
    return Screen(text, rows, chart if totals else None)


def _in_order(scene: Scene) -> list[int]:
    return sorted(SEATS, key=lambda seat: scene.places[seat])


def _place(scene: Scene, seat: int, name: Html) -> Html:
    key = "ranking-winner" if seat in scene.standings.winners else "ranking-place"
    return scene.words(key, place=scene.places[seat], name=name, total=scene.standings.totals[seat])


def _legend(scene: Scene, seat: int) -> Html:
    name = outcomes.ranked_name(scene, seat)
    # The marker stays clear of the numbers, where ● would read as a Persian zero.
    return Html(f"{COLOURS[seat]}{MARKERS[seat]} {name}") if scene.sheets else name


def _lesson_score(scene: Scene) -> Screen:
    words, view = scene.words, scene.view

    def line(seat: int) -> Html:
        has_queen = Card.QUEEN_OF_SPADES in view.taken[seat]
        hearts = len(view.taken[seat]) - has_queen
        parts = [words("lesson-took-hearts", count=hearts)] if hearts else []
        parts += [words("lesson-took-queen")] if has_queen else []
        cards = words.in_a_row(parts, "plus") if parts else words("lesson-took-nothing")
        return words("lesson-line", place=_place(scene, seat, scene.name(seat)), cards=cards)

    text = words.page(
        words("lesson-over"),
        *map(line, _in_order(scene)),
        outcomes.highlight(scene, scene.sheets[-1]) if view.shooter is not None else None,
        "",
        words("lesson-onward"),
    )
    practise = Button(words.label("button-practice"), actions.PlayAlone(is_lesson=False))
    return Screen(text, keyboard([practise]))
