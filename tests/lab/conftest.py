import sys

import pytest

from tests.support import third_game


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Reports, records and checkpoints go there."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPIELTISCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "path", list(sys.path))  # loading a bot adds its folder


@pytest.fixture
def third():
    yield third_game.register()
    third_game.unregister()
