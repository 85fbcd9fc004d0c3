import pytest

from spieltisch.server import sources
from spieltisch.tables import bot_turn
from spieltisch.tables.sources import Sources
from tests.device.tab import Browser
from tests.support.sources import steady_chance


@pytest.fixture
def browser(clock, luck, monkeypatch):
    """A server in this process has the same luck."""
    same = Sources(clock.now, steady_chance(luck))
    monkeypatch.setattr(sources, "current", same)
    monkeypatch.setattr(bot_turn, "THINKING_SECONDS", {})
    with Browser(same) as running:
        yield running
