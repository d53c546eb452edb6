"""Settings, from the environment or `.env`."""

import os
import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.config import addresses, values
from bot.config.values import BadValue, QuietHours
from bot.config.variables import SettingsError, read_env_file, settings_among
from bot.language import Language

_DEFAULT_DATABASE = Path("data/bidel.db")


def _typed(read: Callable[[str], object]) -> BeforeValidator:
    return BeforeValidator(lambda value: read(value) if isinstance(value, str) else value)


def _number(default: float, of: str, least: float, most: int) -> Any:
    return Field(default, ge=least, le=most, description=f"a number of {of} from {least} to {most}")


def _matching(pattern: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value()):
            raise ValueError("not of the right form")
        return secret

    return AfterValidator(check)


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
Host = Annotated[
    str, Field(pattern=r"^[\w.:%-]+$", description="an address to listen on, such as 127.0.0.1")
]
Decimal = Annotated[float, _typed(values.decimal)]
Port = Annotated[int, Field(ge=1, le=65535, description="a port from 1 to 65535")]
LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


class Settings(BaseSettings):
    """Each field's description says what to set it to, and is shown when its value is bad."""

    # Without hide_input_in_errors, a validation error would print the token.
    model_config = SettingsConfigDict(extra="ignore", hide_input_in_errors=True, frozen=True)

    bot_token: Token | None = Field(None, description="the token that @BotFather gave you")
    database_path: FilePath = Field(_DEFAULT_DATABASE, description="a file's path")
    default_language: Annotated[Language, _typed(values.language)] = Field(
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
    webhook_host: Host = "127.0.0.1"
    webhook_port: Port = 8443
    webhook_secret: WebhookSecret | None = Field(
        None, description="up to 256 letters, digits, dashes and underscores"
    )
    web_url: PageUrl | None = Field(None, description="an address such as https://host/table/")
    web_host: Host = "127.0.0.1"
    web_port: Port = 8080
    allowed_chats: Annotated[frozenset[int], _typed(values.chat_ids)] = Field(
        frozenset(), description="chat ids with commas between, such as -1001234567890,42"
    )
    log_level: Annotated[LogLevel, _typed(values.log_level)] = Field(
        "INFO", description="DEBUG, INFO, WARNING or ERROR"
    )
    move_log_days: Decimal = _number(90, "days", 0, 36_500)
    backups_kept: int = _number(7, "backups", 0, 3650)
    group_calls_per_minute: int = _number(20, "calls", 1, 1_000_000)
    private_calls_per_minute: int = _number(60, "calls", 1, 1_000_000)
    calls_per_second: int = _number(30, "calls", 1, 1_000_000)
    pause_seconds: Decimal = _number(0.8, "seconds", 0, 60)
    think_seconds: Decimal = _number(0.5, "seconds", 0, 60)
    nudge_seconds: Decimal = _number(15, "seconds", 0.1, 10_000_000)
    turn_seconds: Decimal = _number(120, "seconds", 0.1, 10_000_000)
    slow_turn_seconds: Decimal = _number(43200, "seconds", 0.1, 10_000_000)
    time_zone: Annotated[ZoneInfo, _typed(values.time_zone)] = Field(
        ZoneInfo("Asia/Tehran"), description="a name such as Asia/Tehran"
    )
    quiet_hours: Annotated[QuietHours, _typed(values.quiet_hours)] = Field(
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
        """The environment wins over the file. Compose hands the file over as the environment."""
        sources = (os.environ, read_env_file(Path(".env")))
        found = (settings_among(variables, cls.model_fields) for variables in sources)
        return init_settings, *(InitSettingsSource(cls, dict(each)) for each in found)

    def is_quiet_at(self, moment: float) -> bool:
        local = datetime.fromtimestamp(moment, self.time_zone)
        return self.quiet_hours.include(local.hour + local.minute / 60)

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
    def _without_empty(cls, given: dict[str, object]) -> dict[str, object]:
        return {name: value for name, value in given.items() if value != ""}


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
    return SettingsError(f"{name} is not valid: {error if isinstance(error, BadValue) else cure}.")


def _database(given: Path | None) -> Path:
    """Choose the database's path, which by default is data/bidel.db.

    The Docker image works in /data, and an empty line in `env_file` unsets its DATABASE_PATH. The
    default must not then become /data/data/bidel.db, but a database that is already there is used.
    """
    here, nested = Path(_DEFAULT_DATABASE.name), _DEFAULT_DATABASE
    if given is None:
        return here if Path.cwd().name == nested.parent.name and not _is_used(nested) else nested
    is_missing_here = given.absolute() == here.absolute() and not _is_used(here)
    return nested if is_missing_here and _is_used(nested) else given


def _is_used(database: Path) -> bool:
    """Backups show where a database has been, even once it is lost."""
    return database.exists() or Path(f"{database}.backups").exists()
