"""Settings, from the environment or `.env`."""

import io
import os
import re
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, NamedTuple
from zoneinfo import ZoneInfo

import webencodings
from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    DotEnvSettingsSource,
    EnvSettingsSource,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.config import addresses
from bot.language import Language

Seconds = Annotated[float, Field(ge=0, le=1e7, description="a number of seconds, 0 or more")]
Duration = Annotated[float, Field(gt=0, le=1e7, description="a number of seconds above 0")]
Rate = Annotated[int, Field(ge=1, description="a whole number, 1 or more")]

_DEFAULT_DATABASE = Path("data/bidel.db")
_ARABIC_SCRIPT_DIGITS = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩", "0123456789" * 2)
# No setting holds a control character, and a Windows path in double quotes must keep its \n or \b.
_UNDO_ESCAPES = str.maketrans(
    {"\a": r"\a", "\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\v": r"\v"}
)
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


class SettingsError(Exception):
    """Its message is one line that names the setting and the cure."""


def _matching(pattern: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value()):
            raise ValueError("not of the right form")
        return secret

    return AfterValidator(check)


class QuietHours(NamedTuple):
    start: Annotated[int, Field(ge=0, le=24)]
    end: Annotated[int, Field(ge=0, le=24)]

    def include(self, hour: int) -> bool:
        if self.start <= self.end:
            return self.start <= hour < self.end
        return hour >= self.start or hour < self.end


def _hours(value: object) -> object:
    return re.split(r"\s*[-–]\s*", value) if isinstance(value, str) else value


def _from_home(path: Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for "~data")


def _proxy_address(url: SecretStr) -> SecretStr:
    return SecretStr(addresses.proxy_address(url.get_secret_value()))


Token = Annotated[SecretStr, _matching("[0-9]+:[A-Za-z0-9_-]+")]
WebhookSecret = Annotated[SecretStr, _matching("[A-Za-z0-9_-]{1,256}")]
FilePath = Annotated[Path, AfterValidator(_from_home)]
ApiUrl = Annotated[str, AfterValidator(addresses.api_address)]
ProxyUrl = Annotated[SecretStr, AfterValidator(_proxy_address)]
WebhookUrl = Annotated[str, AfterValidator(addresses.web_address)]
PageUrl = Annotated[str, AfterValidator(addresses.page_address)]
Host = Annotated[str, Field(pattern=r"^[\w.:%-]+$")]
Port = Annotated[int, Field(ge=1, le=65535, description="a port from 1 to 65535")]
LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


class Settings(BaseSettings):
    """Each field's description says what to set it to, and is shown when its value is bad."""

    # Without hide_input_in_errors, a validation error would print the token.
    model_config = SettingsConfigDict(extra="ignore", hide_input_in_errors=True, frozen=True)

    bot_token: Token | None = Field(None, description="the token that @BotFather gave you")
    database_path: FilePath = Field(_DEFAULT_DATABASE, description="a file's path")
    default_language: Annotated[Language, BeforeValidator(str.lower)] = Field(
        Language.PERSIAN, description="fa or en"
    )
    bot_api_url: ApiUrl = Field(
        addresses.TELEGRAM_API, description="an address such as http://127.0.0.1:8081"
    )
    proxy_url: ProxyUrl | None = Field(
        None, description="an address such as http://host:3128 or socks5://host:1080"
    )
    webhook_url: WebhookUrl | None = Field(
        None, description="an address such as https://host/bidel"
    )
    webhook_host: Host = Field("0.0.0.0", description="an address to listen on, such as 127.0.0.1")
    webhook_port: Port = 8443
    webhook_secret: WebhookSecret | None = Field(
        None, description="up to 256 letters, digits, dashes and underscores"
    )
    web_url: PageUrl | None = Field(None, description="an address such as https://host/table/")
    web_host: Host = Field("0.0.0.0", description="an address to listen on, such as 127.0.0.1")
    web_port: Port = 8080
    allowed_chats: Annotated[frozenset[int], NoDecode] = Field(
        frozenset(), description="chat ids with commas between, such as -1001234567890,42"
    )
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = Field(
        "INFO", description="DEBUG, INFO, WARNING or ERROR"
    )
    move_log_days: Seconds = Field(90, description="a number of days, 0 or more")
    backups_kept: int = Field(7, ge=0, description="a whole number, or 0 for no backups")
    group_calls_per_minute: Rate = 20
    private_calls_per_minute: Rate = 60
    calls_per_second: Rate = 30
    pause_seconds: Seconds = 0.8
    think_seconds: Seconds = 0.5
    nudge_seconds: Duration = 15
    turn_seconds: Duration = 120
    slow_turn_seconds: Duration = 43200
    time_zone: ZoneInfo = Field(ZoneInfo("Asia/Tehran"), description="a name such as Asia/Tehran")
    quiet_hours: Annotated[QuietHours, NoDecode, BeforeValidator(_hours)] = Field(
        QuietHours(23, 8), description="two hours such as 23-8, or 0-0 for none"
    )

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """The environment wins over the file."""
        file = _EnvFile(settings_cls, env_file=getattr(dotenv_settings, "env_file", None) or ".env")
        return init_settings, _tidied(env_settings), _tidied(file)

    def is_quiet_at(self, moment: float) -> bool:
        return self.quiet_hours.include(datetime.fromtimestamp(moment, self.time_zone).hour)

    def require_token(self) -> str:
        if self.bot_token is None:
            raise SettingsError(
                "BOT_TOKEN is not set: get one from @BotFather and put it in .env, "
                "or play without one: bidel sandbox"
            )
        return self.bot_token.get_secret_value()

    def require_usable_web_url(self) -> None:
        """An emulator takes a plain address, but Telegram would refuse every hand that has one."""
        is_plain = self.web_url and not self.web_url.startswith("https:")
        if is_plain and self.bot_api_url == addresses.TELEGRAM_API:
            raise SettingsError(
                "WEB_URL is not valid: Telegram opens a Mini App only over https; set it to this "
                "server's public https address, or leave it empty to play in chats alone."
            )

    @model_validator(mode="before")
    @classmethod
    def _without_empty(cls, values: dict[str, object]) -> dict[str, object]:
        return {name: value for name, value in values.items() if value != ""}

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        ids = re.findall(r"[^\s,،;\[\]]+", value)
        if not ids:  # an empty list would open a private server to everyone
            raise ValueError("no ids")
        return ids


def load_settings() -> Settings:
    try:
        settings = Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        field = str(fault["loc"][0])
        raise not_valid(field.upper(), field, fault.get("ctx", {}).get("error")) from None
    given = settings.database_path if "database_path" in settings.model_fields_set else None
    return settings.model_copy(update={"database_path": _database(given)})


def not_valid(name: str, field: str, error: Exception | None) -> SettingsError:
    """Make the error for the variable `name`, which gives the value of that field."""
    cure = f"set it to {Settings.model_fields[field].description}"
    return SettingsError(
        f"{name} is not valid: {error if isinstance(error, addresses.BadAddress) else cure}."
    )


def _database(given: Path | None) -> Path:
    """The Docker image works in /data, and an empty line of `env_file` unsets its path.

    The default must not then become /data/data/bidel.db, but a database that is there is used.
    """
    here, nested = Path(_DEFAULT_DATABASE.name), _DEFAULT_DATABASE
    if given is None:
        return here if Path.cwd().name == nested.parent.name and not nested.exists() else nested
    is_missing_here = given.absolute() == here.absolute() and not here.exists()
    return nested if is_missing_here and nested.exists() else given


class _EnvFile(DotEnvSettingsSource):
    """This reads a file as people save it, and stops at a line that python-dotenv would skip."""

    def _read_env_file(self, file_path: Path) -> dict[str, str]:
        try:
            raw = file_path.read_bytes()
        except OSError as error:
            raise SettingsError(f"{file_path} cannot be read: {error.strerror}.") from None
        text, _ = webencodings.decode(raw, "utf-8")  # PowerShell's ">" writes UTF-16
        values = {}
        for line in parse_stream(io.StringIO(_INVISIBLE.sub("", text), newline=None)):
            if line.error or (line.key and line.value is None):
                written = line.original.string
                number = line.original.line + written[: -len(written.lstrip())].count("\n")
                raise SettingsError(
                    f"Line {number} of {file_path} cannot be read: write NAME=value."
                )
            if line.key and line.value:
                values[line.key.lower()] = line.value.translate(_UNDO_ESCAPES)
        return values


def _tidied(source: PydanticBaseSettingsSource) -> PydanticBaseSettingsSource:
    """Clean a source's variables up as people meant them. An empty one counts as not set."""
    assert isinstance(source, EnvSettingsSource)
    tidy = {}
    for name, raw in source.env_vars.items():
        # `docker run --env-file` leaves the quotes on.
        value = _INVISIBLE.sub("", raw or "").strip().strip("\"'“”‘’").strip()
        if value and name in Settings.model_fields:
            tidy[name] = (
                value if name == "database_path" else value.translate(_ARABIC_SCRIPT_DIGITS)
            )
    return InitSettingsSource(Settings, tidy)
