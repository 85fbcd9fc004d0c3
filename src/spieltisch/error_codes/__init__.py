"""What each error code means. docs/reference/errors.md is generated from this, and tests hold it against the source.

Each game declares the codes of its own rules in its module `error_codes`. None of this is sent to a browser.
"""

from typing import NamedTuple


class Meaning(NamedTuple):
    text: str
    facts: str = ""
    """Their names, with spaces between them. A name that ends in `?` is not always there."""


Codes = dict[str, Meaning]
