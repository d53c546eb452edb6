"""What a choice leads to, in each of many guesses that are played to the last trick."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from bot.players.masks import Floats, count, mask
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.rules import HEARTS, PENALTY_CARDS, Card, Cards, Scoring, View

FAIR_CHANCE = 0.4  # of the moon, before the coach advises a try for it
_TRYING = 0.1  # a choice tries for the moon if it makes one this much likelier than another does


class Event(StrEnum):
    """Two choices can differ in how often each of these befalls the player."""

    QUEEN = "queen"
    ACE = "ace"  # of hearts, where it costs more than the others
    HEARTS = "hearts"  # this is a number of them, and not a chance
    RIVAL_MOON = "rival-moon"
    OWN_MOON = "own-moon"
    LOST_GAME = "lost-game"
    LEAD = "lead"  # they take this trick, and so must lead the next

    def cards(self, scoring: Scoring) -> Cards:
        """Return the cards that the event is about taking, if it is about any."""
        ace = frozenset({Card.ACE_OF_HEARTS} if scoring.value_of(Card.ACE_OF_HEARTS) > 1 else ())
        queen = frozenset({Card.QUEEN_OF_SPADES})
        taken = {Event.QUEEN: queen, Event.ACE: ace, Event.HEARTS: HEARTS - ace}
        return taken.get(self, frozenset())


class Outcome(NamedTuple):
    """Each array has a value for each guess. The outcomes of one search share their guesses."""

    cards: Cards
    points: Floats  # the player's score for the round
    worth: Floats  # see `Stakes`
    events: dict[Event, Floats]

    @property
    def moon_chance(self) -> float:
        return float(self.events[Event.OWN_MOON].mean())


def play_out(
    view: View, forecaster: Forecaster, choices: Sequence[Cards], budget: Budget
) -> list[Outcome]:
    """Return an outcome for each choice, or none if the budget allows no guess."""
    if (ends := forecaster.play_out([mask(cards) for cards in choices], budget)) is None:
        return []
    moons = ends.taken == mask(PENALTY_CARDS)
    own_moon = moons[..., view.seat]
    wins = forecaster.stakes.chances(ends.scores)
    events = {
        **{
            event: count(ends.taken[..., view.seat] & mask(event.cards(view.scoring)))
            for event in (Event.QUEEN, Event.ACE, Event.HEARTS)
        },
        Event.RIVAL_MOON: moons.any(axis=-1) & ~own_moon,
        Event.OWN_MOON: own_moon,
        Event.LOST_GAME: 1 - wins,
        Event.LEAD: ends.takes_trick & (not view.is_passing),
    }
    worth = forecaster.stakes.worth(ends.scores, wins)
    return [
        Outcome(
            cards,
            ends.scores[index, :, view.seat],
            worth[index],
            {event: np.asarray(values[index], np.float32) for event, values in events.items()},
        )
        for index, cards in enumerate(choices)
    ]


def is_advisable(moon_chance: float, least_chance: float, *, may_shoot: bool) -> bool:
    """Allow any choice but a try for the moon that is forbidden, or that has no fair chance."""
    return moon_chance - least_chance < _TRYING or (may_shoot and moon_chance >= FAIR_CHANCE)
