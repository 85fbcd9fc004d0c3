"""A device checks a record's steps once, however many positions and parts of a review it is asked for."""

import pytest

from spieltisch.queries import records
from spieltisch.records.account import Account
from tests.support.sample_records import finished


@pytest.fixture
def followed(monkeypatch):
    """The number of steps of each record that has been followed."""
    lengths, follow = [], Account.follow
    monkeypatch.setattr(Account, "follow", lambda self, steps: lengths.append(len(steps)) or follow(self, steps))
    return lengths


@pytest.mark.parametrize("game", ["help", "uitbrekers"])
def test_a_record_is_followed_once_and_another_one_anew(browser, followed, game):
    tab, (_, whole) = browser.new_tab(), finished(game, ["Once", "Twice", "Thrice"])
    shorter = whole.to_json() | {"steps": whole.steps[:30]}

    def position(record, steps):
        return tab.ask("POST", "api/records/position", body={"record": record, "steps": steps, "seats": [0]})

    position(shorter, 0)
    followed.clear()
    answers = [position(whole.to_json(), steps) for steps in (40, 0, 25)]
    assert tab.ask("POST", "api/records/choices", body={"record": whole.to_json()})[0] == 200
    assert position(shorter, 30)[1]["stops"][-1] == 30
    assert followed == [len(whole.steps), 30]
    assert answers == [(200, records.position(whole, steps, [0])) for steps in (40, 0, 25)]
