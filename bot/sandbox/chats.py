"""Users, chats and messages, and the flood limits of a chat and of a token."""

import math
import zlib
from collections import deque
from dataclasses import dataclass, field

from bot.sandbox.markup import Run
from bot.sandbox.refusal import Json, Refusal

Windows = tuple[tuple[int, float], ...]  # so many calls in so many seconds

GROUP_LIMITS: Windows = ((1, 1), (20, 60))
PRIVATE_LIMITS: Windows = ((4, 3), (60, 60))
TOKEN_LIMITS: Windows = ((30, 1),)

_ROUNDING = 1e-6


class Meter:
    def __init__(self, windows: Windows) -> None:
        self._windows = windows
        self._calls: deque[float] = deque(maxlen=max(calls for calls, _ in windows))

    def require_room(self, now: float) -> None:
        for calls, seconds in self._windows:
            wait = self._calls[-calls] + seconds - now if len(self._calls) >= calls else 0
            if wait > _ROUNDING:
                raise Refusal.flood(math.ceil(wait))

    def count(self, now: float) -> None:
        self._calls.append(now)


_ADMINS_RIGHTS = (
    "be_edited manage_chat delete_messages manage_video_chats restrict_members promote_members "
    "change_info invite_users post_stories edit_stories delete_stories"
)
_MEMBERS_RIGHTS = (
    "change_info invite_users pin_messages send_messages send_polls send_other_messages "
    "add_web_page_previews manage_topics send_audios send_documents send_photos send_videos "
    "send_video_notes send_voice_notes edit_tag react_to_messages"
)


@dataclass
class User:
    id: int
    name: str
    username: str | None = None
    is_bot: bool = False

    def as_json(self) -> Json:
        user = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        return user | ({"username": self.username} if self.username else {})


def member_json(user: User, status: str, *, is_anonymous: bool = False) -> Json:
    """An admin has no particular right, and a restricted member is muted."""

    def without(rights: str) -> Json:
        return {f"can_{right}": False for right in rights.split()}

    details: dict[str, Json] = {
        "creator": {"is_anonymous": is_anonymous},
        "administrator": {"is_anonymous": is_anonymous, **without(_ADMINS_RIGHTS)},
        "restricted": {"is_member": True, "until_date": 0, **without(_MEMBERS_RIGHTS)},
        "kicked": {"until_date": 0},
    }
    return {"user": user.as_json(), "status": status, **details.get(status, {})}


@dataclass(frozen=True)
class Message:
    """This is one version of a message. An edit makes another."""

    id: int
    chat: "Chat" = field(repr=False)
    sender: User
    runs: tuple[Run, ...]
    sent_at: float
    shown_at: float
    keyboard: list[list[Json]] = field(default_factory=list)
    topic: int | None = None
    reply_to: "Message | None" = field(default=None, repr=False)
    is_channel_post: bool = False  # as it shows in the channel's discussion group
    photo: bytes | None = field(default=None, repr=False)
    rang: bool = False
    is_edited: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.keyboard for button in row]

    @property
    def thread(self) -> int | None:
        """Return the message that began its chain of replies. A post's chains are its comments."""
        return (self.reply_to.thread or self.reply_to.id) if self.reply_to else None

    def as_json(self, *, with_reply: bool = True) -> Json:
        message = {
            "message_id": self.id,
            "date": 1 + int(self.sent_at),
            "chat": self.chat.as_json(),
        }
        message |= {"from": self.sender.as_json(), "caption" if self.photo else "text": self.text}
        if self.keyboard:
            message["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.is_channel_post:
            message["is_automatic_forward"] = True
        if self.reply_to:
            message["message_thread_id"] = self.thread
        if self.reply_to and with_reply:
            message["reply_to_message"] = self.reply_to.as_json(with_reply=False)
        if self.topic in self.chat.topics:
            message |= {"message_thread_id": self.topic, "is_topic_message": True}
        return message


@dataclass(eq=False)
class Chat:
    id: int
    kind: str  # private, group or supergroup
    title: str
    statuses: dict[int, str] = field(default_factory=dict)  # creator, administrator, member, kicked
    anonymous: set[int] = field(default_factory=set)  # the admins who write as the group
    channel_id: int | None = None  # whose discussion group it is
    topics: dict[int, bool] = field(default_factory=dict)  # a forum's, and whether each is open
    messages: dict[int, Message] = field(default_factory=dict)  # what is on screen, oldest first
    history: list[Message] = field(default_factory=list)  # every version of the bot's messages
    refusal: Refusal | None = None  # what the bot gets for writing here
    allows_photos: bool = True
    meter: Meter = field(init=False)

    def __post_init__(self) -> None:
        self.meter = Meter(PRIVATE_LIMITS if self.is_private else GROUP_LIMITS)

    @property
    def is_private(self) -> bool:
        return self.kind == "private"

    @property
    def instance(self) -> str:
        """Return a name that tells the chat from others without being its id."""
        return str(zlib.crc32(str(self.id).encode()))

    def as_json(self) -> Json:
        chat = {
            "id": self.id,
            "type": self.kind,
            "first_name" if self.is_private else "title": self.title,
        }
        return chat | ({"is_forum": True} if self.topics else {})

    def as_full_json(self) -> Json:
        kinds = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
        gifts = dict.fromkeys((*kinds, "gifts_from_channels"), False)
        chat = {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": gifts}
        return (
            self.as_json() | chat | ({"linked_chat_id": self.channel_id} if self.channel_id else {})
        )
