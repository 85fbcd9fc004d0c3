"""Whether a screenshot shows a board. A browser that cannot read a colour paints black, and reports nothing."""

import numpy as np

BLACK = 32
"""No channel of a black pixel is brighter."""
MOST_BLACK = 0.05
TOLERANCE = 24
SCENERY = {
    "help": {"deck": ((185, 122, 71), 0.03), "outlines": ((23, 33, 63), 0.05)},
    "uitbrekers": {"sea": ((23, 113, 143), 0.02), "wall": ((102, 114, 159), 0.01)},
}
"""Each part's colour in the light theme, and the least share of the screen that it covers."""


def faults_of_board(screenshot, game):
    pixels = np.asarray(screenshot, dtype=int)
    faults = ["black"] if (pixels.max(axis=2) <= BLACK).mean() > MOST_BLACK else []
    for part, (colour, least) in SCENERY[game].items():
        if (abs(pixels - colour).max(axis=2) <= TOLERANCE).mean() < least:
            faults.append(f"no {part}")
    return faults
