"""Notes and steps as people type them."""

import json
import random
import unicodedata
from itertools import islice

import pytest

import spieltisch as st
from tests.support.sample_records import BET, OPENING, OTHER_BET, of_one_seat, played

RACE = f"players: Anna, Ben\n{BET}\n{OTHER_BET}\n"
THROWN = ["take red green blue", "roll red 4", "roll green 1", "roll blue 3"]
HAND = "players: Ada, Bo, Cy\nme: Ada\ndraw 2\ndraw 7\ndraw 9\ndraw joker\n"


def refusal(text):
    with pytest.raises(st.BadRecord) as raised:
        st.Record.loads(text)
    return raised.value


@pytest.mark.parametrize(
    "notes",
    [
        f"game: uitbrekers\nplayers: Anna, Ben\n{BET}\n{OTHER_BET}\nlead 1\n" + "\n".join(THROWN) + "\nmove red",
        """# Sonntag bei Oma
        Spieler: Anna und Ben
        1. Anna wettet rot blau / grün schwarz / orange gelb / lila
        2. Ben: Wette GRUEN schwarz rot blau gelb orange violett
        3. Ben beginnt.
        4. take blau, rot und grün
        5. würfle blau 3, rot 4, grün 1   // in dieser Reihenfolge
        6. Rot ziehen""",
        """De Uitbrekers
        spelers = Anna; Ben

        - bet rood blauw, groen zwart, oranje geel, paars
        - wed groen, zwart, rood, blauw, oranje, geel, paars
        - lead ben
        - Ben pakt blauw rood groen
        - gooi blauw 3
        - gooi groen 1
        - gooi rood 4
        - verzet rood""",
    ],
    ids=["en", "de", "nl"],
)
@pytest.mark.parametrize(
    "saved", [str, lambda text: unicodedata.normalize("NFD", text).replace("\n", "\r\n").encode("utf-16")]
)
def test_notes_in_any_language_give_the_same_record(notes, saved):
    steps = [BET, OTHER_BET, "lead 1", *THROWN, "move red"]
    options = st.load("uitbrekers", players=2).options
    assert st.Record.loads(saved(notes)) == st.Record("uitbrekers", options, ["Anna", "Ben"], steps)


def test_one_seats_notes_need_only_what_it_saw():
    notes = """Help!
        Spieler: Ada Bo Cy
        ich: ada
        Regeln: wie in der Schachtel
        specials: 7, 7, 7, 2
        ziehe 2 7 9 Joker
        ich beginne
        Ada legt die 2
        ziehe 5
        Bo spielt Joker als 4
        Bo: draw No!
        Cy: play zap"""
    steps = [*OPENING, "joker 4", "Bo: draw no", "zap"]
    meant = of_one_seat(*steps, zap="remove_last", helping="caller_plays", specials=[7, 7, 7, 2]).checked()
    assert st.Record.loads(notes) == meant
    assert meant.steps[-4:] == ["joker 4", "draw no", "zap", "draw ?"]


def test_json_takes_the_same_steps_and_two_names_for_two_players():
    steps = [BET, OTHER_BET, "lead Anna", "take blue red green", "roll blue 3"]
    text = json.dumps({"format": 1, "game": "uitbrekers", "players": ["Anna", "Ben"], "steps": steps})
    record = st.Record.loads(text)
    assert record.replay().game.players == 2
    assert record.checked().steps[2:] == ["lead 0", "take red green blue", "roll blue 3"]
    assert len(list(record.states())) == len(steps) + 1


def test_a_name_on_the_first_throw_tells_who_begins():
    named, led = (st.Record.loads(RACE + start + THROWN[0]) for start in ("Ben: ", "lead Ben\n"))
    assert named.steps == led.steps


def test_a_die_is_rolled_once_and_only_if_it_was_taken():
    for roll in ("roll blue 2", "roll white 2"):
        error = refusal(f"{RACE}lead Anna\ntake blue red green\nroll blue 3\n{roll}")
        assert (error.cause, error.facts["line"]) == ("illegal", 7)


def test_with_all_secrets_a_leader_may_be_named_who_needed_no_lot():
    deal = "players: Ada, Bo, Cy\nhand size: 2\ndraw 5 6\ndraw 3 9\ndraw 4 4\n"
    record = st.Record.loads(f"{deal}lead Bo\nplay 3")
    assert (record.to_json()["format"], record.steps[-2:]) == (1, ["draw 4", "play 3"])
    facts = refusal(f"{deal}lead Cy").facts
    assert facts.items() >= {"number": 7, "step": "'lead Cy'", "line": 6, "why": "lead"}.items()


@pytest.mark.parametrize(
    ("notes", "meant"),
    [
        (f"{RACE}lead Anna\ntake r g blu", "take red green blue"),
        (f"{RACE}lead Anna\nnimm rot grüen balu weis", "take red green blue white"),
        (f"{RACE}lead Ana", "lead 0"),
        (f"{RACE}lead Cas", None),
        (f"{RACE}lead Anna\ntake red blue gren\n", "take red green blue"),
        (f"{RACE}lead Anna\nmvoe red", None),
        (f"players: 2\n{BET.replace('purple', 'purpel')}", BET),
        (f"{HAND}lead Ada\nplya 2", "play 2"),
        (f"{HAND}lead Ada\n2", "play 2"),
        (f"{HAND}lead Ada\nplya 7", None),
        (f"{HAND}lead Ada\nplay 2\ndraw 5\nBo: jokr 4", "joker 4"),
        (f"{HAND}lead Ada\nplay 12", None),
    ],
)
def test_a_slip_gets_its_line_and_only_a_suggestion_that_can_come_next(notes, meant):
    *before, _ = notes.splitlines()
    error = refusal(notes)
    assert (error.cause, error.facts["line"]) == ("unreadable", len(before) + 1)
    assert error.because.facts.get("suggestion") == meant
    assert not meant or meant in st.Record.loads("\n".join([*before, meant])).steps


@pytest.mark.parametrize("name", ["help", "uitbrekers"])
def test_the_engine_too_suggests_only_legal_steps(name):
    rng, suggested = random.Random(1), 0
    for state in islice(st.Record.of(played(name, 1)).states(), 120):
        legal = [state.spell(step) for step in state.legal_steps()]
        for step in (rng.choice(legal), rng.choice(state.game.notation.spellings)):
            with pytest.raises(st.UnreadableStep) as raised:
                state.parse(step[0] + step)
            assert raised.value.facts["suggestion"] in [None, *legal]
            suggested += raised.value.facts["suggestion"] == step
    assert suggested > 100


@pytest.mark.parametrize(
    ("notes", "cause", "words"),
    [
        ("players: Anna, Ben\nlead Anna", "no_game", "Say which game it is"),
        ("players: Anna, Ben\ndraw 7", "field", "Line 1: Option 'players' must be a whole number from 3 to 5, not 2"),
        ("players: A, B, C\nme: D\ndraw 7", "field", "Line 2: 'seat' must be a number from 0 to 2 or one player's"),
        ("target: 1\ntarget: 2\ndraw 7", "field", "Line 2: 'target' is given twice"),
        ("rules: mine\ndraw 7", "field", "Line 1: There is no set of rules 'mine'"),
        (f"players: Jo, jo\n{BET}\n{BET}\nlead Jo", "unreadable", "a name that two seats share"),
        (f"{RACE}lead Anna\nBen: take red green blue", "wrong_seat", "it is the turn of 'Anna'"),
        (f"{RACE}lead Cas", "unreadable", "'Cas' is none of the players: 'Anna', 'Ben'."),
        (f"{RACE}lead 0\nCas: take red green blue", "unreadable", "'Cas' is none of the players"),
        pytest.param("draw 7\n" * 30_000, "size", "notes may have 200,000 characters", id="too long"),
        ("players: 2\nbet red, blue green black, orange yellow, purple", "unreadable", "Line 2"),
    ],
)
def test_notes_that_are_unclear_are_refused(notes, cause, words):
    error = refusal(notes)
    assert (error.cause, words in str(error)) == (cause, True), str(error)


def test_the_game_that_is_given_counts_only_where_the_notes_do_not_tell():
    assert st.Record.loads("players: A, B, C", "help").game == "help"
    assert st.Record.loads(BET, "help").game == "uitbrekers"
