"""A table as a screen may know it, and the lines that several screens share."""

from collections.abc import Iterable
from dataclasses import replace

from bot.chat.screens.links import DeepLinks
from bot.rules import HAND_SIZE, SEATS, Card, PublicView, Scoring, Standings, Suit, Trick
from bot.table import Options, Person, Presence, Table
from bot.words import Html, Words, names
from bot.words.names import COLOURS

SUIT_SIGNS = {Suit.SPADES: "♠️", Suit.HEARTS: "♥️", Suit.CLUBS: "♣️", Suit.DIAMONDS: "♦️"}


def face(card: Card) -> str:
    return card.face + SUIT_SIGNS[card.suit]


def faces(cards: Iterable[Card]) -> Html:
    return Html(" ".join(map(face, sorted(cards))))


def suit_name(words: Words, suit: Suit) -> Html:
    return words(f"suit-{suit.name.lower()}")


def trick_run(trick: Trick) -> Html:
    return Html(" ".join(COLOURS[seat] + face(card) for seat, card in trick.plays))


def mention(person: Person, name: Html) -> Html:
    """Rings them, whether or not they have a username."""
    return Html(f'<a href="tg://user?id={person.id}">{name}</a>')


def scoring_line(words: Words, options: Options) -> Html:
    return words(f"scoring-{options.scoring}-explained")


class Scene:
    """It is stripped of every hand, so a screen cannot show one by mistake."""

    def __init__(
        self, table: Table, words: Words, links: DeepLinks, viewer: int | None = None
    ) -> None:
        self.words, self.links, self.viewer = words, links, viewer
        bare_seats = tuple(replace(seat, selected=frozenset()) for seat in table.seats)
        self.table = replace(table, game=None, seats=bare_seats)
        self.awaited = table.awaited
        game = table.game
        self.is_dealt = game is not None
        self._view = game.round.public if game else None
        self.standings = game.standings if game else Standings(table.options.target)
        self.sheets = game.sheets if game else ()
        self.is_last_round = bool(game and game.is_last_round)
        self._names = self._named()

    @property
    def view(self) -> PublicView:
        assert self._view is not None
        return self._view

    def bare_name(self, seat: int) -> Html:
        return self._names[seat]

    def name(self, seat: int) -> Html:
        return Html(f"{COLOURS[seat]} {self._names[seat]}")

    def name_or_you(self, seat: int) -> Html:
        if seat == self.viewer:
            return Html(f"{COLOURS[seat]} {self.words('you')}")
        return self.name(seat)

    def mention(self, seat: int) -> Html:
        person = self.table.seats[seat].person
        shown = mention(person, self._names[seat]) if person else self._names[seat]
        return Html(f"{COLOURS[seat]} {shown}")

    def progress(self) -> Html:
        words, view = self.words, self.view
        if self.standings.contenders:
            round_ = words("round-extra", number=self.standings.extra_rounds + 1)
        else:
            is_news = self.is_last_round and not self.table.format.is_lesson
            round_ = words("round-last" if is_news else "round", number=view.number)
        if view.is_passing:
            return words("progress-passing", round=round_)
        hearts = words("hearts-broken" if view.hearts_broken else "hearts-unbroken")
        return words("progress", round=round_, trick=len(view.tricks) + 1, hearts=hearts)

    def status(self) -> Html:
        """What the table waits for, as an onlooker would say it."""
        words, view = self.words, self.view
        if self.table.is_paused:
            return words("status-paused")
        if view.turn is None:
            choosing = words.listed(map(self.name, sorted(view.choosing)))
            return words("status-choosing", names=choosing)
        if len(view.tricks) == HAND_SIZE - 1:
            return words("status-last-trick")
        return words("status-turn", name=self.name(view.turn))

    def trick_lines(self) -> list[Html]:
        """Always four, so that the message keeps its height as the cards fall."""
        if not (trick := self.view.trick):
            return []
        lines, down = [], dict(trick.plays)
        for seat in trick.order:
            name = self.name_or_you(seat)
            if seat in down:
                lines.append(self.words("trick-played", name=name, card=face(down[seat])))
            else:
                key = "trick-on-turn" if seat == self.view.turn else "trick-to-come"
                lines.append(self.words(key, name=name))
        return lines

    def last_trick_lines(self) -> list[Html]:
        return (
            self.taken_trick_lines("last-trick", self.view.tricks[-1]) if self.view.tricks else []
        )

    def taken_trick_lines(self, heading: str, trick: Trick) -> list[Html]:
        """Four cards fill a phone's width, so they have a line to themselves."""
        points = self.table.options.scoring.points(trick.cards)
        key = "took-points" if points else "took-clean"
        taking = self.words(key, name=self.name_or_you(trick.winner), points=points)
        return [self.words(heading, taking=taking), trick_run(trick)]

    def score_lines(self) -> list[Html]:
        words, view, options = self.words, self.view, self.table.options
        costly = {Card.QUEEN_OF_SPADES}
        costly |= {Card.ACE_OF_HEARTS} if options.scoring is Scoring.LOCAL else set()
        lines = [
            words("scores", target=options.target, scoring=words(f"scoring-{options.scoring}"))
        ]
        for seat, points in zip(SEATS, view.points, strict=True):
            key = "score-with-points" if points and not self.standings.is_out(seat) else "score"
            line = words(
                key, name=self.name(seat), total=self.standings.totals[seat], points=points
            )
            extras = (faces(view.taken[seat] & costly), self._absence(seat))
            lines.append(Html(" ".join(filter(None, (line, *extras)))))
        return lines

    def _absence(self, seat: int) -> Html | None:
        sitter = self.table.seats[seat]
        if self.standings.is_out(seat):
            return self.words("mark-out")
        if sitter.presence is Presence.LEFT:
            return self.words("mark-left")
        return self.words("mark-away") if sitter.is_away else None

    def _named(self) -> list[Html]:
        people = iter(names.distinct(self.words, [person.name for person in self.table.people]))
        return [
            next(people) if sitter.person else self.words(f"computer-{seat}")
            for seat, sitter in enumerate(self.table.seats)
        ]
