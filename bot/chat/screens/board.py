"""The game as the group sees it."""

from bot.chat.screens import actions, play
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import Button, Screen, keyboard


def board(scene: Scene) -> Screen:
    words, table, view = scene.words, scene.table, scene.view
    text = words.page(
        f"<b>{play.status(scene)}</b>",
        words(f"board-pass-{view.direction.name.lower()}") if view.is_passing else None,
        *play.trick_lines(scene),
        play.last_trick(scene),
        *play.scores(scene),
        words("settled") if view.is_settled else None,
        play.progress(scene),
    )
    resume = Button(words.label("button-resume"), actions.Resume(table.id))
    take_over = Button(words.label("button-take-over"), actions.Join(table.id))
    another = Button(words.label("button-new-table"), actions.OpenBeside.like(table))
    # A chat is anchored at its foot, so buttons that come and go are above.
    rows = keyboard(
        [resume] if table.is_paused else [],
        [take_over if scene.has_room else another],
        [Button(words.label("button-my-cards"), scene.links.private_chat)],
    )
    return Screen(text, rows)
