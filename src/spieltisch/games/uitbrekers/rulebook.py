"""Which of the sentences in `texts` hold at a table. A test keeps the page's rulebook.ts to the same choice."""

from typing import Any

from spieltisch.parts.wording import Chapter, Sources, Texts, listed


def chapters(options: dict[str, Any]) -> list[Chapter]:
    values = listed([str(value) for value in options["boat_values"]])
    return Texts("spieltisch.games.uitbrekers").chapters(sources(options), **options, values=values)


def sources(options: dict[str, Any]) -> Sources:
    values = {"usualValues": "P"} if options["boat_values"] == [1, 2, 3, 4] else {"values": "O"}
    skips, path = options["counting"] == "skip_occupied", "A" if options["path_length"] == 24 else "O"
    return {
        "aim": {"gist": "D", "bet": "D", "score": "D", **values, "win": "A", "races": options["races"] > 1 and "O"},
        "dice": {"order": "P", "take": "D", "white": "D", "decide": "P", "fewer": "D", "few": "A"},
        "move": {"exact": "D", "skip": skips and "P", "cover": "D", "top": "P", "must": "A"},
        "white": {"back": "D", "when": "A"},
        "end": {"path": path, "board": "D", "sixth": "A", "white": "D", "cell": "A"},
    }
