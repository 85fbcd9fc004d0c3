"""What works without the extras, and what is said where one is needed."""

import json
import subprocess
import sys

import pytest

OPTIONAL = ["scipy", "matplotlib", "jinja2", "dask", "distributed", "gymnasium", "pettingzoo", "pyspiel"]
WITHOUT_EXTRAS = f"import sys; sys.modules.update(dict.fromkeys({OPTIONAL}))\n"
ARENA = ["arena", "help", "--bots", "casual,random,random", "--games", "6"]


@pytest.fixture
def python(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPIELTISCH_CACHE", str(tmp_path))

    def python(code, *arguments):
        command = [sys.executable, "-c", WITHOUT_EXTRAS + code, *arguments]
        return subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=120)

    return python


def test_the_arena_and_the_terminal_need_no_extra(python):
    assert json.loads(python("import spieltisch.__main__", *ARENA, "--jobs", "1", "--json").stdout)["games"] == 6
    assert "Hand" in python("import spieltisch.__main__", "play", "help").stdout


@pytest.mark.parametrize("arguments", [["study", "help"], [*ARENA, "--scheduler", "tcp://127.0.0.1:1"]])
def test_a_command_names_the_extra_that_it_needs_in_one_line(python, arguments):
    result = python("import spieltisch.__main__", *arguments)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert 'pip install ".[lab]"' in result.stderr


@pytest.mark.parametrize("extra", ["pettingzoo", "gymnasium", "openspiel"])
def test_an_adapter_names_the_extra_that_it_needs(python, extra):
    result = python(f"try: import spieltisch.adapters.{extra}\nexcept ImportError as error: print(error)")
    assert f'pip install ".[{extra}]"' in result.stdout


def test_the_commands_load_the_lab_only_when_they_run(python):
    loaded = python("import spieltisch.cli; print(*sys.modules)").stdout.split()
    assert "spieltisch.cli.lab.commands" in loaded
    assert not {"spieltisch.lab", "multiprocessing", "rich.progress"} & set(loaded)


def test_the_terminal_game_loads_nothing_of_the_server(python):
    code = "import atexit; atexit.register(lambda: print(*sys.modules)); import spieltisch.__main__"
    loaded = python(code, "play", "help").stdout.split()
    assert "spieltisch.tables.table" in loaded
    assert not {"spieltisch.server", "fastapi", "sqlalchemy"} & set(loaded)
