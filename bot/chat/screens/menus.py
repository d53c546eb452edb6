"""The screens that commands ask for."""

from collections.abc import Sequence

from bot.chat.screens import actions
from bot.chat.screens.actions import Section
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.lobby import option_rows
from bot.chat.screens.scene import scoring_line
from bot.chat.screens.screen import Button, Row, Screen, Style, keyboard, option
from bot.rules import SEATS
from bot.table import Group, Habit, Language, Pace, Profile, Table
from bot.words import Html, Words, words_in
from bot.words.scene import Scene, table_name


def line(words: Words, text: Html, *row: Button) -> Screen:
    return Screen(words.page(text), keyboard(list(row)))


def welcome(words: Words, links: DeepLinks) -> Screen:
    other = next(language for language in Language if language is not words.language)
    rows = keyboard(
        [Button(words.label("button-add-to-group"), links.add_to_group)],
        [Button(words.label("button-practice"), actions.PlayAlone(is_lesson=False))],
        [Button(words.label("button-daily"), actions.PlayDaily())],
        [Button(words.label("button-learn"), actions.PlayAlone(is_lesson=True))],
        [
            Button(words.label("button-rules"), actions.ReadRules(None)),
            Button(
                words_in(other).label("language-name"), actions.SetLanguage(other, in_welcome=True)
            ),
        ],
    )
    return Screen(words.page(words("welcome")), rows)


def command_summary(words: Words, name: str, *, in_private: bool) -> Html:
    return words(f"command-{'private' if in_private else 'group'}-{name}")


def help_page(words: Words, commands: Sequence[str], *, in_private: bool) -> Screen:
    lines = [
        words(
            "help-line",
            command=f"/{name}",
            summary=command_summary(words, name, in_private=in_private),
        )
        for name in commands
    ]
    opening = words("help-private" if in_private else "help-group")
    return Screen(words.page(opening, words("help-computers"), "", *lines))


def rules(words: Words, section: Section) -> Screen:
    buttons = [
        option(
            words.label(f"rules-{other}-title"), actions.ReadRules(other), chosen=other is section
        )
        for other in Section
    ]
    text = words.page(f"<b>{words(f'rules-{section}-title')}</b>", words(f"rules-{section}"))
    return Screen(text, keyboard(buttons[:3], buttons[3:6], buttons[6:]))


def languages(words: Words) -> Screen:
    row = _language_row(words, actions.SetLanguage)
    return Screen(words.page(words("language-title")), keyboard(row))


def group_settings(words: Words, group: Group, turn_seconds: float) -> Screen:
    text = words.page(
        words("settings-group"),
        "",
        scoring_line(words, group.options),
        words("lobby-length", target=group.options.target, minutes=group.options.minutes),
        words("settings-turn", time=words.duration(turn_seconds * group.pace.factor)),
    )
    paces = [
        option(words.label(f"button-{pace}"), actions.SetUp(pace=pace), chosen=pace is group.pace)
        for pace in Pace
    ]
    rows = option_rows(words, group.options, lambda choice: actions.SetUp(**vars(choice)))
    return Screen(text, keyboard(*rows, paces, _language_row(words, actions.SetUp)))


def own_settings(words: Words, profile: Profile, nudge_seconds: float) -> Screen:
    rows = []
    for habit in Habit:
        is_on = habit in profile.habits
        label = f"{'✅' if is_on else '⬜'} {words.label(f'button-habit-{habit}')}"
        rows.append([Button(label, actions.SetHabit(habit, on=not is_on))])
    text = words.page(words("settings-own", time=words.duration(nudge_seconds)))
    return Screen(text, keyboard(*rows, _language_row(words, actions.SetUp)))


def seated_elsewhere(scene: Scene) -> Screen:
    """About the table that holds on to them."""
    words = scene.words
    leave = Button(words.label("button-leave-that"), actions.Leave(scene.table.id), Style.DANGER)
    cost = words("leaving-costs") if scene.table.is_rated else None
    return Screen(words.page(other_table(scene), cost), keyboard([leave]))


def other_table(scene: Scene) -> Html:
    others = (seat for seat in SEATS if seat != scene.viewer)
    name = table_name(scene.words, scene.table, with_group=True)
    return scene.words("other-table", names=scene.names(others), table=name)


def which_table(words: Words, command: str, tables: Sequence[Table], *, in_private: bool) -> Screen:
    rows = [
        [
            Button(
                words.plain(table_name(words, table, with_group=in_private)),
                actions.PickTable(table.id, command),
            )
        ]
        for table in tables
    ]
    return Screen(words.page(words("which-table", command=f"/{command}")), keyboard(*rows))


def another_table(words: Words, full: Table) -> Screen:
    button = Button(words.label("button-another-table"), actions.OpenBeside.like(full))
    return line(words, words("another-table"), button)


def gathering(words: Words, lobby: Table) -> Screen:
    join = Button(words.label("button-join"), actions.Join(lobby.id))
    return line(words, words("refused-table-exists"), join)


def _language_row(words: Words, action: type[actions.SetLanguage | actions.SetUp]) -> Row:
    return [
        option(
            words_in(each).label("language-name"),
            action(language=each),
            chosen=each is words.language,
        )
        for each in Language
    ]
