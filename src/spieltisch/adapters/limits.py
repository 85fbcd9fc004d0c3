"""Where the adapters cut a game off."""

from typing import cast

from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.options import Number

_OPTION = Number("step_limit", STEP_LIMIT, 1, 10**9)


def check_step_limit(step_limit: object) -> int:
    return cast(int, _OPTION.checked(step_limit))
