"""What is said of a round's end, and of a game's."""

from bot.league import Aftermath
from bot.rules import MOST_EXTRA_ROUNDS
from bot.table import Ending, Sheet
from bot.table.credit import Part
from bot.table.preferences import DailyScore
from bot.words import names
from bot.words.bundle import Html, Words
from bot.words.scene import Scene

_MOST_WINNERS = 6  # of an evening, since a caption has a limit


def highlight(scene: Scene, sheet: Sheet) -> Html | None:
    if sheet.shooter is not None:
        points = scene.table.options.scoring.total
        return scene.words("sheet-moon", name=scene.name(sheet.shooter), points=points)
    taker = sheet.queen_taker
    return None if taker is None else scene.words("queen-taken", name=scene.name(taker))


def outlook(scene: Scene, sheet: Sheet) -> Html | None:
    words, standings = scene.words, sheet.standings
    if standings.contenders:
        tied = scene.names(standings.contenders)
        number = standings.extra_rounds + 1
        return words("sheet-tie", names=tied, number=number, most=MOST_EXTRA_ROUNDS)
    return None if standings.winners else words("sheet-target", target=standings.target)


def title(scene: Scene) -> Html:
    key = "ranking-ended" if scene.table.ending is Ending.RANKED_EARLY else "ranking-title"
    return scene.words(key, rounds=len(scene.sheets))


def ranked_name(scene: Scene, seat: int) -> Html:
    """A seat whose result is nobody's goes by its computer's name."""
    owners = (credit.person for credit in scene.credits if credit.seat == seat and credit.owns_seat)
    return scene.name_of(next(owners, None), seat)


def notes(scene: Scene, aftermath: Aftermath) -> list[Html]:
    """Below a ranking."""
    words, standings = scene.words, scene.standings
    lines = [
        words("ranking-extra-rounds") if standings.extra_rounds else None,
        words("ranking-shared") if len(standings.winners) > 1 else None,
        *_how_it_counts(scene),
        _ratings(scene, aftermath),
        _evening(scene, aftermath),
    ]
    return [line for line in lines if line]


def daily(words: Words, score: DailyScore, par: int | None) -> list[Html | None]:
    return [
        words("daily-own", points=score.points),
        None if par is None else words("daily-par", points=par),
        words("daily-streak", days=score.streak) if score.streak > 1 else None,
        Html(""),
        words("daily-onward"),
    ]


def closing(scene: Scene) -> list[Html]:
    """Of a table that has no ranking."""
    words, table = scene.words, scene.table
    stage = "lobby" if table.ending is Ending.IDLE and not scene.is_dealt else "table"
    idle_for = words.duration(table.format.time_control.lobby_seconds)
    why = words(f"closed-{stage}-{table.ending}", time=idle_for)
    return [why, words("closed-uncounted")] if scene.is_dealt and table.is_rated else [why]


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
