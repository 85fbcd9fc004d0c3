"""The docs say what the code does."""

import re
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.games import GAMES

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def examples(name, language):
    found = re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("name", ["docs/python.md", "docs/records.md"])
def test_the_python_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(examples(name, "python")), names)
    assert names["state"].steps


def test_the_example_record_replays():
    assert len(st.Record.loads(examples("docs/records.md", "json")[0]).replay().steps) == 2


def names_in(data):
    if isinstance(data, dict):
        return {*data, data.get("type"), data.get("phase")} - {None} | names_in(list(data.values()))
    return set().union(*map(names_in, data)) if isinstance(data, list) else set()


@pytest.mark.parametrize("name", GAMES)
def test_every_field_and_event_of_a_view_is_documented(name):
    state = st.load(name).new_state()
    state.play_out(st.Rng(1))
    used = set().union(*(names_in(moment.view(0).to_json()) for moment in st.Record.of(state).states()))
    assert used - set(state.game.options) - set(re.findall(r"`(\w+)`", page("docs/views.md"))) == set()
    assert f"{state.game.title}, {len(state.view(0).tensor())} floats" in page("docs/views.md")


def test_every_link_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [(path, link) for path in pages for link in re.findall(r'(?:\]\(|src=")([^)#"]+)', page(path))]
    assert len(links) > 20
    assert [link for path, link in links if not (path.parent / link).exists()] == []
