"""Ways of playing that an outside game's evaluator may tell apart, by what each seat has done."""

from typing import Final

BY_THE_BOOK: Final = 0
"""Follows the game's rule of thumb."""
SKILFUL: Final = 1
"""Plays to win, in ways that are harder to read."""
CARELESS: Final = 2
"""Takes any legal step."""
STYLES: Final = 3

FIRST_IMPRESSION: Final = [0.45, 0.45, 0.1]
"""How likely each style is before a seat has done anything."""
