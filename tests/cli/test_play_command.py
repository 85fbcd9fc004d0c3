"""`spieltisch play`, typed at."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.cli.play.shorthand import read_step
from spieltisch.parts.picture import Story, aligned, as_text
from spieltisch.parts.sentences import in_context
from tests.engine.help_table import turns
from tests.engine.scripting import GAMES, play, wander
from tests.engine.test_coach import before_a_blunder
from tests.lab.tools import outside
from tests.support import third_game
from tests.support.commands import COMMAND
from tests.support.in_process import output, refusal, run

SHORT = {"help": "target=1", "uitbrekers": "path_length=8", "nerve": "limit=9"}
BET = "bet red blue / green black / orange yellow / purple"
# Seat 0 is to play on a 1, and holds 7, 10, a joker and a Switch.
HAND = "draw 7, draw 10, draw joker, draw switch, " + "draw 9, " * 7 + "draw 1, play 1, draw 9"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))  # loading a bot adds its folder
    third_game.register()
    yield
    third_game.unregister()


def typed_at(*flags, typed=None):
    return output("play", *flags, "--seed", 2, typed=typed)


def test_the_box_is_a_preset_that_a_setting_overrides(monkeypatch):
    def person(prompt):
        view = st.Record.read("game.json").replay().view(0)
        return view.spell(st.bot("casual", seed=1).choose(view))

    monkeypatch.setattr("builtins.input", person)
    shown = typed_at("help", "--box", "--set", "zap=close_row", "--seat", 0, "--save", "game.json")
    record = st.Record.read("game.json")
    assert (record.options["helping"], record.options["zap"]) == ("caller_plays", "close_row")
    assert any(step.startswith("hand ") for step in record.steps)
    assert " won" in shown


@pytest.mark.parametrize("name", SHORT)
def test_a_whole_game_is_played_and_kept(name, monkeypatch):
    adviser, typed = st.bot("random", seed=1), []

    def person(prompt):
        view = st.Record.read("game.json").replay().view(1)  # the record is up to date at every prompt
        typed.append(view.spell(adviser.choose(view)))
        return typed[-1].upper()

    monkeypatch.setattr("builtins.input", person)
    shown = typed_at(name, "--set", SHORT[name], "--bots", "casual,random", "--seat", 1, "--save", "game.json")
    record = st.Record.read("game.json")
    state = record.replay()
    assert record.players == ["casual bot 0", "You", "random bot 2"]
    assert typed == [step for step, before in zip(record.steps, record.states(), strict=False) if before.actor == 1]
    assert typed
    assert " and ".join(record.players[seat] for seat in state.winners).replace("You", "Player") + " won" in shown


def test_a_seed_gives_the_luck_and_the_bots_that_it_gave_in_earlier_releases():
    typed_at("uitbrekers", "--bots", "random,casual", "--seat", 1, typed=f"{BET}\ntake red green blue\n")
    assert st.Record.read("uitbrekers-1.json").steps == [
        "bet orange purple / red yellow / green black / blue",
        BET,
        "bet red blue / green black / orange purple / yellow",
        "lead 1",
        "take red green blue",
        "roll red 6",
        "roll green 4",
        "roll blue 4",
    ]


@pytest.mark.parametrize("leaving", ["quit\n", ""])
def test_leaving_saves_and_the_game_goes_on_with_the_same_bots(leaving):
    shown = typed_at("uitbrekers", "--bots", "random", "--seat", 2, "--name", "Zoë", typed=f"{BET}\n{leaving}")
    assert "spieltisch play --continue uitbrekers-1.json" in shown
    before = st.Record.read("uitbrekers-1.json")
    shown = typed_at("--continue", "uitbrekers-1.json", typed=before.replay().spell(before.replay().legal_steps()[0]))
    after = st.Record.read("uitbrekers-1.json")
    assert after.players == before.players == ["random bot 0", "random bot 1", "Zoë", "random bot 3"]
    assert after.steps[: len(before.steps)] == before.steps != after.steps
    assert BET.removeprefix("bet ") in shown


def test_a_bot_keeps_its_seat_in_a_record_that_has_got_no_break_spaces():
    st.Record.of(st.load("uitbrekers", players=2).new_state(), ["random\u00a0bot\u00a00", "Me"]).write("game.json")
    typed_at("--continue", "game.json", typed=BET)
    assert st.Record.read("game.json").players == ["random bot 0", "Me"]


def test_a_game_that_was_only_looked_at_leaves_no_file():
    assert "Hand" in output("play", "help", typed="q\n")
    assert list(Path().iterdir()) == []


def test_slips_and_commands_leave_the_game_as_it_is():
    st.Record.of(play(st.load("help", players=3).new_state(), HAND)).write("game.json")
    Path("taken.json").write_text("mine")
    typed = "plya 7\n3\n\n?\nhint\nsave taken.json\nsave no/where.json\nsave my game.json\nquit\n"
    shown = typed_at("help", "--continue", "game.json", typed=typed)
    for part in (
        "Did you mean 'play 7'?",
        "the hand holds no 3",
        "play 7 | 10",
        "bot would: ",
        "exists already",
        "Not saved",
    ):
        assert part in shown
    assert st.Record.read("my game.json").steps == HAND.split(", ")
    assert Path("taken.json").read_text() == "mine"


@pytest.mark.parametrize(("players", "typed"), [(["Me", "casual bot 1"], "quit"), (["North", "South"], BET)])
def test_a_record_is_left_alone_if_it_is_only_looked_at_or_bots_take_people_s_seats(players, typed):
    Path("game.json").write_text(
        json.dumps(st.Record.of(st.load("uitbrekers", players=2).new_state(), players).to_json())
    )
    before = Path("game.json").read_bytes()
    typed_at("--continue", "game.json", typed=typed)
    assert Path("game.json").read_bytes() == before
    assert Path("uitbrekers-1.json").exists() == (typed == BET)


def test_a_seat_that_changes_hands_keeps_the_name_of_whoever_took_its_earlier_steps():
    def go_on(file, *flags):
        shown = typed_at("--continue", file, *flags, typed="undo\nsave\n")
        return shown, st.Record.read(max(Path().glob("uitbrekers-*.json"))).players

    state = play(st.load("uitbrekers", players=4).new_state(), f"{BET}, {BET}")
    st.Record.of(state, ["Bot 1", "North", "East", "South"]).write("game.json")
    assert "Bot 1 has bet.\nNorth has bet." in go_on("game.json", "--seat", 2)[0]
    first = ["Bot 1, then casual bot 0 from step 3", "North, then casual bot 1 from step 3", "East", "casual bot 3"]
    assert st.Record.read("uitbrekers-1.json").players == first
    assert go_on("uitbrekers-1.json")[1] == first
    assert not Path("uitbrekers-2.json").exists()
    # The casual bots have taken no step, so they go unnamed.
    second = ["Bot 1, then random bot 0 from step 3", "North, then random bot 1 from step 3", "Zoë", "random bot 3"]
    assert go_on("uitbrekers-1.json", "--bots", "random", "--name", "Zoë")[1] == second

    play(state, f"{BET}, {BET}, lead 1")
    st.Record.of(state, second).write("later.json")
    shown, third = go_on("later.json", "--seat", 1)
    assert third == [second[0], "North, then You from step 6", "Zoë, then casual bot 2 from step 6", second[3]]
    assert "before a seat changed hands stays" in shown


def test_undo_goes_back_to_the_last_real_choice_and_brings_the_same_luck_again():
    rolled = "take red green blue"
    st.Record.of(
        play(st.load("uitbrekers", players=2).new_state(), f"{BET}, {BET}, lead 0"), ["Me", "casual bot 1"]
    ).write("game.json")
    typed = f"{rolled}\nsave a.json\nsave b.json\nundo\ntake orange yellow black\nsave c.json\nundo\nundo\nundo\n"
    shown = typed_at("--continue", "game.json", typed=typed)
    first, second = ([step.split()[-1] for step in st.Record.read(file).steps[4:]] for file in ("a.json", "b.json"))
    assert first == second
    assert len(first) == 3
    assert f"Taken back: '{rolled}'" in shown
    assert "no choice yet" in shown
    assert st.Record.read("c.json").steps == []


def test_undo_passes_over_forced_steps():
    state = play(st.load("help", players=3).new_state(), HAND.replace("draw 10", "draw no"))
    before = st.Record.of(state).steps
    play(state, "no, draw 2, play 9, draw joker, help, joker 10, give 9, draw 9, pass, help")
    st.Record.of(state, ["Me", "casual bot 1", "casual bot 2"]).write("game.json")
    typed_at("--continue", "game.json", typed="undo\n")
    assert st.Record.read("game.json").steps == before


def test_a_hint_has_its_reason():
    st.Record.of(before_a_blunder()).write("game.json")
    shown = typed_at("--continue", "game.json", "--seat", 1, typed="review\nhint\n")
    assert "no choice to review" in shown
    assert "The expert bot would: play 3. You keep a card that fits, should " in shown
    assert re.search(r"would: (play \d+)\. \w[^>]+\.\nChance to win: \d+% with \1, \d+% with play \d+\.", shown)
    assert "all secrets known" not in shown


@pytest.mark.parametrize(
    ("flags", "topic", "said", "unsaid"),
    [
        ("help", "", "A Zap clears the row", "hands you a card"),
        ("help --box", "", "the helper hands you a card that fits", "A Zap clears"),
        (
            "help --set hand_size=6 --set specials=7,7,0,7",
            "",
            "You hold 6 cards. Play one, then draw one. [house",
            "Zap",
        ),
        ("help", "ZAP", "A Zap clears the row", "The aim"),
        ("help", "dice", "No chapter is about 'dice'. There are: The aim,", "Zap clears"),
        ("uitbrekers --box --set path_length=9", "", "occupied fields are not counted", "24 fields"),
        ("uitbrekers", "", "The path has 24 fields", "not counted"),
        ("nerve", "", "no text of its rules", "The aim"),
    ],
)
def test_the_rules_are_those_of_the_table(flags, topic, said, unsaid):
    shown = " ".join(typed_at(*flags.split(), typed=f"rules {topic}\n").partition("\n> ")[2].split())
    assert said in shown
    assert unsaid not in shown


def test_a_person_at_a_keyboard_can_have_a_review_after_the_end():
    state = turns(before_a_blunder(), "play 11, help, sorry")
    st.Record.of(state, ["Bot 1", "Me", "South"]).write("game.json")
    before = Path("game.json").read_bytes()
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as keys, os.fdopen(terminal, "rb") as typed:
        keys.write(b"undo\nreview\n\n")
        shown = subprocess.check_output([*COMMAND, "play", "--continue", "game.json"], stdin=typed, timeout=120)
    slip = rb"At step \d+, play 3 was better than play 11: [^.]+\. Chance to win, [^.]+\."
    luck = rb"Luck or skill\? Me lost mostly .* Own mistakes -\d+%"
    assert re.search(
        rb"Bot 1 won.*The game is over.*Hand.*%b Choices reviewed: 1. .*%b" % (slip, luck), b" ".join(shown.split())
    )
    assert Path("game.json").read_bytes() == before


def test_every_form_of_naming_a_bot_takes_a_seat():
    Path("mine.py").write_text(
        "class Nth:\n"
        "    def __init__(self, place=0, note=''): self.place = place\n"
        "    def choose(self, view): return view.legal_steps()[self.place]\n"
        "last = Nth(-1)\n"
    )
    bots = "mine.py:Nth(place=5, note='a:b,c'),mine.py:last, Strong@0.01"
    typed_at("uitbrekers", "--bots", bots, "--seat", 3, "--save", "game.json", typed="")
    record = st.Record.read("game.json")
    assert record.players == ["Nth(place=5, note='a:b,c') bot 0", "last bot 1", "strong@0.01 bot 2", "You"]
    assert record.replay().steps[:2] == [5, 629]


@pytest.mark.parametrize(("bot", "fault"), [("Leaving", "raised SystemExit(0)"), ("Wordy", "chose an illegal step")])
def test_a_bot_that_fails_is_named_and_the_game_is_saved(bot, fault):
    result = run("play", "uitbrekers", "--bots", outside(bot), "--seed", 2, typed=f"{BET}\n")
    assert result.exit_code == 2
    assert f"The {bot} bot 1 {fault}" in result.stderr
    assert st.Record.read("uitbrekers-1.json").steps == [BET]


def test_names_line_up_whatever_their_letters():
    assert aligned(["Zoe\u0308", "南", "East"]) == ["Zoe\u0308 ", "南  ", "East"]


def test_a_record_cannot_bring_in_code():
    Path("trap.py").write_text("open('sprung', 'w')")
    st.Record.of(st.load("help", players=3).new_state(), ["Me", "trap.py:Bot bot 1", "casual@:Bot bot 2"]).write(
        "game.json"
    )
    typed_at("--continue", "game.json", typed="save\n")
    assert st.Record.read("help-1.json").players == ["Me", "casual bot 1", "casual bot 2"]
    assert not Path("sprung").exists()


def test_a_name_stays_text_and_an_ascii_terminal_gets_a_whole_table():
    command = [*COMMAND, "play", "uitbrekers", "--name", "[red]Zoë\x1b[2J", "--seed", "2"]
    variables = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = subprocess.run(command, input=f"{BET}\n".encode(), capture_output=True, env=variables, timeout=120)
    assert (result.returncode, result.stderr) == (0, b"")
    assert rb"[red]Zo\xeb\x1b[2J" in result.stdout
    assert rb"\u" not in result.stdout


@pytest.mark.parametrize(
    ("script", "typed", "meant"),
    [
        (HAND, "7", "play 7"),
        (HAND, "1", "play 1"),
        (HAND, "5", "play 5"),
        (HAND, " P10 ", "play 10"),
        (HAND, "j 5", "joker 5"),
        (HAND, "s 1 j 3", "switch 1 joker 3"),
        (HAND, "No!", "no"),
        ("", "blue red black green yellow orange purple", BET),
        ("", "r,blu / g,bla / o,y / p", BET),
        (f"{BET}, {BET}, lead 0", "w g r o", "take red orange green white"),
        (f"{BET}, {BET}, lead 0", "b b r", "take red blue black"),
        (f"{BET}, {BET}, lead 0, take red green blue, roll red 1, roll green 1, roll blue 2", "b", "move blue"),
    ],
)
def test_input_is_forgiving(script, typed, meant):
    state = (st.load("help", players=3) if script == HAND else st.load("uitbrekers", players=2)).new_state()
    if script:
        play(state, script)
    assert state.spell(read_step(typed, state.view(0))) == meant


def test_what_could_be_two_steps_is_not_guessed():
    with pytest.raises(st.UnreadableStep, match="could be"):
        read_step("r o y g b p b", st.load("uitbrekers").new_state().view(0))


@pytest.mark.parametrize("name", GAMES)
def test_every_position_and_event_is_shown_in_ascii_within_80_columns(name):
    state, rng, names = st.load(name).new_state(), st.Rng(4), ["North", "East", "South", "West"]
    while not state.is_over:
        text = as_text(state.game.parts.picture(wander(state, rng, 1).view(0), names))
        assert text.isascii()
        assert max(map(len, text.splitlines())) <= 76
    story = Story(names)
    for event in in_context(state.view(0).to_json()["history"], state.game.options, 0):
        state.game.parts.narrate(story, event)
    assert as_text(story.lines).isascii()
    assert len(story.lines) >= state.game.parts.tally(state).turns


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Name a game"),
        ("help --seat 4", "from 0 to 3"),
        ("help --bots casul", "Did you mean 'casual'?"),
        ("help --bots casual,casual --set players=5", "makes 3 players"),
        ("help --save game.json", "exists already"),
        ("help --save no/where.json", "No such file"),
        ("--continue none.json", "none.json: No such file"),
        ("--continue broken.json", "broken.json: Line 1"),
        ("uitbrekers --continue game.json", "is a game of Help!"),
        ("--continue game.json --set target=1", "keeps its options"),
        ("--continue game.json --bots casual,casual", "each of the 3 other seats"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    st.Record.of(st.load("help").new_state()).write("game.json")
    Path("broken.json").write_text("{")
    assert cause in refusal("play", *arguments.split())
