import re
from pathlib import Path

import pytest
from yarl import URL

from bot.config import Settings, SettingsError, load_settings
from bot.config.proxy import proxy_for

TOKEN = "123:abc-DEF_4"
EXAMPLE = Path(__file__).parents[1] / ".env.example"


@pytest.fixture
def load():

    def load(text, encoding="utf-8"):
        Path(".env").write_bytes(text.encode(encoding))
        return load_settings()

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
    expected = Settings(bot_token=TOKEN, turn_seconds=1.5)
    assert load(text, encoding).model_dump() == Settings().model_dump() == expected.model_dump()


@pytest.mark.parametrize(("mark", "encoding"), [("\ufeff", "utf-16-be"), ("", "cp1256")])
def test_a_persian_comment_does_no_harm_in_any_encoding(load, mark, encoding):
    assert load(f"{mark}# نوبت\nTURN_SECONDS=7", encoding).turn_seconds == 7


@pytest.mark.parametrize(
    "text",
    [
        "ALLOWED_CHATS=42\nALLOWED_CHATS=",
        'ALLOWED_CHATS="42"\u200e',
        "\u200fexport ALLOWED_CHATS=42",
    ],
)
def test_no_slip_in_the_file_opens_a_private_server(load, text):
    assert load(text).allowed_chats == {42}


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("", [*range(8), 23]),
        ("۱۳ - ۱۵", [13, 14]),
        ("22-24", [22, 23]),
        ("0-0", []),
        ("0-24", [*range(24)]),
        ("23:00-08:00", [*range(8), 23]),
        ("۲۱:۳۰ تا ۲۴:۰۰", [22, 23]),
    ],
)
def test_quiet_hours_may_cross_midnight_and_are_those_of_the_time_zone(load, text, hours):
    settings, midnight = load(f"QUIET_HOURS={text}\nTIME_ZONE=Asia/Tokyo"), 15 * 3600
    assert [hour for hour in range(24) if settings.is_quiet_at(midnight + 3600 * hour)] == hours


@pytest.mark.parametrize("text", ["23", "23-25", "night", "1-2-3", "23-24:30", "23:60-8"])
def test_bad_quiet_hours_are_refused_with_an_example(load, text):
    with pytest.raises(SettingsError, match=r"QUIET_HOURS.*23-8"):
        load(f"QUIET_HOURS={text}")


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
        "PROXY_URL=127.0.0.1:1080",
        "PROXY_URL=socks5://host:1080:me:hunter2",
        "PROXY_URL=socks5://<host>:1080",
        "PROXY_URL=https://host/subscribe/hunter2",
        "PROXY_URL=http://host:8080/proxy.pac",
        "BOT_API_URL=localhost:8081",
        "BOT_API_URL=https://t.me/bidel_bot",
        "WEBHOOK_URL=ftp://example.org/hunter2",
        "WEB_URL=my site",
        "WEBHOOK_HOST=https://example.org",
        "WEBHOOK_SECRET=hunter2!",
        "WEBHOOK_PORT=0",
        "ALLOWED_CHATS=@friends",
        "ALLOWED_CHATS=,",
        "DEFAULT_LANGUAGE=de",
        "TURN_SECONDS=0",
        "PAUSE_SECONDS=nan",
        "SLOW_TURN_SECONDS=43,200",
        "ALLOWED_CHATS=0",
        "ALLOWED_CHATS=-1.00123E+12",
        "ALLOWED_CHATS=-1001234567890-1001234567891",
        "TIME_ZONE=GMT+3",
        "BACKUPS_KEPT=999999",
        "PAUSE_SECONDS=800",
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
    example = EXAMPLE.read_text(encoding="utf-8")
    assert all(re.search(f"\n(# )?{name.upper()}=", example) for name in Settings.model_fields)
    defaults = Settings().model_dump()
    assert load(example).model_dump() == defaults


@pytest.mark.parametrize(
    "path", [r"C:\bidel\new.db", r"\temp\bidel.db", "${x}/bidel.db", "~data/bidel.db"]
)
def test_an_odd_path_is_taken_as_written(load, path):
    assert str(load(f'DATABASE_PATH="{path}"\n').database_path) == path


@pytest.mark.parametrize(
    ("text", "address", "login"),
    [
        ("SOCKS://127.0.0.1:1080/", "socks5://127.0.0.1:1080", ("", "")),
        ("socks5h://me:p%40ss@host", "socks5://host:1080", ("me", "p@ss")),
        ("http://me:1#a/b@c@[::1]:3128", "http://[::1]:3128", ("me", "1#a/b@c")),
        ("https://host", "https://host:443", ("", "")),
        (
            "https://t.me/socks?server=host&port=99&user=me&pass=a%26b",
            "socks5://host:99",
            ("me", "a&b"),
        ),
        ("tg://socks?server=host&port=99", "socks5://host:99", ("", "")),
    ],
)
def test_a_proxy_is_understood_as_people_paste_it(load, text, address, login):
    proxy = proxy_for(load(f"PROXY_URL='{text}'"))
    assert (proxy.url.origin(), (proxy.url.user or "", proxy.url.password or "")) == (
        URL(address),
        login,
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("https://t.me/proxy?server=host&port=443&secret=hunter2", "MTProto"),
        ("t.me/proxy?server=host&port=443&secret=hunter2", "MTProto"),
        ("tg://proxy?server=host&port=443&secret=hunter2", "MTProto"),
        ("vless://hunter2@host:443?security=tls#fast", "VPN client"),
    ],
)
def test_a_link_that_cannot_serve_as_a_proxy_is_told_why(load, text, reason):
    with pytest.raises(SettingsError, match=f"^PROXY_URL is not valid: .*{reason}") as error:
        load(f"PROXY_URL={text}")
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("http://api.telegram.org/bot", "https://api.telegram.org"),
        (f"http://host:8081/bot{TOKEN}/getMe", "http://host:8081"),
        ("https://host/telegram/", "https://host/telegram"),
    ],
)
def test_an_api_address_loses_what_was_pasted_after_it(load, text, address):
    assert load(f"BOT_API_URL={text}").bot_api_url == address


@pytest.mark.parametrize(
    ("variables", "address"),
    [
        ({"ALL_PROXY": "socks://127.0.0.1:1080/"}, "socks5://127.0.0.1:1080"),
        ({"all_proxy": "socks5://a:1", "https_proxy": "b:2"}, "http://b:2"),
        ({"HTTP_PROXY": "http://b:2"}, None),
        ({"ALL_PROXY": "socks5://a:1", "NO_PROXY": "localhost,.telegram.org"}, None),
        ({"ALL_PROXY": "socks5://a:1", "BOT_API_URL": "http://localhost:8081"}, None),
        ({"ALL_PROXY": "ftp://a:1", "PROXY_URL": "http://b:2"}, "http://b:2"),
    ],
)
def test_the_environments_proxy_serves_where_none_is_set(load, monkeypatch, variables, address):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    proxy = proxy_for(load(""))
    assert (proxy and str(proxy.url.origin())) == address


def test_a_bad_proxy_in_the_environment_is_named(load, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "ftp://a:1")
    with pytest.raises(SettingsError, match=r"^ALL_PROXY is not valid"):
        proxy_for(load(""))


@pytest.mark.parametrize("more", ["", "DATABASE_PATH="])
@pytest.mark.parametrize("found", ["bidel.db", "data/bidel.db", None])
def test_under_docker_the_database_is_where_it_was_or_where_the_image_says(
    load, tmp_path, monkeypatch, more, found
):
    (volume := tmp_path / "data").joinpath("data").mkdir(parents=True)
    monkeypatch.chdir(volume)
    if found:
        (volume / found).touch()
    monkeypatch.setenv("DATABASE_PATH", str(volume / "bidel.db"))
    for name, value in re.findall(r"(?m)^(\w+)=(.*)", EXAMPLE.read_text(encoding="utf-8") + more):
        monkeypatch.setenv(name, value)
    assert load("").database_path.absolute() == volume / (found or "bidel.db")


def test_an_empty_argument_means_the_default():
    assert Settings(proxy_url="", webhook_secret="", web_url="") == Settings()


@pytest.mark.parametrize(
    ("name", "typed", "clean"),
    [
        ("TIME_ZONE", "america/new york", "America/New_York"),
        ("TIME_ZONE", "berlin", "Europe/Berlin"),
        ("TIME_ZONE", "asia/tehran", "Asia/Tehran"),
        ("THINK_SECONDS", "۰٫۸", "0.8"),
        ("THINK_SECONDS", "۰/۸", "0.8"),
        ("THINK_SECONDS", "0,8", "0.8"),
        ("DEFAULT_LANGUAGE", "fa_IR", "fa"),
        ("DEFAULT_LANGUAGE", "en-US", "en"),
        ("DEFAULT_LANGUAGE", "English", "en"),
        ("LOG_LEVEL", "warn", "WARNING"),
        ("WEB_URL", "example.org/table", "https://example.org/table/"),
        ("WEBHOOK_URL", "example.org:8443/bidel", "https://example.org:8443/bidel"),
        ("ALLOWED_CHATS", "۱۰۰۱۲۳۴۵۶۷۸۹۰-، −5001", "-1001234567890,-5001"),
    ],
)
def test_a_value_is_read_as_it_was_meant(load, name, typed, clean):
    assert load(f"{name}={typed}") == load(f"{name}={clean}")


@pytest.mark.parametrize(
    "text", ["-1,001,234,567,890", "-1 001 234 567 890", "123456789, ۹۸۷٬۶۵۴٬۳۲۱", "1.000"]
)
def test_an_id_with_its_digits_in_groups_is_refused_with_the_cause(load, text):
    with pytest.raises(SettingsError, match=r"^ALLOWED_CHATS .* digits in groups"):
        load(f"ALLOWED_CHATS={text}")


def test_every_number_has_bounds_that_its_refusal_gives(load):
    numbers = [name for name, value in Settings() if isinstance(value, int | float)]
    assert len(numbers) > 10
    for name in numbers:
        for value in (-1, 10**9):
            with pytest.raises(SettingsError, match=rf"^{name.upper()} .* from [\d.]+ to \d+\.$"):
                load(f"{name}={value}")


@pytest.mark.parametrize("is_under_compose", [False, True])
@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("ALLOWED_CHAT", "ALLOWED_CHATS"),
        ("ALLOWED_CHAT_IDS", "ALLOWED_CHATS"),
        ("CHATS_ALLOWED", "ALLOWED_CHATS"),
        ("allowed-chats", "ALLOWED_CHATS"),
        ("TIMEZONE", "TIME_ZONE"),
        ("WEB_URI", "WEB_URL"),
        ("WEB_ULR", "WEB_URL"),
        ("WEB_HOOK_URL", "WEBHOOK_URL"),
        ("BACKUP_KEPT", "BACKUPS_KEPT"),
    ],
)
def test_a_slip_from_a_settings_name_stops_the_bot(
    load, monkeypatch, slip, meant, is_under_compose
):
    if is_under_compose:
        monkeypatch.setenv(slip, "42")
    with pytest.raises(SettingsError, match=f"^{slip} is not a setting: write {meant},"):
        load("" if is_under_compose else f"{slip}=42")


def test_other_programs_names_pass(load):
    names = "TZ LANGUAGE COMPOSE_FILE DATABASE_URL DATABASE_PORT ALLOWED_HOSTS WEB_ROOT GH_TOKEN"
    assert load("".join(f"{name}=1\n" for name in names.split())) == load("")


def test_outside_the_image_the_bot_listens_on_loopback(load):
    settings = load(EXAMPLE.read_text(encoding="utf-8"))
    assert (settings.web_host, settings.webhook_host) == ("127.0.0.1", "127.0.0.1")


def test_under_docker_a_lost_database_is_looked_for_beside_its_backups(load, tmp_path, monkeypatch):
    (tmp_path / "data/data/bidel.db.backups").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "data")
    assert load(f"DATABASE_PATH={tmp_path}/data/bidel.db").database_path == Path("data/bidel.db")
