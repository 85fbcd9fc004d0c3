"""One way to name a bot, for every entry point that runs local code.

A name can load a file. One that comes from a request or a record must be looked up in `BOTS` instead.
"""

import ast
import inspect
import operator
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Self, SupportsIndex, TypeGuard

from spieltisch.bots import loading
from spieltisch.bots.effort import MOST_EFFORT, checked
from spieltisch.bots.levels import CasualBot, ExpertBot, RandomBot, SkilledBot, StrongBot
from spieltisch.bots.loading import bad_bot, where
from spieltisch.bots.protocol import Bot
from spieltisch.core.errors import BadOption, quote, unknown, unknown_name
from spieltisch.core.rng import Rng

BOTS: dict[str, Callable[[Rng, float], Bot]] = {
    "casual": CasualBot,
    "skilled": SkilledBot,
    "strong": StrongBot,
    "expert": ExpertBot,
    "random": RandomBot,
}

BotLike = str | Bot | Callable[..., Bot]
"""`strong`, `expert@0.2`, `file.py:Class`, `module:Class(depth=3)`, a class or factory, or a bot itself."""

_OUTSIDE = re.compile(r"(?P<place>.*?):(?P<maker>[^:/\\(]*)(?P<call>\(.*)?", re.DOTALL)
_CALL_OR_COMMA = re.compile(r""":\w+\((?:"[^"]*"|'[^']*'|\([^()]*\)|[^()"'])*\)|,""")


def bot(name: BotLike, seed: SupportsIndex | None = None, effort: float = 1.0) -> Bot:
    """Makes a bot from a name, a class or a function; see docs/research/writing-a-bot.md#naming-a-bot.

    The same seed and views give the same choices. Without a seed, nobody can foresee them. A class or function gets the
    seed if it has a parameter `seed`. An object that is a bot already is returned as it is.

    `effort` scales the simulations of a built-in bot. It must be above 0 and at most 1000.
    """
    return BotSpec.named(name).new_bot(seed, effort)


def split_names(names: str) -> list[str]:
    """At the commas between bots, and not at those between a bot's parameters."""
    commas = [found.start() for found in _CALL_OR_COMMA.finditer(names) if found[0] == ","]
    return [names[before + 1 : after] for before, after in zip([-1, *commas], [*commas, len(names)], strict=True)]


@dataclass(frozen=True)
class BotSpec:
    """All that it takes to make a bot, again and again."""

    name: str
    folder: Path | None = None
    """Where an outside bot's imports are looked for."""
    source: bytes = field(default=b"", repr=False)
    """Of an outside bot's file or module. A file's bot is run from this, so a worker does not need the file."""
    effort: float = 1.0
    given: object = field(default=None, repr=False, hash=False)
    """The class, factory or bot that was handed over in place of a name."""

    @classmethod
    def named(cls, name: BotLike) -> Self:
        if not isinstance(name, str):
            if not (callable(name) or is_bot(name)):
                raise _unknown(name)
            return cls(_name_of(name), given=name)
        name = name.strip()
        if not (outside := _OUTSIDE.fullmatch(name)):
            return cls(name.lower(), effort=_effort(name.lower()))
        return cls(name, *loading.find(name, outside["place"]))

    @property
    def is_built_in(self) -> bool:
        return self.folder is None and self.given is None

    @property
    def short_name(self) -> str:
        """Without the file or module, and the parameters."""
        return outside["maker"] if (outside := _OUTSIDE.fullmatch(self.name)) else self.name

    def is_same_bot(self, other: "BotSpec") -> bool:
        """However their names are spelled. Two objects are two bots, even if they are of one class."""
        if self.is_built_in or other.is_built_in:
            levels = {(spec.is_built_in, spec.name.partition("@")[0], spec.effort) for spec in (self, other)}
            return len(levels) == 1
        (maker, parameters), (other_maker, other_parameters) = self.maker(), other.maker()
        return maker is other_maker and parameters == other_parameters

    def new_bot(self, seed: SupportsIndex | None = None, effort: float = 1.0) -> Bot:
        if self.is_built_in:
            return BOTS[self.name.partition("@")[0]](Rng(seed), checked(self.effort * checked(effort)))
        checked(effort)
        maker, parameters = self.maker()
        if is_bot(maker) and not parameters:
            made = maker
        else:
            if _takes_seed(maker):
                parameters = {"seed": secrets.randbits(32) if seed is None else operator.index(seed), **parameters}
            try:
                made = maker(**parameters)
            except (Exception, SystemExit) as error:
                message = f"Making the bot '{self.name}' raised {quote(error)}{where(error)}."
                raise bad_bot(self.name, message) from error
        if not is_bot(made):
            raise bad_bot(self.name, f"The bot '{self.name}' has no method choose(view).")
        return made

    def maker(self) -> tuple[Any, dict[str, object]]:
        """An outside bot's class or factory, or the bot itself, and its parameters."""
        if self.folder is None or not (outside := _OUTSIDE.fullmatch(self.name)):
            return self.given, {}
        names = vars(loading.module(self.name, outside["place"], self.folder, self.source))
        maker = names.get(outside["maker"])
        if not (callable(maker) or is_bot(maker)):
            bots = [name for name, value in names.items() if isinstance(value, type) and hasattr(value, "choose")]
            cause = unknown("bot", outside["maker"], bots) if bots else "No class there has choose(view)."
            raise bad_bot(self.name, f"{outside['place']}: {cause}")
        return maker, _parameters(self.name, outside["call"]) if outside["call"] else {}


def is_bot(thing: object) -> TypeGuard[Bot]:
    return not isinstance(thing, type) and callable(getattr(thing, "choose", None))


def _name_of(given: object) -> str:
    if isinstance(given, partial):
        parameters = [*map(quote, given.args), *(f"{name}={quote(value)}" for name, value in given.keywords.items())]
        return f"{_name_of(given.func)}({', '.join(parameters)})"
    name = getattr(given, "name" if is_bot(given) else "__name__", None)
    return name if isinstance(name, str) else type(given).__name__


def _unknown(name: object) -> BadOption:
    error = unknown_name("bot", name, BOTS, code="unknown_bot")
    own = "module:Class or file.py:Class" if isinstance(name, str) else "a class or an object with choose(view)"
    return BadOption(f"{error} Your own is given as {own}.", None, "unknown_bot", error.facts)


def _effort(name: str) -> float:
    """Checks a built-in bot's name."""
    level, at, effort = name.partition("@")
    if level not in BOTS:
        raise _unknown(level)
    try:
        return checked(float(effort)) if at else 1.0
    except ValueError:
        message = f"In {quote(name)}, the effort after @ must be above 0 and at most {MOST_EFFORT}."
        raise BadOption(message, "effort", "bad_effort", {"given": quote(effort), "most": MOST_EFFORT}) from None


def _parameters(name: str, call: str) -> dict[str, object]:
    """Read anew for each bot, so that no two share a list."""
    try:
        match ast.parse("bot" + call, mode="eval").body:
            case ast.Call(func=ast.Name(), args=[], keywords=keywords):
                parameters = {each.arg: ast.literal_eval(each.value) for each in keywords if each.arg}
                if len(parameters) == len(keywords):
                    return parameters
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    example = "Class(depth=3, style='bold')"
    raise bad_bot(name, f"In {quote(name)}, each parameter needs its own name and a plain value, as in {example}.")


def _takes_seed(maker: Callable[..., object]) -> bool:
    try:
        return "seed" in inspect.signature(maker).parameters
    except (ValueError, TypeError):  # a class written in C, or nothing to call
        return False
