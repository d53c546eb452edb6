import gc

from bot.rules import Card
from bot.table import Language
from bot.words import words_in
from bot.words.scene import Scene
from tests.table.test_table import dealt


def cards_within(value):
    if isinstance(value, Card):
        return {value}
    parts = () if isinstance(value, type | str) or callable(value) else gc.get_referents(value)
    return set().union(*map(cards_within, parts))


def test_a_scene_holds_no_card_of_any_hand():
    table = dealt()
    table = table.with_seat(0, selected=frozenset(sorted(table.game.round.hand(0))[:2]))
    assert len(cards_within(table)) == 52
    assert cards_within(Scene(table, words_in(Language.ENGLISH), reader=1)) == set()
