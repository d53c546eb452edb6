"""The cards and passes that are worth a search, with what the rules of thumb think of them."""

from bot.players.bits import DECK, SUITS, above, each, highest, lowest
from bot.players.normal import sound_card
from bot.players.position import NOBODY, Position
from bot.players.search.race import Option
from bot.players.tactics.moon import losers, shoot
from bot.players.tactics.passing import careful_passes, is_sound_pass, moon_odds, passes
from bot.players.tactics.sound import rival_has_every_point, sound_cards

# Head starts, in points summed over all play-outs.
_FOR_THE_USUAL_CARD = 20
_AGAINST_THE_MOON = 20
_FOR_EACH_POINT_OF_A_PASS = 150

# Handicaps. What looks like a blunder has to be clearly better, not better by luck.
_OF_A_BLUNDER_FOR_THE_GAME = 1
_OF_A_BLUNDER_FOR_THE_MOON = 3

_CAREFUL_PASSES = 6
_MOON_PASSES = 3
_LEAST_MOON_ODDS = -2.5
_LOSERS_FOR_A_BOLD_PASS = 3
_PILE_FOR_A_BOLD_CARD = 3


def card_options(position: Position, game_may_end: bool) -> list[Option]:
    distinct = _distinct(position, position.legal())
    sound = _distinct(position, sound_cards(position))
    usual = _standing_for(sound_card(position), sound)
    is_plain = not game_may_end and not rival_has_every_point(position)
    others = (_promising(position, sound) if is_plain else sound) & ~usual
    options = [Option(usual, head_start=_FOR_THE_USUAL_CARD), *map(Option, each(others))]
    if game_may_end:
        options += [
            Option(card, handicap=_OF_A_BLUNDER_FOR_THE_GAME) for card in each(distinct & ~sound)
        ]
    if position.taker in (NOBODY, position.turn):
        options += _moon_cards(position, distinct, sound)
    return options


def pass_options(hand: int, costly: int) -> list[Option]:
    careful = careful_passes(hand, costly)[:_CAREFUL_PASSES]
    least_cost, _ = careful[0]
    return [
        Option(cards, head_start=(least_cost - cost) * _FOR_EACH_POINT_OF_A_PASS)
        for cost, cards in careful
    ] + _moon_passes(hand, costly)


def _distinct(position: Position, cards: int) -> int:
    """Of each run of cards that no other card can come between, the highest."""
    dividers = position.unseen() | position.best | position.costly
    kept = 0
    for card in each(cards):
        next_up = lowest((cards | dividers) & above(card))
        if card & position.costly or not next_up & ~dividers:
            kept |= card
    return kept


def _standing_for(card: int, distinct: int) -> int:
    return lowest(distinct & -card)


def _promising(position: Position, cards: int) -> int:
    """With no moon to stop, a card that loses the trick should be the highest that does."""
    if not position.led:
        return cards
    cheap = cards & ~position.costly
    if not cards & position.led:
        return cards & position.costly | sum(highest(cheap & suit) for suit in SUITS)
    winners = cards & -position.best
    return highest(cards ^ winners) | (winners if position.behind else highest(winners))


def _moon_cards(position: Position, distinct: int, sound: int) -> list[Option]:
    usual = _standing_for(shoot(position, position.legal()), distinct)
    return [
        Option(
            card,
            for_moon=True,
            head_start=-_AGAINST_THE_MOON - (0 if card == usual else _FOR_THE_USUAL_CARD),
            handicap=0 if card & sound else _OF_A_BLUNDER_FOR_THE_MOON,
        )
        for card in each(distinct if _own_moon_is_in_sight(position) else sound)
    ]


def _own_moon_is_in_sight(position: Position) -> bool:
    hand = position.hands[position.turn]
    if position.taken[position.turn].bit_count() >= _PILE_FOR_A_BOLD_CARD:
        return True
    return 2 * losers(hand, position.unseen()) <= hand.bit_count()


def _moon_passes(hand: int, costly: int) -> list[Option]:
    ranked = sorted(
        (
            (moon_odds(hand ^ cards), cards)
            for cards in passes(hand, costly)
            if is_sound_pass(hand, cards)
            or losers(hand ^ cards, DECK ^ hand ^ cards) <= _LOSERS_FOR_A_BOLD_PASS
        ),
        reverse=True,
    )
    best_odds, _ = ranked[0]
    return [
        Option(
            cards,
            for_moon=True,
            head_start=(odds - best_odds) * _FOR_EACH_POINT_OF_A_PASS - _AGAINST_THE_MOON,
        )
        for odds, cards in ranked[:_MOON_PASSES]
        if odds > _LEAST_MOON_ODDS
    ]
