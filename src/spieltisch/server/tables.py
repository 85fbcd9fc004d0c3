"""Every change to a table: checked, then stored, and only then shown. These calls block."""

import secrets
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from threading import Lock

from spieltisch.bots import bot
from spieltisch.core.game import Game
from spieltisch.server.errors import NotNow
from spieltisch.server.store import Store
from spieltisch.server.table import Seat, Table

TABLES_IN_MEMORY = 256


class Tables:
    """No lock guards a table: of two steps with one number, the store takes the first and refuses the second."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent: OrderedDict[str, Table] = OrderedDict()  # only saves replaying; the store is asked every time
        self._recent_lock = Lock()

    def open(self, game: Game, seats: Sequence[Seat]) -> Table:
        table = Table(secrets.token_urlsafe(16), tuple(seats), game.new_state())
        self._store.add_table(table)
        return self.latest(table.id)

    def latest(self, table_id: str) -> Table:
        """The table as stored. If chance is due, it acts first."""
        table = self._recent.get(table_id) or self._store.table(table_id)
        while True:
            table = table.after(self._store.steps_from(table_id, len(table.steps)))
            drawn = table.chance()
            if not drawn:
                return self._remember(table)
            with suppress(NotNow):  # another request drew first, and its draw stands
                self._store.add_steps(table_id, drawn)

    def answer(self, table: Table, seat: int, prompt: str, text: str) -> Table:
        numbered = table.answer(seat, prompt, text)
        self._store.add_steps(table.id, numbered)
        return table.after(numbered)

    def move_bot(self, table_id: str) -> bool:
        """Takes one step for a bot, if one is to act."""
        table = self.latest(table_id)
        level, seat = table.bot_to_act(), table.state.actor
        if level is None or seat is None:
            return False
        view = table.state.view(seat)
        step = bot(level).choose(view)  # seeded by the system: a known seed would give away its bet
        with suppress(NotNow):
            self.answer(table, seat, table.prompts()[seat], view.spell(step))
        return True

    def _remember(self, table: Table) -> Table:
        with self._recent_lock:
            self._recent[table.id] = table
            self._recent.move_to_end(table.id)
            if len(self._recent) > TABLES_IN_MEMORY:
                self._recent.popitem(last=False)
        return table
