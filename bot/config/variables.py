"""The variables of `.env` and of the environment, as people really save and type them."""

import io
import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path

import regex
import webencodings
from dotenv.parser import parse_stream

_ARABIC_SCRIPT_NUMBERS = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩٫٬", "0123456789" * 2 + ".,")
# No setting holds a control character, and a Windows path in double quotes must keep its \n or \b.
_UNDO_ESCAPES = str.maketrans(
    {"\a": r"\a", "\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\v": r"\v"}
)
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
# With a lower likeness, other programs' variables, such as ALLOWED_HOSTS and DATABASE_PORT, would
# count as misspelt settings.
_LIKENESS_OF_A_SLIP = 0.85


class SettingsError(Exception):
    """Its message is one line that names the setting and the cure."""


def read_env_file(path: Path) -> dict[str, str]:
    """Read the file if there is one, and stop at a line that python-dotenv would skip."""
    try:
        raw = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from None
    text, _ = webencodings.decode(raw, "utf-8")  # PowerShell's ">" writes UTF-16
    values = {}
    for line in parse_stream(io.StringIO(_INVISIBLE.sub("", text), newline=None)):
        if line.error or (line.key and line.value is None):
            written = line.original.string
            number = line.original.line + written[: -len(written.lstrip())].count("\n")
            raise SettingsError(f"Line {number} of {path} cannot be read: write NAME=value.")
        if line.key and line.value:
            values[line.key] = line.value.translate(_UNDO_ESCAPES)
    return values


def settings_among(variables: Mapping[str, str], settings: Collection[str]) -> dict[str, str]:
    """Pick out the variables that are settings, with clean values. An empty one is not set."""
    found = {}
    for written, raw in variables.items():
        name = _INVISIBLE.sub("", written).strip().lower()
        # `docker run --env-file` leaves the quotes on.
        if not (value := _INVISIBLE.sub("", raw).strip().strip("\"'“”‘’").strip()):
            continue
        if name in settings:
            is_path = name.endswith("_path")
            found[name] = value if is_path else value.translate(_ARABIC_SCRIPT_NUMBERS)
        elif meant := _setting_meant(name, settings):
            raise SettingsError(
                f"{written} is not a setting: write {meant.upper()}, or else remove it."
            )
    return found


def _setting_meant(name: str, settings: Collection[str]) -> str | None:
    """Find the setting that `name` misspells: by one letter, by reordering, or by a small part."""
    letters = re.sub(r"[\W_]", "", name)
    by_letters = {setting.replace("_", ""): setting for setting in settings}
    near = get_close_matches(letters, by_letters, cutoff=_LIKENESS_OF_A_SLIP) or [
        each
        for each in by_letters
        if sorted(each) == sorted(letters) or regex.fullmatch(f"(?:{each}){{e<=1}}", letters)
    ]
    return by_letters[near[0]] if near else None
