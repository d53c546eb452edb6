"""Duplicate deals between computer players: python -m bot.players.arena --help."""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import nan, sqrt
from random import Random
from statistics import NormalDist, fmean, stdev

from tqdm import tqdm

from bot.players import Level, computer
from bot.players.player import Player
from bot.players.yardstick import DuckAndDump
from bot.rules import SEATS, Round, Scoring, shuffled_hands

YARDSTICK = "duck"
_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Outcome:
    """One deal, averaged over the challenger's four seats."""

    points: float
    opponent_points: float  # of one opponent
    moons: float
    opponent_moons: float  # of all three


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float  # half of the 95% interval

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ± {self.margin:{spec}}"


@dataclass(frozen=True)
class Match:
    """One challenger against three opponents of a kind."""

    challenger: str
    opponent: str
    scoring: Scoring
    seed: int = 0
    seconds: float = 0.04
    playouts: int | None = None

    def play_deal(self, index: int) -> Outcome:
        """The same cards four times, with the challenger in each seat."""
        rng = Random(f"{self.seed}/{index}")
        deal = Round.deal(shuffled_hands(rng), number=index + 1, scoring=self.scoring)
        rows = []
        for seat in SEATS:
            names = [self.challenger if other == seat else self.opponent for other in SEATS]
            end = play_round(deal, [self._player(name, rng) for name in names]).public
            assert end.scores is not None
            others = fmean(end.scores[other] for other in SEATS if other != seat)
            shot = end.shooter == seat
            rows.append((end.scores[seat], others, shot, end.shooter is not None and not shot))
        return Outcome(*map(fmean, zip(*rows, strict=True)))

    def _player(self, name: str, rng: Random) -> Player:
        seed = rng.getrandbits(32)
        if name == YARDSTICK:
            return DuckAndDump()
        return computer(name, seed, self.seconds, self.playouts)


def play_round(round_: Round, players: Sequence[Player]) -> Round:
    """The round, played to its end."""
    for passer in sorted(round_.public.choosing):
        round_ = round_.pass_cards(passer, players[passer].choose_pass(round_.view(passer)))
    while (seat := round_.turn) is not None:
        round_ = round_.play(seat, players[seat].choose_card(round_.view(seat)))
    return round_


def mean(samples: Sequence[float]) -> Estimate:
    return Estimate(fmean(samples), _Z_95 * stdev(samples) / sqrt(len(samples)))


def ratio(tops: Sequence[float], bottoms: Sequence[float]) -> Estimate:
    """The ratio of two paired means, with its interval by the delta method."""
    if not (bottom_mean := fmean(bottoms)):
        return Estimate(nan, nan)
    value = fmean(tops) / bottom_mean
    residuals = [top - value * bottom for top, bottom in zip(tops, bottoms, strict=True)]
    return Estimate(value, mean(residuals).margin / bottom_mean)


def report(match: Match, outcomes: Sequence[Outcome]) -> str:
    """The deal is the sample, since its four rounds are not independent."""
    ours = [outcome.points for outcome in outcomes]
    theirs = [outcome.opponent_points for outcome in outcomes]
    moons = fmean(outcome.moons for outcome in outcomes)
    their_moons = fmean(outcome.opponent_moons for outcome in outcomes)
    return (
        f"{match.scoring}: {match.challenger} against three {match.opponent}, "
        f"{len(outcomes)} deals in each of four seats\n"
        f"  points a round  {mean(ours):.2f} against {mean(theirs):.2f}\n"
        f"  ratio           {ratio(ours, theirs):.3f}\n"
        f"  moons           {moons:.1%} of rounds, and {their_moons:.1%} by the opponents"
    )


def main(argv: Sequence[str] | None = None) -> None:
    args = _parse(argv)
    with ProcessPoolExecutor(args.jobs) as pool:
        for scoring in [Scoring(args.scoring)] if args.scoring else Scoring:
            match = Match(
                args.challenger, args.opponent, scoring, args.seed, args.seconds, args.playouts
            )
            deals = pool.map(match.play_deal, range(args.deals))
            outcomes = list(tqdm(deals, desc=scoring, total=args.deals, unit="deal", leave=False))
            print(report(match, outcomes), flush=True)


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    names = [*map(str, Level), YARDSTICK]
    parser = argparse.ArgumentParser(
        prog="python -m bot.players.arena",
        description="Play one challenger against three opponents, on duplicate deals.",
    )
    add = parser.add_argument
    add("challenger", nargs="?", choices=names, default="hard", help="default: %(default)s")
    add("opponent", nargs="?", choices=names, default="normal", help="default: %(default)s")
    add("--deals", type=int, default=200, help="each is played four times (default: %(default)s)")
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
    return args


if __name__ == "__main__":
    main()
