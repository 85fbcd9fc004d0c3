"""The pieces of a page."""

import inspect
import re
import textwrap
from collections.abc import Iterable, Sequence

WIDTH = 120


def joined(*blocks: str) -> str:
    return "\n\n".join(block for block in blocks if block)


def prose(text: str) -> str:
    """Wraps the paragraphs and lists of a docstring anew."""
    paragraphs = (re.split(r"\n(?=- )", paragraph) for paragraph in inspect.cleandoc(text).split("\n\n"))
    return joined(*("\n".join(map(_wrapped, items)) for items in paragraphs))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A column without any entry is left out, and so is a table without rows."""
    columns = [column for column in zip(headings, *rows, strict=True) if any(column[1:])]
    cells = [[_one_line(cell).replace("|", r"\|") for cell in row] for row in zip(*columns, strict=True)]
    lines = [f"| {' | '.join(row)} |" for row in cells]
    return "\n".join([lines[0], "|---" * len(columns) + "|", *lines[1:]]) if lines else ""


def as_code(words: Iterable[object]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def link(heading: str) -> str:
    """To a heading on the same page."""
    return f"[{heading}](#{anchor(heading)})"


def _wrapped(text: str) -> str:
    indent = "  " if text.startswith("- ") else ""
    return textwrap.fill(
        _one_line(text), WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def _one_line(text: str) -> str:
    """A path such as docs/host/hosting.md becomes a link."""
    return re.sub(r"\bdocs/(\w+/)?([\w-]+\.md)(#[\w-]+)?", r"[\2](../\1\2\3)", " ".join(text.split()))
