"""Where a game stands, and what it asks of one player."""

from enum import StrEnum

from bot.rules import HAND_SIZE, Cards, View, of_suit
from bot.table import Deals
from bot.words.bundle import Html
from bot.words.cards import SUIT_SIGNS, faces, suit_name
from bot.words.scene import Scene


class Offer(StrEnum):
    """A button beside a player's cards. Its label is `button-` and its value."""

    COME_BACK = "come-back"
    RESUME = "resume"
    CALL_OTHERS = "call-others"
    SHORT_HANDED = "short-handed"
    COAST = "coast"


def status(scene: Scene) -> Html:
    """What the table waits for, as an onlooker would say it."""
    words, table, view = scene.words, scene.table, scene.view
    if table.is_paused:
        return words("status-paused" if scene.has_quorum else "status-too-few")
    if table.unanswered:
        return words("status-roll-call", names=scene.names(table.unanswered))
    if view.turn is None:
        return words("status-choosing", names=scene.names(view.choosing))
    if len(view.tricks) == HAND_SIZE - 1:
        return words("status-last-trick")
    return words("status-turn", name=scene.name(view.turn))


def progress(scene: Scene) -> Html:
    words, table, view = scene.words, scene.table, scene.view
    if scene.standings.contenders:
        round_ = words("round-extra", number=scene.standings.extra_rounds + 1)
    elif table.format.deals is not Deals.SHUFFLED:
        round_ = words("round-only")
    else:
        round_ = words("round-last" if scene.is_last_round else "round", number=view.number)
    if table.is_short_handed:
        round_ = words("round-unrated", round=round_)
    if view.is_passing:
        scoring = words(f"scoring-{view.scoring}")
        key = "progress-passing-last" if scene.is_last_round else "progress-passing"
        return words(key, round=round_, scoring=scoring, target=table.options.target)
    hearts = words("hearts-broken" if view.hearts_broken else "hearts-unbroken")
    return words("progress", round=round_, trick=len(view.tricks) + 1, hearts=hearts)


def headline(scene: Scene, view: View, selected: Cards, *, plays_itself: bool) -> Html:
    words, sitter = scene.words, scene.table.seats[view.seat]
    if scene.table.is_paused or scene.table.unanswered:
        is_missed = sitter.is_away and not scene.has_quorum
        return words("hand-away-paused") if is_missed else status(scene)
    if scene.standings.is_out(view.seat):
        return words("hand-watching")
    if sitter.is_away:
        return words("hand-away")
    if view.seat not in scene.awaited:
        return words("hand-coasting") if sitter.is_coasting else status(scene)
    if plays_itself:
        return words("hand-plays-itself", card=faces(view.legal_cards))
    if view.is_passing:
        receiver = scene.name(view.direction.receiver(view.seat))
        return words(f"hand-pass-{view.direction.name.lower()}", name=receiver)
    return _prompt(scene, view, selected)


def offers(scene: Scene, seat: int) -> list[Offer]:
    table, sitter = scene.table, scene.table.seats[seat]
    if sitter.is_away:
        return [Offer.COME_BACK]
    if table.is_paused:
        resume = Offer.RESUME if scene.has_quorum else Offer.CALL_OTHERS
        return [resume, Offer.SHORT_HANDED] if scene.is_let_down else [resume]
    if table.unanswered or sitter.is_coasting or scene.standings.is_out(seat):
        return []
    has_taps_left = len(scene.view.tricks) < HAND_SIZE - 1
    return [Offer.COAST] if scene.view.is_settled and has_taps_left else []


def _prompt(scene: Scene, view: View, selected: Cards) -> Html:
    words, suit = scene.words, view.trick.suit_led if view.trick else None
    if selected:
        return words("hand-tap-again", card=faces(selected))
    if suit is None:
        return words("hand-lead" if view.tricks else "hand-open")
    key = "hand-follow" if of_suit(view.hand, suit) else "hand-discard"
    return words(key, suit=suit_name(words, suit), sign=SUIT_SIGNS[suit])
