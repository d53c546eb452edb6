import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.incoming.routes import TAPS
from bot.chat.screens import actions
from bot.rules import Card, Scoring
from bot.table import Level, Pace, Preference, Vote
from bot.view.offers import Offer

TABLE = 2**40 - 1


@pytest.mark.parametrize(
    ("action", "data"),
    [
        (actions.TakeOffer(7, Offer.COAST, 2), "offer:7:coast:2"),
        (actions.Select(7, 2, Card.TEN_OF_HEARTS, on=False), "select:7:2:10H:0"),
        (actions.PlayCard(7, 2, 13, Card.QUEEN_OF_SPADES), "play:7:2:13:QS"),
        (actions.ConfirmEnd(7, Vote.END), "end:7:end"),
        (actions.SetPreference(Preference.RING_EVERY_TURN, on=True), "habit:ring:1"),
        (actions.SetUp(pace=Pace.RELAXED), "setup:::::slow:"),
        (actions.Choose(table=7, target=50), "choose::50:::7"),
        (
            actions.Replace(
                Scoring.CLASSIC, 200, Level.NORMAL, table=TABLE, opening=actions.Opening.PRACTICE
            ),
            f"replace:classic:200:normal::{TABLE}:practice",
        ),
    ],
)
def test_buttons_already_in_chats_keep_their_meaning(action, data):
    assert actions.decode(data) == actions.decode(action.encode()) == action
    assert action.encode().startswith(data)


@pytest.mark.parametrize(
    ("data", "offer", "round_"),
    [
        ("join:7", Offer.JOIN, 0),
        ("start:7", Offer.START, 0),
        ("back:7", Offer.COME_BACK, 0),
        ("resume:7", Offer.RESUME, 0),
        ("few:7", Offer.SHORT_HANDED, 0),
        ("coast:7:3", Offer.COAST, 3),
        ("again:7", Offer.REMATCH, 0),
    ],
)
def test_the_buttons_of_earlier_releases_take_the_same_offers(data, offer, round_):
    assert actions.decode(data) == actions.TakeOffer(7, offer, round_)


@pytest.mark.parametrize(
    "data",
    [
        None,
        "",
        "join",
        "join:",
        "join:1:2:3",
        "offer:1:steal",
        "join:-1",
        f"join:{2**63}",
        "play:7:1:14:QS",
        "play:7:1:1:1X",
        "choose::75:::7",
        "cut:7:1:1:4",
    ],
)
def test_forged_data_means_nothing(data):
    assert actions.decode(data) is None


@given(
    st.sampled_from([kind.tag for kind in TAPS]),
    st.lists(st.text("0125QS-", max_size=3), max_size=6),
)
def test_whatever_is_understood_has_a_handler(tag, fields):
    action = actions.decode(":".join([tag, *fields]))
    assert action is None or type(action) in TAPS
