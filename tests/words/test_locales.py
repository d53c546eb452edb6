import re

import pytest
from fluent.syntax import FluentParser, ast, visitor

from bot.chat.incoming.commands import commands
from bot.language import Language
from bot.players import Principle
from bot.rules import Breach
from bot.table import Refusal, Topic
from bot.view.terms import Section
from bot.words import LOCALES, words_in


class Variables(visitor.Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def messages(language):
    sources = (file.read_text(encoding="utf-8") for file in (LOCALES / language).glob("*.ftl"))
    entries = [entry for source in sources for entry in FluentParser().parse(source).body]
    assert not [entry for entry in entries if isinstance(entry, ast.Junk)]
    named = [entry for entry in entries if isinstance(entry, ast.Message)]
    variables = {message.id.name: Variables(message).names for message in named}
    assert len(variables) == len(named), "a key is defined twice"
    return variables


KEYS = {language: messages(language) for language in Language}


def rendered(language):
    words = words_in(language)
    return {key: words(key, **dict.fromkeys(names, 37)) for key, names in KEYS[language].items()}


def test_both_languages_have_the_same_keys_and_variables():
    assert KEYS[Language.PERSIAN] == KEYS[Language.ENGLISH]


def test_every_reason_and_command_has_words():
    families = {
        "refused-": Refusal,
        "illegal-": Breach,
        "principle-": [*Principle, *(f"{each}-name" for each in Principle)],
        "lesson-": Topic,
        "rules-": Section,
        "command-group-": commands(in_private=False),
        "command-private-": commands(in_private=True),
    }
    needed = {prefix + name for prefix, names in families.items() for name in names}
    assert needed - KEYS[Language.ENGLISH].keys() == set()


def test_persian_has_latin_digits_only_on_cards_and_in_commands():
    for key, text in rendered(Language.PERSIAN).items():
        assert not re.search("[0-9]", re.sub("[0-9]+[♠♥♦♣]|/[a-z]+[ a-z0-9]*", "", text)), key


def test_persian_is_written_with_persian_letters_and_half_spaces():
    for key, text in rendered(Language.PERSIAN).items():
        assert not re.search(r"[يك٠-٩]|\bن?می | ها\b", text), key


@pytest.mark.parametrize("language", Language)
def test_toasts_fit(language):
    for key, text in rendered(language).items():
        if key.startswith(("refused-", "illegal-")):
            assert len(text) <= 150, key


@pytest.mark.parametrize("language", Language)
def test_signs_with_a_fixed_meaning_are_used_for_nothing_else(language):
    users = {
        sign: {key for key, text in rendered(language).items() if sign in text}
        for sign in "🪑▶🔁💡🙋📤🏆"
    }
    assert users == {
        "🪑": {"button-join", "button-take-over", "button-wait"}
        | {"refused-not-seen", "app-not-seen"},
        "▶": {"button-start"},
        "🔁": {"button-rematch"},
        "💡": {"button-hint", "button-hint-short", "button-hint-shortest", "lesson-pass"},
        "🙋": {"button-come-back", "button-present", "button-undo-leaving"},
        "📤": {"button-pass"},
        "🏆": {"ranking-winner"},
    }
