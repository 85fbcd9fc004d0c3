"""docs/reference/errors.md"""

from importlib import import_module

from building.reference.markdown import joined, prose, table
from spieltisch.error_codes import Codes, Meaning, clients, engine, server
from spieltisch.games import GAMES

INTRODUCTION = """
    Look up an error's code here. Every error has an English message, a `code` that never changes, and `facts`. Over
    HTTP it looks like this:
"""
EXAMPLE = """\
```json
{"detail": "This seat has nothing to choose.", "code": "not_your_turn", "facts": {"waiting_for": [2]}}
```"""
ABOUT_FACTS = """
    In Python, the exception has the attributes `code` and `facts`, and can be pickled. The facts are JSON, and are
    enough to put the error into another language. They hold no secret of any seat but the one whose step was refused.

    Seats count from 0. Cards, colours and steps are spelled as in the game's notation. The facts `given` and `name`
    hold the bad input as the message shows it: quoted, escaped, and cut at 80 characters. A `suggestion` may be null.
"""
ABOUT_THE_SERVER = """
    After 408, 429 or 503, send the request again, unless the code is `table_set_aside`. Treat a code that you do not
    know by its status. The fact `limit` names one of the [server's limits](commands.md#limits), and `most` is its
    value. The server also passes on the engine's errors below, with status 422.
"""
ABOUT_RECORDS = """
    These are raised as `BadRecord`. Its `cause` is the code without `record_`, and its `because` is the `IllegalStep`
    or `BadOption` behind it, if there is one. `number` counts the steps from 1. `step` and `field` are quoted like
    `given`.

    In [notes](../research/notes.md), an error about a heading also has its `line`. An error about a step has these
    further facts:

    - `line`, `game`, and `players`, which are the names in seat order.
    - `turn` is the seat whose turn it is. It is missing while a lot is drawn, and after the game's end.
    - `next` lists the steps that can come next, at most 15 of each kind.
    - `word` is the word at fault as it was written, if there is one. `meant` is a word that could take its place.
    - `expected` is the number or the name that the rules give instead, for `record_differs`.
"""


def codes_of(game: str) -> Codes:
    codes: Codes = import_module(f"spieltisch.games.{game}.error_codes").CODES
    return codes


def page() -> str:
    by_status = [[str(status), *_row(*each)] for status, codes in server.BY_STATUS.items() for each in codes.items()]
    return joined(
        "# Error codes",
        prose(INTRODUCTION),
        EXAMPLE,
        prose(ABOUT_FACTS),
        "## The server",
        prose(ABOUT_THE_SERVER),
        table(["Status", "Code", "Meaning", "Facts"], by_status),
        _section(
            "Illegal steps",
            "These are raised as `IllegalStep`. A batch adds the fact `game`, which is the game's place in the batch.",
            engine.ILLEGAL_STEPS,
        ),
        *map(_steps_of, GAMES),
        _section(
            "Unreadable steps",
            "These are raised as `UnreadableStep`, a subclass of `IllegalStep`.",
            engine.UNREADABLE_STEPS,
        ),
        _section(
            "Games, options and bots",
            "These are raised as `BadOption`. An error in a rules file also has its `line`, where that can be found.",
            engine.BAD_OPTIONS,
        ),
        _section("Records and notes", ABOUT_RECORDS, engine.BAD_RECORDS),
        _section(
            "The engine on a device",
            "When the engine runs in the browser, it uses the server's codes and these. They have status 503.",
            clients.ON_A_DEVICE,
        ),
        _section(
            "A bot at a table",
            "`spieltisch.client.CannotPlay` has one of the server's codes, or one of these.",
            clients.OF_A_BOT,
        ),
    )


def _steps_of(game: str) -> str:
    about = f"""These are raised as `IllegalStep`. Each also has the facts `step` and `rule`, which is a number in
        [the rules](../play/{game}.md)."""
    return _section(f"Illegal steps in {GAMES[game].title}", about, codes_of(game))


def _section(heading: str, about: str, codes: Codes) -> str:
    rows = [_row(code, meaning) for code, meaning in codes.items()]
    return joined(f"## {heading}", prose(about), table(["Code", "Meaning", "Facts"], rows))


def _row(code: str, meaning: Meaning) -> list[str]:
    facts = [f"sometimes `{fact[:-1]}`" if fact.endswith("?") else f"`{fact}`" for fact in meaning.facts.split()]
    return [f"`{code}`", meaning.text, ", ".join(facts)]
