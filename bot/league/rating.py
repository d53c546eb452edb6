"""How strong a player has shown themselves to be."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

_MODEL = BradleyTerryFull()  # Plackett-Luce gives a shared first place less than third
_NEWCOMER, _POINTS_PER_UNIT = 1000, 40


@dataclass(frozen=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        """A cautious estimate, so that one lucky game does not top a long record."""
        return round(_NEWCOMER + _POINTS_PER_UNIT * _MODEL.rating(self.mu, self.sigma).ordinal())


def rated(before: Sequence[Rating | None], places: Sequence[int]) -> list[Rating | None]:
    """The ratings of a game's people after it. None is someone who has no rating yet.

    Computers are left out, so only finishing ahead of a person counts.
    """
    if len(before) < 2:
        return list(before)
    known = (rating or Rating() for rating in before)
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in known]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [Rating(player.mu, player.sigma) for [player] in after]
