"""What `hard`'s search gains, and the settings at which it gains most."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, product
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bot.players import computer
from bot.players.arena import mean
from bot.players.hard import weight_of_liking
from bot.players.levels import play_round
from bot.players.network import use_one_core
from bot.players.options import liked
from bot.players.search.budget import Budget
from bot.players.search.forecast import TO_THE_END, Forecaster
from bot.rules import SEATS, Round, Standings, shuffled_hands
from tests.players.rounds import states

POSITIONS, FIRST_SEED = 1200, 800_000
OPTIONS, WORLDS, JUDGING_WORLDS = 4, (24, 96), 160
TRICKS_AHEAD = (0, 1, 2, 3)
WEIGHTS_OF_LIKING = (0, 0.001, 0.002, 0.004, 0.008, 0.016, 0.032)

GAMES, TARGET, PLAYOUTS = 1200, 100, 384


class Trial(NamedTuple):
    """One position's options, the network's favourite first."""

    likings: np.ndarray  # times the table's total, as `hard` counts them
    worths: dict  # by tricks ahead, then option and world
    seconds: dict  # by tricks ahead, for one world
    gains: np.ndarray  # over the favourite, in other worlds that are played to the end

    def gain(self, tricks, worlds, weight):
        """The mean over as many searches as its worlds are enough for."""
        searches = self.worths[tricks].reshape(len(self.gains), -1, worlds).mean(axis=2)
        return self.gains[(searches + weight * self.likings[:, None]).argmax(axis=0)].mean()


def try_a_position(seed):
    """Any turn of a round of `normal` in which the card matters."""
    views = [round_.view(round_.turn) for round_ in states(seed, "normal")]
    Random(seed).shuffle(views)
    for view in views:
        forecaster = Forecaster.of(view, None, seed)
        if len(liking := liked(view, forecaster.known)) > 1:
            break
    options = list(liking)[:OPTIONS]

    def worths_after(tricks, worlds):
        return forecaster.try_out(options, tricks, Budget(playouts=worlds * len(options))).worth

    worths, seconds = {}, {}
    for tricks in TRICKS_AHEAD:
        started = time.process_time()
        worths[tricks] = worths_after(tricks, max(WORLDS))
        seconds[tricks] = (time.process_time() - started) / max(WORLDS)
    judged = worths_after(TO_THE_END, JUDGING_WORLDS).mean(axis=1)
    likings = np.array([liking[option] for option in options]) * view.scoring.total
    return Trial(likings, worths, seconds, judged - judged[0])


def mean_gain(trials, tricks, worlds, weight):
    return mean([trial.gain(tricks, worlds, weight).item() for trial in trials])


async def settings():
    """Points a choice that the search gains over the network alone, by its depth and worlds."""
    with ProcessPoolExecutor(initializer=use_one_core) as pool:
        trials = list(pool.map(try_a_position, range(FIRST_SEED, FIRST_SEED + POSITIONS)))
    figures = {}
    for tricks, worlds in product(TRICKS_AHEAD, WORLDS):
        gain_at = partial(mean_gain, trials, tricks, worlds)
        best = max(WEIGHTS_OF_LIKING, key=lambda weight: gain_at(weight).value)
        in_use, name = gain_at(weight_of_liking(worlds)), f"{tricks} ahead, {worlds} worlds"
        figures |= {
            f"{name}: ms": 1000 * worlds * fmean(trial.seconds[tricks] for trial in trials),
            f"{name}: gain": in_use.value,
            f"{name}: ±": in_use.margin,
            f"{name}: the best weight": best,
            f"{name}: its gain": gain_at(best).value,
        }
    return figures


def share_of_the_win(seed, is_told):
    """Of seat 0, against three of `normal`, from totals at which the first round may end it."""
    rng = Random(seed)
    totals = [rng.randrange(TARGET - 20, TARGET), *(rng.randrange(60, TARGET) for _ in SEATS[1:])]
    standings = Standings(TARGET, tuple(rng.sample(totals, len(SEATS))))
    players = [computer("hard", seed, playouts=PLAYOUTS), *[computer("normal")] * 3]
    numbers = count(seed)
    while not standings.winners:
        deal = Round.deal(shuffled_hands(rng), next(numbers))
        round_ = play_round(deal, players, standings if is_told else None)
        standings = standings.after(round_.scores)
    return (0 in standings.winners) / len(standings.winners)


async def endgames():
    """How often `hard` wins a game that is near its target, with the totals and without."""
    seeds = range(FIRST_SEED, FIRST_SEED + GAMES)
    with ProcessPoolExecutor(initializer=use_one_core) as pool:
        told, untold = (
            list(pool.map(share_of_the_win, seeds, [is_told] * GAMES)) for is_told in (True, False)
        )
    gain = mean([first - second for first, second in zip(told, untold, strict=True)])
    return {
        "wins, when it knows the totals": fmean(told),
        "wins, when it plays for points": fmean(untold),
        "the difference": gain.value,
        "±": gain.margin,
    }
