"""Records of what one seat knows."""

from dataclasses import replace

import pytest

import spieltisch as st
from spieltisch.games.help.notes import follower, puzzle
from spieltisch.records import studying
from spieltisch.records.fields import LONGEST_PARTIAL
from tests.support.sample_records import BET, OPENING, OTHER_BET, by_the_book, of_one_seat, played

BOX = {"zap": "remove_last", "helping": "caller_plays"}
SMALL_DECK = {"numbers": [4] * 11, "specials": [3, 3, 3, 3], "hand_size": 6, "target": 1}
GAMES = [
    ("help", {"players": 3, "target": 2}),
    ("help", {"players": 5, "target": 2, **BOX}),
    ("help", {"players": 4, **SMALL_DECK}),
    ("help", {"players": 3, "hand_size": 2, "row_length": 3, "specials": [0, 15, 3, 9], **BOX}),
    ("uitbrekers", {"players": 3, "path_length": 8, "races": 2}),
    ("uitbrekers", {"players": 2, "path_length": 8, "counting": "skip_occupied"}),
]


def refusal(record):
    with pytest.raises(st.BadRecord) as raised:
        record.checked()
    return raised.value


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_seats_record_gives_the_views_that_it_had_at_the_table(name, options):
    final = played(name, 3, **options)
    record = st.Record.of_view(final.view(1))
    assert st.Record.loads(record.dumps()).checked() == record
    assert (record.to_json()["format"], record.to_json()["seat"]) == (2, 1)
    assert record.view() == final.view(1)
    true = [
        (state.view(1), final.steps[number])
        for number, state in enumerate(st.Record.of(final).states())
        if state.actor == 1 and len(state.legal_steps()) > 1
    ]
    assert [(view, taken) for _, view, taken in studying.choices(record, 1)] == true != []


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_the_others_secrets_may_be_left_out(name, options):
    record = st.Record.of_view(played(name, 4, **options).view(1))
    assert replace(record, steps=[step for step in record.steps if not step.endswith("?")]).checked() == record


def test_a_record_with_question_marks_in_place_of_secrets_tells_its_seat_and_leaders():
    final = played("help", 2, players=4)
    view = final.view(2)
    steps = [event["step"] or f"{event['type']} ?" for event in view.to_json()["history"] if "step" in event]
    record = replace(st.Record.of(final), steps=[step.replace("deal", "draw") for step in steps]).checked()
    assert (record.seat, record.view().scores) == (2, final.scores)
    assert sum(step.startswith("lead") for step in record.steps) == view.to_json()["round"]


def test_no_view_shows_a_guess():
    final = played("help", 1, players=3, target=1)
    whole = st.Record.of_view(final.view(0))
    dealt = whole.view(steps=12).to_json()
    assert (dealt["actor"], dealt["phase"], dealt["history"][-1]["type"]) == ("chance", "lot", "deal")
    ended = replace(whole, steps=whole.steps[:-1]).view().to_json()
    assert ended["hands"] == [*final.view(0).to_json()["hands"][:2], None]
    assert {event["seat"] for event in ended["history"] if event["type"] == "show"} == {0, 1}

    race = st.Record.of_view(played("uitbrekers", 1, players=3, path_length=8).view(0))
    waiting = replace(race, steps=race.steps[:-1]).view().to_json()
    assert (waiting["actor"], waiting["scores"], waiting["bets"][1:]) == ("chance", [0, 0, 0], [None, None])


def test_it_has_no_states_and_no_other_seats_views():
    record = of_one_seat(*OPENING)
    for ask, cause in [(record.replay, "partial"), (lambda: record.view(1), "other_seat")]:
        with pytest.raises(st.BadRecord) as raised:
            ask()
        assert raised.value.cause == cause


def test_a_secret_that_is_filled_in_later_is_held_against_what_followed():
    steps = of_one_seat(*OPENING, "play 4", "play 6").checked().steps
    second_hand = slice(4, 8)
    steps[second_hand] = ["draw 4", "draw ?", "draw 9", "draw 9"]
    assert of_one_seat(*steps).checked().steps == steps
    steps[second_hand] = ["draw 5", "draw 8", "draw 9", "draw 9"]
    assert refusal(of_one_seat(*steps)).because.code == "not_in_hand"


@pytest.mark.parametrize(
    ("steps", "cause", "detail"),
    [
        (["draw 1", "draw 1", "draw 2", "draw 3", "lead 1"], "impossible", "lead"),
        (["draw 1", "draw 1", "draw 2", "draw 3", "tie"], "impossible", "lead"),
        (["draw 5", "draw 7", "draw 9", "draw 9", "lead 1", "play 6"], "impossible", "lead"),
        (["draw 1", "draw 5", "draw 9", "draw 9", "tie", "lead 0", "play 1", "draw 1"], "impossible", "pile"),
        ([*OPENING, "joker 1", "switch 1 1"], "impossible", "card"),  # it would have led
        ([*OPENING, "help"], "impossible", "stuck"),  # four cards, and only two 2s are left
        ([*OPENING, "play 11", "help", "play 11"], "illegal", "too_low"),
        ([*OPENING[:4], "play 2"], "no_leader", None),
        ([*OPENING[:5], "play 2", "draw ?"], "own_secret", None),
        ([*OPENING, "Cy: play 4"], "wrong_seat", None),
        ([*OPENING, "give ?"], "illegal", "cannot_give"),
        ([*OPENING, "show 1 4 5 6 7"], "illegal", "cannot_show"),
    ],
)
def test_what_cannot_be_is_refused_at_its_step(steps, cause, detail):
    record = of_one_seat(*steps, "zap", "zap", specials=[7, 1 + ("help" not in steps), 7, 7])
    error = record.follow(is_terse=True).refusal
    assert (error.cause, error.facts["number"]) == (cause, len(steps))
    assert (error.because.code if error.because else error.facts.get("why")) == detail


def test_a_race_is_scored_once_its_bets_are_shown():
    final = played("uitbrekers", 1, players=3, path_length=8, races=2)
    steps = st.Record.of_view(final.view(0)).steps
    first = next(place for place, step in enumerate(steps) if step.startswith("show"))

    def with_shows(*shows):
        return st.Record(
            "uitbrekers", final.game.options, list("ABC"), [*steps[:first], *shows, *steps[first + 2 :]], 0
        )

    assert with_shows(steps[first + 1], steps[first]).view().scores == final.scores
    assert refusal(with_shows(steps[first])).cause == "not_shown"
    other = OTHER_BET if steps[0] == BET else BET
    assert refusal(with_shows(other.replace("bet", "show 0"))).because.code == "cannot_show"


def test_a_seat_may_show_its_own_bet_with_the_others():
    record = st.Record.of_view(played("uitbrekers", 1, players=2, path_length=8, races=2).view(1))
    steps = [step for step in record.steps if step != "bet ?"]
    steps.insert(
        1 + next(place for place, step in enumerate(steps) if "show" in step), steps[0].replace("bet", "show 1")
    )
    assert replace(record, steps=steps).checked().view() == record.view()


def test_past_its_limits_the_check_says_so(monkeypatch):
    assert refusal(of_one_seat(*["zap"] * (LONGEST_PARTIAL + 1))).cause == "too_long"
    record = st.Record.of_view(by_the_book("help", 0, players=4, **SMALL_DECK).view(0))
    with monkeypatch.context() as patch:
        patch.setattr(follower, "LONGEST_ROUND", 30)
        assert (refusal(record).cause, 30 < refusal(record).facts["number"] < 34) == ("tangled", True)
    monkeypatch.setattr(puzzle, "MOST_CONFLICTS", 1)
    assert refusal(record).cause == "tangled"
