"""The messages that ask or announce something, with the buttons that answer them."""

from bot.chat.screens import actions
from bot.chat.screens.links import DeepLinks
from bot.chat.screens.screen import Button, Row, Screen, Style, keyboard, offer_button
from bot.table import Choice, Table, Vote
from bot.view import questions
from bot.view.notices import Notice, NoticeView
from bot.view.offers import Offer
from bot.view.questions import Question
from bot.view.reader import Reader
from bot.view.table import TableView
from bot.words import Words


def roll_call(view: TableView) -> Screen:
    here = offer_button(view.words, Offer.PRESENT, view.id)
    return Screen(view.words.page(view.roll_call), keyboard([here]))


def notice(view: TableView, told: NoticeView, what: Notice, links: DeepLinks) -> Screen:
    words = view.words
    rows = [[offer_button(words, offer, view.id)] for offer in told.offers]
    if at := told.round_to_open:
        # Only links, since Telegram keeps no other buttons on a message that is forwarded.
        in_chat = links.look_back(view.id, at.round, view.round_key)
        replay = links.replay_from_group(view.id, view.round_key, at)
        rows.append([Button(words.label("button-look-back"), in_chat)])
        rows.append([Button(words.label("button-replay"), replay)] if replay else [])
    elif what.decision:
        for seat in told.overdue_seats:
            label = words.label("button-cut-short", name=view.seats[seat].name)
            rows.append([Button(label, actions.CutShort(view.id, *what.decision, seat))])
        rows.append(
            [Button(words.label("button-my-cards"), links.private_chat)] if view.group else []
        )
    return Screen(words.page(*told.lines), keyboard(*rows))


def ballot(words: Words, question: Question) -> Screen:
    rows = [
        [Button(label, actions.CastVote(question.table_id, vote), _style(vote))]
        for vote, label in question.choices.items()
    ]
    return Screen(words.page(*question.lines), keyboard(*rows))


def confirm_end(table: Table, reader: Reader) -> Screen:
    words, question = reader.words, questions.whether_to_end(table, reader)
    rows = [
        [Button(label, actions.ConfirmEnd(table.id, vote, *question.asked), _style(vote))]
        for vote, label in question.choices.items()
    ]
    return Screen(words.page(*question.lines), keyboard(_vote_instead(words, question), *rows))


def confirm_leaving(table: Table, words: Words) -> Screen:
    leave = Button(words.label("button-leave"), actions.Leave(table.id), Style.DANGER)
    stay = Button(words.label("button-stay"), actions.Show(table.id))
    return Screen(words.page(*questions.whether_to_leave(table, words)), keyboard([leave, stay]))


def resume_or_replace(
    table: Table, reader: Reader, opening: actions.Opening, choice: Choice
) -> Screen:
    words, question = reader.words, questions.whether_to_replace(table, reader)
    go_on = actions.TakeOffer(table.id, Offer.RESUME) if table.is_paused else actions.Show(table.id)
    replace = actions.Replace(
        table=table.id, opening=opening, **vars(choice), **question.asked._asdict()
    )
    beside = actions.OpenBeside(**vars(choice), opening=opening)
    rows = keyboard(
        [Button(words.label("button-resume"), go_on)],
        [Button(words.label("button-open-beside"), beside)] if table.group else [],
        _vote_instead(words, question),
        [Button(words.label("button-replace"), replace, Style.DANGER)],
    )
    return Screen(words.page(*question.lines), rows)


def _vote_instead(words: Words, question: Question) -> Row:
    propose = actions.ProposeEnd(question.table_id, question.asked.round)
    return [Button(words.label("button-propose"), propose)] if question.offers_vote else []


def _style(vote: Vote) -> Style | None:
    return Style.DANGER if vote is Vote.END else None
