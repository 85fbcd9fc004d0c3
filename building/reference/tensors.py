"""The layouts of the views' tensors, from each game's `tensors.toml`.

tests/engine/test_tensor_layouts.py checks them against what the engine writes.
"""

import tomllib
from collections.abc import Iterator

from building.reference.markdown import joined, prose, table
from building.stamps import ROOT
from spieltisch.games import GAMES, load

LAYOUTS = {
    path.parent.name: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in ROOT.glob("src/spieltisch/games/*/tensors.toml")
}
INTRODUCTION = """
    These tables say what each number of a view's two tensors means. All numbers are floats from 0 to 1, and those of
    absent seats are 0. docs/research/views.md says which tensor to use.

    - `tensor()` is the position without the history. Seats have their own numbers.
    - `information_tensor()` adds a summary of the history. Seats are counted from the view's own seat, or from seat 0
      for a spectator. No option changes its length. A game without such a summary returns `tensor()`.
"""


def page() -> str:
    games = [block for name in GAMES if name in LAYOUTS for block in _of_game(name)]
    return joined("# The layouts of the tensors", prose(INTRODUCTION), *games)


def places(game: str, method: str) -> dict[str, slice]:
    """Where each named part of a tensor is."""
    found, start = {}, 0
    for name, (length, _) in LAYOUTS[game][method].items():
        found[name] = slice(start, start + length)
        start += length
    return found


def _of_game(name: str) -> Iterator[str]:
    view, layouts = load(name).new_state().view(0), LAYOUTS[name]
    yield f"## {view.game.title}"
    yield prose(layouts["about"])
    for method in ("tensor", "information_tensor"):
        yield f"### `{method}()` in {view.game.title}, {len(getattr(view, method)())} floats"
        rows = [(str(place.start), *map(str, layouts[method][part])) for part, place in places(name, method).items()]
        yield table(["Start", "Length", "Meaning"], rows)
