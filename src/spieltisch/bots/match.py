"""The loop in which chance and bots take their steps. With built-in bots it never leaves compiled code."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from spieltisch.core.errors import IllegalStep, quote
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, NOBODY, State

STEP_LIMIT: Final = 10_000
"""Where a game is cut off unless told otherwise, chance's steps included: a game need not have a longest play."""


@mypyc_attr(native_class=False)
class BotFailed(Exception):
    """The bot to act raised an error or chose an illegal step. The state is still the one that it was asked in."""


def play_on(state: State, bots: list[Any], chance: Rng, most_steps: i64) -> i64:
    """Plays until the end, a seat whose bot is `None`, or `most_steps`. Returns the number of steps taken."""
    taken: i64 = 0
    while taken < most_steps and state.to_act != NOBODY:
        if state.to_act == CHANCE:
            state.perform(state.draw_chance(chance))
        elif bots[state.to_act] is None:
            break
        else:
            let_choose(bots[state.to_act], state)
        taken += 1
    return taken


def let_choose(bot: Any, state: State) -> None:
    """Shows the acting seat's view to its bot, and takes the step that it chooses."""
    view = state.game.build_view(state, state.to_act)
    repr(None)  # compiled code does not notice Ctrl-C by itself, but repr() looks for it
    try:
        step = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise BotFailed(f"raised {quote(error)}") from error
    try:
        state.apply(step)
    except IllegalStep as error:
        raise BotFailed(f"chose an illegal step: {str(error).removesuffix('.')}") from None
