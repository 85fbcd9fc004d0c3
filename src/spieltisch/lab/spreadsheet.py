"""CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence

FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")  # the last four are full-width


def to_csv(rows: Sequence[Mapping[str, object]]) -> str:
    text = io.StringIO()
    # Every text is quoted: a spreadsheet that splits at semicolons would else start a cell inside a name.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(text, lineterminator="\n").writerow(rows[0])
    writer.writerows([_as_text(cell) for cell in row.values()] for row in rows)
    return text.getvalue()


def _as_text(cell: object) -> object:
    return "'" + cell if isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS) else cell
