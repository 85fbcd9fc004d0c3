"""What a bot is."""

from typing import Protocol, runtime_checkable

from spieltisch.core.view import View


@runtime_checkable
class Bot(Protocol):
    """Any object with this method is a bot."""

    def choose(self, view: View) -> int:
        """Returns one of `view.legal_steps()`. A bot is asked even if there is only one."""
