"""The panels for the rules, a lobby's options, the settings, and what is stored about a person."""

import math
from collections.abc import Callable
from typing import Literal

from bot.language import Language
from bot.rules import TARGETS, Scoring
from bot.table import FRIENDS, Group, Level, NamedOptions, Options, Pace, Preference, Table
from bot.table.position import Principle
from bot.table.preferences import RINGING
from bot.view.choices import Choice, Panel, Style, choice, offered, option
from bot.view.coach import principle_told
from bot.view.intents import (
    Choose,
    ChoosePractice,
    Forget,
    Intent,
    Offer,
    Open,
    Opening,
    ReadRules,
    SetLanguage,
    SetPreference,
    SetUp,
    Unseat,
)
from bot.view.reader import Names, Reader
from bot.view.terms import Section, terms
from bot.words import Html, Words, words_in


def rules(words: Words, section: Section) -> Panel:
    tabs = [
        option(words.label(f"rules-{x}-title"), ReadRules(x), chosen=x is section) for x in Section
    ]
    lines = [words(f"rules-{section}")]
    if section is Section.TIPS:
        everyday_first = sorted(Principle, key=lambda each: "moon" in each)
        lines += [words("rules-tip", tip=principle_told(words, each)) for each in everyday_first]
    text = words.page(f"<b>{words(f'rules-{section}-title')}</b>", *lines)
    return Panel(text, [tabs[:3], tabs[3:6], tabs[6:]], "rules")


def host_options(table: Table, words: Words, told: list[Html]) -> Panel:
    """Make the host's panel of options.

    Each guest has a row. The newest is on top, so that an arrival moves no other button.
    """
    options, named = table.options, Names(table, words)
    guests = [
        [Choice(words.label("button-unseat", name=named.at(seat)), Unseat(table.id, guest.id))]
        for seat in reversed(table.held)
        if (guest := table.seats[seat].person) and not table.is_host(guest.id)
    ]
    levels = _levels(words, options.level, lambda level: Choose(table.id, level=level))
    hints = choice(
        words,
        "hints-on" if options.hints else "hints-off",
        Choose(table.id, hints=not options.hints),
    )
    game = _game_rows(words, NamedOptions(**vars(options)), lambda o: Choose(table.id, **vars(o)))
    rows = [*guests, *game, levels, [hints, offered(words, Offer.CANCEL.at(table.id))]]
    return Panel(words.page(words("options-title"), *told), rows, "options", table.group)


def practice_options(words: Words, options: Options) -> Panel:
    chosen = NamedOptions(**vars(options))

    def with_(named: NamedOptions) -> Intent:
        return ChoosePractice(**vars(named.added_to(chosen)))

    rows = [
        _levels(words, options.level, lambda level: with_(NamedOptions(level=level))),
        *_game_rows(words, chosen, with_),
        [choice(words, "deal", Open(Opening.PRACTICE, **vars(chosen)))],
    ]
    return Panel(words.page(words(f"scoring-{options.scoring}-explained")), rows, "practice")


def group_settings(words: Words, group: Group, turn_seconds: float) -> Panel:
    def pace_option(pace: Pace) -> Choice:
        seconds = round(turn_seconds * pace.factor)
        unit, count = ("seconds", seconds) if seconds % 60 else ("minutes", seconds // 60)
        label = words.label(f"button-turn-{unit}", count=count)
        return option(label, SetUp(pace=pace), chosen=pace is group.pace, sign="⏱")

    told, has_none = (
        terms(words, FRIENDS, group.options, group.round_seconds),
        group.defaults == NamedOptions(),
    )
    rows = [
        [
            option(
                words.label("button-like-the-last"), SetUp(is_like_the_last=True), chosen=has_none
            )
        ],
        *_game_rows(words, group.defaults, lambda named: SetUp(**vars(named))),
        [pace_option(pace) for pace in Pace],
        _languages(words, "settings"),
    ]
    return Panel(words.page(words("settings-group"), "", *told, "", words("settings-turn")), rows)


def own_settings(reader: Reader, nudge_seconds: float) -> Panel:
    words, chosen = reader.words, reader.preferences

    def row(preference: Preference) -> list[Choice]:
        name, is_on = f"preference-{preference}", preference in chosen
        if preference in RINGING:
            return [
                option(words.label(f"button-{name}"), SetPreference(preference, True), chosen=is_on)
            ]
        return [
            choice(
                words, name, SetPreference(preference, not is_on), Style.ON if is_on else Style.OFF
            )
        ]

    when_slow = words.label("button-ring-when-slow", time=words.duration(nudge_seconds))
    rows = [
        row(Preference.RING_EVERY_TURN),
        [
            option(
                when_slow,
                SetPreference(Preference.RING_EVERY_TURN, False),
                chosen=not chosen & RINGING,
            )
        ],
        row(Preference.RING_LATE),
        *(row(preference) for preference in Preference if preference not in RINGING),
        _languages(words, "settings"),
    ]
    return Panel(words.page(words("settings-own")), rows, "settings")


def which_language(words: Words) -> Panel:
    return Panel(words.page(words("language-title")), [_languages(words, "languages")])


def privacy(words: Words, move_log_days: float, backups_kept: int) -> Panel:
    backups = words("privacy-backups", days=backups_kept) if backups_kept else None
    return Panel(words.page(words("privacy", days=math.ceil(move_log_days)), backups))


def whether_to_forget(words: Words) -> Panel:
    rows = [
        [choice(words, "forget", Forget(True), Style.FINAL)],
        [choice(words, "keep", Forget(False))],
    ]
    return Panel(words.page(words("forget-question")), rows)


def _levels(words: Words, chosen: Level, by: Callable[[Level], Intent]) -> list[Choice]:
    return [option(words.label(f"button-{x}"), by(x), chosen=x is chosen, sign="🤖") for x in Level]


def _game_rows(
    words: Words, chosen: NamedOptions, by: Callable[[NamedOptions], Intent]
) -> list[list[Choice]]:
    def one(label: str, named: NamedOptions) -> Choice:
        return option(label, by(named), chosen=named.added_to(chosen) == chosen)

    return [
        [one(words.label(f"button-{each}"), NamedOptions(scoring=each)) for each in Scoring],
        [one(words.label("button-target", target=n), NamedOptions(target=n)) for n in TARGETS],
    ]


def _languages(words: Words, shown_on: Literal["settings", "languages"]) -> list[Choice]:
    return [
        option(
            words_in(x).label("language-name"), SetLanguage(x, shown_on), chosen=x is words.language
        )
        for x in Language
    ]
