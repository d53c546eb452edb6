"""The end of a round, and of a game."""

from bot.chat.screens import actions
from bot.chat.screens.chart import MARKERS, Chart
from bot.chat.screens.scene import Scene, faces, trick_run
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.rules import MOST_EXTRA_ROUNDS, PENALTY_CARDS, SEATS, Direction, Round
from bot.table import Sheet, Topic
from bot.words import Html
from bot.words.names import COLOURS


def score_sheet(scene: Scene, number: int) -> Screen:
    words, sheet = scene.words, scene.sheets[number - 1]
    totals = sheet.standings.totals
    scores = [
        words(
            "sheet-out" if seat in sheet.out else "sheet-score",
            name=scene.name(seat),
            points=sheet.scores[seat],
            total=totals[seat],
        )
        for seat in sorted(SEATS, key=lambda seat: (seat in sheet.out, totals[seat]))
    ]
    text = words.page(
        words("sheet-title", number=number),
        *scene.taken_trick_lines("sheet-last-trick", sheet.last_trick),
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
        tied = words.listed(map(scene.name, sorted(standings.contenders)))
        number = standings.extra_rounds + 1
        return words("sheet-tie", names=tied, number=number, most=MOST_EXTRA_ROUNDS)
    return None if standings.winners else words("sheet-target", target=standings.target)


def ranking(scene: Scene) -> Screen:
    words, table, standings = scene.words, scene.table, scene.standings
    is_lesson = table.format.is_lesson

    def name(seat: int) -> Html:
        # The marker stays clear of the numbers, where ● would read as a Persian zero.
        marker = "" if is_lesson else MARKERS[seat]
        return Html(f"{COLOURS[seat]}{marker} {scene.bare_name(seat)}")

    places = [
        words(
            "ranking-winner" if seat in standings.winners else "ranking-place",
            place=standings.places[seat],
            name=name(seat),
            total=standings.totals[seat],
        )
        for seat in sorted(SEATS, key=lambda seat: standings.places[seat])
    ]
    if is_lesson:
        missed = [words(f"lesson-{topic}") for topic in Topic if topic not in table.taught]
        text = words.page(words("lesson-over"), *places, "", *missed, "", words("lesson-onward"))
        practise = Button(words.label("button-practice"), actions.PlayAlone(is_lesson=False))
        return Screen(text, keyboard([practise]))
    is_shared = len(standings.winners) > 1
    text = words.page(
        words("ranking-title", rounds=len(scene.sheets)),
        "",
        *places,
        "",
        words("ranking-extra-rounds") if standings.extra_rounds else None,
        words("ranking-shared") if is_shared else None,
    )
    is_in_group = table.group is not None and scene.viewer is None
    rows = keyboard(
        [Button(words.label("button-rematch"), actions.Rematch(table.id))],
        [Button(words.label("button-call-me"), actions.CallMe())] if is_in_group else [],
    )
    totals = tuple(sheet.standings.totals for sheet in scene.sheets)
    return Screen(
        text, rows, Chart(standings.target, totals, tuple(s.shooter for s in scene.sheets))
    )


def look_back(scene: Scene, round_: Round) -> Screen:
    """A finished round has no secrets left."""
    assert round_.public.is_over
    words, view = scene.words, round_.public
    passes = [
        words(
            "look-pass",
            giver=scene.name(seat),
            receiver=scene.name(view.direction.receiver(seat)),
            cards=faces(round_.passes[seat]),
        )
        for seat in SEATS
    ]
    tricks = []
    for number, trick in enumerate(view.tricks, start=1):
        penalties = PENALTY_CARDS.intersection(trick.cards)
        heading = words(
            "look-took-points" if penalties else "look-took",
            number=number,
            name=scene.name(trick.winner),
            cards=faces(penalties),
            points=view.scoring.points(penalties),
        )
        tricks += [Html(""), heading, trick_run(trick)]
    text = words.page(
        words("look-title", number=view.number),
        "",
        *(
            [words("hand-no-pass")]
            if view.direction is Direction.HOLD
            else [words("look-passes"), *passes]
        ),
        "",
        words("look-tricks"),
        *tricks,
    )
    return Screen(text)
