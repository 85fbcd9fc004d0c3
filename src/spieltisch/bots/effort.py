"""Effort scales the number of simulations. No clock is read, so a seed gives the same choice on any machine."""

from numbers import Real
from typing import Final

from spieltisch.core.build import COMPILED
from spieltisch.core.errors import BadOption, quote

MOST_EFFORT: Final = 1000
INTERPRETED_EFFORT: Final = 0.015


def checked(effort: object) -> float:
    if isinstance(effort, bool) or not isinstance(effort, Real) or not (effort <= MOST_EFFORT and float(effort) > 0):
        message = f"The effort must be a number above 0 and at most {MOST_EFFORT}, not {quote(effort)}."
        raise BadOption(message, "effort", "bad_effort", {"given": quote(effort), "most": MOST_EFFORT})
    return float(effort)


def affordable_effort() -> float:
    """The effort at which this build answers quickly enough for people: 1 if it is compiled, else much less."""
    return 1.0 if COMPILED else INTERPRETED_EFFORT
