"""The screens that commands ask for."""

from collections.abc import Sequence

from bot.chat.screens import actions
from bot.chat.screens.actions import Section
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.lobby import option_rows
from bot.chat.screens.notices import ending_rows
from bot.chat.screens.scene import Scene, scoring_line
from bot.chat.screens.screen import Button, Row, Screen, Style, keyboard, option
from bot.table import Choice, Group, Habit, Language, Pace, Profile
from bot.words import Html, Words, words_in


def line(words: Words, text: Html, *row: Button) -> Screen:
    return Screen(words.page(text), keyboard(list(row)))


def welcome(words: Words, links: DeepLinks) -> Screen:
    other = next(language for language in Language if language is not words.language)
    rows = keyboard(
        [Button(words.label("button-add-to-group"), links.add_to_group)],
        [Button(words.label("button-practice"), actions.PlayAlone(is_lesson=False))],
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
    return Screen(words.page(words("help-private" if in_private else "help-group"), "", *lines))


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
        words("settings-turn", time=_duration(words, turn_seconds * group.pace.factor)),
    )
    paces = [
        option(words.label(f"button-{pace}"), actions.SetUp(pace=pace), chosen=pace is group.pace)
        for pace in Pace
    ]
    rows = option_rows(words, group.options, lambda choice: actions.SetUp(**vars(choice)))
    return Screen(text, keyboard(*rows, paces, _language_row(words, actions.SetUp)))


def own_settings(words: Words, profile: Profile) -> Screen:
    rows = []
    for habit in Habit:
        is_on = habit in profile.habits
        label = f"{'✅' if is_on else '⬜'} {words.label(f'button-habit-{habit}')}"
        rows.append([Button(label, actions.SetHabit(habit, on=not is_on))])
    return Screen(
        words.page(words("settings-own")), keyboard(*rows, _language_row(words, actions.SetUp))
    )


def confirm_end(scene: Scene) -> Screen:
    text = scene.words.page(scene.words("end-question" if scene.is_dealt else "end-lobby"))
    return Screen(text, keyboard(*ending_rows(scene, actions.ConfirmEnd)))


def resume_or_replace(scene: Scene, opening: actions.Opening, choice: Choice) -> Screen:
    words, table = scene.words, scene.table
    go_on = actions.Resume(table.id) if table.is_paused else actions.Show(table.id)
    replace = actions.Replace(table=table.id, opening=opening, **vars(choice))
    key = "in-the-way-solo" if table.format.is_solo else "in-the-way-paused"
    rows = keyboard(
        [Button(words.label("button-resume"), go_on)],
        [Button(words.label("button-replace"), replace, Style.DANGER)],
    )
    return Screen(words.page(words(key, round=scene.view.number)), rows)


def _language_row(words: Words, action: type[actions.SetLanguage | actions.SetUp]) -> Row:
    return [
        option(
            words_in(each).label("language-name"),
            action(language=each),
            chosen=each is words.language,
        )
        for each in Language
    ]


def _duration(words: Words, seconds: float) -> Html:
    if seconds >= 60 and seconds % 60 == 0:
        return words("minutes", count=int(seconds // 60))
    return words("seconds", count=max(1, round(seconds)))
