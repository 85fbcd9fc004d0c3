"""The kinds of option a game can have. Each checks a value, and describes itself to the page."""

from collections.abc import Iterable, Mapping, Set
from operator import index
from typing import Any, SupportsIndex

from spieltisch.core.errors import BadOption, quote, unknown_name


class Option:
    is_addition = False
    """Added to a released game. At its default it stays out of records, a game's `repr` and its views' keys."""

    def __init__(self, name: str, default: object) -> None:
        self.name = name
        self.default = default

    def checked(self, value: object) -> object:
        """The value in its usual form; `BadOption` if it is not allowed."""
        accepted = self.accept(value)
        if accepted is None:
            message = f"Option '{self.name}' must be {self.allowed()}, not {quote(value)}."
            facts = {"option": self.name, "given": quote(value), "allowed": self.limits()}
            raise BadOption(message, self.name, "bad_value", facts)
        return accepted

    def accept(self, value: object) -> object | None:
        raise NotImplementedError

    def allowed(self) -> str:
        raise NotImplementedError

    def limits(self) -> dict[str, Any]:
        """What `allowed` says, as data."""
        return {}

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "default": self.checked(self.default), **self.limits()}


class Number(Option):
    def __init__(self, name: str, default: int, low: int, high: int) -> None:
        super().__init__(name, default)
        self.low = low
        self.high = high

    def accept(self, value: object) -> object | None:
        return _whole_number(value, self.low, self.high)

    def allowed(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def limits(self) -> dict[str, Any]:
        return {"type": "number", "low": self.low, "high": self.high}


class Choice(Option):
    """One of a few words; the first is the default."""

    def __init__(self, name: str, choices: list[str], is_addition: bool = False) -> None:
        super().__init__(name, choices[0])
        self.choices = choices
        self.is_addition = is_addition

    def accept(self, value: object) -> object | None:
        return value if isinstance(value, str) and value in self.choices else None

    def allowed(self) -> str:
        return " or ".join([f"'{choice}'" for choice in self.choices])

    def limits(self) -> dict[str, Any]:
        return {"type": "choice", "choices": list(self.choices)}


class Numbers(Option):
    """A list of fixed length, such as how many there are of each card."""

    def __init__(self, name: str, default: list[int], high: int, least_total: int = 0) -> None:
        super().__init__(name, default)
        self.length = len(default)
        self.high = high
        self.least_total = least_total

    def accept(self, value: object) -> object | None:
        if isinstance(value, str | bytes | Mapping | Set) or not isinstance(value, Iterable):
            return None
        if getattr(value, "ndim", 1) != 1:  # a NumPy array that is no row of numbers
            return None
        numbers: list[int] = []
        for item in value:
            number = _whole_number(item, 0, self.high)
            if number is None or len(numbers) == self.length:
                return None
            numbers.append(number)
        return numbers if len(numbers) == self.length and sum(numbers) >= self.least_total else None

    def allowed(self) -> str:
        total = f", at least {self.least_total} in all" if self.least_total else ""
        return f"a list of {self.length} whole numbers, each from 0 to {self.high}{total}"

    def limits(self) -> dict[str, Any]:
        return {"type": "numbers", "length": self.length, "low": 0, "high": self.high, "least_total": self.least_total}

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_json().items() if key != "length"}  # the default shows it


def settle(options: list[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Every option's value: the given one, checked, or else its default."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            raise unknown_name("option", name, names, code="unknown_option", option=name)
    return {option.name: option.checked(given.get(option.name, option.default)) for option in options}


def stated(options: list[Option], values: Mapping[str, object]) -> dict[str, object]:
    """The values without those of additions that are at their default."""
    unsaid = [(option.name, option.default) for option in options if option.is_addition]
    return {name: value for name, value in values.items() if (name, value) not in unsaid}


def _whole_number(value: object, low: int, high: int) -> int | None:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        return None
    try:
        number = index(value)
    except TypeError:  # every NumPy array claims to be an integer
        return None
    return number if low <= number <= high else None
