"""The jobs that a worker process answers. Each worker imports this module, so it imports little."""

from dataclasses import dataclass

from bot.players import Advice, advise, computer
from bot.players.coach.review import Review, review
from bot.players.levels import play_round
from bot.rules import SEATS, Cards, Round, Standings, View

_PAR_PLAYOUTS = 2000  # for each move


@dataclass(frozen=True)
class Question:
    """This asks which three cards to pass, or which one to play."""

    view: View
    standings: Standings
    level: str
    seed: int
    seconds: float = 0

    def answer(self) -> Cards:
        player = computer(self.level, seed=self.seed, seconds=self.seconds)
        if self.view.is_passing:
            return player.choose_pass(self.view, self.standings)
        return frozenset({player.choose_card(self.view, self.standings)})


@dataclass(frozen=True)
class Hint:
    view: View
    standings: Standings
    seed: int
    seconds: float = 0

    def answer(self) -> Advice:
        return advise(self.view, self.standings, seed=self.seed, seconds=self.seconds)


@dataclass(frozen=True)
class RoundToReview:
    moves: tuple[tuple[View, Cards], ...]
    standings: Standings  # before the round

    def answer(self) -> Review:
        # The seed is fixed, so that asking again gives the same review.
        return review(self.moves, self.standings, seed=0)


@dataclass(frozen=True)
class ParRound:
    """This asks how `hard` plays one seat of a deal, against `normal`.

    It searches a set number of play-outs and watches no clock, so a busy machine finds the same.
    """

    deal: Round
    seat: int
    seed: int

    def answer(self) -> Round:
        players = [computer("normal")] * len(SEATS)
        players[self.seat] = computer("hard", self.seed, playouts=_PAR_PLAYOUTS)
        return play_round(self.deal, players)
