"""Whether the coach's hints, principles and puzzles hold against fresh play-outs."""

import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, median, stdev

from bot.players import Principle, advise, computer
from bot.players.batch import Batch
from bot.players.coach import find_puzzles
from bot.players.coach.judge import judge
from bot.players.coach.principles import follows
from bot.players.coach.puzzles import shipped
from bot.players.coach.situation import Situation
from bot.players.levels import play_round
from bot.players.masks import unmask
from bot.players.network import use_one_core
from bot.players.options import liked
from bot.players.search.budget import Budget
from bot.players.search.forecast import Forecaster
from bot.rules import HAND_SIZE, SEATS
from bot.table.position import move_at
from tests.players.fresh import each_card, points_after
from tests.players.rounds import dealt

HINTS, WORLDS = 500, 500
ROUNDS_SEARCHED, CASES_OF_A_PRINCIPLE, WORLDS_OF_A_CASE = 300, 200, 128
DEALS_FOLLOWED, PLAYOUTS = 600, 384
FIRST_SEED = 900_000


def in_parallel(function, items):
    with ProcessPoolExecutor(initializer=use_one_core) as pool:
        return list(pool.map(function, items))


def real_choices(seed):
    """List the moves of a round among mixed levels at which not all choices were alike."""
    levels = ("hard", "normal", "normal", "easy")
    round_ = play_round(dealt(seed), [computer(level, seed, playouts=0) for level in levels])
    moves = (move_at(round_, seat, trick) for trick in range(HAND_SIZE) for seat in SEATS)
    views = (view for view, cards in moves if cards and not view.is_settled)
    return [view for view in views if len(liked(view, Batch.seen_from(view))) > 1]


def a_choice(index):
    return Random(index).choice(real_choices(FIRST_SEED + index))


def check_a_hint(index):
    view, started = a_choice(index), time.perf_counter()
    advice = advise(view, seed=index)
    seconds = time.perf_counter() - started
    passes = map(unmask, islice(liked(view, Batch.seen_from(view)), 8))
    choices = [advice.cards, *(passes if view.is_passing else each_card(view))]
    points = points_after(view, choices, WORLDS, index)
    return advice.principle, points[advice.cards] - min(points.values()), seconds


async def hints():
    """500 hints with a real choice, at the default thinking time."""
    principles, losses, seconds = zip(*in_parallel(check_a_hint, range(HINTS)), strict=True)
    return {
        "name a principle": fmean(each is not None for each in principles),
        "are two points behind the best": fmean(loss >= 2 for loss in losses),
        "points behind the best, mean": fmean(losses),
        "a hint, median (s)": median(seconds),
        "the slowest (s)": max(seconds),
    }


def cases_in_a_round(seed):
    given = ((view, advise(view, seed=seed, playouts=PLAYOUTS)) for view in real_choices(seed))
    return [(view, advice) for view, advice in given if advice.principle]


def gain_of_a_case(case):
    seed, (view, advice) = case
    other = advice.other or best_pass_that_breaks(view, advice, seed)
    points = points_after(view, [advice.cards, other], WORLDS_OF_A_CASE, seed)
    return points[other] - points[advice.cards]


def best_pass_that_breaks(view, advice, seed):
    """Judge the passes that break the principle and keep most of the advised one."""
    rng, at = Random(seed), Situation(view)
    drawn = {frozenset(rng.sample(sorted(view.hand), 3)) for _ in range(1000)}
    breaking = [
        cards for cards in sorted(drawn, key=sorted) if not follows(at, advice.principle, cards)
    ]
    breaking.sort(key=lambda cards: (-len(cards & advice.cards), -sum(card.rank for card in cards)))
    forecaster = Forecaster.of(view, None, seed)
    return next(iter(judge(view, forecaster, Budget(playouts=PLAYOUTS), only=breaking[:6])))


async def principles():
    """The points that each principle saves where it is given, over the best that breaks it."""
    cases, figures = defaultdict(list), {}
    for found in in_parallel(cases_in_a_round, range(FIRST_SEED - ROUNDS_SEARCHED, FIRST_SEED)):
        for view, advice in found:
            cases[advice.principle].append((view, advice))
    for principle in Principle:
        some = Random(0).sample(cases[principle], min(len(cases[principle]), CASES_OF_A_PRINCIPLE))
        gains = in_parallel(gain_of_a_case, zip(count(), some))
        figures[f"{principle}: share of hints"] = len(cases[principle]) / sum(
            map(len, cases.values())
        )
        figures[f"{principle}: cases"] = len(gains)
        figures[f"{principle}: points saved"] = fmean(gains)
        figures[f"{principle}: ± (95%)"] = 1.96 * stdev(gains) / sqrt(len(gains))
    return figures


class Follower:
    def __init__(self, seed):
        self._rng = Random(seed)

    def choose_pass(self, view, standings=None):
        return advise(view, seed=self._rng.getrandbits(32), playouts=PLAYOUTS).cards

    def choose_card(self, view, standings=None):
        return max(view.legal_cards if len(view.legal_cards) == 1 else self.choose_pass(view))


def play_both_ways(index):
    players = (Follower(index), computer("hard", index, playouts=PLAYOUTS))
    deal = dealt(FIRST_SEED + HINTS + index)
    return [play_round(deal, [each, *[computer("normal")] * 3]).scores[0] for each in players]


async def follower():
    """Someone who follows every hint, beside `hard`, in the same deals against three `normal`."""
    own, hards = zip(*in_parallel(play_both_ways, range(DEALS_FOLLOWED)), strict=True)
    gaps = [one - other for one, other in zip(own, hards, strict=True)]
    return {
        "the follower's points": fmean(own),
        "hard's points": fmean(hards),
        "ratio": fmean(own) / fmean(hards),
        "± (95%)": 1.96 * stdev(gaps) / sqrt(len(gaps)) / fmean(hards),
    }


def lead_of_an_answer(position):
    view, puzzle = position.round.view(position.seat), position.puzzle
    points = points_after(view, each_card(view), 4 * find_puzzles.WORLDS, FIRST_SEED + puzzle.id)
    wrong = min(each for cards, each in points.items() if not cards <= puzzle.right)
    return wrong - points[frozenset({puzzle.best})]


async def puzzles():
    """How far each puzzle's answer leads, with another seed and four times the play-outs."""
    leads = in_parallel(lead_of_an_answer, shipped())
    return {
        "puzzles": len(leads),
        "answers that are still the best": sum(lead > 0 for lead in leads),
        "the least lead (points)": min(leads),
        "the median lead (points)": median(leads),
    }
