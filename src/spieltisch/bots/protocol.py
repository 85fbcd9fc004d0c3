"""What a bot is."""

from typing import Protocol, runtime_checkable

from spieltisch.core.view import View


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: View) -> int:
        """One of `view.legal_steps()`."""
