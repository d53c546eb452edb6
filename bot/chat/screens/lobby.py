"""The table before the deal."""

from bot.chat.screens.buttons import Button, button
from bot.chat.screens.links import DeepLinks, share
from bot.chat.screens.screen import Screen, keyboard
from bot.view.answers import InPrivate
from bot.view.intents import Arrive
from bot.view.table import LobbyView, SeatView, TableView


def lobby(view: TableView, lobby: LobbyView, links: DeepLinks) -> Screen:
    words, host = view.words, lobby.standing_host
    free = sum(seat.is_free for seat in view.seats)
    how, buttons = words("lobby-how", free=free), [*map(button, (*view.offers, *lobby.choices))]
    if lobby.key:
        link = links.start(InPrivate(Arrive(view.id), lobby.key))
        how = words("lobby-invite", free=free, link=link)
        buttons.insert(
            0, Button(words.label("button-share"), share(link, words.label("share-text")))
        )
    seated = [
        words(f"lobby-{_role(seat)}", name=seat.name) for seat in view.seats if not seat.is_free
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
        lobby.call,
    )
    # The first button, which joins or invites, has a row to itself so that it is the widest.
    return Screen(text, keyboard(buttons[:1], buttons[1:]))


def _role(seat: SeatView) -> str:
    if seat.is_host:
        return "host"
    return "kept" if seat.is_kept else "guest"
