"""A table's news: a round's score sheet, a game's ranking, and any notice."""

from bot.chat.screens.buttons import Button, button
from bot.chat.screens.chart import Chart
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.picture import Picture
from bot.chat.screens.screen import Screen, keyboard
from bot.chat.screens.tricks import taken_trick
from bot.language import Language
from bot.table import Sheet
from bot.view.answers import InPrivate
from bot.view.intents import Arrive, ShowRound
from bot.view.notices import Notice, NoticeView
from bot.view.posters import EveningSummary, Poster
from bot.view.results import EndingView, RankedSeat, Summary
from bot.view.table import TableView
from bot.words import Html, Words

_FEWEST_ROUNDS_CHARTED = 4


def score_sheet(view: TableView, summary: Summary) -> Screen:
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
        taken_trick(view, "sheet-last-trick", sheet.last_trick) if is_own else None,
        summary.highlight,
        *scores,
        summary.outlook if sheet.standings.contenders else None,
    )
    return Screen(text, keyboard([button(each) for each in summary.choices]))


def _sheet_line(sheet: Sheet, seat: int) -> str:
    if seat in sheet.out:
        return "sheet-out"
    return "sheet-score" if sheet.scores[seat] else "sheet-clean"


def ranking(view: TableView, ending: EndingView, links: DeepLinks) -> Screen:
    words, chart = view.words, None
    places = [_place(words, each) for each in ending.places]
    text = words.page(
        ending.title,
        *(["", *places, ""] if places else []),
        *ending.notes,
        *ending.who_is_next,
        "",
        ending.onward,
    )
    rows = keyboard(*([button(offer)] for offer in view.offers))
    if view.poster and len(view.sheets) >= _FEWEST_ROUNDS_CHARTED:
        totals = tuple(sheet.standings.totals for sheet in view.sheets)
        shooters = tuple(sheet.shooter for sheet in view.sheets)
        order = sorted(ending.places, key=lambda each: (not each.has_won, each.total))
        names = tuple(
            words.plain(each.name) for each in sorted(ending.places, key=lambda each: each.seat)
        )
        seats = tuple(each.seat for each in order)
        chart = Chart(view.options.target, totals, shooters, seats, names, words.language)
    return Screen(text, rows, view.poster and _picture(words, view.poster, links, chart))


def evening_summary(told: EveningSummary, links: DeepLinks) -> Screen:
    return Screen(
        told.words.page(told.caption), picture=_picture(told.words, told.poster, links, None)
    )


def _picture(words: Words, poster: Poster, links: DeepLinks, chart: Chart | None) -> Picture:
    is_persian = words.language is Language.PERSIAN
    return Picture(poster, words.label("app-title"), f"@{links.username}", is_persian, chart)


def _place(words: Words, ranked: RankedSeat) -> Html:
    key = "ranking-winner" if ranked.has_won else "ranking-place"
    line = words(key, place=ranked.place, name=ranked.name, total=ranked.total)
    return words("lesson-line", place=line, cards=ranked.took) if ranked.took else line


def notice(view: TableView, told: NoticeView, what: Notice, links: DeepLinks) -> Screen:
    words, rows = view.words, [[button(each)] for each in told.choices]
    if at := told.round_to_open:
        # These are links, since Telegram keeps no other buttons on a message that is forwarded.
        in_chat = links.start(InPrivate(ShowRound(view.id, at.round), view.round_key))
        replay = links.replay_from_group(view.id, view.round_key, at)
        rows.append([Button(words.label("button-look-back"), in_chat)])
        rows.append([Button(words.label("button-replay"), replay)] if replay else [])
    elif told.key:
        invitation = links.start(InPrivate(Arrive(view.id), told.key))
        rows.append([Button(words.label("button-join"), invitation)])
    elif what.decision and view.group:
        rows.append([Button(words.label("button-my-cards"), links.private_chat)])
    return Screen(words.page(*told.lines), keyboard(*rows))
