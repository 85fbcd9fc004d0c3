"""A player's name does not change how notes or a record are read."""

import pytest

import spieltisch as st
from tests.support.sample_records import BET, OTHER_BET, played

GAME = "game: help\nplayers: Anna, {0}, Cas\nme: Anna\ndraw 2 7 joker 11\nlead Anna\nplay 2\ndraw 5\n{0}: play 4\n"


@pytest.mark.parametrize("name", ["?", 'Ben "Ace" Li', '"Ace" Li', "Ben „Ass“", "[AB] Ben"])
def test_a_name_with_marks_in_it_is_one_player(name):
    record = st.Record.loads(GAME.format(name))
    assert (record.players, record.steps) == (["Anna", name, "Cas"], st.Record.loads(GAME.format("Ben")).steps)


def test_quotes_around_a_whole_name_keep_it_together():
    record = st.Record.loads('game: help\nplayers: "Tom & Jerry" (me), „Li, Bo“ and "Ace" Li')
    assert (record.players, record.seat) == (["Tom & Jerry", "Li, Bo", '"Ace" Li'], 0)


@pytest.mark.parametrize("name", ["?", "/", "0", "Show", "Bet"])
def test_one_seats_record_opens_whatever_another_player_is_called(name):
    record = st.Record.of_view(played("uitbrekers", 3, players=2, path_length=8).view(1), [name, "Bo"])
    assert {"bet ?", "show 0"} <= {" ".join(step.split()[:2]) for step in record.steps}
    assert st.Record.loads(record.to_bytes()).checked() == record


@pytest.mark.parametrize(
    ("bets", "seat"), [(f"{BET}\n", 1), (f"{BET}\n{OTHER_BET}\n", None), (f"Ben: {BET}\n", 0), ("bet ?\n" * 2, None)]
)
def test_a_player_called_me_is_the_writer_only_if_the_secrets_fit(bets, seat):
    assert st.Record.loads(f"game: uitbrekers\nplayers: Ben, Ich\n{bets}lead Ben").seat == seat
