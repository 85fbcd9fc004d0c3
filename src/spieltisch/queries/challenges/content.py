"""What a challenge's link holds, and its bytes in format 1. tests/stored has samples that must open for ever.

After the format's number comes a JSON list, compressed. Behind that stand the parts that cannot be compressed: a
random luck text, and the number of each attempt. A later release may add items to the end of a list in the JSON.
"""

import json
import re
import zlib
from dataclasses import dataclass
from typing import Any, Literal, get_args

from spieltisch.queries.challenges.envelope import damaged
from spieltisch.tables.fixed_luck import LONGEST_LUCK
from spieltisch.tables.names import LONGEST_NAME, LOOK, one_line
from spieltisch.tables.refusals import BadRequest

Aid = Literal["hints", "takebacks", "stand_in", "known_luck", "other"]

FORMAT = 1
LARGEST_JSON = 4096
RANDOM_LUCK = re.compile(r"[0-9a-f]{32}")
RANDOM_LUCK_BYTES = 16

_USUAL_WORDS = (
    b'"hints","takebacks","stand_in","known_luck"],"daily-2027-'
    b'"fox","cat","bear","rabbit","owl","frog","panda","dog","koala","mouse","lion","raccoon",'
    b'"coral","sky","lime","lilac","apricot","mint","rose","pearl",[],'
    b'["random","Wobble"],["expert","Sonar"],["expert","Volta"],["expert","Okto"],["skilled","Bolt"],'
    b'["skilled","Nimbus"],["strong","Turbo"],["strong","Morse"],["strong","Radar"]],'
    b'[1,{},[null,["casual","Rusty"],["casual","Pixel"],["casual","Blip"]],null,[["'
)
"""The compression's dictionary. It is part of the format, so it must never change. Other words just cost more room."""
_RAW = -zlib.MAX_WBITS


@dataclass(frozen=True)
class Attempt:
    """One person's game."""

    name: str
    portrait: str | None
    colour: str | None
    aids: list[Aid]
    """What helped them, by their own word."""
    choices: int


@dataclass(frozen=True)
class Content:
    rules_revision: int
    house_rules: dict[str, Any]
    bots: list[tuple[str, str] | None]
    """By seat, a level and a name. `None` is the person's seat."""
    luck: str
    attempts: list[Attempt]
    """The sender's comes last. An answer has the challenger's before it."""


def to_bytes(content: Content) -> bytes:
    is_random = RANDOM_LUCK.fullmatch(content.luck)
    numbers = [each.choices.to_bytes((each.choices.bit_length() + 7) // 8) for each in content.attempts]
    attempts = [
        [each.name, each.portrait, each.colour, each.aids, len(number)]
        for each, number in zip(content.attempts, numbers, strict=True)
    ]
    fields = [content.rules_revision, content.house_rules, content.bots, None if is_random else content.luck, attempts]
    compressor = zlib.compressobj(9, wbits=_RAW, zdict=_USUAL_WORDS)
    start = compressor.compress(json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode())
    luck = bytes.fromhex(content.luck) if is_random else b""
    return b"".join([bytes([FORMAT]), start, compressor.flush(), luck, *numbers])


def from_bytes(data: bytes) -> Content:
    """Anybody can write a link with a fitting checksum, so every field is checked."""
    if data and data[0] > FORMAT:
        raise BadRequest("A newer Spieltisch has made this challenge.", "challenge_newer")
    decompressor = zlib.decompressobj(_RAW, zdict=_USUAL_WORDS)
    try:
        fields = json.loads(decompressor.decompress(data[1:], LARGEST_JSON).decode())
        return _content(fields, decompressor.unused_data)
    except (zlib.error, ValueError, RecursionError):
        raise damaged() from None


def _content(fields: object, rest: bytes) -> Content:
    match fields:
        case [int(revision), dict(house_rules), list(seats), str() | None as luck, [_] | [_, _] as people, *_]:
            if luck is None:
                luck, rest = rest[:RANDOM_LUCK_BYTES].hex(), rest[RANDOM_LUCK_BYTES:]
            attempts = []
            for person in people:
                attempt, rest = _attempt(person, rest)
                attempts.append(attempt)
            if seats.count(None) == 1:
                luck = one_line("a luck text", LONGEST_LUCK, luck)
                return Content(revision, house_rules, [_bot(seat) for seat in seats], luck, attempts)
    raise damaged()


def _bot(seat: object) -> tuple[str, str] | None:
    match seat:
        case None:
            return None
        case [str(level), str(name), *_]:
            return level, name
    raise damaged()


def _attempt(person: object, rest: bytes) -> tuple[Attempt, bytes]:
    match person:
        case [str(name), portrait, colour, list(aids), int(length), *_]:
            told: list[Any] = list(dict.fromkeys(aid if aid in get_args(Aid) else "other" for aid in aids))
            name, choices = one_line("a name", LONGEST_NAME, name), int.from_bytes(rest[:length])
            return Attempt(name, _look(portrait), _look(colour), told, choices), rest[length:]
    raise damaged()


def _look(given: object) -> str | None:
    return given if isinstance(given, str) and re.fullmatch(LOOK, given) else None
