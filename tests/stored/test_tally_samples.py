"""What revision 11 keeps in place of reading all past games opens in every later release, and goes on counting."""

from tests.server.client import KnownTable
from tests.server.journals import Journal
from tests.server.people import Person
from tests.stored.test_samples import serving, with_fields_of


def test_revision_11_keeps_its_tally_its_lists_and_the_game_that_awaits_the_journal(tmp_path, database_url):
    with serving("revision-11-evening", tmp_path, database_url) as (server, stored):
        anna = Person(server, token=stored["tokens"][0])
        for path, shown in stored["shown"].items():
            assert with_fields_of(shown, anna.get(path)) == shown, path
        assert (len(Journal(anna).games()), Journal(anna).exchange()["total"]) == (2, 3)
        table = KnownTable(f"{server.url}/api/tables/{stored['table']}", stored["tokens"])
        table.finish()
        members = anna.get(stored["group"])["members"]
        assert [member["played"] for member in members] == [{"help": 3}] * 2
        assert [member["wins"].get("help", 0) for member in members] == table.look()["wins"][:2]
