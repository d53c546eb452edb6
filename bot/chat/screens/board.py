"""The game as the group sees it."""

from bot.chat.screens import actions, play
from bot.chat.screens.scene import ChatScene
from bot.chat.screens.screen import Button, Screen, keyboard
from bot.words import status


def board(scene: ChatScene) -> Screen:
    words, table, view = scene.words, scene.table, scene.view
    text = words.page(
        f"<b>{status.status(scene)}</b>",
        words(f"board-pass-{view.direction.name.lower()}") if view.is_passing else None,
        *play.trick_lines(scene),
        play.last_trick(scene),
        *play.scores(scene),
        words("settled") if view.is_settled else None,
        status.progress(scene),
    )
    resume = Button(words.label("button-resume"), actions.Resume(table.id))
    take_over = Button(words.label("button-take-over"), actions.Join(table.id))
    another = Button(words.label("button-new-table"), actions.OpenBeside.like(table))
    cards = Button(words.label("button-my-cards"), scene.links.private_chat)
    app = scene.links.app_from_group(table.id)
    # A chat is anchored at its foot, so buttons that come and go are above.
    rows = keyboard(
        [resume] if table.is_paused else [],
        [take_over if scene.has_room else another],
        [cards, Button(words.label("button-app"), app)] if app else [cards],
    )
    return Screen(text, rows)
