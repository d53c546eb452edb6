"""What is told of second tries and puzzles, and of the cards that are gone."""

from dataclasses import replace

from bot.players.sound import voids
from bot.rules import HAND_SIZE, SEATS, Round, View, of_suit
from bot.table import THE_PASS, Table
from bot.table.position import BEFORE_THE_PASS, cards_before
from bot.view.choices import Choice, Panel, Style, choice
from bot.view.intents import Offer, SetPuzzle, TakeBack, TryAgain
from bot.view.reader import Names
from bot.words import Html, Words
from bot.words.cards import SUIT_SIGNS, face, faces, suit_name

_TRICKS_IN_A_ROW = 4


def from_where(words: Words, asked: TryAgain, round_: Round, seat: int) -> Panel:
    """Offer each of the seat's moves but the last, which has no choice."""

    def from_(trick: int, label: str) -> Choice:
        return Choice(label, replace(asked, cards=cards_before(round_, seat, trick)))

    moves = [from_(n, words.label("button-from-trick", number=n)) for n in range(1, HAND_SIZE)]
    rows = [moves[at : at + _TRICKS_IN_A_ROW] for at in range(0, len(moves), _TRICKS_IN_A_ROW)]
    the_pass = [from_(THE_PASS, words.label("button-from-the-pass"))] if round_.passes[seat] else []
    return Panel(words.page(words("try-from-where")), [the_pass, *rows])


def whether_to_take_back(words: Words, asked: TakeBack) -> Panel:
    sure = choice(words, "take-back", replace(asked, is_sure=True), Style.FINAL)
    return Panel(
        words.page(words("take-back-question")),
        [[sure], [choice(words, "resume", Offer.SHOW.at(asked.table))]],
    )


def what_next(table: Table, words: Words) -> list[Choice]:
    """Offer the next puzzle, or another try from the same position."""
    assert table.position
    if puzzle := table.puzzle:
        principle = puzzle.principle if puzzle.is_chosen_by_principle else None
        return [choice(words, "next-puzzle", SetPuzzle(principle))]
    start = table.position.round
    cards = BEFORE_THE_PASS if start.public.is_passing else len(start.public.played)
    return [choice(words, "try-once-more", TryAgain(table.id, start.number, cards))]


def verdict(table: Table, words: Words) -> Html:
    """Say whether the answer to a puzzle was right."""
    position, puzzle = table.position, table.puzzle
    assert position
    assert puzzle
    played = table.dealt_game.round.public.played - position.round.public.played
    key = "puzzle-right" if table.is_solved else "puzzle-wrong"
    if table.is_solved and puzzle.best not in played:
        key = "puzzle-also-right"
    return words(key, card=faces(played), best=face(puzzle.best))


def cards_gone(words: Words, view: View, named: Names) -> list[Html]:
    """List the cards that have been played, and who is known to be out of a suit."""
    lines = [words("gone-title")]
    for suit in SUIT_SIGNS:
        ranks = " ".join(card.face for card in sorted(of_suit(view.played, suit)))
        key = "gone-suit" if ranks else "gone-none"
        lines.append(words(key, suit=suit_name(words, suit), ranks=ranks))
    for seat in SEATS:
        if seat != view.seat and (suits := voids(view, seat)):
            listed = words.listed(suit_name(words, suit) for suit in SUIT_SIGNS if suit in suits)
            lines.append(words("gone-void", name=named.at(seat), suits=listed))
    if still_out := view.passed - view.played:
        receiver = named.at(view.direction.receiver(view.seat))
        lines.append(words("gone-passed", name=receiver, cards=faces(still_out)))
    return lines
