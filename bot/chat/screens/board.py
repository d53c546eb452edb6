"""The game as the group sees it."""

from bot.chat.screens import actions
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.rules import Card


def board(scene: Scene) -> Screen:
    words, table, view = scene.words, scene.table, scene.view
    queen_taker = view.taker(Card.QUEEN_OF_SPADES)
    text = words.page(
        f"<b>{scene.status()}</b>",
        scene.progress(),
        words(f"board-pass-{view.direction.name.lower()}") if view.is_passing else None,
        "",
        *scene.trick_lines(),
        "",
        *scene.last_trick_lines(),
        None if queen_taker is None else words("queen-taken", name=scene.name(queen_taker)),
        words("settled") if view.is_settled else None,
        "",
        *scene.score_lines(),
    )
    resume = Button(words.label("button-resume"), actions.Resume(table.id))
    take_over = Button(words.label("button-take-over"), actions.Join(table.id))
    has_room = any(not scene.standings.is_out(seat) for seat in table.free_seats)
    rows = keyboard(
        [Button(words.label("button-my-cards"), scene.links.private_chat)],
        [resume] if table.is_paused else [],
        [take_over] if has_room else [],
    )
    return Screen(text, rows)
