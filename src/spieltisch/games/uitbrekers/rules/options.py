"""The options of De Uitbrekers, and their values in the form that the rules use."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from spieltisch.core import slots
from spieltisch.core.options import Choice, Number, Numbers, Option

MOST_PLAYERS: Final = 6

OPTIONS: Final[list[Option]] = [
    Number("players", 4, 2, MOST_PLAYERS),  # U1
    Number("path_length", 24, 8, 60),  # U4
    Choice("counting", ["every_field", "skip_occupied"]),
    Numbers("boat_values", [1, 2, 3, 4], 99),  # U20
    Number("races", 1, 1, 9),
]
BOX: Final[dict[str, object]] = {"counting": "skip_occupied"}


@final
@mypyc_attr(serializable=True)
class Setup:
    def __init__(self, options: dict[str, Any]) -> None:
        self.players: i64 = options["players"]
        self.path_length: i64 = options["path_length"]
        self.skips_occupied: bool = options["counting"] == "skip_occupied"
        self.boat_values: i64 = slots.of(options["boat_values"])
        self.races: i64 = options["races"]
