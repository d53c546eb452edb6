"""The table before the deal."""

from collections.abc import Callable

from bot.chat.screens import actions
from bot.chat.screens.actions import Action
from bot.chat.screens.links import DeepLinks, share, to_group
from bot.chat.screens.screen import Button, Row, Screen, keyboard, offer_button, option
from bot.rules import TARGETS, Scoring
from bot.table import Choice, Level, Options
from bot.view.offers import Offer
from bot.view.table import LobbyView, TableView
from bot.words import Html, Words

_SHARE_OF_A_SLOW_TURN = 1 / 12  # that a card takes in the lobby's example: an hour, by default


def lobby(view: TableView, lobby: LobbyView, links: DeepLinks) -> Screen:
    words, host = view.words, lobby.standing_host
    how, way_in = words("lobby-how"), offer_button(words, Offer.JOIN, view.id)
    if lobby.key:
        link = links.join(view.id, lobby.key)
        how = words("lobby-invite", link=link)
        way_in = Button(words.label("button-share"), share(link, words.label("share-text")))
    seats = [
        words("lobby-empty")
        if seat.is_free
        else words("lobby-host" if seat.is_host else "lobby-guest", name=seat.name)
        for seat in view.seats
    ]
    text = words.page(
        words("lobby-title"),
        *_option_lines(view),
        "",
        *seats,
        "",
        words("lobby-host-standing", name=host) if host else None,
        view.headline if lobby.is_calling_roll else how,
    )
    options = Button(words.label("button-options"), actions.ShowOptions(view.id))
    rows = keyboard(
        [options] if Offer.START in view.offers else [],
        *([offer_button(words, each, view.id)] for each in view.offers if each is not Offer.JOIN),
        [way_in, Button(words.label("button-leave"), actions.Leave(view.id))],
    )
    return Screen(text, rows)


def option_rows(words: Words, options: Options, action: Callable[[Choice], Action]) -> list[Row]:

    def button(label: str, choice: Choice) -> Button:
        return option(label, action(choice), chosen=choice.over(options) == options)

    return [
        [button(words.label(f"button-{each}"), Choice(scoring=each)) for each in Scoring],
        [button(words.label("button-target", target=n), Choice(target=n)) for n in TARGETS],
    ]


def _option_lines(view: TableView) -> list[Html]:
    words, options = view.words, view.options
    return [
        words(f"scoring-{options.scoring}-explained"),
        _length(view),
        words(
            "lobby-hints-on" if options.hints else "lobby-hints-off",
            level=words(f"button-{options.level}"),
        ),
    ]


def _length(view: TableView) -> Html:
    words, options = view.words, view.options
    if (turn := view.format.time_control.fixed_seconds) is None:
        return words("lobby-length", target=options.target, minutes=options.minutes)
    card = turn * _SHARE_OF_A_SLOW_TURN
    return words(
        "lobby-length-slow",
        target=options.target,
        turn=words.duration(turn),
        card=words.duration(card, roughly=True),
        game=words.duration(options.seconds_at(card), roughly=True),
    )


def host_options(view: TableView) -> Screen:
    words, options = view.words, view.options

    def choose(choice: Choice) -> Action:
        return actions.Choose(table=view.id, **vars(choice))

    def level_button(level: Level) -> Button:
        # The tick takes the robot's place: a third of a narrow row has no room for both.
        label, chosen = words.label(f"button-{level}"), level is options.level
        action = choose(Choice(level=level))
        return option(label if chosen else f"🤖 {label}", action, chosen=chosen)

    hints = words.label("button-hints-on" if options.hints else "button-hints-off")
    link = to_group(view.group)
    rows = keyboard(
        *option_rows(words, options, choose),
        [level_button(level) for level in Level],
        [
            Button(hints, choose(Choice(hints=not options.hints))),
            Button(words.label("button-cancel"), actions.Cancel(view.id)),
        ],
        _guests(view),
        [Button(words.label("button-to-group"), link)] if link else [],
    )
    return Screen(words.page(words("options-title"), *_option_lines(view)), rows)


def _guests(view: TableView) -> Row:
    """Give each other seat a button, taken or not, so that none moves."""
    words, row = view.words, []
    for seat in view.seats:
        if seat.person is None:
            row.append(Button(words.label("button-empty-seat"), actions.EmptySeat()))
        elif not seat.is_host:
            label = words.label("button-unseat", name=seat.name)
            row.append(Button(label, actions.Unseat(view.id, seat.person.id)))
    return row
