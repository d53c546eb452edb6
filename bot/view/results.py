"""What is told of a round that has been scored, and of a table that has closed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.league.results import RatingMove
from bot.rules import MOST_EXTRA_ROUNDS, SEATS, Card, Cards
from bot.table import Ending, Sheet, Table
from bot.table.credit import Credit, Part, credits_of, seat_places
from bot.view import daily, lesson
from bot.view.choices import Choice, choice
from bot.view.intents import Offer, ShowRound
from bot.view.offers import may_call_last_round
from bot.view.reader import Names, Reader
from bot.words import Html, Words


class Summary(NamedTuple):
    sheet: Sheet
    title: Html
    highlight: Html | None  # who shot the moon, or else who took the queen
    outlook: Html | None  # what happens next
    choices: list[Choice]


class RankedSeat(NamedTuple):
    seat: int
    place: int
    name: Html
    total: int
    has_won: bool
    is_earned: bool  # by a person, who made most of its moves
    took: Html | None  # which cards make up the total, in the lesson


class EndingView(NamedTuple):
    title: Html
    places: list[RankedSeat]  # the first place first
    notes: list[Html]
    onward: Html | None = None  # what the reader might do next
    is_charted: bool = False  # its rounds are worth a picture
    verdict: Html | None = None  # how the reader did
    who_is_next: Sequence[Html] = ()


def summary(table: Table, reader: Reader, number: int) -> Summary:
    words, game = reader.words, table.dealt_game
    sheet, named = game.sheet(number), Names(table, words)
    standings, highlight, outlook = sheet.standings, None, None
    if sheet.shooter is not None:
        points = table.options.scoring.total
        highlight = words("sheet-moon", name=named.at(sheet.shooter), points=points)
    elif sheet.queen_taker is not None:
        highlight = words("queen-taken", name=named.at(sheet.queen_taker))
    if standings.contenders:
        tied, extra = named.listed(standings.contenders), standings.extra_rounds + 1
        outlook = words("sheet-tie", names=tied, number=extra, most=MOST_EXTRA_ROUNDS)
    elif table.is_open and not game.is_last_round:
        outlook = words("sheet-target", target=standings.target)
    choices = [choice(words, "look-back", ShowRound(table.id, number))]
    if number == game.scored[-1] and may_call_last_round(table, reader):
        choices.append(choice(words, "next-is-last", Offer.LAST_ROUND.at(table.id, number + 1)))
    return Summary(sheet, words("sheet-title", number=number), highlight, outlook, choices)


def ending_view(
    table: Table, words: Words, ratings: Mapping[int, RatingMove], daily_result: daily.Result | None
) -> EndingView:
    if not table.has_ranking:
        return closing(table, words)
    if daily_result:
        title, notes = daily.title(words, daily_result.day), daily.notes(words, daily_result)
        return EndingView(title, [], notes, words("daily-onward"))
    game, named, credited = table.dealt_game, Names(table, words), credits_of(table)
    places = ranked_seats(table, words, named, credited)
    if table.format.is_lesson:
        last = summary(table, Reader(words), len(game.sheets))
        why = lesson.own_score(words, game.round.public, credited[0].seat)
        why = last.highlight if last.highlight and last.sheet.shooter is not None else why
        return EndingView(words("lesson-over"), places, [why], words("lesson-onward"))
    if table.position:
        now, then = game.standings.totals[table.position.seat], table.position.scored or 0
        notes = [words("try-compared", now=now, then=then), words("ranking-second-try")]
        return EndingView(words("try-over"), places, notes)
    key = "ranking-ended" if table.ending is Ending.RANKED_EARLY else "ranking-title"
    lines = [
        words("ranking-extra-rounds") if game.standings.extra_rounds else None,
        words("ranking-shared") if len(game.standings.winners) > 1 else None,
        *_whose_seats(words, named, credited),
        *_how_it_counts(table, words, named, credited),
        _ratings(words, named, credited, ratings),
    ]
    title, notes = words(key, rounds=len(game.sheets)), [line for line in lines if line]
    return EndingView(title, places, notes, is_charted=bool(game.sheets))


def verdict(ending: EndingView, seat: int | None, words: Words) -> Html | None:
    """Tell a player their place, and anyone else who won."""
    if own := next((each for each in ending.places if each.seat == seat and each.is_earned), None):
        return words("verdict-won" if own.has_won else f"verdict-place-{own.place}")
    winners = [each.name for each in ending.places if each.has_won]
    return words("poster-game-winner", names=words.listed(winners)) if winners else None


def closing(table: Table, words: Words) -> EndingView:
    """Say why a table closed without a ranking."""
    stage = "lobby" if table.ending is Ending.IDLE and not table.game else "table"
    idle_for = words.duration(table.format.timing.lobby_seconds)
    title = words(f"closed-{stage}-{table.ending}", time=idle_for)
    if table.ending in (Ending.DESERTED, Ending.ENDED) and not table.format.takes_guests:
        title = words("closed-daily" if table.day else "closed-alone")
    notes = [words("closed-uncounted")] if table.game and table.is_rated else []
    if table.ending in (Ending.REPLACED, Ending.UNSEEN):
        return EndingView(title, [], notes)
    return EndingView(title, [], notes, words(f"onward-{table.format.way.name}"))


def ranked_seats(
    table: Table, words: Words, named: Names, credited: list[Credit]
) -> list[RankedSeat]:
    """A seat whose result is nobody's goes by its computer's name."""
    game, places = table.dealt_game, seat_places(table)
    owners = {credit.seat: credit.person for credit in credited if credit.owns_seat}
    return [
        RankedSeat(
            seat=seat,
            place=places[seat],
            name=named.of(owners.get(seat), seat),
            total=game.standings.totals[seat],
            is_earned=seat in owners,
            has_won=seat in game.standings.winners,
            took=_took(words, game.round.public.taken[seat]) if table.format.is_lesson else None,
        )
        for seat in sorted(table.tie_order, key=places.__getitem__)
    ]


def _took(words: Words, taken: Cards) -> Html:
    has_queen = Card.QUEEN_OF_SPADES in taken
    hearts = len(taken) - has_queen
    parts = [words("lesson-took-hearts", count=hearts)] if hearts else []
    parts += [words("lesson-took-queen")] if has_queen else []
    return words.in_a_row(parts, "plus") if parts else words("lesson-took-nothing")


def _whose_seats(words: Words, named: Names, credited: list[Credit]) -> list[Html]:
    """Say who sat at each seat that the ranking lists under a computer's name."""
    lines = []
    for seat in SEATS:
        sitters = [credit for credit in credited if credit.seat == seat]
        if sitters and not any(credit.owns_seat for credit in sitters):
            people = words.listed(named.of(credit.person, seat) for credit in sitters)
            lines.append(words("ranking-seat-of", computer=named.of(None, seat), names=people))
    return lines


def _how_it_counts(table: Table, words: Words, named: Names, credited: list[Credit]) -> list[Html]:
    if table.is_second_try:
        return [words("ranking-taken-back")]
    if not table.is_rated:
        return [words("ranking-short-handed")] if table.is_short_handed else []
    lines = []
    for part in (Part.CAME_LATE, Part.WAS_AWAY, Part.LEFT, Part.ENDED_IT):
        if people := [named.of(c.person, c.seat) for c in credited if c.part is part]:
            lines.append(words(f"ranking-{part}", names=words.listed(people)))
    if not table.group:
        lines.append(words("counts-without-group"))
    elif sum(credit.place is not None for credit in credited) == 1:
        lines.append(words("ranking-no-rivals"))
    return lines


def _ratings(
    words: Words, named: Names, credited: list[Credit], ratings: Mapping[int, RatingMove]
) -> Html | None:
    moved = []
    for credit in sorted(credited, key=lambda credit: (credit.place or 0, credit.person.id)):
        if (move := ratings.get(credit.person.id)) and not move.is_provisional:
            points, change, _ = move
            name, key = named.of(credit.person, credit.seat), "fell" if change < 0 else "rose"
            moved.append(
                words(f"rating-{key}", name=name, rating=words.number(points), change=abs(change))
            )
    return words("ranking-ratings", ratings=words.in_a_row(moved)) if moved else None


def rating_text(words: Words, points: int, *, is_provisional: bool) -> str:
    rating = words.number(points)
    return words("rating-provisional", rating=rating) if is_provisional else rating
