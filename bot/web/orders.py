"""What a page may send, and the request that each becomes."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter

from bot.rules import Card, Cards
from bot.service.requests.access import Asker
from bot.service.requests.games import Outcome
from bot.service.service import Service
from bot.table import Decision, Habit, Language, Vote
from bot.words import Html, Words, coach

TableId = Annotated[int, Field(ge=0, lt=2**63)]


class Hello(BaseModel):
    launch: str
    table: TableId | None = None  # if the launch data names none, or a rematch has followed
    is_visible: bool = True


class _Order(BaseModel):
    id: int  # its answer has the same


class Ping(_Order):
    do: Literal["ping"]


class Show(_Order):
    do: Literal["show"]
    is_visible: bool


class Move(_Order):
    """It names its decision, so a repeat is harmless."""

    do: Literal["select", "unselect", "play"]
    round: int
    trick: int
    card: Card


class AtDecision(_Order):
    do: Literal["pass", "hint", "coast"]
    round: int
    trick: int


class AtTable(_Order):
    do: Literal["come-back", "resume", "call-others", "short-handed", "start"]


class Rematch(_Order):
    do: Literal["rematch"]


class AskReview(_Order):
    """The review follows in a message of its own."""

    do: Literal["review"]
    round: Annotated[int, Field(ge=1, lt=1000)]


class CastVote(_Order):
    do: Literal["vote"]
    vote: Vote


class Say(_Order):
    do: Literal["say"]
    text: str


class SetHabit(_Order):
    do: Literal["habit"]
    habit: Habit
    on: bool


class SetLanguage(_Order):
    do: Literal["language"]
    language: Language


Request = Move | AtDecision | AtTable | CastVote | Say | SetHabit | SetLanguage
Order = Ping | Show | Rematch | AskReview | Request
ORDER: TypeAdapter[Order] = TypeAdapter(Annotated[Order, Field(discriminator="do")])


class Answer(NamedTuple):
    text: Html | None = None
    cards: Cards = frozenset()  # of a hint


async def carry_out(
    order: Request, service: Service, asker: Asker, table_id: int, words: Words
) -> Answer:
    match order:
        case Move():
            outcome = await _move(order, service, asker, table_id)
            return Answer(words("welcome-back") if outcome is Outcome.CAME_BACK else None)
        case AtDecision(do="hint"):
            decision = Decision(order.round, order.trick)
            view, advice = await service.computers.hint(asker, table_id, decision)
            return Answer(coach.hint(words, view, advice), advice.cards)
        case AtDecision():
            request = service.games.confirm_pass if order.do == "pass" else service.games.coast
            await request(asker, table_id, order.round)
        case AtTable():
            await _at_table(service)[order.do](asker, table_id)
        case CastVote():
            await service.games.vote(asker, table_id, order.vote)
            return Answer(words("voted"))
        case Say():
            await service.talk.say(asker, table_id, order.text)
        case SetHabit():
            await service.preferences.set_habit(asker, order.habit, on=order.on)
        case SetLanguage():
            await service.preferences.set_language(asker, order.language)
    return Answer()


async def _move(order: Move, service: Service, asker: Asker, table_id: int) -> Outcome:
    games, card = service.games, order.card
    if order.do == "play":
        return await games.play(asker, table_id, Decision(order.round, order.trick), card)
    return await games.select(asker, table_id, order.round, card, on=order.do == "select")


def _at_table(service: Service) -> dict[str, Callable[[Asker, int], Awaitable[object]]]:
    return {
        "come-back": service.games.come_back,
        "resume": service.games.resume,
        "call-others": service.games.resume,
        "short-handed": service.games.play_short_handed,
        "start": service.lobbies.start,
    }
