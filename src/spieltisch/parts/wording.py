"""The sentences that the terminal shares with the page. They are in the folders `texts`, where its build finds them."""

import json
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any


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
        return key in self._english

    def say(self, key: str, /, **blanks: object) -> str:
        return self.form(key, blanks.get("count")).format_map(blanks)

    def form(self, key: str, count: object) -> str:
        text = self._english[key]
        return text if isinstance(text, str) else text["one" if count == 1 else "other"]

    def blanks(self, key: str) -> set[str]:
        plural = set() if isinstance(self._english[key], str) else {"count"}
        return plural.union(re.findall(r"\{(\w+)\}", str(self._english[key])))

    def reason(self, code: str, player: str | None, /, **blanks: object) -> str:
        """A hint speaks to the player. A review speaks of the `player`, in the second half of a sentence."""
        return self.say(f"{'reason' if player is None else 'review'}.{code}", player=player, **blanks)

    @property
    def _english(self) -> dict[str, str | dict[str, str]]:
        return package_json(self.package, "texts/en.json")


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
def package_json(package: str, path: str) -> dict[str, Any]:
    return dict(json.loads(files(package).joinpath(path).read_bytes()))
