"""From the bytes of a file, as editors and people save it, to plain data."""

import json
import re
from itertools import islice
from typing import Any

from spieltisch.core.errors import BadOption, IllegalStep, quote

LARGEST_FILE = 16 * 2**20
MOST_PARTS = 500
"""Lists, objects and fields. A record has about twenty."""
PART = re.compile(r'[\[{]|"\s*:')
QUOTED_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


class BadRecord(ValueError):
    """A record that cannot be read or replayed. The message names the place and the cause.

    `cause` and `facts` say the same to a program that words it in another language. `because` is the engine's
    refusal behind it, which has a code and facts of its own.
    """

    def __init__(
        self, message: str, cause: str = "shape", *, because: IllegalStep | BadOption | None = None, **facts: Any
    ) -> None:
        super().__init__(message)
        self.cause = cause
        self.facts = facts
        self.because = because

    @property
    def code(self) -> str:
        return f"record_{self.cause}"


def bad_field(field: str, message: str, because: BadOption | None = None) -> BadRecord:
    return BadRecord(message, "field", because=because, field=quote(field))


def text_of(source: str | bytes) -> str:
    """Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if len(source) > LARGEST_FILE:
        raise BadRecord(f"It is larger than {LARGEST_FILE // 2**20} MB, the limit for a record.", "size")
    text = source.removeprefix("\ufeff") if isinstance(source, str) else _decoded(source)
    if not text.strip():
        raise BadRecord("It is empty.")
    return text


def flat(text: str) -> str:
    """Refuses JSON that would take forty times its size in memory, such as millions of `[]`, before it is parsed."""
    if any(islice(PART.finditer(text), MOST_PARTS, None)):
        raise BadRecord(f"It has more than {MOST_PARTS} lists, objects and fields, which is too many for a record.")
    return text


def parse_json(source: str | bytes) -> object:
    text = flat(text_of(source))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        message = f"Line {error.lineno}, column {error.colno}: not valid JSON ({_cause(error)})."
        raise BadRecord(message, "syntax", line=error.lineno) from None
    except BadRecord:
        raise
    except ValueError:
        raise BadRecord("It holds a number with too many digits.") from None


def fields(data: object, place: str) -> dict[str, Any]:
    """A JSON object with its keys in their usual spelling."""
    if not isinstance(data, dict):
        raise BadRecord(f"{place} must be a JSON object, not {quote(data)}.")
    return _without_repeats([(word(str(key)), value) for key, value in data.items()])


def texts(data: object, field: str) -> list[str]:
    if not isinstance(data, list):
        raise bad_field(field, f"'{field}' must be a list of texts, not {quote(data)}.")
    for number, item in enumerate(data, start=1):
        if not isinstance(item, str):
            message = f"'{field}', entry {number}: must be text in quotes, not {quote(item)}."
            raise bad_field(field, message)
    return data


def word(text: str) -> str:
    return text.strip().lower()


def setting(value: object) -> object:
    """A value, or a flat list of them, whatever the letter case, stray spaces or quotes around numbers."""
    return [_scalar(item) for item in value[:MOST_PARTS]] if isinstance(value, list) else _scalar(value)


def _scalar(value: object) -> object:
    if isinstance(value, str):
        return int(value) if QUOTED_NUMBER.fullmatch(value.strip()) else word(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _cause(error: json.JSONDecodeError) -> str:
    """For the usual typos, the parser's own words say only what it expected."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest:
        return "it stops in the middle"
    # Python points at the comma from 3.13 on, and at the bracket before that.
    if (before.endswith(",") and rest[0] in "]}") or "trailing comma" in error.msg:
        return "no comma may follow the last entry"
    if rest.startswith(("//", "/*", "#")):
        return "comments are not allowed"
    if rest.startswith("```"):
        return "remove the lines with ```"
    return error.msg.removesuffix(" at")


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise BadRecord(
            f"Line {line}: not {encoding.upper()} text. Save the file as UTF-8.", "syntax", line=line
        ) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise bad_field(key, f"{quote(key)} is given twice.")
        found[key] = value
    return found
