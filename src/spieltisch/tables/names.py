"""What people may call themselves, and what counts as a line of text."""

import unicodedata

LONGEST_NAME = 40
UNPRINTABLE = ("Cc", "Zl", "Zp")  # control codes, line breaks and paragraph breaks
INVISIBLE = ("Cf", "Zs", "Mn", "Me")  # format codes, spaces, and marks that need a letter to sit on
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # Hangul's fillers, Braille's and music's blanks


def one_line(what: str, text: str) -> str:
    """Returns the text, or raises `ValueError`."""
    if any(unicodedata.category(character) in UNPRINTABLE for character in text):
        raise ValueError(f"{what} is one line of printable text")
    if all(unicodedata.category(character) in INVISIBLE or character in BLANK_LETTERS for character in text):
        raise ValueError(f"{what} needs something that can be seen")
    return text
