"""Users, chats and messages."""

from dataclasses import dataclass, field

from bot.sandbox import flood
from bot.sandbox.markup import Run
from bot.sandbox.refusal import Json, Refusal


@dataclass
class User:
    id: int
    name: str
    username: str | None = None
    is_bot: bool = False

    def as_json(self) -> Json:
        user = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        return user | ({"username": self.username} if self.username else {})


@dataclass(frozen=True)
class Message:
    """One version of a message. An edit makes another."""

    id: int
    chat: "Chat" = field(repr=False)
    sender: User
    runs: tuple[Run, ...]
    sent_at: float
    shown_at: float
    keyboard: list[list[Json]] = field(default_factory=list)
    topic: int | None = None
    photo: bytes | None = field(default=None, repr=False)
    rang: bool = False
    is_edited: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.keyboard for button in row]

    def as_json(self) -> Json:
        message = {
            "message_id": self.id,
            "date": 1 + int(self.sent_at),
            "chat": self.chat.as_json(),
        }
        message |= {"from": self.sender.as_json(), "caption" if self.photo else "text": self.text}
        if self.keyboard:
            message["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.topic:
            message |= {"message_thread_id": self.topic, "is_topic_message": True}
        return message


@dataclass(eq=False)
class Chat:
    id: int
    kind: str  # private, group or supergroup
    title: str
    statuses: dict[int, str] = field(default_factory=dict)  # creator, administrator, member, kicked
    topics: dict[int, bool] = field(default_factory=dict)  # a forum's, and whether each is open
    messages: dict[int, Message] = field(default_factory=dict)  # what is on screen, oldest first
    history: list[Message] = field(default_factory=list)  # every version of the bot's messages
    refusal: Refusal | None = None  # what the bot gets for writing here
    allows_photos: bool = True
    meter: flood.Meter = field(init=False)

    def __post_init__(self) -> None:
        self.meter = flood.Meter(flood.PRIVATE if self.is_private else flood.GROUP)

    @property
    def is_private(self) -> bool:
        return self.kind == "private"

    def as_json(self) -> Json:
        chat = {
            "id": self.id,
            "type": self.kind,
            "first_name" if self.is_private else "title": self.title,
        }
        return chat | ({"is_forum": True} if self.topics else {})
