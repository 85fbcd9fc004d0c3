"""A game's options as people write them: in a rules file, or as `name=value`."""

import json
import re
import tomllib
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from spieltisch.core.errors import BadOption, quote, unknown_name
from spieltisch.core.game import Game
from spieltisch.core.options import Option
from spieltisch.records import reading

LARGEST_FILE = 64 * 2**10
LONGEST_LINE = 1000
TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0", '"""\'\' ')
"""What a word processor makes of quotes and spaces."""
BARE_WORD = re.compile(r"=\s*([^\W\d]\w*)\s*(#.*)?$")


def read_rules(path: str | PathLike[str], game: type[Game]) -> dict[str, object]:
    """The options in a TOML file, checked. They stand at the top or under `[options]`; `game` may name the game."""
    with Path(path).open("rb") as file:
        lines = _lines(file.read(LARGEST_FILE + 1))
    options: dict[str, object] = {}
    for key, value in _entries(lines):
        try:
            if reading.word(key) != "game":
                _add(options, find_option(game, key), value)
            elif reading.setting(value) != game.name:
                message = f"These rules are for {quote(value)}, not for '{game.name}'."
                raise BadOption(message, None, "rules_of_other_game", {"given": quote(value), "game": game.name})
        except BadOption as error:
            line = _line_of(key, lines)
            raise error if line is None else error.prefixed(f"Line {line}: ", line=line) from None
    return options


def read_settings(settings: Iterable[str], game: type[Game]) -> dict[str, object]:
    """The options in texts such as `players=3`, checked."""
    options: dict[str, object] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            message = f"An option is set as name=value, not as {quote(setting)}."
            raise BadOption(message, None, "bad_setting", {"given": quote(setting)})
        _add(options, find_option(game, name), value)
    return options


def find_option(game: type[Game], name: str) -> Option:
    options = {option.name: option for option in game.known_options}
    option = options.get(re.sub(r"[\s-]+", "_", reading.word(name)))
    if option is None:
        raise unknown_name("option", name.strip(), options, code="unknown_option", option=name)
    return option


def read_value(option: Option, value: object) -> object:
    """Checked. In a text, a list may do without its brackets."""
    if isinstance(value, str):
        value = value.translate(TYPOGRAPHY).strip().strip("\"'")
        if isinstance(option.default, list):
            value = re.split(r"\s*,\s*|\s+", value.strip("[]() "))
    return option.checked(reading.setting(value))


def spell_value(value: object) -> str:
    """As `read_value` reads it, and with nothing in it that a shell would."""
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)


def _add(options: dict[str, object], option: Option, value: object) -> None:
    if option.name in options:
        raise BadOption(f"Option '{option.name}' is given twice.", option.name, "option_twice", {"option": option.name})
    options[option.name] = read_value(option, value)


def _lines(data: bytes) -> list[str]:
    if len(data) > LARGEST_FILE:
        message = f"It is larger than {LARGEST_FILE // 2**10} kB, the limit for a rules file."
        raise BadOption(message, None, "rules_too_large", {"most": LARGEST_FILE})
    # Names and values are ASCII, so a letter from an old code page can only be in a comment, or be refused.
    text = data.decode(json.detect_encoding(data), errors="replace").translate(TYPOGRAPHY)
    if not text.strip():
        raise BadOption("It is empty.", None, "rules_empty")
    lines = re.split(r"\r*\n|\r", text.removesuffix("\x1a"))
    for number, line in enumerate(lines, start=1):
        if len(line) > LONGEST_LINE:
            message = f"Line {number}: longer than {LONGEST_LINE} characters, the limit in a rules file."
            raise BadOption(message, None, "rules_line_too_long", {"line": number, "most": LONGEST_LINE})
    return lines


def _entries(lines: list[str]) -> list[tuple[str, object]]:
    try:
        document = tomllib.loads("\n".join(lines) + "\n")
    except tomllib.TOMLDecodeError as error:
        raise _syntax_fault(str(error), lines) from None
    except RecursionError as error:
        error.__traceback__ = None  # Dask pickles an error with its context, and these frames are too many
        raise BadOption("Its brackets are nested too deeply for a rules file.", None, "rules_too_deep") from None
    entries: list[tuple[str, object]] = []
    for key, value in document.items():
        entries += value.items() if reading.word(key) == "options" and isinstance(value, dict) else [(key, value)]
    return entries


def _syntax_fault(message: str, lines: list[str]) -> BadOption:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message, re.DOTALL)
    if found is None:
        return BadOption("It is not valid TOML: it stops in the middle of a value.", None, "rules_unfinished")
    cause, line = found[1], lines[int(found[2]) - 1]
    if cause.startswith("Cannot overwrite"):
        cause = "this name is given twice"
    elif line.startswith("```"):
        cause = "remove the lines with ```"
    elif bare := BARE_WORD.search(line):
        cause = f'write the word in quotes, as "{bare[1]}"'
    elif "=" not in line and not line.lstrip().startswith("["):
        cause = "write name = value, or begin a comment with #"
    number, given = int(found[2]), quote(line.strip())
    message = f"Line {number}: {given} is not valid TOML ({cause})."
    return BadOption(message, None, "rules_syntax", {"line": number, "given": given})


def _line_of(key: str, lines: list[str]) -> int | None:
    """The parser keeps no places, so the key is looked up again."""
    pattern = re.compile(rf"""[\s\["']*{re.escape(key)}["'\s]*[=.\]]""")
    return next((number for number, line in enumerate(lines, start=1) if pattern.match(line)), None)
