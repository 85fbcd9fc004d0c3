"""Users' text in a terminal."""

import unicodedata

STEERING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")  # these turn the rest of a line around


def as_shown(name: str) -> str:
    """A name stays text: whatever would steer the terminal is written out instead."""
    return "".join(
        ascii(letter)[1:-1]
        if letter in STEERING or unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")
        else letter
        for letter in name
    )
