"""A round's tricks so far, its hands once it is over, and the review of a player's moves."""

from bot.chat.screens.buttons import Button, button
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.screen import Screen, keyboard, quoted
from bot.chat.screens.tricks import trick_cards
from bot.rules import SEATS, Trick, View
from bot.table import THE_PASS, Decision, Mover
from bot.view.coach import ReviewView
from bot.view.past import LookBack
from bot.words import Html, Words
from bot.words.cards import by_suit, faces


def look_back_screen(look: LookBack, links: DeepLinks) -> Screen:
    words, public, moon = look.words, look.replay.view, None
    if public.shooter is not None:
        name = look.names[public.shooter][len(public.tricks)]
        moon = words("sheet-moon", name=name, points=public.scoring.total)
    hands = [line for seat in SEATS if look.replay.dealt for line in _hand(words, look, seat)]
    text = words.page(
        look.title,
        moon,
        words("look-tricks"),
        *(_trick(words, look, n, trick) for n, trick in enumerate(public.tricks, start=1)),
        words("look-stand-in") if Mover.STAND_IN in look.replay.movers.letters else None,
        quoted(words("look-hands"), *hands, folds=True) if hands else None,
        quoted(*look.cards_gone) if look.cards_gone else None,
    )
    app = look.key and links.replay_from_chat(
        look.table_id, look.key, Decision(public.number, THE_PASS)
    )
    rows = [[button(each)] for each in (look.par, look.sending, look.retry, look.review) if each]
    return Screen(text, keyboard([Button(words.label("button-replay"), app)] if app else [], *rows))


def _trick(words: Words, look: LookBack, number: int, trick: Trick) -> Html:
    points = look.replay.view.scoring.points(trick.cards)
    plays = zip(trick.order, trick_cards(trick), strict=True)
    cards = (_marked(words, look, seat, number, card) for seat, card in plays)
    return words(
        "look-trick-points" if points else "look-trick",
        number=number,
        leader=look.names[trick.leader][number],
        cards=words.in_a_row(cards, "card-by-card"),
        taker=look.names[trick.winner][number],
        points=points,
    )


def _hand(words: Words, look: LookBack, seat: int) -> list[Html]:
    replay, name = look.replay, look.name_of(seat)
    dealt = by_suit(replay.dealt[seat])
    if not replay.passes[seat]:
        return [words("look-hand", name=name), dealt]
    passed = _marked(words, look, seat, THE_PASS, faces(replay.passes[seat]))
    receiver = look.names[replay.view.direction.receiver(seat)][THE_PASS]
    return [words("look-hand-passed", name=name, cards=passed, receiver=receiver), dealt]


def _marked(words: Words, look: LookBack, seat: int, trick: int, cards: Html) -> Html:
    return words("look-by-stand-in", cards=cards) if look.is_by_stand_in(seat, trick) else cards


def review_screen(review: ReviewView) -> Screen:
    words = review.words
    lines: list[str] = [words("review-title", number=review.round), review.summary]
    for remark in review.remarks:
        position = quoted(*_position(words, remark.view))
        lines += ["", remark.heading, position, *remark.lines]
    retries = ([button(each.retry)] for each in review.remarks if each.retry)
    return Screen(words.page(*lines), keyboard(*retries))


def _position(words: Words, view: View) -> list[Html]:
    hand = words("review-hand", cards=by_suit(view.hand))
    if view.trick is None:
        return [hand]
    down = words.in_a_row(trick_cards(view.trick), "card-by-card")
    return [words("review-down", cards=down) if down else words("review-lead"), hand]
