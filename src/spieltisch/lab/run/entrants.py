"""The bots of a run. Each game gets new ones, in whichever process it is played."""

import copy
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self, SupportsIndex

import cloudpickle

from spieltisch.bots import BOTS, BotLike, BotSpec
from spieltisch.bots.levels import Level
from spieltisch.bots.loading import FILE_MODULE, bad_bot
from spieltisch.bots.naming import is_bot
from spieltisch.bots.protocol import Bot
from spieltisch.core.errors import BadOption, quote
from spieltisch.lab.errors import BadBot


@dataclass(frozen=True)
class Entrant(BotSpec):
    """All that another process or machine needs to make the bot."""

    @classmethod
    def named(cls, name: BotLike) -> Self:
        """Loads the bot and makes one, so that a fault shows before any game does."""
        with _as_bad_bot(), redirect_stdout(sys.stderr):
            entrant = super().named(_level_name(name) or name)
            entrant.new_bot(seed=0)
        return entrant

    def new_bot(self, seed: SupportsIndex | None = None, effort: float = 1.0) -> Bot:
        """Of a bot that was given ready-made, a copy: no game then depends on which were played before it."""
        if self.is_built_in:
            return super().new_bot(seed, effort)
        with _as_bad_bot():
            made = super().new_bot(seed, effort)
        if not self._is_ready_made:
            return made
        try:
            return copy.deepcopy(made)
        except Exception:  # it holds a lock, a file or a process, and so plays every game itself
            return made

    def maker(self) -> tuple[Any, dict[str, object]]:
        return (_unpacked(self.name, self.given), {}) if isinstance(self.given, _Packed) else super().maker()

    @cached_property
    def _is_ready_made(self) -> bool:
        return is_bot(self.maker()[0])

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.name, self.folder, self.source, self.effort, self.packed)

    @cached_property
    def packed(self) -> bytes | None:
        """What was given, as it travels to a worker. A class of a script or a notebook goes along whole."""
        if self.given is None or isinstance(self.given, _Packed):
            return self.given
        for name in [name for name in sys.modules if name.startswith(FILE_MODULE)]:
            cloudpickle.register_pickle_by_value(sys.modules[name])
        try:
            return _Packed(cloudpickle.dumps(self.given))
        except Exception as error:
            cure = "Use one job, or give a class or factory that makes it."
            with _as_bad_bot():
                message = f"The bot '{self.name}' cannot be sent to a worker: {quote(error)}. {cure}"
                raise bad_bot(self.name, message) from error


def distinct_names(entrants: Sequence[Entrant]) -> list[str]:
    """For different bots. Objects of one class share a name, and are numbered."""
    names, seen = [entrant.name for entrant in entrants], Counter[str]()
    for place, name in enumerate(names):
        seen[name] += 1
        if seen[name] > 1:
            names[place] = f"{name} #{seen[name]}"
    return names


class _Packed(bytes):
    """Stays packed until a game needs it, since a worker that fails while it reads its task says nothing of why."""


@lru_cache(maxsize=16)
def _unpacked(name: str, packed: bytes) -> object:
    try:
        return cloudpickle.loads(packed)
    except Exception as error:
        message = f"A worker cannot load the bot '{name}': {quote(error)}. Name it as file.py:Class."
        raise bad_bot(name, message) from error


def _level_name(given: object) -> str | None:
    """A built-in bot that is given ready-made enters by its name, and so gets a new seed for each game."""
    for name, level in BOTS.items():
        if isinstance(given, Level) and type(given) is level:
            return name if given.effort == 1 else f"{name}@{given.effort}"
    return None


@contextmanager
def _as_bad_bot() -> Iterator[None]:
    try:
        yield
    except BadOption as error:
        raise BadBot(str(error), error.option, error.code, error.facts) from error.__cause__
