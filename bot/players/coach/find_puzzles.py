"""Finds the puzzles that ship with the bot: `python -m bot.players.coach.find_puzzles`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

import numpy as np

from bot.players.batch import Batch
from bot.players.coach.judge import Judgement, is_clear, judge
from bot.players.coach.principles import follows
from bot.players.coach.puzzles import FILE, LINE
from bot.players.coach.reason import reason
from bot.players.coach.situation import Situation
from bot.players.levels import computer, play_round
from bot.players.masks import Floats
from bot.players.network import WEIGHTS, Network, use_one_core
from bot.players.options import habitual
from bot.players.search.budget import Budget
from bot.players.search.forecast import TO_THE_END, Forecaster
from bot.rules import HAND_SIZE, SEATS, Cards, Round, Scoring, View, shuffled_hands
from bot.table.position import DIFFICULTIES, Position, Principle, Puzzle, rewound

WORLDS = 256  # in which each card is played to the end, with each of the two dealers

_FEWEST, _FEWEST_OF_A_PRINCIPLE = 320, 6
_MOST_OF_A_PRINCIPLE, _MOST_OF_A_KIND = 22, 8  # a kind is one principle at one difficulty
_LEAST_GAP = 1.5  # points, between the answer and every other card
_GLANCE = 96  # play-outs, for a first look
_ROUND_WITHOUT_A_PASS = 4  # so that the player needs to know no passed card
_LATE = 7  # tricks, after which the answer usually depends on the cards that are gone


class _Unsuspecting(Network):
    """This network draws no conclusion from how the others have played, beyond their voids."""

    def holders(self, batch: Batch) -> Floats:
        return np.ones_like(super().holders(batch))


def main() -> None:
    use_one_core()
    unsuspecting, found = _Unsuspecting.load(WEIGHTS), list[bytes]()
    taken: Counter[Principle | tuple[Principle, int]] = Counter()
    for seed in count():
        for round_, seat in _positions(seed):
            view = round_.view(seat)
            forecaster = Forecaster.of(view, None, seed)
            glance = judge(view, forecaster, Budget(playouts=_GLANCE))
            cards, principle = _answer(view, glance)
            right = glance[cards].alike
            if not (principle and _stands_out(view, glance, cards, principle)):
                continue
            kind = principle, _difficulty(view, glance, right)
            if taken[principle] >= _MOST_OF_A_PRINCIPLE or taken[kind] >= _MOST_OF_A_KIND:
                continue
            dealers = (forecaster, replace(forecaster, network=unsuspecting))
            looks = (_thorough_look(view, each, glance) for each in dealers)
            if all(_stands_out(view, look, cards, principle, surely=True) for look in looks):
                taken.update([principle, kind])
                puzzle = Puzzle(len(found), max(cards), right, *kind)
                found.append(
                    LINE.dump_json(Position(round_, seat, puzzle=puzzle), exclude_defaults=True)
                )
                print(f"puzzle {len(found)}, from deal {seed}: {principle}", flush=True)
                break  # or the next position would give nearly the same puzzle
        if (
            len(found) >= _FEWEST
            and min(taken[each] for each in Principle) >= _FEWEST_OF_A_PRINCIPLE
        ):
            FILE.write_bytes(b"\n".join([*found, b""]))
            return


def _positions(seed: int) -> Iterator[tuple[Round, int]]:
    """Play a round among computers of all kinds, and yield its real choices in a shuffled order."""
    rng = Random(seed)
    deal = Round.deal(shuffled_hands(rng), _ROUND_WITHOUT_A_PASS, rng.choice(list(Scoring)))
    levels = ("hard", "normal", "normal", "easy")
    played = play_round(deal, [computer(level, seed, playouts=0) for level in levels])
    moves = range(len(SEATS) * (HAND_SIZE - 1))
    for round_ in (rewound(played, cards) for cards in rng.sample(moves, len(moves))):
        seat = round_.turn
        if seat is not None and len(round_.legal_cards(seat)) > 1 and not round_.public.is_settled:
            yield round_, seat


def _answer(view: View, judgement: Judgement) -> tuple[Cards, Principle | None]:
    """Find the best card, and the principle by which a review would fault the second best."""
    best, *others = judgement
    second = next((cards for cards in others if not cards <= judgement[best].alike), None)
    return reason(view, judgement, against=second)[:2]


def _thorough_look(view: View, forecaster: Forecaster, glance: Judgement) -> Judgement:
    options = len({outlook.alike for outlook in glance.values()})
    return judge(view, forecaster, Budget(playouts=WORLDS * options), tricks=TO_THE_END)


def _stands_out(
    view: View, judgement: Judgement, cards: Cards, principle: Principle, *, surely: bool = False
) -> bool:
    """Tell whether every other card is much worse, and is worse for breaking the principle."""
    at, answer = Situation(view), judgement[cards]
    others = {other: each for other, each in judgement.items() if not other <= answer.alike}
    return _answer(view, judgement) == (cards, principle) and all(
        min(each.cost, each.points - answer.points) >= _LEAST_GAP
        and (is_clear(each) or not surely)
        and not follows(at, principle, other)
        for other, each in others.items()
    )


def _difficulty(view: View, judgement: Judgement, right: Cards) -> int:
    """It is harder for each weaker player who goes wrong, with many choices, and late on."""
    guesses = [
        computer("easy", 0).choose_card(view),
        *habitual(Batch.seen_from(view)),
        computer("normal").choose_card(view),
    ]
    has_many_choices = len({outlook.alike for outlook in judgement.values()}) > 2
    hurdles = (
        sum(card not in right for card in guesses) + has_many_choices + (len(view.tricks) >= _LATE)
    )
    return DIFFICULTIES[min(hurdles, len(DIFFICULTIES) - 1)]


if __name__ == "__main__":
    main()
