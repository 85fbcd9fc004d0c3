"""How callers share what there is too little of."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Collection
from contextvars import ContextVar

GAP_SECONDS = 0.002
GAP_SECONDS_DURING_PLAY = 0.02
PLAY_LASTS_SECONDS = 5
BEAT_SECONDS = 0.05

caller: ContextVar[str] = ContextVar("caller", default="")
"""The address whose request has brought this work about. A task inherits it, so it follows a table from bot to bot."""


def to_the_beat(seconds: float) -> float:
    """Lengthens a wait, so that many end together: waking the process costs more than a sign of life does."""
    return seconds + -(time.monotonic() + seconds) % BEAT_SECONDS


class Turns:
    """A queue in which the callers take turns, however much each has asked for."""

    def __init__(self) -> None:
        self._by_caller: dict[str, deque[asyncio.Future[None]]] = {}

    def __len__(self) -> int:
        return sum(not turn.cancelled() for turns in self._by_caller.values() for turn in turns)

    def join(self) -> asyncio.Future[None]:
        turn = asyncio.get_running_loop().create_future()
        self._by_caller.setdefault(caller.get(), deque()).append(turn)
        return turn

    def has_any(self, but: Collection[str] = ()) -> bool:
        return any(each not in but for each in self._by_caller)

    def let_one_go(self, but: Collection[str] = ()) -> str | None:
        """Returns whose turn it was, if anyone was still waiting. The callers in `but` keep their places."""
        while (first := next((each for each in self._by_caller if each not in but), None)) is not None:
            turns = self._by_caller.pop(first)
            turn = turns.popleft()
            if turns:
                self._by_caller[first] = turns
            if not turn.cancelled():
                turn.set_result(None)
                return first
        return None


class Pace:
    """Spaces out the work that no player waits for: bots by themselves, and long catch-ups."""

    def __init__(self) -> None:
        self.waiting = Turns()
        self._is_in_a_gap = False
        self._played_at = -math.inf

    def note_play(self) -> None:
        self._played_at = time.monotonic()

    async def turn(self) -> None:
        turn = self.waiting.join()
        if not self._is_in_a_gap:
            self._let_one_go()
        await turn

    def _let_one_go(self) -> None:
        self._is_in_a_gap = self.waiting.let_one_go() is not None
        if self._is_in_a_gap:
            people_play = time.monotonic() - self._played_at < PLAY_LASTS_SECONDS
            gap = GAP_SECONDS_DURING_PLAY if people_play else GAP_SECONDS
            asyncio.get_running_loop().call_later(gap, self._let_one_go)
