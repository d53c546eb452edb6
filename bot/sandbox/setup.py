"""What the page is told about the bot that it shows."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Wording:
    """Every word of the page, as plain text."""

    title: str
    advice: str  # what to do first, at the top of the group
    in_group: str  # beside a chat's title
    in_private: str
    acting_as: str  # before the people who can act in the group
    message: str
    send: str
    reply: str
    ok: str
    failed: str
    would_open: str  # above a link that leads out of the sandbox
    stopped: str
    # For screen readers and tooltips:
    chats: str
    name: str
    people_picker: str
    commands: str
    photo: str
    whole_quote: str
    rang: str
    waiting: str
    app: str  # a Mini App's sheet, and then the buttons of its bar
    app_size: str
    app_theme: str
    app_hide: str
    app_restore: str
    app_close: str


@dataclass(frozen=True)
class Setup:
    language: str
    is_right_to_left: bool
    wording: Wording
    draft: str  # ready to send in the group
    waiting_sign: str  # a key with this, like a primary one, means that the bot waits for a tap
