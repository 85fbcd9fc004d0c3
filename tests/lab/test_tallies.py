"""Each game's own counts, against a second count of the same games from their JSON."""

from collections import Counter

import pytest

import spieltisch as st
from spieltisch.lab.run.first_player import start_of


def finished(name, seed, **options):
    state = st.load(name, **options).new_state()
    state.play_out(st.Rng(seed))
    tally = state.game.parts.tally(state)
    return state, tally.turns, {label: (amount, base) for label, amount, base, _ in tally.counts}


@pytest.mark.parametrize("seed", range(12))
def test_help(seed):
    state, turns, counts = finished(
        "help", seed, players=3, specials=[4, 4, 4, 15], zap=["close_row", "remove_last"][seed % 2]
    )
    history = state.view(None).to_json()["history"]
    steps = [state.spell(step) for step in state.steps]
    verbs, kinds = Counter(step.split()[0] for step in steps), Counter(event["type"] for event in history)
    leaders = [event["seat"] for event in history if event["type"] == "lead"]
    ends = [event for event in history if event["type"] == "round_end"]
    answers = [steps[place - 1] for place, step in enumerate(steps) if step.startswith("give")]
    # A turn ends with a draw, a pass or the round.
    assert turns == kinds["draw"] + verbs["pass"] + len(ends)
    assert start_of(state)[0] == leaders[0]
    assert counts == {
        "Rounds per game": (len(ends), 1),
        "Turns per round": (turns, len(ends)),
        "Rounds in which the leader scores": (
            sum(seat in end["scorers"] for seat, end in zip(leaders, ends, strict=True)),
            len(ends),
        ),
        "Calls for help per game": (verbs["help"], 1),
        "Calls that are helped": (verbs["give"], verbs["help"]),
        "Calls that end in a sorry": (verbs["sorry"], verbs["help"]),
        "Calls with nobody to ask": (sum(end["helper"] is None for end in ends), verbs["help"]),
        "Help given with a special card": (sum(not answer.startswith("play") for answer in answers), len(answers)),
        "Jokers played per game": (sum("joker" in step and step.startswith(("joker", "switch")) for step in steps), 1),
        "Switches played per game": (verbs["switch"], 1),
        "Zaps played per game": (verbs["zap"], 1),
        "No! cards played per game": (verbs["no"], 1),
        "Cards removed per Zap": (sum(event.get("removed", 0) for event in history), verbs["zap"]),
        "Rows filled per game": (kinds["full_row"], 1),
        "Reshuffles per game": (kinds["reshuffle"], 1),
    }


@pytest.mark.parametrize("seed", range(12))
def test_help_where_the_caller_plays(seed):
    state, turns, counts = finished("help", seed, players=3, specials=[4, 15, 4, 8], helping="caller_plays")
    history = state.view(None).to_json()["history"]
    steps = [state.spell(step) for step in state.steps]
    verbs, kinds = Counter(step.split()[0] for step in steps), Counter(event["type"] for event in history)
    used = [step for place, step in enumerate(steps) if step.startswith("hand") and steps[place + 2] != "sorry"]
    alone = sum(event["helper"] is None for event in history if event["type"] == "round_end")
    assert turns == kinds["draw"] + verbs["pass"] + kinds["round_end"]
    assert counts["Calls that are helped"] == (len(used), verbs["help"])
    assert counts["Calls that end in a sorry"] == (verbs["sorry"], verbs["help"])
    assert counts["Calls with nobody to ask"] == (alone, verbs["help"])
    assert counts["Help given with a special card"] == (sum(not step[-1].isdigit() for step in used), len(used))


@pytest.mark.parametrize("seed", range(8))
def test_uitbrekers(seed):
    state, turns, counts = finished("uitbrekers", seed, path_length=8, races=2, players=6)
    history = state.view(None).to_json()["history"]
    takes, moves = ([event for event in history if event["type"] in kinds] for kinds in (["take"], ["move", "back"]))
    tallest, late_turns = Counter(), 0
    for moment in st.Record.of(state).states():
        view = moment.view(None).position_to_json()
        tallest[view["race"]] = max([tallest[view["race"]], *[len(stack["discs"]) for stack in view["path"]]])
        late_turns += view["phase"] == "taking" and len(view["boats"][1]) == 2
    rolls = sum(len(take["dice"]) for take in takes)
    assert turns == len(takes)
    assert start_of(state)[0] == takes[0]["seat"]
    assert counts == {
        "Turns per race": (turns, 2),
        "Turns per race after boat 2 is full": (late_turns, 2),
        "Turns with the white die": (sum("white" in take["dice"] for take in takes), turns),
        "Moves that end on another disc": (sum(move["covers"] is not None for move in moves), len(moves)),
        "Discs in a race's tallest stack": (tallest.total(), 2),
        "Rolls that go unused": (sum(len(event["dice"]) for event in history if event["type"] == "lapse"), rolls),
        "Discs sent back to prison per race": (sum(move["to"] == 0 for move in moves), 2),
        "Races ended by the white die": (sum(event.get("by_white_die", 0) for event in history), 2),
        "Bets that are wholly right": (sum(event.get("points") == 16 for event in history), 12),
    }


def test_a_bet_that_comes_true_is_counted():
    state = finished("uitbrekers", 1)[0]
    boats = state.view(None).to_json()["boats"]
    lucky = state.game.replay([state.parse("bet " + " / ".join(map(" ".join, boats))), *state.steps[1:]])
    assert ("Bets that are wholly right", 1, 4, True) in state.game.parts.tally(lucky).counts
