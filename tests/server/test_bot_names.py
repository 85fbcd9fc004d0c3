"""A request may name a level, and never code."""

import pytest

import spieltisch as st
from tests.server.client import BOT, OPEN, PERSON, Table, body, coded, http
from tests.server.people import Evening


def test_a_request_that_names_a_file_or_a_module_is_refused_and_loads_nothing(server, tmp_path):
    trace, file = tmp_path / "trace", tmp_path / "bot.py"
    file.write_text(f"open({str(trace)!r}, 'w').close()\n")
    waiting, playing, evening = Table(server, seats=[PERSON, OPEN, OPEN]), Table(server), Evening(server)
    evening.table.finish()
    anna, member = evening.people[0], evening.member("Anna")
    for name in (f"{file}:Bot", f"{file}:Bot(depth=1)", f"casual@{file}:Bot", "tests.lab.bots:First", "strong@1000"):
        named = {"bot": name}
        answers = [
            http.post(f"{server.url}/api/tables", json={"game": "help", "seats": [PERSON, BOT, named]}),
            waiting.ask(0, "PUT", "seats/1", **named),
            playing.ask(0, "PUT", "seats/0/stand-in", **named),
            evening.plan(anna, seats=[{"member": member}, BOT, named]),
        ]
        assert [coded(answer)[:2] for answer in answers] == [(422, "unknown_bot")] * 4
        assert coded(evening.plan(anna, seats=[{"member": member, **named}, BOT, BOT]))[0] == 422
    record = body(evening.table.record())
    record["players"] = [f"{file}:Bot bot {seat}" for seat in range(len(record["players"]))]
    body(http.post(f"{server.url}/api/records", json=record))
    body(
        http.post(f"{server.url}/api/records/review", json={"record": record, "seat": 0, "start": len(record["steps"])})
    )
    assert not trace.exists()

    with pytest.raises(st.BadOption):
        st.bot(f"{file}:Bot")
    assert trace.exists()
