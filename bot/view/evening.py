"""What the guests of an evening are told of it: who plays next, and what the others say."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules import SEATS
from bot.table import Evening, Preference
from bot.table.evening import Stage
from bot.view.choices import Choice, choice, offered
from bot.view.intents import Offer
from bot.view.reader import Reader
from bot.words import Html, Words, names


class TalkLine(NamedTuple):
    person_id: int
    text: str
    said_at: float


class Said(NamedTuple):
    person_id: int
    name: Html
    is_own: bool
    text: str
    said_at: float


class GuestView(NamedTuple):
    """A guest who has no cards is told where they stand."""

    status: Html
    choices: list[Choice]
    is_waiting: bool


def guest_view(evening: Evening, reader: Reader) -> GuestView | None:
    words, person_id, at = reader.words, reader.person_id, evening.table_id
    if not evening.guest(person_id) or evening.is_playing(person_id):
        return None
    place, is_between = evening.place_in_line(person_id), evening.stage is Stage.BETWEEN_GAMES
    if place:
        status = words("in-line", place=place)
    else:
        status = words("plays-next" if is_between else "seated-wait")
    choices = [offered(words, Offer.GO_HOME.at(at))]
    if place and len(evening.line) >= len(SEATS):
        choices.append(offered(words, Offer.SPLIT.at(at)))
    if may_end(evening, person_id):
        choices.append(choice(words, "end-evening", Offer.ASK_TO_END.at(at)))
    return GuestView(status, choices, evening.is_waiting(person_id))


def may_end(evening: Evening, person_id: int | None) -> bool:
    """A host is offered the evening's end once it has had enough games for a picture."""
    is_between = evening.stage is Stage.BETWEEN_GAMES
    return is_between and evening.host_id == person_id and len(evening.games) > 1


def who_is_next(evening: Evening, words: Words) -> list[Html]:
    """Say who plays next and who sits out, unless the same people simply play again."""
    if not any(evening.is_waiting(person.id) for person in evening.people):
        return []
    shown = names.of_people(words, evening.people)
    playing, out = shown[: len(SEATS)], shown[len(SEATS) :]
    lines = [words("next-players", names=words.listed(playing))]
    return lines + ([words("sitting-out", names=words.listed(out))] if out else [])


def talk(evening: Evening, lines: Sequence[TalkLine], reader: Reader) -> list[Said]:
    if (
        not (lines and evening.guest(reader.person_id))
        or Preference.MUTE_TALK in reader.preferences
    ):
        return []
    people = evening.people
    named = dict(
        zip((each.id for each in people), names.of_people(reader.words, people), strict=True)
    )
    return [Said(id_, named[id_], id_ == reader.person_id, text, at) for id_, text, at in lines]
