"""The docs say what the code does."""

import os
import re
import shlex
import sys
from functools import cache
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest

import spieltisch as st
from building.reference.markdown import anchor
from spieltisch.games import GAMES
from spieltisch.lab.study.variants import combine, read_varied
from tests.support.in_process import output

ROOT = Path(__file__).resolve().parents[2]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def examples(name, language):
    found = re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize(
    "name",
    [
        "docs/research/python.md",
        "docs/research/views.md",
        "docs/research/records.md",
        "docs/research/adapters.md",
        "docs/research/coach.md",
    ],
)
def test_the_python_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(examples(name, "python")), names)
    assert names["state"].steps


@pytest.mark.parametrize(
    "name",
    ["docs/research/lab.md", "docs/research/writing-a-bot.md", "docs/research/records.md", "docs/play/terminal.md"],
)
def test_the_files_and_commands_of_a_page_work_in_their_order(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPIELTISCH_CACHE", str(tmp_path))
    monkeypatch.setattr(sys, "path", list(sys.path))
    printed = []
    for file, language, code in re.findall(r"(?:as `(\S+)`:\n\n)?```(\w+)\n(.*?)```", page(name), re.DOTALL):
        if file:
            Path(file).write_text(code)
        elif language == "python":
            exec(code, {})
        elif language == "sh":
            printed += [output(*shortened(line), typed="") for line in code.splitlines()]
    assert len(printed) > 2
    assert all(printed)


def test_the_studies_of_the_open_questions_can_be_planned():
    commands = [line for code in examples("docs/research/open-questions.md", "sh") for line in code.splitlines()]
    for _, verb, name, *flags in map(shlex.split, commands):
        varied = [value for flag, value in pairwise(flags) if flag == "--vary"]
        assert verb == "study"
        assert len(combine(GAMES[name], {}, read_varied(varied, GAMES[name]))) > 1


def shortened(command):
    """The arguments, with a few games in one process."""
    program, *arguments = shlex.split(re.sub(r"(--games|--skill-games) \d+", r"\1 3", command))
    assert program == "spieltisch"
    return [*arguments, "--jobs", "1"] if arguments[0] in ("arena", "study") else arguments


def test_the_example_record_replays():
    assert len(st.Record.loads(examples("docs/research/records.md", "json")[0]).replay().steps) == 2


def names_in(data):
    if isinstance(data, dict):
        return {*data, data.get("type"), data.get("phase")} - {None} | names_in(list(data.values()))
    return set().union(*map(names_in, data)) if isinstance(data, list) else set()


@pytest.mark.parametrize("name", GAMES)
def test_every_field_and_event_of_a_view_is_documented(name):
    state = st.load(name).new_state()
    state.play_out(st.Rng(1))
    used = set().union(*(names_in(moment.view(0).to_json()) for moment in st.Record.of(state).states()))
    assert used - set(state.game.options) - set(re.findall(r"`(\w+)`", page("docs/reference/views.md"))) == set()


@pytest.mark.parametrize(
    "module", ["", ".lab", ".client", ".adapters.batch", ".adapters.gymnasium", ".adapters.pettingzoo"]
)
def test_every_exported_name_is_in_the_reference(module):
    prefix = f"spieltisch{module}" if module else "st"
    names = [f"### `{prefix}.{name}`" for name in import_module(f"spieltisch{module}").__all__]
    assert [name for name in names if name not in page("docs/reference/python.md")] == []


PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def outside_code(path):
    return re.sub(r"```.*?```", "", page(path), flags=re.DOTALL)


def links(path):
    return re.findall(r'(?:\]\(|src="|href=")([^)"]+)', outside_code(path))


def target(path, link):
    file = link.partition("#")[0]
    return (path.parent / file).resolve() if file else path


@cache
def anchors(path):
    return {anchor(heading) for heading in re.findall(r"^#+ (.*)", outside_code(path), re.MULTILINE)}


def leads_somewhere(path, link):
    found, heading = target(path, link), link.partition("#")[2]
    return found.exists() and (not heading or heading in anchors(found))


def test_every_link_leads_to_a_file_and_its_heading():
    found = [(path, link) for path in PAGES for link in links(path)]
    assert sum("#" in link for _, link in found) > 20
    broken = [f"{path.relative_to(ROOT)}: {link}" for path, link in found if not leads_somewhere(path, link)]
    assert not broken, "\n".join(broken)


def test_every_page_can_be_reached_from_the_readme():
    reached = [ROOT / "README.md"]
    for path in reached:
        reached += {target(path, link) for link in links(path)} & set(PAGES) - set(reached)
    assert [str(path.relative_to(ROOT)) for path in PAGES if path not in reached] == []


def source_files():
    yield from (path for path in ROOT.iterdir() if path.is_file() and path not in PAGES)
    for top in ("benchmarks", "building", "examples", "mining", "scripts", "src", "tests", "training", "web"):
        for folder, subfolders, names in os.walk(ROOT / top):
            subfolders[:] = set(subfolders) - {"node_modules"}
            yield from (Path(folder, name) for name in names if name.endswith((".py", ".ts", ".tsx", ".css", ".toml")))


def test_every_page_that_the_source_mentions_exists():
    mentions = {
        (str(path.relative_to(ROOT)), link.decode())
        for path in source_files()
        for link in re.findall(rb"(?<![\w/])docs/[\w/-]+\.md(?:#[\w-]+)?", path.read_bytes())
    }
    assert len(mentions) > 20
    assert sorted(mention for mention in mentions if not leads_somewhere(ROOT / "README.md", mention[1])) == []
