"""Turns a page's orders into the service's requests, and their outcomes into answers."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from bot.players.coach.review import Review
from bot.rules import Cards
from bot.service.changes.change import RefusedBy
from bot.service.requests.access import Asker
from bot.service.requests.games import Outcome
from bot.service.service import Service
from bot.table import LESSON, PRACTICE, Deals, Decision, Refusal, Table, Vote
from bot.table.endgame import EndingQuestion
from bot.view import coach, offers, questions
from bot.view.offers import Offer
from bot.view.past import look_back_view, par_view, sent
from bot.view.reader import Reader
from bot.web import frame, messages
from bot.web.past import replay_frame
from bot.words import Html


@dataclass(frozen=True)
class Answer:
    text: Html | None = None
    cards: Cards = frozenset()  # those of a hint
    is_done: bool = True
    reading: messages.Reading = field(default_factory=messages.Reading)
    leads_to: Table | None = None  # the table that the page is now to show


@dataclass(frozen=True)
class Orders:
    service: Service
    asker: Asker
    reader: Reader
    tell_review: Callable[[int, Table, Review | None], None]

    async def anywhere(self, order: messages.Anywhere) -> Answer:
        match order:
            case messages.SetPreference():
                await self.service.preferences.set_preference(self.asker, order.habit, on=order.on)
            case messages.SetLanguage():
                await self.service.preferences.set_language(self.asker, order.language)
            case messages.ReadRules():
                return Answer(reading={"rules": frame.rules(self.reader.words)})
            case messages.Open():
                table = self.service.state.open_table(order.table)
                table.held_seat(self.asker.person.id)
                return Answer(leads_to=table)
            case messages.PlayAlone():
                return await self._play_alone(order)
            case messages.PastRound():
                return await self._go_back(order)
        return Answer()

    async def at(self, table: Table, order: messages.AtTable) -> Answer:
        service, asker, words = self.service, self.asker, self.reader.words
        match order:
            case messages.AtDecision(do="hint"):
                decision = Decision(order.round, order.trick)
                view, advice = await service.computers.hint(asker, table.id, decision)
                return Answer(coach.hint(words, view, advice), advice.cards)
            case messages.Move() | messages.AtDecision():
                has_come_back = await self._move(table.id, order) is Outcome.CAME_BACK
                return Answer(words("welcome-back") if has_come_back else None)
            case messages.TakeOffer():
                return await self._take(table, order)
            case messages.AskReview():
                await self._review(table.id, order.round)
            case messages.CastVote():
                await service.games.vote(asker, table.id, order.vote)
                return Answer(words("voted"))
            case messages.Say():
                await service.talk.say(asker, table.id, order.text)
            case messages.FromMenu():
                return await self._from_menu(table, order)
            case messages.End():
                asked = EndingQuestion(order.round, order.cost)
                await service.games.end(asker, table.id, order.vote, asked)
        return Answer()

    async def _go_back(self, order: messages.PastRound) -> Answer:
        past, words = self.service.past, self.reader.words
        asker = replace(self.asker, key=order.key or self.asker.key)
        match order.do:
            case "remarks":
                await self._review(order.table, order.round)
                return Answer()
            case "send":
                table = await past.send(asker, order.table, Decision(order.round, order.trick))
                return Answer(sent(words, table))
            case "par":
                table, replay = await past.par_round(asker, order.table)
                look = par_view(table, words, replay)
            case "replay":
                table, replay = await past.finished_round(asker, order.table, order.round)
                look = look_back_view(table, self.reader, replay)
        told = replay_frame(words, table, look, is_par=order.do == "par")
        return Answer(reading={"replay": told})

    async def _review(self, table_id: int, number: int) -> None:
        tell = partial(self.tell_review, number)
        await self.service.reviews.ask(self.asker, table_id, number, self.tell_review, tell)

    async def _move(self, table_id: int, order: messages.Move | messages.AtDecision) -> Outcome:
        games, asker = self.service.games, self.asker
        if isinstance(order, messages.AtDecision):
            return await games.confirm_pass(asker, table_id, order.round)
        if order.do == "play":
            return await games.play(asker, table_id, Decision(order.round, order.trick), order.card)
        return await games.select(asker, table_id, order.round, order.card, on=order.do == "select")

    async def _take(self, table: Table, order: messages.TakeOffer) -> Answer:
        # Someone else's rematch may have brought the page to its lobby while this was on its way.
        is_late = order.do is Offer.REMATCH and table.is_open
        table_id = (table.rematch_of if is_late else None) or table.id
        after = await self.service.take(self.asker, order.do, table_id, order.round)
        text = offers.answer(self.reader.words, order.do, after, self.asker.person.id)
        return Answer(text, leads_to=after)

    async def _from_menu(self, table: Table, order: messages.FromMenu) -> Answer:
        games, words = self.service.games, self.reader.words
        match order.do:
            case "tricks":
                view = await self.service.view(table, self.reader)
                return Answer(reading={"tricks": frame.tricks_so_far(view)})
            case "leave":
                await games.leave(self.asker, table.id)
                return Answer(words("left"))
            case "vote-to-end":
                await games.propose_end(self.asker, table.id, EndingQuestion(None))
                return Answer(words("vote-proposed"))
            case "ask-to-leave":
                leave = _choice(words.label("button-leave"), is_final=True, do="leave")
                return self._asking(questions.whether_to_leave(table, words), [leave])
            case "ask-to-end":
                return self._whether_to_end(questions.whether_to_end(table, self.reader))

    def _whether_to_end(self, question: questions.Question) -> Answer:
        choices = [
            _choice(
                label, is_final=vote is Vote.END, do="end", vote=vote, **question.asked._asdict()
            )
            for vote, label in question.choices.items()
        ]
        propose = _choice(self.reader.words.label("button-propose"), do="vote-to-end")
        return self._asking(
            question.lines, [propose, *choices] if question.offers_vote else choices
        )

    async def _play_alone(self, order: messages.PlayAlone) -> Answer:
        if order.game is Deals.DAILY:
            return Answer(leads_to=await self.service.daily.play(self.asker))
        format_, words = LESSON if order.game is Deals.LESSON else PRACTICE, self.reader.words
        try:
            table = await self.service.lobbies.play_alone(self.asker, format_, order.replacing)
        except RefusedBy as refused:
            if refused.reason is not Refusal.TABLE_EXISTS:
                raise
            old, anew = refused.table, words.label("button-replace")
            choices = [
                _choice(words.label("button-resume"), do="open", table=old.id),
                _choice(anew, is_final=True, do="alone", game=order.game, replacing=old.id),
            ]
            return self._asking(questions.whether_to_replace(old, self.reader).lines, choices)
        return Answer(leads_to=table)

    def _asking(self, lines: list[Html], choices: list[messages.Choice]) -> Answer:
        told = [frame.as_text(self.reader.words, line) for line in lines]
        return Answer(reading={"question": {"lines": told, "choices": choices}})


def _choice(label: str, *, is_final: bool = False, **order: str | int | None) -> messages.Choice:
    return {"label": label, "order": order, "isFinal": is_final}
