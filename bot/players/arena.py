"""Duplicate deals between computer players: python -m bot.players.arena --help."""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import combinations
from math import nan, sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist, fmean, stdev

from tqdm import tqdm

from bot.players import Level, computer
from bot.players.batch import Batch
from bot.players.earlier import earlier_computer
from bot.players.levels import Player, play_round
from bot.players.network import use_one_core
from bot.players.options import habitual
from bot.rules import SEATS, Card, Cards, Round, Scoring, Standings, View, shuffled_hands


class DuckAndDump:
    """This player passes its highest cards, and then only ducks and dumps."""

    def choose_pass(self, view: View, standings: Standings | None = None) -> Cards:
        return habitual(Batch.seen_from(view))

    def choose_card(self, view: View, standings: Standings | None = None) -> Card:
        [card] = habitual(Batch.seen_from(view))
        return card


YARDSTICK = "duck"
_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Outcome:
    """This is the result of one deal, averaged over the challengers' seatings."""

    points: float  # of one challenger
    opponent_points: float  # of one opponent
    moons: float  # of all challengers
    opponent_moons: float  # of all opponents


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float  # half of the 95% interval

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ± {self.margin:{spec}}"


@dataclass(frozen=True)
class Match:
    """Challengers of one kind play against opponents of another in the other seats."""

    challenger: str
    opponent: str
    scoring: Scoring
    seed: int = 0
    seconds: float = 0.04
    playouts: int | None = None
    challengers: int = 1
    earlier: Path | None = None  # the checkout whose code the opponents run

    @property
    def sides(self) -> str:
        opponent = f"earlier {self.opponent}" if self.earlier else self.opponent
        if self.challengers == 1:
            return f"{self.challenger} against three {opponent}"
        return f"two {self.challenger} against two {opponent}"

    def play_deal(self, index: int) -> Outcome:
        """Play the same cards again and again, with the challengers in every seating."""
        rng = Random(f"{self.seed}/{index}")
        deal = Round.deal(shuffled_hands(rng), number=index + 1, scoring=self.scoring)
        rows = []
        for ours in combinations(SEATS, self.challengers):
            theirs = [seat for seat in SEATS if seat not in ours]
            players = [self.player(seat in ours, rng.getrandbits(32)) for seat in SEATS]
            end = play_round(deal, players).public
            assert end.scores is not None
            points = [fmean(end.scores[seat] for seat in side) for side in (ours, theirs)]
            rows.append((*points, end.shooter in ours, end.shooter in theirs))
        return Outcome(*map(fmean, zip(*rows, strict=True)))

    def player(self, is_challenger: bool, seed: int) -> Player:
        name = self.challenger if is_challenger else self.opponent
        if name == YARDSTICK:
            return DuckAndDump()
        if self.earlier and not is_challenger:
            return earlier_computer(self.earlier, name, seed, self.seconds, self.playouts)
        return computer(name, seed, self.seconds, self.playouts)


def mean(samples: Sequence[float]) -> Estimate:
    return Estimate(fmean(samples), _Z_95 * stdev(samples) / sqrt(len(samples)))


def ratio(tops: Sequence[float], bottoms: Sequence[float]) -> Estimate:
    """Return the ratio of two paired means, with its interval by the delta method."""
    if not (bottom_mean := fmean(bottoms)):
        return Estimate(nan, nan)
    value = fmean(tops) / bottom_mean
    residuals = [top - value * bottom for top, bottom in zip(tops, bottoms, strict=True)]
    return Estimate(value, mean(residuals).margin / bottom_mean)


def report(match: Match, outcomes: Sequence[Outcome]) -> str:
    """Word the results. Each deal is one sample, since its seatings are not independent."""
    ours = [outcome.points for outcome in outcomes]
    theirs = [outcome.opponent_points for outcome in outcomes]
    moons = fmean(outcome.moons for outcome in outcomes)
    their_moons = fmean(outcome.opponent_moons for outcome in outcomes)
    seatings = "four seats" if match.challengers == 1 else "six seatings"
    return (
        f"{match.scoring}: {match.sides}, {len(outcomes)} deals in each of {seatings}\n"
        f"  points a round  {mean(ours):.2f} against {mean(theirs):.2f}\n"
        f"  ratio           {ratio(ours, theirs):.3f}\n"
        f"  moons           {moons:.1%} of rounds, and {their_moons:.1%} by the opponents"
    )


def main(argv: Sequence[str] | None = None) -> None:
    args = _parse(argv)
    with ProcessPoolExecutor(args.jobs, initializer=use_one_core) as pool:
        for scoring in [Scoring(args.scoring)] if args.scoring else Scoring:
            settings = (args.seed, args.seconds, args.playouts, args.challengers, args.earlier)
            match = Match(args.challenger, args.opponent, scoring, *settings)
            deals = pool.map(match.play_deal, range(args.deals))
            outcomes = list(tqdm(deals, desc=scoring, total=args.deals, unit="deal", leave=False))
            print(report(match, outcomes), flush=True)


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    names = [*map(str, Level), YARDSTICK]
    parser = argparse.ArgumentParser(
        prog="python -m bot.players.arena",
        description="Play one kind of computer against another, on duplicate deals.",
    )
    add = parser.add_argument
    add("challenger", nargs="?", choices=names, default="hard", help="default: %(default)s")
    add("opponent", nargs="?", choices=names, default="normal", help="default: %(default)s")
    add("--challengers", type=int, choices=(1, 2), default=1, help="at a table (default: one)")
    add("--earlier", type=Path, metavar="FOLDER", help="a checkout to take the opponents from")
    add("--deals", type=int, default=200, help="each in every seating (default: %(default)s)")
    add("--scoring", choices=[*map(str, Scoring)], help="default: both")
    add("--seed", type=int, default=0, help="picks the deals (default: %(default)s)")
    add("--seconds", type=float, default=0.04, help="thinking a move (default: %(default)s)")
    add("--playouts", type=int, help="play-outs a move, in place of the clock")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: one a core)")
    args = parser.parse_args(argv)
    if args.deals < 2:
        parser.error("an interval needs at least two deals")
    if args.jobs < 1:
        parser.error("--jobs must be at least 1")
    if args.earlier and not (args.earlier / "bot" / "players").is_dir():
        parser.error(f"{args.earlier} is no checkout of Bidel")
    if args.earlier and args.opponent == YARDSTICK:
        parser.error("--earlier takes one of the levels as the opponent")
    return args


if __name__ == "__main__":
    main()
