"""The sentences that the terminal shares with the page. They are in the folders `texts`, where its build finds them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

Sources = Mapping[str, Mapping[str, str | bool]]
"""By chapter and rule, the letter of its source, or `False` if it does not hold."""


@dataclass(frozen=True)
class Chapter:
    title: str
    rules: list[tuple[str, str]]
    """Each with the letter of its source."""


@dataclass(frozen=True)
class Texts:
    """A package's English texts. One with plural forms takes the form for its `count`."""

    package: str

    def __contains__(self, key: str) -> bool:
        return key in _english(self.package)

    def say(self, key: str, /, **blanks: object) -> str:
        text = _english(self.package)[key]
        form: str = text if isinstance(text, str) else text["one" if blanks["count"] == 1 else "other"]
        return form.format_map(blanks)

    def reason(self, code: str, player: str | None, /, **blanks: object) -> str:
        """A hint speaks to the player. A review speaks of the `player`."""
        return self.say(f"{'reason' if player is None else 'review'}.{code}", player=player, **blanks)

    def chapters(self, sources: Sources, /, **blanks: object) -> list[Chapter]:
        return [
            Chapter(
                self.say(f"rules.{chapter}"),
                [(self.say(f"rules.{chapter}.{rule}", **blanks), str(by)) for rule, by in rules.items() if by],
            )
            for chapter, rules in sources.items()
        ]


IN_ANY_GAME = Texts("spieltisch.parts")


def listed(items: list[str]) -> str:
    return " and ".join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def common_blanks(facts: dict[str, Any], names: list[str]) -> dict[str, Any]:
    """A reason's facts, with its `seat` as `name` and each percentage spelled."""
    spelled = {fact: f"{facts[fact]}%" for fact in ("percent", "other_percent") if fact in facts}
    return facts | spelled | ({"name": names[facts["seat"]]} if "seat" in facts else {})


def bare_reason(code: str, facts: dict[str, Any], names: list[str], player: str | None) -> str:
    """For a game with no words of its own."""
    details = ", ".join(f"{name} {value}" for name, value in facts.items())
    return code.replace("_", " ").capitalize() + (f": {details}." if details else ".")


@cache
def _english(package: str) -> dict[str, Any]:
    return dict(json.loads(files(package).joinpath("texts/en.json").read_bytes()))
