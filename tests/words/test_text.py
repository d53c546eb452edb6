import pytest

from bot.chat.incoming.commands import IN_PRIVATE, BadWord
from bot.language import Language
from bot.rules import Scoring
from bot.table import Level, NamedOptions
from bot.words import words_in
from bot.words.bundle import LRM, RLM
from bot.words.names import distinct, tidy

ENGLISH, PERSIAN = words_in(Language.ENGLISH), words_in(Language.PERSIAN)
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("", NamedOptions()),
        ("local 200", NamedOptions(Scoring.LOCAL, 200)),
        ("200  LOCAL", NamedOptions(Scoring.LOCAL, 200)),
        ("۵۰ کلاسیک", NamedOptions(Scoring.CLASSIC, 50)),
        ("محلي ٢٠٠", NamedOptions(Scoring.LOCAL, 200)),
        ("كلاسيك، صد", NamedOptions(Scoring.CLASSIC, 100)),
        ("\u200fمحلّی\u200e\u00a0۱۰۰\n", NamedOptions(Scoring.LOCAL, 100)),
        ("mahali", NamedOptions(Scoring.LOCAL)),
        ("Hard local local", NamedOptions(Scoring.LOCAL, level=Level.HARD)),
        ("حرفه‌ای", NamedOptions(level=Level.HARD)),
    ],
)
def test_options_are_read_however_they_are_typed(text, choice):
    assert IN_PRIVATE["practice"](text).options == choice


@pytest.mark.parametrize(
    ("text", "word"),
    [("local 150", "150"), ("-50", "-50"), ("50.5", "50.5"), ("lokal", "lokal"), ("50 100", "100")],
)
def test_a_bad_word_is_named(text, word):
    with pytest.raises(BadWord) as bad:
        IN_PRIVATE["practice"](text)
    assert bad.value.word == word


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("\u3164\u3164", ""),
        ("\u200c\u2800\ufe0f", ""),
        ("\u202eevil\u2066", "evil"),
        ("two\nlines\u2028here", "two lines here"),
        ("🏆 Champ 🪑", "Champ"),
        ("Q🏆♠ Q♠", "Q Q"),
        ("x" * 64, "x" * 19 + "…"),
        ("a" + "\u0301" * 50, "a\u0301\u0301"),
        ("A 🙋🏻\u200d♀️", "A"),
        ("🔍 Sara", "Sara"),
        ("x" * 18 + "🇮🇷" * 3, "x" * 18 + "🇮🇷…"),
        ("x" * 18 + "👩🏽\u200d🚀yz", "x" * 18 + "👩🏽\u200d🚀…"),
        (WALES, WALES),
        ("#️⃣ A / B.", "#️⃣ A / B."),
        ("/leave", "∕leave"),
        ("/\u200eleave", "∕leave"),
        ("/🏆leave", "∕leave"),
        ("@sara #مون $USD", "＠sara ＃مون ＄USD"),
        ("t.me/sara", "t․me∕sara"),
        ("tg://user", "tg:∕∕user"),
    ],
)
def test_a_name_becomes_one_short_harmless_line(name, shown):
    assert tidy(name) == shown


def test_names_that_look_alike_are_numbered():
    shown = distinct(ENGLISH, ["Sara", "\u3164", "SARA\u200e", ""])
    assert shown == ["Sara (1)", "Player (1)", "SARA (2)", "Player (2)"]


def test_text_that_is_not_ours_is_escaped():
    assert ENGLISH("status-turn", name="<b>&") == "&lt;b&gt;&amp; to play"


def test_a_persian_line_keeps_cards_and_commands_left_to_right():
    assert PERSIAN.page("با 10♥ Q♠ و /table") == (
        f"{RLM}با {LRM}10♥️ Q♠️{LRM}\u200b{RLM} و {LRM}/table{LRM}"
    )


def test_an_english_line_is_not_turned_around_by_a_persian_name():
    line = ENGLISH("trick-played", name=ENGLISH.foreign("ندا"), card="5♣️")
    assert ENGLISH.page(line) == f"{LRM}ندا{LRM}: <b>5♣️</b>"
