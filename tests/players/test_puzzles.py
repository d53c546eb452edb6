from collections import Counter
from random import Random

from bot.players import Principle
from bot.players.coach.principles import follows
from bot.players.coach.puzzles import next_puzzle, shipped
from bot.players.coach.situation import Situation
from bot.table.position import DIFFICULTIES
from tests.players.fresh import each_card, points_after


def test_there_are_hundreds_on_every_principle_and_of_every_difficulty():
    puzzles = [position.puzzle for position in shipped()]
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 300
    assert {puzzle.principle for puzzle in puzzles} == set(Principle)
    difficulties = Counter(puzzle.difficulty for puzzle in puzzles)
    assert min(difficulties[each] for each in DIFFICULTIES) >= 15


def test_each_answer_follows_its_principle_and_every_wrong_card_breaks_it():
    for position in shipped():
        view, puzzle = position.round.view(position.seat), position.puzzle
        assert (puzzle.best in puzzle.right, puzzle.right < view.legal_cards, view.passed) == (
            True,
            True,
            frozenset(),
        )
        following = {
            card
            for card in view.legal_cards
            if follows(Situation(view), puzzle.principle, frozenset({card}))
        }
        assert puzzle.best in following <= puzzle.right


def test_some_answers_are_held_against_fresh_play_outs():
    """The benchmark `puzzles` does this for all of them."""
    for position in shipped()[::40]:
        view = position.round.view(position.seat)
        points = points_after(view, each_card(view), worlds=100, seed=1)
        assert min(points, key=points.get) <= position.puzzle.right


def test_none_comes_twice_until_all_on_its_principle_have_been_seen():
    on_it = sum(position.puzzle.principle is Principle.DUCK_HIGH for position in shipped())
    seen = []
    for _ in range(on_it + 1):
        seen.append(next_puzzle(1, seen, Principle.DUCK_HIGH, Random(1)).puzzle.id)
    assert (len(set(seen)), seen[-1]) == (on_it, seen[0])
