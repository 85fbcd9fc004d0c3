"""Loads the file or module that an outside bot's name points to."""

import codecs
import hashlib
import importlib
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType

from spieltisch.core.errors import BadOption, quote

FILE_MODULE = "spieltisch_bot_"
"""How the name of a file's module starts. Each has its own, since two bots' files may share theirs."""


def bad_bot(name: str, message: str) -> BadOption:
    return BadOption(message, None, "bad_bot", {"name": quote(name)})


def where(error: BaseException | None) -> str:
    """The innermost place of an error that is in the user's own code, to append to a message."""
    libraries = (str(Path(__file__).parents[1]), sys.base_prefix, sys.prefix)
    frames = traceback.extract_tb(error.__traceback__) if error else []
    own = [frame for frame in frames if not frame.filename.startswith(libraries) and Path(frame.filename).is_absolute()]
    return f" at {Path(own[-1].filename).name}, line {own[-1].lineno}" if own else ""


def find(name: str, place: str) -> tuple[Path, bytes]:
    """The folder in which the bot's imports are looked for, and its source."""
    if not _is_file(place):
        file = getattr(module(name, place, Path.cwd(), b""), "__file__", None)
        return Path.cwd(), Path(file).read_bytes() if file and Path(file).is_file() else b""
    try:
        path = Path(os.path.expanduser(place)).resolve()  # noqa: PTH111 (pathlib's raises for an unknown user)
        source = path.read_bytes()
    except OSError as error:
        raise bad_bot(name, f"{error.filename}: {error.strerror}.") from None
    except (ValueError, RuntimeError) as error:  # a null byte, or links in a circle
        raise bad_bot(name, f"{quote(place)}: {error}.") from None
    is_utf16 = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # as PowerShell writes it
    return path.parent, source.decode("utf-16", errors="replace").encode() if is_utf16 else source


def module(name: str, place: str, folder: Path, source: bytes) -> ModuleType:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))  # last, so that a file called random.py breaks nothing
    with _explained(name):
        return _run(source, folder / Path(place).name) if _is_file(place) else importlib.import_module(place)


def _is_file(place: str) -> bool:
    return place.lower().endswith(".py")


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except SyntaxError as error:
        raise bad_bot(name, f"The bot '{name}' is not valid Python: {error}.") from error
    except ImportError as error:
        raise bad_bot(name, f"The bot '{name}' cannot be loaded{where(error)}: {error}") from error
    except (Exception, SystemExit) as error:
        raise bad_bot(name, f"Loading the bot '{name}' raised {quote(error)}{where(error)}.") from error


@cache
def _run(source: bytes, path: Path) -> ModuleType:
    loaded = ModuleType(FILE_MODULE + hashlib.sha256(source + bytes(path)).hexdigest()[:12])
    loaded.__file__ = str(path)
    sys.modules[loaded.__name__] = loaded  # dataclasses and pickle look it up there
    exec(compile(source, path, "exec"), vars(loaded))
    return loaded
