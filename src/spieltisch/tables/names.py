"""What people may call themselves, how they may look, and what counts as a line of text."""

import re
import unicodedata

from spieltisch.tables.refusals import BadRequest

LONGEST_NAME = 40
LOOK = r"^[a-z0-9-]{1,24}$"
"""The id of a portrait or a colour. Only the page knows what it stands for."""
UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")  # control codes, halves of a character, line breaks and paragraph breaks
INVISIBLE = ("Cf", "Zs", "Mn", "Me")  # format codes, spaces, and marks that need a letter to sit on
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # Hangul's fillers, Braille's and music's blanks
DROPPED = re.compile("[\u202a-\u202e\u2066-\u2069\ufeff]")
"""Direction overrides, which can reverse the sentence around a name, and the byte order mark of pasted text."""
LONGEST_SEQUENCE = 4
"""At most so many code points are composed into one."""


def one_line(what: str, longest: int, text: str) -> str:
    """Returns the text as it is stored, or raises `ValueError`.

    Keyboards differ in whether "é" is one code point or two, so the text is composed (NFC) before it is counted.
    """
    text = DROPPED.sub("", text).strip()
    if len(text) <= LONGEST_SEQUENCE * longest:  # composing a long run of marks would take seconds
        text = unicodedata.normalize("NFC", text)
    if len(text) > longest:
        raise ValueError(f"{what} has at most {longest} characters")
    if any(unicodedata.category(character) in UNPRINTABLE for character in text):
        raise ValueError(f"{what} is one line of printable text")
    if all(unicodedata.category(character) in INVISIBLE or character in BLANK_LETTERS for character in text):
        raise ValueError(f"{what} needs something that can be seen")
    return text


def checked_line(field: str, what: str, longest: int, text: str, code: str = "bad_field") -> str:
    """Like `one_line`, but refuses the request, and names the field that holds the text."""
    try:
        return one_line(what, longest, text)
    except ValueError as error:
        raise BadRequest(f"{field}: {error}.", code, field=field) from None
