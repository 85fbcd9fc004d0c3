"""What is compiled, and the hints that the C compiler gets."""

import subprocess
import sys
from pathlib import Path

import pytest

import spieltisch as st
from building import engine, hints

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("c")
    generate = f"from building.engine import generate_c; generate_c({str(folder)!r})"
    subprocess.run([sys.executable, "-c", generate], cwd=ROOT, check=True)
    (source,) = folder.rglob("__native*.c")
    return source.read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.xdist_group("generated")
def test_every_hint_finds_something_in_what_mypyc_generates(generated):
    assert hints.unmatched(generated) == []
    assert [hint.pattern for hint in hints.HINTS if "|" in hint.pattern] == []


@pytest.mark.slow
@pytest.mark.xdist_group("generated")
@pytest.mark.parametrize("name", ["CPyDef_bits___size", "State___offer", "<init.c>", "CPy_AddTraceback"])
def test_a_rename_is_noticed_and_does_not_stop_a_build(generated, name):
    renamed = generated.replace(name, name[:-2])
    assert hints.unmatched(renamed) != []
    assert name not in hints.apply(renamed)


def test_an_instruction_takes_the_parameter_by_whatever_name_it_has():
    assert "popcountll(cpy_r_other)" in hints.apply("int64_t CPyDef_bits___size(int64_t cpy_r_other) {")


def test_each_pattern_for_what_is_hot_or_cold_finds_a_file():
    assert [pattern for pattern in engine.HOT if not any(engine.PACKAGE.glob(pattern))] == []
    assert [pattern for pattern in engine.COLD if not any(engine.PACKAGE.rglob(pattern))] == []


def test_the_build_depends_on_the_hot_modules_and_what_they_import_but_not_on_the_rest():
    inputs = engine.build_inputs()
    assert {*engine.hot_modules(), "src/spieltisch/core/errors.py", "building/hints.py"} <= set(inputs)
    elsewhere = ("/server/", "/cli/", "/lab/", "/coach/", "terminal.py", "weights.npz")
    assert [path for path in inputs if any(part in path for part in elsewhere)] == []


def test_the_lists_need_only_the_standard_library():
    code = "from building import engine; assert engine.build_inputs()"
    subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, check=True)


@pytest.mark.skipif(not st.COMPILED, reason="the engine is interpreted")
def test_the_installed_engine_has_just_the_hot_modules_compiled():
    package = Path(st.__file__).parent
    built = [path for path in package.rglob("*.so") if "__mypyc" not in path.name]
    sources = [path.relative_to(package).with_name(path.name.split(".")[0] + ".py") for path in built]
    assert sorted(f"src/spieltisch/{path.as_posix()}" for path in sources) == engine.hot_modules()
