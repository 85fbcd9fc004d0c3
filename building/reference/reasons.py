"""The coach's reason codes, from their English texts."""

import ast
import re
from collections.abc import Iterator

from building.reference.markdown import as_code, joined, prose, table
from building.stamps import ROOT
from spieltisch.games import GAMES
from spieltisch.parts.wording import package_json

INTRODUCTION = """
    A hint has a `reason` code and its `facts`, from which a program can write a sentence in any language.
    docs/research/coach.md explains hints. A reason may name the seat's secrets, so show it only to that player.

    - `{name}` in a text is the name of the player in `seat`. Seats count from 0, and boats from 1.
    - Cards and discs are spelled as in the steps. `kept` is a card, or a list of cards for `keep_special`.
    - `value` is the last value of the row, and percentages are whole numbers.
    - A fact that begins with `other_` belongs to the step with which the advice was compared.
    - No hint gives `no_number_fits`. It comes from `game.parts.reason(view, step)`, which explains any one step of
      Help! without a comparison.
"""


def page() -> str:
    sections = [f"## In every game\n\n{_table(_texts('spieltisch.parts', 'coach.reason.'), {})}"]
    for name, game in GAMES.items():
        if facts := facts_by_code(name):
            sections.append(f"## {game.title}\n\n{_table(_texts(f'spieltisch.games.{name}', 'reason.'), facts)}")
    return joined("# The coach's reasons", prose(INTRODUCTION), *sections)


def facts_by_code(game: str) -> dict[str, set[str]]:
    """A reason's facts are the blanks of its text, and any further ones that the game's coach writes out."""
    folder = ROOT / "src/spieltisch/games" / game / "coach"
    if not folder.is_dir():
        return {}
    facts = {
        code: {"seat" if blank == "name" else blank for blank in re.findall(r"\{(\w+)\}", text)}
        for code, text in _texts(f"spieltisch.games.{game}", "reason.").items()
    }
    for path in folder.glob("*.py"):
        for code, names in _written_out(ast.parse(path.read_bytes())):
            facts[code].update(names)
    return facts


def _written_out(module: ast.Module) -> Iterator[tuple[str, list[str]]]:
    """Each pair such as `"trade_up", {"card": ...}`."""
    for node in ast.walk(module):
        match node:
            case ast.Tuple(elts=[ast.Constant(value=str(code)), ast.Dict(keys=keys)]):
                yield code, [str(key.value) for key in keys if isinstance(key, ast.Constant)]


def _texts(package: str, prefix: str) -> dict[str, str]:
    english = package_json(package, "texts/en.json")
    return {key.removeprefix(prefix): text for key, text in sorted(english.items()) if key.startswith(prefix)}


def _table(texts: dict[str, str], facts: dict[str, set[str]]) -> str:
    rows = [(f"`{code}`", as_code(sorted(facts.get(code, ()))), text) for code, text in texts.items()]
    return table(["Code", "Facts", "Text"], rows)
