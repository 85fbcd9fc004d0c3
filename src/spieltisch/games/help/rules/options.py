"""The options of Help!, and their values in the form that the rules use."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from spieltisch.core.options import Choice, Number, Numbers, Option
from spieltisch.games.help.rules import cards

MOST_PLAYERS: Final = 5

OPTIONS: Final[list[Option]] = [
    Number("players", 4, 3, MOST_PLAYERS),  # H1
    Choice("zap", ["close_row", "remove_last"]),
    # H2-H4. The fullest hands, row and No!s take 42 cards, so with 44 there is always one to draw.
    Numbers("numbers", list(range(2, 13)), 15, least_total=44),
    Numbers("specials", [7, 7, 7, 7], 15),
    Number("target", 3, 1, 9),
    Number("hand_size", 4, 2, 6),
    Number("row_length", 6, 3, 8),
    Choice("helping", ["helper_plays", "caller_plays"], is_addition=True),  # H20 and H21, or H26
]
BOX: Final[dict[str, object]] = {"zap": "remove_last", "helping": "caller_plays"}


@final
@mypyc_attr(serializable=True)
class Setup:
    caller_plays: bool = False  # for a view that was pickled without it

    def __init__(self, options: dict[str, Any]) -> None:
        self.players: i64 = options["players"]
        self.zap_closes_row: bool = options["zap"] == "close_row"
        self.deck: i64 = cards.bag_of(options["numbers"] + options["specials"])
        self.target: i64 = options["target"]
        self.hand_size: i64 = options["hand_size"]
        self.row_length: i64 = options["row_length"]
        self.caller_plays = options.get("helping") == "caller_plays"

    def can_zap(self, row_is_empty: bool) -> bool:
        return self.zap_closes_row or not row_is_empty
