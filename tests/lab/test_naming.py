"""Every way to name a bot, in `st.bot` and in the lab."""

import threading
from functools import partial

import pytest

import spieltisch as st
from spieltisch.bots import split_names
from spieltisch.lab import BadBot, arena
from tests.engine.refusals import check
from tests.lab import bots
from tests.lab.tools import outside
from tests.support.in_process import figures

GAME = st.load("help", players=3, target=1)
LAST_STEP = [
    outside("Picking(place=-1, note='a:b, (c')"),
    "tests.lab.bots:Picking(place=-1)",
    outside("last"),
    partial(bots.Picking, place=-1),
    lambda: bots.Picking(-1),
    bots.Picking(-1),
]


def shares(*entered, **how):
    return [bot.win_share for bot in arena(GAME, entered, 30, **how).bots]


def test_the_effort_in_a_name_and_the_one_beside_it_multiply():
    assert (st.bot("strong@0.2").effort, st.bot(" Strong@0.5", effort=0.5).effort) == (0.2, 0.25)


@pytest.mark.parametrize("spec", LAST_STEP)
def test_each_form_gives_the_same_bot(spec):
    assert st.bot(spec, seed=1).place == -1
    assert shares(spec, "casual", "random") == shares(LAST_STEP[0], "casual", "random")


def test_a_seed_reaches_whatever_asks_for_one_unless_the_name_fixes_it():
    specs = [bots.Picking, outside("Picking"), lambda seed: bots.Picking(seed=seed), outside("Picking(seed=3)")]
    assert [st.bot(spec, seed=7).seed for spec in specs] == [7, 7, 7, 3]
    assert len({st.bot(bots.Picking).seed for _ in range(5)}) > 1
    assert st.bot(bots.last, seed=7) is bots.last


def test_classes_factories_and_objects_give_the_same_figures_in_other_processes():
    class Local(bots.Seeded):
        pass

    from_a_file = st.bot(outside("Seeded"), seed=5)
    game, entered = st.load("help", target=1), [Local, Local(4), lambda seed: st.bot("casual", seed), from_a_file]
    assert arena(game, entered, 40, jobs=2) == arena(game, entered, 40)


def test_a_built_in_bot_that_is_given_ready_made_plays_as_its_name_does():
    given = [st.bot("random", seed=1), st.bot("casual"), st.bot("strong@0.001")]
    assert arena(GAME, given, 6) == arena(GAME, ["random", "casual", "strong@0.001"], 6)


def test_an_object_that_cannot_be_copied_plays_here_and_says_why_not_elsewhere():
    rooted = bots.Picking(-1, note=threading.Lock())
    assert shares(rooted, "casual", "random") == shares(bots.last, "casual", "random")
    with pytest.raises(BadBot, match=r"'Picking' cannot be sent to a worker.*lock"):
        shares(rooted, "casual", "random", jobs=2)


@pytest.mark.parametrize(
    ("spec", "code", "cause"),
    [
        (None, "unknown_bot", "an object with choose(view)"),
        (object(), "unknown_bot", "an object with choose(view)"),
        ("bot.py", "unknown_bot", "file.py:Class"),
        ("strong@nan", "bad_effort", "the effort after @"),
        (bots.Idle, "bad_bot", "no method choose"),
        (lambda: bots.First, "bad_bot", "no method choose"),
        (lambda view: 0, "bad_bot", "TypeError"),
        ("a\0.py:Bot", "bad_bot", "null"),
        (outside("Picking(plaec=1)"), "bad_bot", "plaec"),
        (outside("last(place=1)"), "bad_bot", "not callable"),
        *[
            (outside("Picking" + call), "bad_bot", "a plain value")
            for call in ("(1)", "(place=", "(note=bold)", "(place=1, place=2)", "(**{})", "()()", "(note=print(1))")
        ],
    ],
)
def test_what_is_no_bot_is_refused_alike_everywhere(spec, code, cause):
    for attempt in (partial(st.bot, spec), partial(shares, spec, "casual", "casual")):
        with pytest.raises(st.BadOption) as raised:
            attempt()
        assert cause in str(raised.value)
        check(raised.value, code, {})


def test_a_list_of_bots_is_split_between_them_only():
    names = ["casual", "it's (x86)/a.py:B(c=(1, 2), d='),', e=[3, 4])", "strong@0.2", "m:C()", ""]
    assert split_names(",".join(names)) == names
    played = figures("arena", "help", "--jobs", 1, "--games", 3, "--bots", f"random,{LAST_STEP[0]},casual")
    assert played["bots"][1]["name"] == LAST_STEP[0]
