"""Records as a data set: a row for each step of a player, with what they knew, what they could do, and how it ended."""

import json
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from spieltisch.core.game import Game
from spieltisch.core.state import CHANCE, State
from spieltisch.core.tensor import Tensor
from spieltisch.extras import needs
from spieltisch.lab.errors import LabError
from spieltisch.lab.run.house_rules import differing
from spieltisch.records import BadRecord, Record
from spieltisch.records.files import drafted

with needs("lab"):
    import numpy as np
    from numpy.lib import format as npy
    from numpy.typing import NDArray

__all__ = ["Exported", "export"]

Source = Record | str | PathLike[str]
"""A record, its file, or a folder of such files."""


class Exported(NamedTuple):
    games: int
    unfinished: int
    rows: int


@dataclass(frozen=True)
class _Played:
    """All that is kept of a game. The large arrays are made from it as they are written."""

    source: str
    game: Game
    names: list[str]
    steps: NDArray[np.int32]
    actors: NDArray[np.int8]
    """For each step, chance's too."""
    scores: list[int]
    winners: list[int]

    @property
    def choices(self) -> NDArray[np.bool_]:
        return np.not_equal(self.actors, CHANCE)

    def positions(self) -> Iterator[State]:
        """Before each step of a player. It is one object moving on."""
        state = self.game.new_state()
        for step in self.steps.tolist():
            if state.to_act != CHANCE:
                yield state
            state.perform(step)


def export(sources: Source | Iterable[Source], path: str | PathLike[str]) -> Exported:
    """Writes the games as one file for `numpy.load`. A record that is refused leaves what was at `path` alone."""
    games = list(_replayed([sources] if isinstance(sources, Record | str | PathLike) else sources))
    if not games:
        raise LabError("There are no records to export.")
    small = _small_arrays(games)
    rows, game = len(small["step"]), games[0].game
    with drafted(Path(path)) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        _write(file, "observation", np.float32, (rows, _width(game)), map(_observations, games))
        _write(file, "mask", np.bool_, (rows, game.num_steps), map(_masks, games))
        for name, array in small.items():
            _write(file, name, array.dtype, array.shape, [array])
    return Exported(len(games), sum(not played.winners for played in games), rows)


def _replayed(sources: Iterable[Source]) -> Iterator[_Played]:
    first = None
    shared: dict[str, Game] = {}
    for name, source in _named(sources):
        actors = []
        try:
            record = source if isinstance(source, Record) else Record.read(source)
            for state in record.states():
                actors.append(state.to_act)
        except BadRecord as error:
            raise LabError(f"{name}: {error}") from error
        game = shared.setdefault(repr(state.game), state.game)
        steps = np.array(state.steps, np.int32)
        played = _Played(name, game, record.players, steps, np.array(actors[:-1], np.int8), state.scores, state.winners)
        first = first or played
        _check_alike(first, played)
        yield played


def _named(sources: Iterable[Source]) -> Iterator[tuple[str, Record | Path]]:
    """A file that is named twice comes once."""
    seen = set()
    for number, source in enumerate(sources, start=1):
        if isinstance(source, Record):
            yield f"Record {number}", source
            continue
        for path in _files(Path(source)):
            if path.resolve() not in seen:
                seen.add(path.resolve())
                yield str(path), path


def _files(path: Path) -> list[Path]:
    """Those of a folder's own, since a folder inside it may be another run's."""
    if not path.is_dir():
        return [path]
    files = sorted(each for each in path.iterdir() if each.suffix.lower() == ".json" and not each.name.startswith("."))
    if not files:
        raise LabError(f"{path} holds no records: no file there ends in .json.")
    return files


def _check_alike(first: _Played, played: _Played) -> None:
    one, other = first.game, played.game
    if one.name != other.name:
        raise LabError(f"{first.source} is of {one.title} and {played.source} of {other.title}. Export them apart.")
    if (one.num_steps, _width(one)) != (other.num_steps, _width(other)):
        names = ", ".join(differing(one.options, other.options))
        cause = f"differ in {names}, which gives them other steps or observations"
        raise LabError(f"{first.source} and {played.source} {cause}. Export them apart.")


@cache
def _width(game: Game) -> int:
    return len(game.new_state().view(0).information_tensor())


def _small_arrays(games: Sequence[_Played]) -> dict[str, NDArray[Any]]:
    seats = max(played.game.players for played in games)
    reward, scores = np.zeros((len(games), seats), np.float32), np.zeros((len(games), seats), np.int64)
    for number, played in enumerate(games):
        reward[number, played.winners] = 1 / max(len(played.winners), 1)
        scores[number, : len(played.scores)] = played.scores
    actor = np.concatenate([played.actors[played.choices] for played in games], dtype=np.int64)
    game = np.repeat(np.arange(len(games)), [played.choices.sum() for played in games])
    return {
        "step": np.concatenate([played.steps[played.choices] for played in games], dtype=np.int64),
        "actor": actor,
        "game": game,
        "outcome": reward[game, actor],
        "done": np.array([bool(played.winners) for played in games]),
        "reward": reward,
        "scores": scores,
        "names": np.array([played.names + [""] * (seats - len(played.names)) for played in games]),
        "options": np.array([json.dumps(played.game.options) for played in games]),
        "source": np.array([played.source for played in games]),
        "spelling": np.array([games[0].game.notation.spell(step) for step in range(games[0].game.num_steps)]),
    }


def _observations(played: _Played) -> NDArray[np.float32]:
    """As `view.information_tensor()` gives them, but without reading the history anew for each."""
    recall, tensor = played.game.parts.recall(played.game), Tensor()
    for state in played.positions():
        recall.catch_up(state.history)
        recall.write(state, state.to_act, tensor)
    return np.array(tensor.buffer(), np.float32)


def _masks(played: _Played) -> NDArray[np.bool_]:
    masks = np.zeros((played.choices.sum(), played.game.num_steps), np.bool_)
    for mask, state in zip(masks, played.positions(), strict=True):
        mask[state.legal_steps()] = True
    return masks


def _write(file: zipfile.ZipFile, name: str, kind: Any, shape: tuple[int, ...], parts: Iterable[NDArray[Any]]) -> None:
    """Part by part, where `numpy.savez` would need the whole array in memory."""
    with file.open(f"{name}.npy", "w", force_zip64=True) as entry:
        header = {"descr": npy.dtype_to_descr(np.dtype(kind)), "fortran_order": False, "shape": shape}
        npy.write_array_header_1_0(entry, header)
        for part in parts:
            entry.write(part.tobytes())
