"""The bots of a run: built in (`strong`, `strong@0.2`), `module:Class` or `file.py:Class`."""

import codecs
import hashlib
import importlib
import inspect
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Self

from spieltisch.bots import BOTS, bot
from spieltisch.bots.effort import MOST_EFFORT, checked
from spieltisch.bots.protocol import Bot
from spieltisch.core.errors import quote, unknown
from spieltisch.lab.errors import BadBot


@dataclass(frozen=True)
class Entrant:
    """All that another process or machine needs to make the bot."""

    name: str
    folder: Path | None = None
    """Where an outside bot's imports are looked for."""
    source: bytes = field(default=b"", repr=False)
    """Of an outside bot's file or module. A file's bot is run from this, so a worker does not need the file."""
    effort: float = 1.0

    @classmethod
    def named(cls, name: str) -> Self:
        """Loads the bot and makes one, so that a fault shows before any game does."""
        name = name.strip()
        place, colon, _ = name.rpartition(":")
        if not colon:
            return cls(name.lower(), effort=_effort(name.lower()))
        with redirect_stdout(sys.stderr):
            if _is_file(place):
                path = Path(os.path.expanduser(place)).resolve()  # noqa: PTH111 (pathlib's raises for an unknown user)
                entrant = cls(name, path.parent, _read(path))
            else:
                file = getattr(_module(cls(name, Path.cwd())), "__file__", None)
                entrant = cls(name, Path.cwd(), Path(file).read_bytes() if file and Path(file).is_file() else b"")
            entrant.new_bot(seed=0)
        return entrant

    @property
    def is_built_in(self) -> bool:
        return self.folder is None

    def new_bot(self, seed: int) -> Bot:
        if self.is_built_in:
            return bot(self.name.partition("@")[0], seed, self.effort)
        make = _maker(self)
        try:
            made = make(seed)
        except (Exception, SystemExit) as error:
            raise BadBot(f"Making the bot '{self.name}' raised {quote(error)}{where(error)}.") from error
        if not isinstance(made, Bot):
            raise BadBot(f"The bot '{self.name}' has no method choose(view).")
        return made


def where(error: BaseException | None) -> str:
    """The innermost place of an error that is in the user's own code, to append to a message."""
    libraries = (str(Path(__file__).parents[1]), sys.base_prefix, sys.prefix)
    frames = traceback.extract_tb(error.__traceback__) if error else []
    own = [frame for frame in frames if not frame.filename.startswith(libraries) and Path(frame.filename).is_absolute()]
    return f" at {Path(own[-1].filename).name}, line {own[-1].lineno}" if own else ""


def _effort(name: str) -> float:
    """Checks a built-in bot's name."""
    level, at, effort = name.partition("@")
    if level not in BOTS:
        raise BadBot(unknown("bot", level, BOTS) + " Your own is given as module:Class or file.py:Class.")
    try:
        return checked(float(effort) if at else 1.0)
    except ValueError:
        raise BadBot(f"In {quote(name)}, the effort after @ must be above 0 and at most {MOST_EFFORT}.") from None


def _is_file(place: str) -> bool:
    return place.lower().endswith(".py")


def _read(path: Path) -> bytes:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise BadBot(f"{path}: {error.strerror}.") from None
    is_utf16 = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # as PowerShell writes it
    return source.decode("utf-16", errors="replace").encode() if is_utf16 else source


@cache
def _maker(entrant: Entrant) -> Callable[[int], object]:
    place, _, class_name = entrant.name.rpartition(":")
    names = vars(_module(entrant))
    factory = names.get(class_name)
    if not callable(factory):
        bots = [name for name, value in names.items() if isinstance(value, type) and hasattr(value, "choose")]
        raise BadBot(f"{place}: " + (unknown("bot", class_name, bots) if bots else "No class there has choose(view)."))
    try:
        takes_seed = "seed" in inspect.signature(factory).parameters
    except ValueError:  # a class written in C
        takes_seed = False
    return lambda seed: factory(seed=seed) if takes_seed else factory()


def _module(entrant: Entrant) -> ModuleType:
    place = entrant.name.rpartition(":")[0]
    if str(entrant.folder) not in sys.path:
        sys.path.append(str(entrant.folder))  # last, so that a file called random.py breaks nothing
    try:
        if entrant.folder and _is_file(place):
            return _run(entrant.source, entrant.folder / Path(place).name)
        return importlib.import_module(place)
    except SyntaxError as error:
        raise BadBot(f"The bot '{entrant.name}' is not valid Python: {error}.") from error
    except ImportError as error:
        raise BadBot(f"The bot '{entrant.name}' cannot be loaded{where(error)}: {error}") from error
    except (Exception, SystemExit) as error:
        raise BadBot(f"Loading the bot '{entrant.name}' raised {quote(error)}{where(error)}.") from error


@cache
def _run(source: bytes, path: Path) -> ModuleType:
    """Under a name of its own, since two bots' files may share theirs."""
    module = ModuleType("spieltisch_bot_" + hashlib.sha256(source + bytes(path)).hexdigest()[:12])
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses and pickle look it up there
    exec(compile(source, path, "exec"), vars(module))
    return module
