"""The table before the deal."""

from collections.abc import Callable

from bot.chat.screens import actions, links
from bot.chat.screens.actions import Action
from bot.chat.screens.scene import ChatScene, scoring_line
from bot.chat.screens.screen import Button, Row, Screen, keyboard, option
from bot.rules import TARGETS, Scoring
from bot.table import Choice, Level, Options
from bot.words import Html, Words, names

_SHARE_OF_A_SLOW_TURN = 1 / 12  # that a card takes in the lobby's example: an hour, by default


def lobby(scene: ChatScene) -> Screen:
    words, table = scene.words, scene.table
    link = scene.links.join(table.id, table.key)
    how = words("lobby-how") if table.group else words("lobby-invite", link=link)
    if table.unanswered:
        how = words("status-roll-call", names=scene.names(table.unanswered))
    text = words.page(
        words("lobby-title"),
        *_option_lines(scene),
        "",
        *_seat_lines(scene),
        "",
        _absent_host(scene),
        how,
    )
    if table.group:
        way_in = Button(words.label("button-join"), actions.Join(table.id))
    else:
        way_in = Button(words.label("button-share"), links.share(link, words.label("share-text")))
    everyone = [way_in, Button(words.label("button-leave"), actions.Leave(table.id))]
    hosts = [
        [Button(words.label("button-options"), actions.ShowOptions(table.id))],
        [Button(words.label("button-start"), actions.Start(table.id))],
    ]
    viewer = None if scene.viewer is None else table.seats[scene.viewer].person
    is_guest = viewer is not None and not table.is_host(viewer.id)
    return Screen(text, keyboard(*([] if is_guest else hosts), everyone))


def roll_call(scene: ChatScene) -> Screen:
    words = scene.words
    here = Button(words.label("button-present"), actions.ComeBack(scene.table.id))
    text = words.page(words("roll-call-game" if scene.is_dealt else "roll-call-lobby"))
    return Screen(text, keyboard([here]))


def option_rows(words: Words, options: Options, action: Callable[[Choice], Action]) -> list[Row]:
    """The choice of a scoring and of a target."""
    return [
        [
            option(
                words.label(f"button-{s}"), action(Choice(scoring=s)), chosen=s is options.scoring
            )
            for s in Scoring
        ],
        [
            option(
                words.label("button-target", target=t),
                action(Choice(target=t)),
                chosen=t == options.target,
            )
            for t in TARGETS
        ],
    ]


def _option_lines(scene: ChatScene) -> list[Html]:
    words, options = scene.words, scene.table.options
    return [
        scoring_line(words, options),
        _length(scene),
        words(
            "lobby-hints-on" if options.hints else "lobby-hints-off",
            level=words(f"button-{options.level}"),
        ),
    ]


def _length(scene: ChatScene) -> Html:
    words, options = scene.words, scene.table.options
    if (turn := scene.table.format.time_control.fixed_seconds) is None:
        return words("lobby-length", target=options.target, minutes=options.minutes)
    card = turn * _SHARE_OF_A_SLOW_TURN
    return words(
        "lobby-length-slow",
        target=options.target,
        turn=words.duration(turn),
        card=words.duration(card, roughly=True),
        game=words.duration(options.seconds_at(card), roughly=True),
    )


def _seat_lines(scene: ChatScene) -> list[Html]:
    lines = []
    for seat, sitter in enumerate(scene.table.seats):
        if sitter.person is None:
            lines.append(scene.words("lobby-empty"))
        else:
            key = "lobby-host" if scene.table.is_host(sitter.person.id) else "lobby-guest"
            lines.append(scene.words(key, name=scene.name(seat)))
    return lines


def _absent_host(scene: ChatScene) -> Html | None:
    host = scene.table.host
    if host is None or scene.table.holds_seat(host.id):
        return None
    [name] = names.distinct(scene.words, [host.name])
    return scene.words("lobby-host-standing", name=name)


def host_options(scene: ChatScene) -> Screen:
    words, table, options = scene.words, scene.table, scene.table.options

    def choose(choice: Choice) -> Action:
        return actions.Choose(table=table.id, **vars(choice))

    def level_button(level: Level) -> Button:
        # The tick takes the robot's place: a third of a narrow row has no room for both.
        label, chosen = words.label(f"button-{level}"), level is options.level
        action = choose(Choice(level=level))
        return option(label if chosen else f"🤖 {label}", action, chosen=chosen)

    hints = words.label("button-hints-on" if options.hints else "button-hints-off")
    link = links.to_group(table.group)
    rows = keyboard(
        *option_rows(words, options, choose),
        [level_button(level) for level in Level],
        [
            Button(hints, choose(Choice(hints=not options.hints))),
            Button(words.label("button-cancel"), actions.Cancel(table.id)),
        ],
        _guests(scene),
        [Button(words.label("button-to-group"), link)] if link else [],
    )
    return Screen(words.page(words("options-title"), *_option_lines(scene)), rows)


def _guests(scene: ChatScene) -> Row:
    """A button for each other seat, taken or not, so that none moves."""
    words, table, row = scene.words, scene.table, []
    for seat, person in enumerate(sitter.person for sitter in table.seats):
        if person is None:
            row.append(Button(words.label("button-empty-seat"), actions.EmptySeat()))
        elif not table.is_host(person.id):
            label = words.label("button-unseat", name=scene.name(seat))
            row.append(Button(label, actions.Unseat(table.id, person.id)))
    return row
