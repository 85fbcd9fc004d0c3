import pytest


@pytest.fixture
def troubles(tmp_path, monkeypatch):
    """The folder of the switches in troubled_games.py."""
    monkeypatch.setenv("SPIELTISCH_TROUBLES", str(tmp_path))
    return tmp_path
