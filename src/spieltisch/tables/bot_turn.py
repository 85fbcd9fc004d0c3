"""A bot's turn. `after_bot` takes it in one call; a server lets the bot think elsewhere, and calls the three parts."""

from spieltisch import bots
from spieltisch.bots.match import let_choose
from spieltisch.bots.protocol import Bot
from spieltisch.core.view import View
from spieltisch.tables.table import BotTurn, Table

THINKING_SECONDS = {"skilled": 0.05, "strong": 0.05, "expert": 0.25}
"""The levels that think. Each takes at least this long, or its pace would show when it had no choice."""


def after_bot(table: Table, bot: Bot | None = None) -> Table:
    """The table after the bot whose turn it is has moved. `bot` chooses in place of the seat's own level.

    If that one raises an error or chooses an illegal step, this raises `BotFailed`.
    """
    turn = table.bot_turn
    assert turn
    if bot is None:
        return answered(table, turn, choose(*question(table, turn)))
    let_choose(bot, trial := table.state.copy())
    return answered(table, turn, trial.steps[-1])


def question(table: Table, turn: BotTurn) -> tuple[str, View, int]:
    """The arguments for `choose`. The seed is as secret as the dice: it would give away the bot's bet."""
    state, luck = table.state, table.terms.luck
    seed = state.game.parts.luck(luck, state).bot_seed(turn.seat) if luck else table.sources.chance(state).seed()
    return turn.level, table.view(turn.seat), seed


def choose(level: str, view: View, seed: int) -> int:
    return bots.bot(level, seed, bots.affordable_effort()).choose(view)


def answered(table: Table, turn: BotTurn, step: int) -> Table:
    """A step for a turn that has passed meanwhile changes nothing."""
    return table.with_step(turn.seat, table.state.spell(step), "bot") if table.bot_turn == turn else table
