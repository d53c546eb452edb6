"""The questions about ending a table early. Each says what its answers cost."""

from bot.chat.screens import actions
from bot.chat.screens.screen import Button, Row, Screen, Style, keyboard
from bot.table import Choice, Vote
from bot.table.endgame import Cost
from bot.words import Html, ballots
from bot.words.scene import Scene


def ballot(scene: Scene) -> Screen:
    words, table = scene.words, scene.table
    rows = [
        [_button(scene, vote, actions.CastVote(table.id, vote))] for vote in ballots.choices(scene)
    ]
    return Screen(words.page(*ballots.lines(scene)), keyboard(*rows))


def confirm_end(scene: Scene) -> Screen:
    words, table = scene.words, scene.table
    rows = [
        [_button(scene, vote, actions.ConfirmEnd(table.id, vote, *scene.terms))]
        for vote in ballots.choices(scene)
    ]
    question = words("end-question" if scene.is_dealt else "end-lobby")
    return Screen(words.page(question, _cost(scene)), keyboard(_vote_instead(scene), *rows))


def resume_or_replace(scene: Scene, opening: actions.Opening, choice: Choice) -> Screen:
    words, table = scene.words, scene.table
    go_on = actions.Resume(table.id) if table.is_paused else actions.Show(table.id)
    replace = actions.Replace(
        table=table.id, opening=opening, **vars(choice), **scene.terms._asdict()
    )
    beside = actions.OpenBeside(**vars(choice), opening=opening)
    key = "in-the-way-solo" if table.format.is_solo else "in-the-way-paused"
    rows = keyboard(
        [Button(words.label("button-resume"), go_on)],
        [Button(words.label("button-open-beside"), beside)] if table.group else [],
        _vote_instead(scene),
        [Button(words.label("button-replace"), replace, Style.DANGER)],
    )
    return Screen(words.page(words(key, round=scene.view.number), _cost(scene)), rows)


def _cost(scene: Scene) -> Html | None:
    if scene.terms.cost is not Cost.NO_RESULT:
        return scene.words("end-forfeits" if scene.terms.cost is Cost.FORFEIT else "end-by-totals")
    return scene.words("end-without-result") if scene.is_dealt and scene.table.is_rated else None


def _vote_instead(scene: Scene) -> Row:
    propose = actions.ProposeEnd(scene.table.id, scene.terms.round)
    is_offered = scene.terms.cost is not Cost.NO_RESULT
    return [Button(scene.words.label("button-propose"), propose)] if is_offered else []


def _button(scene: Scene, vote: Vote, action: actions.Action) -> Button:
    return Button(ballots.label(scene, vote), action, Style.DANGER if vote is Vote.END else None)
