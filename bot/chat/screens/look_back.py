"""A round's tricks so far, and once it is over, its hands."""

from dataclasses import dataclass

from bot.chat.screens import actions
from bot.chat.screens.play import trick_cards
from bot.chat.screens.screen import Button, Screen, keyboard, quoted
from bot.rules import HAND_SIZE, SEATS, Trick
from bot.table import THE_PASS, Decision, Mover, credit
from bot.table.game import Replay
from bot.words import Html
from bot.words.cards import by_suit, faces
from bot.words.scene import Scene


@dataclass(frozen=True)
class LookBack:
    scene: Scene
    replay: Replay
    offers_review: bool

    def screen(self) -> Screen:
        words, view = self.scene.words, self.replay.view
        tricks = [self._trick(number, trick) for number, trick in enumerate(view.tricks, start=1)]
        hands = [line for seat in SEATS if self.replay.dealt for line in self._hand(seat)]
        text = words.page(
            words("look-title" if view.is_over else "look-so-far", number=view.number),
            self._moon(),
            words("look-tricks"),
            *tricks,
            words("look-stand-in") if Mover.STAND_IN in self.replay.movers.letters else None,
            quoted(words("look-hands"), *hands, folds=True) if hands else None,
        )
        review = Button(
            words.label("button-review"), actions.Review(self.scene.table.id, view.number)
        )
        return Screen(text, keyboard([review] if self.offers_review else []))

    def _moon(self) -> Html | None:
        view = self.replay.view
        if view.shooter is None:
            return None
        name = self._name(view.shooter, len(view.tricks))
        return self.scene.words("sheet-moon", name=name, points=view.scoring.total)

    def _trick(self, number: int, trick: Trick) -> Html:
        words, points = self.scene.words, self.replay.view.scoring.points(trick.cards)
        cards = zip(trick.order, trick_cards(trick), strict=True)
        return words(
            "look-trick-points" if points else "look-trick",
            number=number,
            leader=self._name(trick.leader, number),
            cards=words.in_a_row((self._marked(s, number, c) for s, c in cards), "card-by-card"),
            taker=self._name(trick.winner, number),
            points=points,
        )

    def _hand(self, seat: int) -> list[Html]:
        words, replay = self.scene.words, self.replay
        played_by = dict.fromkeys(self._name(seat, n) for n in range(THE_PASS, HAND_SIZE + 1))
        name = words.in_a_row(played_by, "and-then")
        dealt = by_suit(replay.dealt[seat])
        if not replay.passes[seat]:
            return [words("look-hand", name=name), dealt]
        passed = self._marked(seat, THE_PASS, faces(replay.passes[seat]))
        receiver = self._name(replay.view.direction.receiver(seat), THE_PASS)
        return [words("look-hand-passed", name=name, cards=passed, receiver=receiver), dealt]

    def _name(self, seat: int, trick: int) -> Html:
        decision = Decision(self.replay.view.number, trick)
        return self.scene.name_of(credit.sitter_at(self.scene.table, seat, decision), seat)

    def _marked(self, seat: int, trick: int, cards: Html) -> Html:
        is_stand_in = self.replay.movers.of(seat, trick) is Mover.STAND_IN
        return self.scene.words("look-by-stand-in", cards=cards) if is_stand_in else cards
