"""Steps' numbers, luck, tensors, keys and the choices of `random` and `casual` are the release's, for ever."""

import json
from pathlib import Path

import pytest

from tests.engine.seeded import TABLES, digests

RELEASED = json.loads((Path(__file__).parents[1] / "stored/release-digests.json").read_text())


@pytest.mark.parametrize("table", TABLES)
def test_a_seed_gives_what_it_gave_in_the_release(table):
    assert digests(table) == RELEASED[table]
