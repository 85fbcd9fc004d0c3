"""Why a bot cannot play at a table."""

from typing import Any


class CannotPlay(Exception):
    """The `code` is the server's, or one of the client's own. docs/reference/errors.md lists both."""

    def __init__(self, message: str, code: str, facts: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.facts = facts or {}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.code, self.facts)


class NoAnswer(CannotPlay):
    """Asking again may help."""
