"""Nothing but a game's own folders and the registries knows of it, so a third game needs no change to the product."""

import re
from pathlib import Path

import pytest

import spieltisch
from building import page
from spieltisch.games import GAMES
from tests.server.client import OPEN, PERSON, Table, body, http
from tests.support import third_game
from tests.support.server_process import ServerProcess
from tests.support.waiting import eventually

PACKAGE = Path(spieltisch.__file__).parent


@pytest.mark.parametrize("game", ["help", "uitbrekers"])
def test_no_code_outside_a_games_folders_names_it(game):
    page_code = [path for path in page.sources() if path != page.WIRE_TYPES and path.suffix != ".png"]
    sources = [*PACKAGE.rglob("*.py"), *page_code]
    shared = [path for path in sources if game not in path.parts and path.parent.name != "games"]
    # "help" is also a plain word, so only its uses as a name count. Examples in docstrings may name a game.
    named = re.compile(rf"""^(?!\s*>>>).*(["'`./]{game}["'`./ ]|{re.escape(GAMES[game].title)})""", re.MULTILINE)
    assert len(shared) > 100
    assert [(path.name, use[1]) for path in shared for use in named.finditer(path.read_text(encoding="utf-8"))] == []


def test_a_third_game_is_played_over_http_with_an_invite_a_searching_bot_a_hint_and_a_restart(tmp_path):
    with ServerProcess(tmp_path, prepare=third_game.register) as server:
        assert "nerve" in [game["name"] for game in body(http.get(f"{server.url}/api/games"))["games"]]
        table = Table(server, "nerve", [PERSON, {"bot": "strong"}, OPEN], terms={"hints": True})
        table.join()
        assert (table.look(0)["view"]["card"] in (1, 2, 3), table.look()["view"]["card"]) == (True, None)
        server.restart()
        table.ask(2, "PUT", "seats/2/stand-in")
        asked = eventually(lambda: (shown := table.look(0))["prompt"] and shown)
        assert body(table.ask(0, "GET", "hint"))["step"] in asked["legal"]
        assert table.play_along(0)[-1]["is_over"]
        assert body(table.record())["steps"].count("stop") == 3
