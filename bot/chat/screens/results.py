"""The end of a round, and of a game."""

from bot.chat.screens import actions, play
from bot.chat.screens.chart import MARKERS, Chart
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.league import Aftermath
from bot.rules import MOST_EXTRA_ROUNDS, SEATS, Card
from bot.table import Ending, Sheet
from bot.table.credit import Part
from bot.words import Html, names
from bot.words.names import COLOURS

_MOST_WINNERS = 6  # of an evening, since a caption has a limit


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
        _highlight(scene, sheet),
        "",
        *scores,
        "",
        _outlook(scene, sheet),
    )
    look_back = Button(words.label("button-look-back"), actions.LookBack(scene.table.id, number))
    return Screen(text, keyboard([look_back]))


def _highlight(scene: Scene, sheet: Sheet) -> Html | None:
    if sheet.shooter is not None:
        points = scene.table.options.scoring.total
        return scene.words("sheet-moon", name=scene.name(sheet.shooter), points=points)
    taker = sheet.queen_taker
    return None if taker is None else scene.words("queen-taken", name=scene.name(taker))


def _outlook(scene: Scene, sheet: Sheet) -> Html | None:
    words, standings = scene.words, sheet.standings
    if standings.contenders:
        tied = scene.names(standings.contenders)
        number = standings.extra_rounds + 1
        return words("sheet-tie", names=tied, number=number, most=MOST_EXTRA_ROUNDS)
    return None if standings.winners else words("sheet-target", target=standings.target)


def ranking(scene: Scene, aftermath: Aftermath) -> Screen:
    words, table, standings = scene.words, scene.table, scene.standings
    if table.format.is_lesson:
        return _lesson_score(scene)
    title = "ranking-ended" if table.ending is Ending.RANKED_EARLY else "ranking-title"
    text = words.page(
        words(title, rounds=len(scene.sheets)),
        "",
        *(_place(scene, seat, _legend(scene, seat)) for seat in _in_order(scene)),
        "",
        words("ranking-extra-rounds") if standings.extra_rounds else None,
        words("ranking-shared") if len(standings.winners) > 1 else None,
        *_how_it_counts(scene),
        _ratings(scene, aftermath),
        _evening(scene, aftermath),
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
    """A seat whose result is nobody's goes by its computer's name."""
    named = (c for c in scene.credits if c.seat == seat and c.owns_seat)
    name = scene.name_of(next((credit.person for credit in named), None), seat)
    # The marker stays clear of the numbers, where ● would read as a Persian zero.
    return Html(f"{COLOURS[seat]}{MARKERS[seat]} {name}") if scene.sheets else name


def _how_it_counts(scene: Scene) -> list[Html]:
    words, table, lines = scene.words, scene.table, []
    if not table.is_rated:
        return [words("ranking-short-handed" if table.is_short_handed else "ranking-practice")]
    for part in (Part.CAME_LATE, Part.WAS_AWAY, Part.LEFT, Part.ENDED_IT):
        if people := [scene.name_of(c.person, c.seat) for c in scene.credits if c.part is part]:
            lines.append(words(f"ranking-{part}", names=words.listed(people)))
    if not table.group:
        lines.append(words("counts-without-group"))
    elif sum(credit.place is not None for credit in scene.credits) == 1:
        lines.append(words("ranking-no-rivals"))
    return lines


def _ratings(scene: Scene, aftermath: Aftermath) -> Html | None:
    words, moved = scene.words, []
    for credit in sorted(scene.credits, key=lambda credit: credit.place or 0):
        if credit.person.id in aftermath.ratings:
            points, change = aftermath.ratings[credit.person.id]
            name, key = scene.name_of(credit.person, credit.seat), "fell" if change < 0 else "rose"
            rating = words.number(points)
            moved.append(words(f"rating-{key}", name=name, rating=rating, change=abs(change)))
    return words("ranking-ratings", ratings=words.in_a_row(moved)) if moved else None


def _evening(scene: Scene, aftermath: Aftermath) -> Html | None:
    words, wins = scene.words, aftermath.wins[:_MOST_WINNERS]
    shown = names.distinct(words, [name for name, _ in wins])
    tally = [
        words("score", name=name, points=count)
        for name, (_, count) in zip(shown, wins, strict=True)
    ]
    is_evening = tally and scene.table.format.is_live
    return words("ranking-evening", wins=words.in_a_row(tally)) if is_evening else None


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
        _highlight(scene, scene.sheets[-1]) if view.shooter is not None else None,
        "",
        words("lesson-onward"),
    )
    practise = Button(words.label("button-practice"), actions.PlayAlone(is_lesson=False))
    return Screen(text, keyboard([practise]))
