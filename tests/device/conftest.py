from zlib import crc32

import pytest

import spieltisch as st
from spieltisch.server import sources
from spieltisch.tables import bot_turn
from spieltisch.tables.sources import Sources
from tests.device.tab import Browser


@pytest.fixture
def browser(clock, luck, monkeypatch):
    """Its luck depends on the game so far and on nothing else, and a server in this process has the same."""
    same = Sources(clock.now, lambda state: st.Rng(crc32(f"{luck} {state.steps}".encode())))
    monkeypatch.setattr(sources, "current", same)
    monkeypatch.setattr(bot_turn, "THINKING_SECONDS", {})
    with Browser(same) as running:
        yield running
