"""The screens that commands ask for."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.screens import actions
from bot.chat.screens.links import DeepLinks, to_group
from bot.chat.screens.lobby import option_rows
from bot.chat.screens.screen import Button, Row, Screen, Style, keyboard, offer_button, option
from bot.language import Language
from bot.table import FRIENDS, Choice, Group, Pace, Preference, Profile, Table
from bot.table.preferences import RINGING
from bot.view.offers import Offer
from bot.view.reader import Reader, table_name
from bot.view.refusals import other_table
from bot.view.terms import Section, terms
from bot.words import Html, Words, words_in


def line(words: Words, text: Html, *row: Button) -> Screen:
    return Screen(words.page(text), keyboard(list(row)))


def welcome(words: Words, links: DeepLinks) -> Screen:
    other = next(language for language in Language if language is not words.language)
    switch = Button(words_in(other).label("language-name"), actions.SetLanguage(other, True))
    rows = keyboard(
        [Button(words.label("button-add-to-group"), links.add_to_group)],
        [Button(words.label("button-practice"), actions.PlayAlone(is_lesson=False))],
        [Button(words.label("button-daily"), actions.PlayDaily())],
        [Button(words.label("button-learn"), actions.PlayAlone(is_lesson=True))],
        [Button(words.label("button-rules"), actions.ReadRules(None)), switch],
    )
    return Screen(words.page(words("welcome")), rows)


def greeting(words: Words) -> Screen:
    opening = actions.OpenBeside(opening=actions.Opening.GROUP)
    rows = keyboard(
        [Button(words.label("button-open-table"), opening)],
        [Button(words.label("button-rules"), actions.ReadRules(None))],
    )
    return Screen(words.page(words("greeting")), rows)


def seated_in_a_group(words: Words, lobby: Table) -> Screen:
    link = to_group(lobby.group)
    back = [Button(words.label("button-to-group"), link)] if link else []
    return line(words, words("seated-wait"), *back)


def command_summary(words: Words, name: str, *, in_private: bool) -> Html:
    return words(f"command-{'private' if in_private else 'group'}-{name}")


def help_page(words: Words, commands: Sequence[str], *, in_private: bool) -> Screen:
    summaries = {name: command_summary(words, name, in_private=in_private) for name in commands}
    lines = [words("help-line", command=f"/{name}", summary=summaries[name]) for name in commands]
    opening = words("help-private" if in_private else "help-group")
    return Screen(words.page(opening, words("help-computers"), "", *lines))


def rules(words: Words, section: Section) -> Screen:
    titles = {each: words.label(f"rules-{each}-title") for each in Section}
    buttons = [option(titles[x], actions.ReadRules(x), chosen=x is section) for x in Section]
    text = words.page(f"<b>{words(f'rules-{section}-title')}</b>", words(f"rules-{section}"))
    return Screen(text, keyboard(buttons[:3], buttons[3:6], buttons[6:]))


def languages(words: Words) -> Screen:
    row = _language_row(words, actions.SetLanguage)
    return Screen(words.page(words("language-title")), keyboard(row))


def group_settings(words: Words, group: Group, turn_seconds: float) -> Screen:
    told = terms(words, FRIENDS, group.options, group.round_seconds)
    text = words.page(words("settings-group"), "", *told, "", words("settings-turn"))
    like_the_last = option(
        words.label("button-like-the-last"),
        actions.SetUp(is_like_the_last=True),
        chosen=group.defaults == Choice(),
    )

    def pace_button(pace: Pace) -> Button:
        seconds, action = round(turn_seconds * pace.factor), actions.SetUp(pace=pace)
        unit, count = ("seconds", seconds) if seconds % 60 else ("minutes", seconds // 60)
        label = words.label(f"button-turn-{unit}", count=count)
        return option(label, action, chosen=pace is group.pace, sign="⏱")

    paces = [pace_button(pace) for pace in Pace]
    rows = option_rows(words, group.defaults, lambda choice: actions.SetUp(**vars(choice)))
    return Screen(
        text, keyboard([like_the_last], *rows, paces, _language_row(words, actions.SetUp))
    )


def own_settings(words: Words, profile: Profile, nudge_seconds: float) -> Screen:
    chosen, time = profile.preferences, words.duration(nudge_seconds)

    def ringing(preference: Preference) -> Row:
        label = words.label(f"button-preference-{preference}")
        return [option(label, actions.SetPreference(preference, True), chosen=preference in chosen)]

    def switch(preference: Preference) -> Row:
        is_on = preference in chosen
        label = f"{'✅' if is_on else '⬜'} {words.label(f'button-preference-{preference}')}"
        return [Button(label, actions.SetPreference(preference, on=not is_on))]

    when_slow = option(
        words.label("button-ring-when-slow", time=time),
        actions.SetPreference(Preference.RING_EVERY_TURN, on=False),
        chosen=not chosen & RINGING,
    )
    rows = keyboard(
        ringing(Preference.RING_EVERY_TURN),
        [when_slow],
        ringing(Preference.RING_LATE),
        *(switch(preference) for preference in Preference if preference not in RINGING),
        _language_row(words, actions.SetUp),
    )
    return Screen(words.page(words("settings-own")), rows)


def with_way_back(words: Words, screen: Screen, table: Table | None) -> Screen:
    """Add a button that brings down the hand which this screen has pushed up."""
    back = [Button(words.label("button-back-to-cards"), actions.Show(table.id))] if table else []
    return replace(screen, keyboard=screen.keyboard + keyboard(back))


def seated_elsewhere(table: Table, reader: Reader) -> Screen:
    words = reader.words
    leave = Button(words.label("button-leave-that"), actions.Leave(table.id), Style.DANGER)
    cost = words("leaving-costs") if table.is_rated else None
    return Screen(words.page(other_table(table, reader), cost), keyboard([leave]))


def which_table(words: Words, command: str, tables: Sequence[Table], *, in_private: bool) -> Screen:
    names = {table.id: table_name(words, table, tables, with_group=in_private) for table in tables}
    rows = [[Button(words.plain(names[id_]), actions.PickTable(id_, command))] for id_ in names]
    return Screen(words.page(words("which-table", command=f"/{command}")), keyboard(*rows))


def where_to_say(words: Words, message_id: int, tables: Sequence[Table]) -> Screen:
    names = {table.id: table_name(words, table, tables, with_group=True) for table in tables}
    rows = [[Button(words.plain(names[id_]), actions.SayAt(id_, message_id))] for id_ in names]
    return Screen(words.page(words("talk-where")), keyboard(*rows))


def another_table(words: Words, full: Table) -> Screen:
    another = actions.OpenBeside.like(full.format, full.options)
    button = Button(words.label("button-another-table"), another)
    return line(words, words("another-table"), button)


def gathering(words: Words, lobby: Table) -> Screen:
    join = offer_button(words, Offer.JOIN, lobby.id)
    return line(words, words("refused-table-exists"), join)


def _language_row(words: Words, action: type[actions.SetLanguage | actions.SetUp]) -> Row:
    labels = {each: words_in(each).label("language-name") for each in Language}
    return [option(labels[x], action(language=x), chosen=x is words.language) for x in Language]
