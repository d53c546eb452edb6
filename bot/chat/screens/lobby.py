"""The table before the deal."""

from collections.abc import Callable

from bot.chat.screens import actions
from bot.chat.screens.actions import Action
from bot.chat.screens.links import DeepLinks, share, to_group
from bot.chat.screens.screen import Button, Row, Screen, keyboard, offer_button, option
from bot.rules import TARGETS, Scoring
from bot.table import Choice, Level
from bot.view.offers import Offer
from bot.view.table import LobbyView, TableView
from bot.words import Words


def lobby(view: TableView, lobby: LobbyView, links: DeepLinks) -> Screen:
    words, host = view.words, lobby.standing_host
    free = sum(seat.is_free for seat in view.seats)
    how, way_in = words("lobby-how", free=free), offer_button(words, Offer.JOIN, view.id)
    if lobby.key:
        link = links.join(view.id, lobby.key)
        how = words("lobby-invite", free=free, link=link)
        way_in = Button(words.label("button-share"), share(link, words.label("share-text")))
    seated = [
        words("lobby-host" if seat.is_host else "lobby-guest", name=seat.name)
        for seat in view.seats
        if not seat.is_free
    ]
    text = words.page(
        words("lobby-title"),
        *lobby.terms,
        "",
        *seated,
        view.onlookers,
        words("lobby-host-standing", name=host) if host else None,
        "",
        view.headline if lobby.is_calling_roll else how,
    )
    hosting = [
        offer_button(words, Offer.START, view.id),
        Button(words.label("button-options"), actions.ShowOptions(view.id)),
    ]
    leave = Button(words.label("button-leave"), actions.Leave(view.id))
    # The way in has a row to itself, which makes it the widest button.
    return Screen(
        text, keyboard([way_in], [*(hosting if Offer.START in view.offers else []), leave])
    )


def option_rows(words: Words, chosen: Choice, action: Callable[[Choice], Action]) -> list[Row]:

    def button(label: str, choice: Choice) -> Button:
        return option(label, action(choice), chosen=choice.added_to(chosen) == chosen)

    return [
        [button(words.label(f"button-{each}"), Choice(scoring=each)) for each in Scoring],
        [button(words.label("button-target", target=n), Choice(target=n)) for n in TARGETS],
    ]


def host_options(view: TableView, lobby: LobbyView) -> Screen:
    words, options = view.words, view.options

    def choose(choice: Choice) -> Action:
        return actions.Choose(table=view.id, **vars(choice))

    def level_button(level: Level) -> Button:
        label, action = words.label(f"button-{level}"), choose(Choice(level=level))
        return option(label, action, chosen=level is options.level, sign="🤖")

    hints = words.label("button-hints-on" if options.hints else "button-hints-off")
    link = to_group(view.group)
    rows = keyboard(
        *_guests(view),
        *option_rows(words, Choice(**vars(options)), choose),
        [level_button(level) for level in Level],
        [
            Button(hints, choose(Choice(hints=not options.hints))),
            Button(words.label("button-cancel"), actions.Cancel(view.id)),
        ],
        [Button(words.label("button-to-group"), link)] if link else [],
    )
    return Screen(words.page(words("options-title"), *lobby.terms), rows)


def _guests(view: TableView) -> list[Row]:
    """Give each guest a row, with the latest on top, where it moves no other button."""
    return [
        [
            Button(
                view.words.label("button-unseat", name=seat.name), actions.Unseat(view.id, guest.id)
            )
        ]
        for seat in reversed(view.seats)
        if (guest := seat.person) and not seat.is_host
    ]
