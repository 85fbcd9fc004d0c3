"""The sets of options that a study compares."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from spieltisch.core.errors import BadOption
from spieltisch.core.game import Game
from spieltisch.core.options import Choice, Number, Option
from spieltisch.lab.run.house_rules import house_rules, without_house_rules
from spieltisch.records.settings import find_option, read_value, spell_value

MOST_VARIANTS = 40
MOST_IMPLIED_VALUES = 10


@dataclass(frozen=True, eq=False)
class Variant:
    label: str
    game: Game
    baseline: "Variant | None"
    """What its figures are compared with."""
    default: "Variant | None" = None
    """The same without the house rules, to compare with as well."""


def read_varied(texts: Iterable[str], game: type[Game]) -> dict[str, list[object]]:
    """From texts such as `players=3,4`. Lists are kept apart by slashes or brackets; a name alone takes every value."""
    varied: dict[str, list[object]] = {}
    for text in texts:
        name, equals, values = text.partition("=")
        option = find_option(game, name)
        if option.name in varied:
            message = f"Option '{option.name}' is varied twice."
            raise BadOption(message, option.name, "option_twice", {"option": option.name})
        between = r"/|\]\s*,?\s*\[" if isinstance(option.default, list) else "[,/]"
        read = [read_value(option, value) for value in re.split(between, values)] if equals else every_value(option)
        varied[option.name] = [value for place, value in enumerate(read) if value not in read[:place]]
    return varied


def every_value(option: Option) -> list[object]:
    if isinstance(option, Choice):
        return list(option.choices)
    if isinstance(option, Number) and option.high - option.low < MOST_IMPLIED_VALUES:
        return list(range(option.low, option.high + 1))
    message = f"Option '{option.name}' has too many values to try them all; list some after a =."
    raise BadOption(message, option.name, "too_many_values", {"option": option.name})


def combine(
    game: type[Game], fixed: Mapping[str, object], varied: Mapping[str, list[object]], compare: bool = False
) -> list[Variant]:
    """Every combination. Its baseline is the first variant of as many players, or else the first of all.

    With `compare`, the first for each number of players also has a `default`, if `fixed` holds house rules.
    """
    count = math.prod(map(len, varied.values()))
    if count > MOST_VARIANTS:
        message = f"That makes {count} variants, and a study takes {MOST_VARIANTS} at most."
        raise BadOption(message, None, "too_many_variants", {"count": count, "most": MOST_VARIANTS})
    variants: list[Variant] = []
    for values in itertools.product(*varied.values()):
        own = dict(zip(varied, values, strict=True))
        settled = game({**fixed, **own})
        label = ", ".join(_label(name, value) for name, value in (own or {"players": settled.players}).items())
        baselines = [variant for variant in variants if variant.game.players == settled.players]
        default = None
        if compare and not baselines and (rules := house_rules(settled, but=varied)):
            default = Variant(f"{label}, default {' and '.join(rules)}", without_house_rules(settled, but=varied), None)
        variants.append(Variant(label, settled, next(iter(baselines or variants), None), default))
    return variants


def _label(name: str, value: object) -> str:
    return f"{value} players" if name == "players" else f"{name}={spell_value(value)}"
