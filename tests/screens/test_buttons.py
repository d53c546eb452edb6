import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.screens.buttons import decode, encode
from bot.rules import Card, Scoring
from bot.table import Level, Pace, Preference, Vote
from bot.table.endgame import Cost
from bot.view import intents
from bot.view.intents import Offer, Opening

TABLE = 2**40 - 1
LONGEST_OPTIONS = {"scoring": Scoring.CLASSIC, "target": 200, "level": Level.NORMAL, "hints": True}


@pytest.mark.parametrize(
    ("intent", "data"),
    [
        (Offer.JOIN.at(7), "offer:7:join:0"),
        (Offer.TAKE_OVER.at(7), "offer:7:take-over:0"),
        (Offer.WAIT.at(7), "offer:7:wait:0"),
        (Offer.REMATCH.at(7), "offer:7:rematch:0"),
        (intents.OpenBeside(Opening.FRIENDS), "beside:::::group"),
        (intents.OpenBeside(Opening.SLOW, **LONGEST_OPTIONS), "beside:classic:200:normal:1:slow"),
        (intents.ShowRound(7, 2), "look:7:2"),
        (intents.ShowGame(7, 5, 9), "game:7:5:9"),
    ],
)
def test_the_buttons_that_join_rematch_and_look_back_keep_their_data(intent, data):
    assert (encode(intent), decode(data)) == (data, intent)


@pytest.mark.parametrize(
    "intent",
    [
        intents.Select(TABLE, 999, Card.TEN_OF_HEARTS, on=False),
        intents.PlayCard(TABLE, 999, 13, Card.QUEEN_OF_SPADES),
        intents.ConfirmEnd(TABLE, 999, Cost.FORFEIT, Vote.LAST_ROUND),
        intents.SetPreference(Preference.RING_EVERY_TURN, on=True),
        intents.SetUp(pace=Pace.RELAXED),
        intents.Choose(TABLE, target=50),
        intents.Replace(TABLE, 999, Cost.FORFEIT, Opening.PRACTICE, **LONGEST_OPTIONS),
    ],
)
def test_an_intent_fits_a_button_and_comes_back_whole(intent):
    assert len(encode(intent).encode()) <= 64
    assert decode(encode(intent)) == intent


@pytest.mark.parametrize(
    "data",
    [
        None,
        "",
        "offer",
        "offer:",
        "offer:1:join:2:3",
        "offer:1:steal",
        "offer:-1:join",
        f"offer:{2**63}:join",
        "play:7:1:14:QS",
        "play:7:1:1:1X",
        "choose:7::75::",
        "cut:7:1:1:4",
    ],
)
def test_forged_data_means_nothing(data):
    assert decode(data) is None


@given(st.sampled_from(list(intents.BY_TAG)), st.lists(st.text("0125QS-", max_size=3), max_size=6))
def test_whatever_is_understood_is_an_intent_of_its_tag(tag, fields):
    intent = decode(":".join([tag, *fields]))
    assert intent is None or intent.tag == tag
