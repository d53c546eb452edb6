"""The end of a round, and of a game."""

from bot.chat.screens import actions, board
from bot.chat.screens.chart import Chart
from bot.chat.screens.screen import Button, Row, Screen, keyboard, offer_button
from bot.table import Sheet
from bot.view.offers import Offer
from bot.view.results import EndingView, RankedSeat, Summary
from bot.view.table import TableView
from bot.words import Html, Words


def score_sheet(view: TableView, summary: Summary, number: int) -> Screen:
    words, sheet = view.words, summary.sheet
    places = sheet.standings.places
    scores = [
        words(
            _sheet_line(sheet, seat),
            name=view.seats[seat].name,
            points=sheet.scores[seat],
            total=words.digits(sheet.standings.totals[seat]),  # in a column, a zero is not alone
        )
        for seat in sorted(view.tie_order, key=places.__getitem__)
    ]
    # A group's sheet stays short, since a game has up to two dozen of them.
    is_own = view.own_seat is not None
    text = words.page(
        summary.title,
        board.taken_trick(view, "sheet-last-trick", sheet.last_trick) if is_own else None,
        summary.highlight,
        *scores,
        summary.outlook if sheet.standings.contenders else None,
    )
    row = [Button(words.label("button-look-back"), actions.LookBack(view.id, number))]
    if Offer.LAST_ROUND in view.menu and number == len(view.sheets):
        last = actions.TakeOffer(view.id, Offer.LAST_ROUND, number + 1)
        row.append(Button(words.label("button-next-is-last"), last))
    return Screen(text, keyboard(row))


def _sheet_line(sheet: Sheet, seat: int) -> str:
    if seat in sheet.out:
        return "sheet-out"
    return "sheet-score" if sheet.scores[seat] else "sheet-clean"


def ranking(view: TableView, ending: EndingView) -> Screen:
    words, chart = view.words, None
    places = [_place(words, each) for each in ending.places]
    text = words.page(
        ending.title, *(["", *places, ""] if places else []), *ending.notes, "", ending.onward
    )
    rows = keyboard(
        *(_after_the_daily_deal(words, view.id) if ending.has_par else []),
        *([offer_button(words, offer, view.id)] for offer in view.offers),
        [Button(words.label("button-call-me"), actions.CallMe())] if view.own_seat is None else [],
    )
    if ending.is_charted:
        totals = tuple(sheet.standings.totals for sheet in view.sheets)
        shooters = tuple(sheet.shooter for sheet in view.sheets)
        order = sorted(ending.places, key=lambda each: (not each.has_won, each.total))
        names = tuple(
            words.plain(each.name) for each in sorted(ending.places, key=lambda each: each.seat)
        )
        chart = Chart(
            view.options.target, totals, shooters, tuple(each.seat for each in order), names
        )
    return Screen(text, rows, chart)


def _after_the_daily_deal(words: Words, table_id: int) -> list[Row]:
    return [
        [Button(words.label("button-par"), actions.ShowPar(table_id))],
        [Button(words.label("button-review"), actions.Review(table_id, 1))],
    ]


def _place(words: Words, ranked: RankedSeat) -> Html:
    key = "ranking-winner" if ranked.has_won else "ranking-place"
    line = words(key, place=ranked.place, name=ranked.name, total=ranked.total)
    return words("lesson-line", place=line, cards=ranked.took) if ranked.took else line
