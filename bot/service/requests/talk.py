"""What the people of an evening say to each other. It is kept in memory only, and never logged."""

from collections import deque
from functools import partial

from bot.service.changes.change import Change
from bot.service.changes.sequencer import Sequencer
from bot.service.events import TalkChanged
from bot.service.loop import Throttle
from bot.service.requests.request import Request
from bot.table import Evening, Preference, Refusal, Refused
from bot.table.refusal import LINES_PER_MINUTE, LONGEST_LINE
from bot.view import intents
from bot.view.answers import Answer
from bot.view.choices import Panel, offered
from bot.view.evening import TalkLine
from bot.view.intents import Offer
from bot.words import names

_LINES_KEPT = 8


class Talk:
    def __init__(self, sequencer: Sequencer, turn_seconds: float) -> None:
        self._sequencer, self._state, self._turn_seconds = sequencer, sequencer.state, turn_seconds
        self._lines: dict[int, deque[TalkLine]] = {}  # by evening
        self._throttle = Throttle(LINES_PER_MINUTE)

    async def say(self, request: Request, intent: intents.Say) -> Answer:
        """Pass a line to the table that it replies to, or else to the lowest in the chat."""
        person_id, theirs = request.person.id, self._state.evenings_of(request.person.id)
        if not (request.about or theirs):
            return self._greeting(request)
        # One character can be made of any number of code points, and a hand has a limit too.
        if names.length(intent.text) > LONGEST_LINE or len(intent.text) > 5 * LONGEST_LINE:
            raise Refused(Refusal.TALK_TOO_LONG)
        async with self._sequencer.change() as change:
            evening = change.evening(
                request.about.evening_id if request.about else request.evening_in_sight()
            )
            if evening and not evening.guest(person_id):
                raise Refused(Refusal.NOT_SEATED)
            if evening is None or len(evening.guests) == 1:
                is_closed = evening is None and request.about and not request.about.is_open
                raise Refused(Refusal.TABLE_CLOSED if is_closed else Refusal.NO_LISTENERS)
            if not self._throttle.allows(person_id):
                raise Refused(Refusal.TALK_TOO_FAST)
            line = TalkLine(person_id, names.inert(intent.text) or "…", change.now)
            self._lines.setdefault(evening.id, deque(maxlen=_LINES_KEPT)).append(line)
            change.events.append(TalkChanged(evening, person_id))
        is_muted = self._state.prefers(person_id, Preference.MUTE_TALK)  # so no screen shows it
        return Answer(
            request.line("talk-sent-muted") if is_muted else None, table_id=evening.table_id
        )

    def recent(self, evening: Evening) -> list[TalkLine]:
        """A line stays for the length of a turn, unless its speaker goes home."""
        since = self._sequencer.now() - evening.format.turn_seconds(self._turn_seconds)
        lines = self._lines.get(evening.id, ())
        return [line for line in lines if line.said_at > since and evening.guest(line.person_id)]

    async def follow(self, change: Change) -> None:
        over = (evening.id for evening in change.evenings.values() if not evening.is_open)
        change.once_committed += [partial(self._drop, evening_id) for evening_id in over]

    def _drop(self, evening_id: int) -> None:
        self._lines.pop(evening_id, None)

    def _greeting(self, request: Request) -> Answer:
        if game := self._state.table_in_mind(request.person.id, self._sequencer.now()):
            back = offered(request.words, Offer.SHOW.at(game.id))
            return Answer(reading=Panel(request.chat_line("hello-in-a-game"), way_back=back))
        return Answer(goes_to=intents.GoHome())
