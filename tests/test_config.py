import os
from pathlib import Path

import pytest

from bot.config import Settings, SettingsError, load_settings

TOKEN = "123:abc-DEF_4"


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)

    def load(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / ".env")

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f"BOT_TOKEN={TOKEN}\r\nTURN_SECONDS=1.5\r\n",
        f"  export bot_token = '{TOKEN}'  \nturn_seconds=\"1.5\" # quick\nPROXY_URL=\nOTHER=1",
        f"BOT_TOKEN=“{TOKEN}”\rTURN_SECONDS=\u200f۱.۵\rNUDGE_SECONDS=' '",
    ],
)
def test_a_file_is_read_as_people_save_it(load, text, encoding):
    assert load(text, encoding) == Settings(bot_token=TOKEN, turn_seconds=1.5)


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("TURN_SECONDS", "7")
    monkeypatch.setenv("NUDGE_SECONDS", "")
    settings = load("TURN_SECONDS=1\nNUDGE_SECONDS=2\nDEFAULT_LANGUAGE=EN\nLOG_LEVEL=debug")
    assert (settings.turn_seconds, settings.nudge_seconds) == (7, 2)
    assert (settings.default_language, settings.log_level) == ("en", "DEBUG")


def test_allowed_chats_is_a_list(load):
    assert load("ALLOWED_CHATS=-1001, 42,").allowed_chats == {-1001, 42}
    assert load("ALLOWED_CHATS=42").allowed_chats == {42}


@pytest.mark.parametrize(
    "line",
    [
        "BOT_TOKEN=hunter2",
        "PROXY_URL=ftp://me:hunter2@host",
        "PROXY_URL=socks5://host:hunter2",
        "BOT_API_URL=localhost:8081",
        "WEBHOOK_SECRET=hunter2!",
        "WEBHOOK_PORT=0",
        "ALLOWED_CHATS=@friends",
        "ALLOWED_CHATS=,",
        "DEFAULT_LANGUAGE=de",
        "TURN_SECONDS=0",
        "PAUSE_SECONDS=nan",
        "THINK_SECONDS=0,5",
        "CALLS_PER_SECOND=-1",
    ],
)
def test_a_bad_value_is_named_with_its_cure_and_never_shown(load, line):
    with pytest.raises(
        SettingsError, match=f"^{line.split('=')[0]} is not valid: set it to "
    ) as error:
        load(line)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("line", ["ALLOWED_CHATS: 42", "BOT_TOKEN='unclosed", TOKEN])
def test_a_line_that_cannot_be_read_is_not_passed_over(load, line):
    with pytest.raises(SettingsError, match=r"^Line 3 of "):
        load(f"LOG_LEVEL=INFO\n\n{line}")


def test_the_example_file_has_every_setting_at_its_default(load):
    example = (Path(__file__).parents[1] / ".env.example").read_text(encoding="utf-8")
    assert all(f"\n{name.upper()}=" in example for name in Settings.model_fields)
    assert load(example) == Settings()


@pytest.mark.parametrize("path", [r"C:\bidel\new.db", "~data/bidel.db"])
def test_an_odd_path_is_taken_as_written(load, path):
    assert str(load(f'DATABASE_PATH="{path}"\n').database_path) == path
