"""The program in the HTTP guide plays a whole game."""

import spieltisch as st
from tests.support.neighbours import from_the_manual


def test_the_guides_program_plays_to_the_end(server, capsys):
    program, names = from_the_manual("research/http.md", "python"), {}
    assert "http://127.0.0.1:8750" in program
    exec(program.replace("http://127.0.0.1:8750", server.url), names)
    assert capsys.readouterr().out == f"Scores: {list(st.Record.from_json(names['record']).replay().scores)}\n"
