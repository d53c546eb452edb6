"""The game as one player sees it, with their cards as buttons."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.screens import actions, links, play
from bot.chat.screens.scene import ChatScene
from bot.chat.screens.screen import Button, Row, Screen, Style, keyboard, quoted
from bot.rules import PASS_SIZE, Card, Cards, View, of_suit
from bot.service.requests.talk import Line
from bot.table import THE_PASS, Presence, Topic, lesson
from bot.words import Html, status
from bot.words.cards import SUIT_SIGNS, face, faces
from bot.words.status import Offer

_MOST_CARDS_IN_A_ROW = 5  # a sixth would cut the labels on a narrow phone
_PLAYED = Button("—", actions.Blank())


@dataclass(frozen=True)
class Hand:
    scene: ChatScene
    view: View
    selected: Cards
    plays_itself: bool = False  # their only legal card, since they have asked for that
    talk: Sequence[Line] = ()

    def screen(self) -> Screen:
        scene, table = self.scene, self.scene.table
        if table.is_paused and table.seats[self.view.seat].presence is Presence.ELSEWHERE:
            return self._put_aside()
        topic = lesson.topic(self.view) if table.format.is_lesson else None
        headline = status.headline(scene, self.view, self.selected, plays_itself=self.plays_itself)
        offers = [self._offer(offer) for offer in status.offers(scene, self.view.seat)]
        text = scene.words.page(
            f"<b>{headline}</b>",  # it doubles as the notification
            *([] if topic else self._pass_lines()),
            *play.trick_lines(scene),
            None if offers else play.last_trick(scene),  # a small phone has no room for both
            *play.scores(scene),
            self._foot(topic),
        )
        # A chat is anchored at its foot, so buttons that come and go are above the cards.
        cards = [] if self._is_out else self._card_rows()
        return Screen(text, keyboard(offers, *cards, self._pass_row(), self._footer()))

    def _foot(self, topic: Topic | None) -> str:
        """Just above the cards, where the text can grow without moving them."""
        scene, words = self.scene, self.scene.words
        said = [
            words("talk", name=scene.name_or_you(line.seat), text=words.foreign(line.text))
            for line in self.talk
        ]
        if topic:
            return quoted(words(f"lesson-{topic}"))
        return "\n".join(said) or status.progress(scene)

    def _put_aside(self) -> Screen:
        """Without its cards, since those of the other table are in the same chat."""
        words = self.scene.words
        resume = Button(words.label("button-resume"), actions.Resume(self.scene.table.id))
        text = words.page(words("hand-put-aside", round=self.view.number))
        return Screen(text, keyboard([resume]))

    @property
    def _is_awaited(self) -> bool:
        return self.view.seat in self.scene.awaited

    @property
    def _is_out(self) -> bool:
        return self.scene.standings.is_out(self.view.seat)

    @property
    def _trick_number(self) -> int:
        return THE_PASS if self.view.is_passing else len(self.view.tricks) + 1

    def _pass_lines(self) -> list[Html]:
        scene, view, words = self.scene, self.view, self.scene.words
        if view.tricks or self._is_out:
            return []
        if view.received:
            giver = scene.name(view.direction.giver(view.seat))
            return [words("hand-received", name=giver, cards=faces(view.received))]
        if view.passed:
            receiver = scene.name(view.direction.receiver(view.seat))
            return [words("hand-passed", name=receiver, cards=faces(view.passed))]
        return [words("hand-how-to-pass" if view.is_passing else "hand-no-pass")]

    def _card_rows(self) -> list[Row]:
        """Laid out from the thirteen that the player began with, so that no card moves."""
        view = self.view
        tricks = (*view.tricks, view.trick) if view.trick else view.tricks
        own = view.hand | {card for t in tricks for seat, card in t.plays if seat == view.seat}
        rows = []
        for suit in SUIT_SIGNS:
            buttons = [self._card_button(card) for card in sorted(of_suit(own, suit))]
            count = math.ceil(len(buttons) / _MOST_CARDS_IN_A_ROW)
            bounds = [math.ceil(len(buttons) * row / count) for row in range(1, count + 1)]
            rows += [buttons[start:end] for start, end in zip([0, *bounds], bounds, strict=False)]
        # Spent rows at the top can go without moving any below them.
        return list(itertools.dropwhile(lambda row: set(row) == {_PLAYED}, rows))

    def _card_button(self, card: Card) -> Button:
        view, table_id, label = self.view, self.scene.table.id, face(card)
        if card not in view.hand:
            return _PLAYED
        if view.is_passing:
            is_selected = card in self.selected
            select = actions.Select(table_id, view.number, card, on=not is_selected)
            if is_selected:
                return Button(f"✓{label}", select, Style.SELECTED)
            return Button(f"({label})" if card in view.passed else label, select)
        playing = actions.PlayCard(table_id, view.number, self._trick_number, card)
        if self._is_awaited and card in view.legal_cards:
            return Button(f"{'☝️' if card in self.selected else '▸'}{label}", playing, Style.LEGAL)
        return Button(label, playing)

    def _offer(self, offer: Offer) -> Button:
        table_id = self.scene.table.id
        action = {
            Offer.COME_BACK: actions.ComeBack(table_id),
            Offer.SHORT_HANDED: actions.PlayShortHanded(table_id),
            Offer.COAST: actions.Coast(table_id, self.view.number),
        }.get(offer, actions.Resume(table_id))
        return Button(self.scene.words.label(f"button-{offer}"), action)

    def _pass_row(self) -> Row:
        if self.view.seat not in self.view.choosing or self._is_out:
            return []
        key = "button-pass" if len(self.selected) == PASS_SIZE else "button-pass-more"
        label = self.scene.words.label(key, count=len(self.selected))
        return [Button(label, actions.ConfirmPass(self.scene.table.id, self.view.number))]

    def _footer(self) -> Row:
        table, words, row = self.scene.table, self.scene.words, []
        if table.options.hints and not self._is_out:
            hint = actions.Hint(table.id, self.view.number, self._trick_number)
            row.append(Button(words.label("button-hint"), hint))
        # Until a trick is taken, it looks back at the round before.
        number = self.view.number if self.view.tricks else max(1, self.view.number - 1)
        row.append(Button(words.label("button-tricks"), actions.LookBack(table.id, number)))
        if link := links.to_group(table.group):
            row.append(Button(words.label("button-to-group"), link))
        if app := self.scene.links.app_from_hand(table.id):
            row.append(Button(words.label("button-app"), app))
        if table.format.is_lesson:
            row.append(Button(words.label("button-leave-lesson"), actions.Leave(table.id)))
        return row
