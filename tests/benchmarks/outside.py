"""`hard` against OpenSpiel's searchers, two against two: python -m tests.benchmarks.outside.

It needs the extra `outside`. Their game, which is our classic one, runs beside ours and must agree.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean

import pyspiel

from bot.players import computer
from bot.players.arena import ratio
from bot.players.network import use_one_core
from bot.rules import SEATS, Card, Round, shuffled_hands

DEALS, SECONDS, SEED = 100, 0.04, 9001
SIMULATIONS, EXPLORATION = 2000, 10

GAME = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
CARDS = sorted(Card, key=lambda card: (card.rank, card.suit))  # by their actions


def ismcts(seed):
    """Information-set MCTS."""
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.ISMCTSBot(
        seed, rollouts, EXPLORATION, SIMULATIONS, -1, most_visited, False, True
    )


def peeking_mcts(seed):
    """Plain MCTS, which sees all four hands."""
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(GAME, rollouts, EXPLORATION, SIMULATIONS, 1000, False, seed, False)


def play(round_, ours, rival, seed):
    """`normal` passes for the rivals, since their ISMCTS crashes during the pass."""
    hard, normal, state = computer("hard", seed, SECONDS), computer("normal"), mirror(round_)
    for seat in sorted(round_.public.choosing):
        cards = (hard if seat in ours else normal).choose_pass(round_.view(seat))
        round_ = round_.pass_cards(seat, cards)
        for card in sorted(cards):
            state.apply_action(CARDS.index(card))
    while (seat := round_.turn) is not None:
        view = round_.view(seat)
        assert {CARDS[action] for action in state.legal_actions()} == view.legal_cards
        card = hard.choose_card(view) if seat in ours else CARDS[rival.step(state)]
        round_ = round_.play(seat, card)
        state.apply_action(CARDS.index(card))
    assert [round_.scoring.total - reward for reward in state.returns()] == list(round_.scores)
    return round_.scores


def mirror(round_):
    state = GAME.new_initial_state()
    state.apply_action(round_.public.direction.value)
    for one_each in zip(*map(sorted, round_.dealt), strict=True):
        for card in one_each:
            state.apply_action(CARDS.index(card))
    return state


def play_deal(rival, index):
    """Our points and theirs, over the six seatings."""
    rng, rows = Random(f"{SEED}/{index}"), []
    deal = Round.deal(shuffled_hands(rng), index + 1)
    for ours in combinations(SEATS, 2):
        scores = play(deal, ours, rival(rng.getrandbits(31)), rng.getrandbits(32))
        rows.append((own := sum(scores[seat] for seat in ours), sum(scores) - own))
    return [fmean(side) / 2 for side in zip(*rows, strict=True)]


if __name__ == "__main__":
    with ProcessPoolExecutor(initializer=use_one_core) as pool:
        for rival in (ismcts, peeking_mcts):
            ours, theirs = zip(*pool.map(partial(play_deal, rival), range(DEALS)), strict=True)
            points = f"{fmean(ours):.2f} against {fmean(theirs):.2f}"
            print(f"{rival.__name__}: {points}, ratio {ratio(ours, theirs):.2f}", flush=True)
