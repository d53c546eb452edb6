"""Whether the coach gives reasons, and whether fresh guesses bear them out."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean, median

from bot.config import Settings
from bot.players import computer
from bot.players.coach.hint import hint
from bot.players.coach.review import review
from bot.players.coach.why import Close, Difference, MoonTry
from bot.players.hard import Hard
from bot.players.network import use_one_core
from bot.rules import Standings
from tests.benchmarks.coach import played
from tests.players.fresh import contradiction

HINTS, REVIEWS = 500, 100
FIRST_SEED = 900_000
SECONDS = Settings.model_fields["think_seconds"].default
NEAR_THE_END = Standings(100, (70, 85, 60, 78))


def standings_of(index):
    return NEAR_THE_END if index % 7 == 0 else Standings()


def a_hint(index):
    """Ask at one move of a round that `normal` plays. Three hints in twenty are for a pass."""
    moves = [view for view, _ in played(FIRST_SEED + index, computer("normal"))]
    cards = [view for view in moves if not (view.is_passing or view.is_settled)]
    view = moves[0] if index % 5 == 0 else Random(index).choice(cards or moves)
    started = time.perf_counter()
    advice = hint(Hard.seeded(index, SECONDS), view, standings_of(index))
    return view, advice, time.perf_counter() - started


def check_a_hint(index):
    view, advice, seconds = a_hint(index)
    fault = advice.why and contradiction(view, standings_of(index), *advice, seed=index)
    return view, advice, fault, seconds


def check_a_review(index):
    player = computer(("easy", "normal")[index // 8 % 2], index)
    standings = standings_of(index)
    mistakes, good_move = review(played(FIRST_SEED - 1 - index, player), standings, seed=0)
    return [
        (each, contradiction(each.view, standings, each.better, each.why, seed=index))
        for each in filter(None, (*mistakes, good_move))
    ]


def kind_of(why):
    match why:
        case Difference():
            return why.event
        case Close():
            return "cards of the same worth" if why.is_exact else "close"
    return "a try for the moon" if why else "no reason"


def shares(what, whys, faults):
    kinds = Counter(map(kind_of, whys))
    measured = [why for why in whys if isinstance(why, Difference | MoonTry)]
    return {
        what: len(whys),
        f"{what}: a measured reason": len(measured) / len(whys),
        **{f"  {kind}": count / len(whys) for kind, count in kinds.most_common()},
        f"{what}: reasons that name a fact": fmean(why.cause is not None for why in measured),
        f"{what}: contradicted": fmean(map(bool, faults)),
    }


async def hints():
    """The reasons of 500 hints, at the default thinking time."""
    with ProcessPoolExecutor(initializer=use_one_core) as pool:
        views, advice, faults, seconds = zip(*pool.map(check_a_hint, range(HINTS)), strict=True)
    passes = [each.why for view, each in zip(views, advice, strict=True) if view.is_passing]
    return shares("hints", [each.why for each in advice], faults) | {
        "passes that try for the moon": fmean(isinstance(why, MoonTry) for why in passes),
        "a hint, median (s)": median(seconds),
        "the slowest (s)": max(seconds),
    }


async def remarks():
    """The reasons in 100 reviews, of `easy` and of `normal`."""
    with ProcessPoolExecutor(initializer=use_one_core) as pool:
        checked = [each for found in pool.map(check_a_review, range(REVIEWS)) for each in found]
    return shares("remarks", [each.why for each, _ in checked], [fault for _, fault in checked])
