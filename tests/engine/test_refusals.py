"""Every refusal of the engine has a code and facts, as the docs say. test_objections.py has the rules' own."""

import ast
import pickle
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.bots import coach
from spieltisch.games import GAMES
from spieltisch.records.settings import read_rules, read_settings
from tests.engine.refusals import DECLARED, FACTS, check
from tests.engine.uitbrekers_table import started, with_aboard
from tests.support.third_game import Nerve

PACKAGE = Path(__file__).parents[2] / "src/spieltisch"
PLACE_OF_THE_CODE = {"BadOption": 2, "IllegalStep": 1, "UnreadableStep": 1, "Objection": 1, "unknown_name": 3}


def calls(names):
    for path in PACKAGE.rglob("*.py"):
        if "server" not in path.relative_to(PACKAGE).parts:
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                    yield path, node


def codes_in_the_source():
    codes = {st.BadOption("").code, st.IllegalStep().code, st.BadRecord("").code}
    for path, call in calls(PLACE_OF_THE_CODE):
        given = call.args[PLACE_OF_THE_CODE[call.func.id] :] + [
            word.value for word in call.keywords if word.arg == "code"
        ]
        if given and isinstance(given[0], ast.Constant):
            codes.add(given[0].value)
        else:
            assert path.name == "errors.py", f"{path}, line {call.lineno}: a refusal without a code"
    causes = [call.args[1] for _, call in calls(["BadRecord", "Unfollowable"]) if len(call.args) > 1]
    causes += [call.args[2] for _, call in calls(["unfollowable"])]
    return codes | {f"record_{cause.value}" for cause in causes if isinstance(cause, ast.Constant)}


def test_each_code_is_declared_once_and_no_other():
    assert len(DECLARED) == len(FACTS)
    assert set(FACTS) == codes_in_the_source() | {"record_illegal", "record_unreadable"}


def record(**fields):
    return st.Record.from_json({"format": 1, "game": "help", "steps": [], **fields}).replay()


def raised(attempt):
    with pytest.raises((st.IllegalStep, st.BadOption, st.BadRecord)) as caught:
        attempt()
    return caught.value


@pytest.mark.parametrize(
    ("attempt", "code", "facts"),
    [
        (lambda: with_aboard(7).apply(started().parse("move red")), "game_over", {"step": "move red"}),
        (lambda: Nerve({}).new_state().apply(0), "illegal_step", {"step": "roll"}),
        (lambda: started().sample_chance(st.Rng(1)), "chance_does_not_act", {}),
        (lambda: st.bot("casual").choose(started().view(None)), "not_to_act", {}),
        (lambda: coach.judge(started().view(0), started().parse("lead 0")), "not_a_choice", {"step": "lead 0"}),
        (lambda: started().apply("zap"), "step_not_integer", {"given": "'zap'"}),
        (lambda: started().apply(-1), "step_out_of_range", {"given": "-1", "last": started().game.num_steps - 1}),
        (lambda: started().parse(b"x"), "step_not_text", {"given": "b'x'"}),
        (lambda: started().parse("mvoe red"), "unknown_step", {"given": "'mvoe red'", "suggestion": None}),
        (lambda: st.load("hepl"), "unknown_game", {"name": "'hepl'", "suggestion": "help"}),
        (lambda: st.load(object), "unknown_game", {"suggestion": None}),
        (lambda: st.load("help", player=3), "unknown_option", {"suggestion": "players"}),
        (lambda: st.bot("x"), "unknown_bot", {"choices": ["casual", "skilled", "strong", "expert", "random"]}),
        (lambda: st.load("help", players=9), "bad_value", {"allowed": {"type": "number", "low": 3, "high": 5}}),
        (lambda: st.load("help", zap={1}), "bad_value", {"option": "zap", "given": "{1}"}),
        (
            lambda: st.load("help", specials=[1]),
            "bad_value",
            {"allowed": {"type": "numbers", "length": 4, "low": 0, "high": 15, "least_total": 0}},
        ),
        (lambda: st.bot("strong", effort=float("nan")), "bad_effort", {"given": "nan", "most": 1000}),
        (lambda: read_settings(["zap"], GAMES["help"]), "bad_setting", {"given": "'zap'"}),
        (lambda: read_settings(["target=1", "target=2"], GAMES["help"]), "option_twice", {"option": "target"}),
        (lambda: st.Record.loads(" " * 2**25), "record_size", {}),
        (lambda: st.Record.loads("\n{,"), "record_syntax", {"line": 2}),
        (lambda: st.Record.loads("[]"), "record_shape", {}),
        (lambda: record(format=3), "record_newer", {}),
        (lambda: record(colour=1), "record_field", {"field": "'colour'"}),
        (lambda: record(steps=["draw 1", "x"]), "record_unreadable", {"number": 2, "step": "'x'"}),
        (lambda: record(steps=["zap"]), "record_illegal", {"number": 1, "step": "'zap'"}),
    ],
)
def test_a_refusal_has_its_code_and_facts(attempt, code, facts):
    check(raised(attempt), code, facts)


@pytest.mark.parametrize(
    ("text", "code", "facts"),
    [
        ("\nplayers = 9", "bad_value", {"option": "players", "line": 2}),
        ("game = 'chess'", "rules_of_other_game", {"given": "'chess'", "game": "help", "line": 1}),
        (" ", "rules_empty", {}),
        ("#\n" * 2**16, "rules_too_large", {"most": 2**16}),
        ("#" * 2000, "rules_line_too_long", {"line": 1, "most": 1000}),
        ("zap = remove_last", "rules_syntax", {"line": 1, "given": "'zap = remove_last'"}),
        ("numbers = [1,", "rules_unfinished", {}),
        ("numbers = " + "[\n" * 5000, "rules_too_deep", {}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_rules_files_refusal_has_its_code_and_line(text, code, facts, tmp_path):
    (tmp_path / "rules.toml").write_text(text)
    check(raised(lambda: read_rules(tmp_path / "rules.toml", GAMES["help"])), code, facts, further=facts)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"steps": ["zap"]}, "deal_first"),
        ({"steps": ["x"]}, "unknown_step"),
        ({"game": "chess"}, "unknown_game"),
        ({"options": {"players": 9}}, "bad_value"),
        ({"format": 3}, None),
    ],
)
def test_a_bad_record_keeps_the_refusal_behind_it_through_pickling(fields, code):
    error = raised(lambda: record(**fields))
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.cause, copy.because and copy.because.code) == (error.cause, code)
    assert code is None or copy.because.facts == error.because.facts
