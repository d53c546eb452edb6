"""Each kind of reason is held against fresh guesses, and each fact against the table."""

from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import numpy as np
import pytest

from bot.players.coach.causes import Fact, cause_of
from bot.players.coach.hint import hint
from bot.players.coach.outcomes import Event, play_out
from bot.players.coach.why import Close, MoonTry, why_better
from bot.players.hard import Hard
from bot.players.network import trained
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.rules import DECK, HEARTS, Card, Scoring, Standings, Suit, of_suit
from tests.players.fresh import contradiction
from tests.players.rounds import dealt, player, turns
from tests.players.test_review import NO_MOON_LEFT, ON_THE_WAY_TO_A_MOON, UNDER_THE_QUEEN, seen
from tests.positions import cards, position

QUEEN, WORLDS = Card.QUEEN_OF_SPADES, 100
STRONG = replace(dealt(0).view(0), hand=cards("6H 8H JH AH KC AC QC AS KS QS JS AD KD"))
LOW_CARDS = "9C JC 4H 7H 10H 2S 6S 9S"


def local(hand, after):
    round_ = position(hand, after, Scoring.LOCAL)
    return round_.view(round_.turn)


def near_the_end(view):
    """Whoever is winning the trick would reach the target with the queen, and someone else win."""
    totals = {view.trick.winner: 87, view.seat: 46}
    return Standings(100, tuple(totals.get(seat, 40) for seat in range(4)))


REASONS = {
    Event.QUEEN: (
        replace(STRONG, hand=cards("QS 3S 2C 5C 9C KC 4D 7D JD 3H 5H 8H 9H")),
        "QS KC JD",
        "3S KC JD",
    ),
    Event.ACE: (local(f"KD 6D {LOW_CARDS}", NO_MOON_LEFT + "10D AH 3D"), "6D", "KD"),
    Event.HEARTS: (
        seen("KD 6D JC 4H 7H 10H 2S 6S 9S", NO_MOON_LEFT + "10S QS 3S 4S  10D 8H 9H"),
        "6D",
        "KD",
    ),
    Event.RIVAL_MOON: (
        seen("JH 6H 2D 3D 4D 5D 2S 3S 4S", ON_THE_WAY_TO_A_MOON + "10H 7H 8H"),
        "JH",
        "6H",
    ),
    Event.LOST_GAME: (UNDER_THE_QUEEN, "KD", "6D"),
    Event.LEAD: (seen("7D 5D 2D 3D 4H 5H 6H 2S 3S 4S", NO_MOON_LEFT + "6D 4D 9C"), "5D", "7D"),
    MoonTry: (STRONG, "6H 8H JH", "QS AS AH"),
    Close: (seen(f"9D 7D {LOW_CARDS}", NO_MOON_LEFT + "AD 2D 3D"), "9D", "7D"),
}


def measured(view, better, worse, standings=None):
    forecaster = Forecaster.of(view, standings, trained(), np.random.default_rng(1))
    outcomes = play_out(view, forecaster, [better, worse], Budget(playouts=2 * WORLDS))
    return why_better(view, *outcomes, may_shoot=True)


@pytest.mark.parametrize("kind", REASONS)
def test_each_kind_of_reason_holds_in_fresh_guesses(kind):
    view, better, worse = REASONS[kind]
    standings = near_the_end(view) if kind is Event.LOST_GAME else None
    why = measured(view, cards(better), cards(worse), standings)
    assert getattr(why, "event", type(why)) is kind
    assert contradiction(view, standings, cards(better), why, WORLDS) is None


def test_the_second_opinion_can_disagree():
    better, worse = cards("6D"), cards("KD")
    why = measured(UNDER_THE_QUEEN, better, worse)
    assert contradiction(UNDER_THE_QUEEN, None, worse, why._replace(other=better), 20)
    assert contradiction(UNDER_THE_QUEEN, None, better, why._replace(worse=0.5), 20)
    assert contradiction(UNDER_THE_QUEEN, None, better, Close(worse), 20)
    assert contradiction(UNDER_THE_QUEEN, None, better, MoonTry(0.5, 10, None), 20)


def test_no_reason_is_given_for_the_worse_choice():
    """Taking the queen now does spare some hearts later, but that is no reason to."""
    assert measured(UNDER_THE_QUEEN, cards("KD"), cards("6D")) == Close(cards("6D"))


@pytest.mark.parametrize("may_shoot", [True, False])
def test_a_hint_advises_a_try_for_the_moon_that_is_clearly_best_and_says_so(may_shoot):
    advice = hint(player("hard", playouts=200), STRONG, None, may_shoot=may_shoot)
    assert isinstance(advice.why, MoonTry)
    assert advice.why.cost > 13


@pytest.mark.parametrize("may_shoot", [True, False])
@pytest.mark.parametrize(
    ("hearts", "tricks"),
    [
        ("QH 9H 10H AH 3H", "2C AC 10C 8C  8S 4S 10S 6S  10D 3D 4D 7D"),
        ("AH 8H 10H KH 2H", "2C KC JC 6C  2S 8S 10S 3S  AD 5D 7D 9D"),
    ],
)
def test_caution_about_the_moon_never_has_a_player_take_the_queen(hearts, tricks, may_shoot):
    view = seen(f"7S 9S JS QS KS {hearts}", f"{tricks}  5S 6H 7H")
    assert QUEEN not in hint(Hard.seeded(1, 0, 200), view, None, may_shoot=may_shoot).cards


def test_a_hint_does_not_follow_hard_in_a_long_shot_at_the_moon():
    view = dealt(148).view(0)  # six hearts without the ace, which make a moon once in five
    assert player("hard").choose_pass(view).isdisjoint(HEARTS)
    advice = hint(player("hard", playouts=200), view, None)
    assert advice.cards & HEARTS
    assert not isinstance(advice.why, MoonTry)


def is_true(cause, view, better, worse):
    """Tell whether what the fact's line says is so."""
    fact, named, number = cause
    down = view.trick.cards if view.trick else ()
    card, left, unseen = max(better), view.hand - better, DECK - view.played - view.hand
    suit = max(named).suit if named else None
    takers = {seat for seat, pile in enumerate(view.taken) if pile}
    spades = of_suit(view.hand, Suit.SPADES)

    def loses(played):
        best = max(of_suit(down, down[0].suit)) if down else played
        return played.suit is not best.suit or played < best

    def has_none(seat):
        plays = [(trick.suit_led, dict(trick.plays)[seat % 4]) for trick in view.tricks]
        return any(led is suit and played.suit is not suit for led, played in plays)

    def may_stand(played):
        rivals = of_suit(unseen, played.suit)
        return len(down) == 3 or not rivals or min(rivals) < played

    def is_high(held):
        rivals = of_suit(unseen, held.suit)
        return 2 * sum(other < held for other in rivals) > len(rivals)

    return {
        Fact.THROWS_IT_AWAY: lambda: loses(card) and view.scoring.value_of(card),
        Fact.DUCKS_POINTS: lambda: loses(card) and named <= set(down),
        Fact.TAKES_ITSELF: lambda: (
            named == worse and not loses(max(worse)) and may_stand(max(worse))
        ),
        Fact.QUEEN_MAY_FALL: lambda: QUEEN in unseen and len(down) < 3 and max(named) > QUEEN,
        Fact.VOID_BEHIND: lambda: any(has_none(view.seat + n) for n in range(1, 4 - len(down))),
        Fact.DUCKS: lambda: loses(card),
        Fact.DRAWS_QUEEN: lambda: not down and QUEEN in unseen and card in spades and card < QUEEN,
        Fact.EASILY_BEATEN: lambda: 0 < number == sum(c > card for c in of_suit(unseen, suit)),
        Fact.QUEEN_IS_ALONE: lambda: QUEEN in better and spades == {QUEEN},
        Fact.QUEEN_IS_BARE: lambda: QUEEN in better and number == len(spades) - 1,
        Fact.QUEEN_IS_GUARDED: lambda: QUEEN in left and number == len(spades & left) - 1,
        Fact.SHEDS_HIGH_SPADE: lambda: named <= better and QUEEN not in view.played | left,
        Fact.KEEPS_LOW_SPADES: lambda: named <= spades & left and max(named) < QUEEN,
        Fact.SHEDS_COSTLY: lambda: named <= better - worse,
        Fact.EMPTIES_SUIT: lambda: of_suit(better, suit) and not of_suit(left, suit),
        Fact.SHEDS_HIGH: lambda: named <= better and is_high(max(named)),
        Fact.KEEPS_LOW: lambda: named <= left & worse and max(named) < max(of_suit(unseen, suit)),
        Fact.SHORTENS_SUIT: lambda: 0 < number == len(of_suit(left, suit)),
        Fact.RIVAL_HAS_ALL: lambda: len(takers) == 1 and view.seat not in takers,
        Fact.KEEPS_HIGH_HEART: lambda: named <= left & HEARTS,
        Fact.NOBODY_HAS_POINTS: lambda: not takers,
        Fact.HAS_ALL: lambda: takers == {view.seat},
        Fact.HOLDS_PICTURES: lambda: number == sum(each.face in "JQKA" for each in left),
        Fact.GAME_MAY_END: lambda: True,  # the game's chances are all 0 in any other round
    }[fact]()


def pairs_of_choices():
    rng = Random(1)
    for view in turns(60)[::6]:
        for pair in list(permutations(sorted(view.legal_cards), 2))[::3]:
            yield view, *(frozenset({card}) for card in pair)
    for hand in ("QS 2C 3C 4C 5C", "QS 2S 3S 4S 5C"):
        view = replace(STRONG, hand=cards(f"{hand} 2D 3D 4D 5D 2H 3H 4H 5H"))
        for pair in permutations([cards("QS 2D 3D"), cards("5C 2D 3D")]):
            yield view, *pair
    for view in (dealt(seed * 4).view(0) for seed in range(100)):
        passes = list(combinations(sorted(view.hand), 3))
        yield view, *map(frozenset, rng.sample(passes, 2))


def test_each_fact_comes_up_and_is_true():
    found = set()
    for view, better, worse in pairs_of_choices():
        for event in Event:
            if event is Event.QUEEN and QUEEN in view.played - set(
                view.trick.cards if view.trick else ()
            ):
                continue  # two choices cannot differ in it
            if cause := cause_of(view, event, better, worse, is_about_this_trick=True):
                assert is_true(cause, view, better, worse), (cause, view, better, worse)
                found.add(cause.fact)
    assert found == set(Fact)
