"""A link carries a whole game, survives chats and mail, and says why if it cannot be opened."""

import json
import textwrap
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

import spieltisch as st
from spieltisch.games import GAMES
from spieltisch.queries.challenges import choices, content, envelope, links
from spieltisch.tables.refusals import BadRequest
from tests.support import third_game
from tests.support.challenges import ANNA, BEN, LUCK, link_of, played

SAMPLES = json.loads((Path(__file__).parents[1] / "stored/challenges-format-1.json").read_bytes())
GAME = played("help")
LINK = link_of(GAME)


def refusal(work, *arguments):
    with pytest.raises(BadRequest) as raised:
        work(*arguments)
    return raised.value.code, raised.value.facts


def as_read(game):
    return game["seats"], game["aids"], game["record"]["steps"], st.Record.from_json(game["record"]).replay().scores


def attempts_in(link):
    return [(it["seats"], it["aids"], it["record"]["steps"], it["scores"]) for it in links.read(link)["attempts"]]


def rewritten(game="help", **fields):
    """As another release, or a forger, could have written the link."""
    return envelope.sealed(game, content.to_bytes(replace(content.from_bytes(envelope.unsealed(LINK)[1]), **fields)))


def with_json(text):
    return envelope.sealed("help", b"\1" + zlib.compress(text.encode(), wbits=-15) + bytes(40))


@pytest.mark.parametrize(
    ("game", "options", "seat", "luck"),
    [
        ("help", {"players": 5, "helping": "caller_plays", "specials": [3, 9, 0, 2], "target": 2}, 3, "Café ☕"),
        ("uitbrekers", {"players": 2, "races": 2, "path_length": 9, "boat_values": [0, 9, 2, 99]}, 1, "00" * 16),
    ],
)
def test_a_link_gives_back_the_table_and_the_whole_game(game, options, seat, luck):
    person = {"name": "<b>שרה</b> 🦊", "bot": None, "portrait": None, "colour": "mint"}
    wanted = played(game, options=options, seat=seat, luck=luck, person=person, aids=["takebacks", "hints"])
    found = links.read(link := link_of(wanted))
    assert (found["game"], found["luck"], found["seat"]) == (game, luck, seat)
    assert found["options"] == st.load(game, **options).options
    assert attempts_in(link) == [as_read(wanted)]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["about"])
def test_a_link_of_format_1_opens_for_ever(sample):
    found = links.read(sample["link"])
    assert (found["luck"], found["seat"]) == (sample["luck"], sample["seat"])
    assert [
        [[seat["name"] for seat in each["seats"]], each["aids"], each["scores"], " / ".join(each["record"]["steps"])]
        for each in found["attempts"]
    ] == sample["attempts"]


def test_reading_a_link_asks_no_bot(monkeypatch):
    monkeypatch.setattr("spieltisch.parts.luck.FixedLuck.bot_seed", None)
    assert attempts_in(LINK) == [as_read(GAME)]


def test_an_answer_carries_the_game_that_it_answers_and_no_older_one():
    second, third = played("help", 2, person=BEN, aids=["hints"]), played("help", 3)
    answer = link_of(second, LINK)
    assert attempts_in(answer) == [as_read(GAME), as_read(second)]
    assert attempts_in(link_of(third, answer)) == [as_read(second), as_read(third)]


@pytest.mark.parametrize("game", GAMES)
def test_the_link_of_a_usual_game_and_its_answer_fit_into_a_qr_code(game):
    link = link_of(played(game, options={}))
    assert len(link) < 260
    assert len(link_of(played(game, 2, options={}, person=BEN), link)) < 440


@pytest.mark.parametrize(
    "mangled",
    [
        LINK.upper(),
        f" {LINK}\r\n",
        f"{LINK}). Beat this, 2 points!",
        f"{LINK}_/?utm_source=chat",
        "\r\n> ".join(textwrap.wrap(LINK, 30)),
        "=\n".join(textwrap.wrap(LINK, 30)),
        "%0D%0A%20".join(textwrap.wrap(LINK, 30)),
        "\u00ad\u200b".join(textwrap.wrap(LINK, 10)),
    ],
)
def test_what_chats_and_mail_do_to_a_link_does_no_harm(mangled):
    assert links.read(mangled) == links.read(LINK)


def test_every_cut_is_told_as_one():
    assert {refusal(links.read, LINK[:end])[0] for end in range(len(LINK))} == {"challenge_cut"}


def test_every_changed_letter_is_noticed():
    changed = [LINK[:at] + ("b" if LINK[at] == "z" else "z") + LINK[at + 1 :] for at in range(len(LINK) - 1)]
    codes = [refusal(links.read, link)[0] for link in changed]
    assert set(codes[:9]) <= {"challenge_cut", "challenge_damaged"}  # the game's name, and the length
    assert set(codes[9:]) == {"challenge_damaged"}


def test_a_link_from_another_release_says_why_it_cannot_be_opened():
    def unknown(kind, name):
        return "challenge_unknown", {"kind": kind, "name": name}

    assert refusal(links.read, envelope.sealed("help", b"\2anything")) == ("challenge_newer", {})
    assert refusal(links.read, rewritten("chess")) == unknown("game", "'chess'")
    assert refusal(links.read, rewritten(house_rules={"sharks": 2})) == unknown("option", "'sharks'")
    assert refusal(links.read, rewritten(house_rules={"zap": "all"})) == unknown("option", "'zap'")
    assert refusal(links.read, rewritten(bots=[None, *[("genius", "Ada")] * 2])) == unknown("level", "'genius'")
    assert refusal(links.read, rewritten(bots=[None, *[("casual", "Ada")] * 7])) == unknown("option", "'players'")


def test_an_unknown_character_look_or_aid_does_not_keep_a_link_from_opening():
    [attempt] = content.from_bytes(envelope.unsealed(LINK)[1]).attempts
    newer = replace(attempt, portrait="unicorn", colour="<red>", aids=["oracle", "hints", "omen"])
    [(seats, aids, *_)] = attempts_in(rewritten(bots=[None, ("casual", "Zed"), ("casual", "Rusty")], attempts=[newer]))
    assert [seat["name"] for seat in seats] == ["Anna", "Pixel", "Rusty"]
    assert (seats[0]["portrait"], seats[0]["colour"], aids) == ("unicorn", None, ["other", "hints"])


@pytest.mark.parametrize(("revision", "is_newer"), [(0, False), (2, True)])
def test_other_rules_refuse_a_link_only_if_they_change_its_game(revision, is_newer):
    assert attempts_in(rewritten(rules_revision=revision)) == [as_read(GAME)]
    changed = rewritten(rules_revision=revision, house_rules={"target": 2, "hand_size": 5})
    assert refusal(links.read, changed) == ("challenge_other_rules", {"is_newer": is_newer})


@pytest.mark.parametrize(
    "link",
    [
        rewritten(luck="another text"),
        rewritten(bots=[None, None, ("casual", "Rusty")]),
        rewritten(attempts=[]),
        rewritten(attempts=[content.Attempt("Anna", None, None, [], 0)]),
        rewritten(attempts=[content.Attempt("A" * 41, None, None, [], 1)]),
        rewritten(attempts=[content.Attempt("Two\nlines", None, None, [], 1)]),
        with_json("[" * 4000),
        with_json(f'[1, {{}}, [null], "{" " * 900_000}", []]'),
        with_json('[1, {}, [null, 7], "luck", [["\\ud800", null, null, [], 1]]]'),
        envelope.sealed("help", b""),
        LINK + "a" * envelope.LONGEST_PASTE,
    ],
    ids=range(11),
)
def test_a_forged_link_is_refused(link):
    assert refusal(links.read, link) == ("challenge_damaged", {})


ANY_JSON = some.recursive(
    some.none() | some.booleans() | some.integers() | some.floats() | some.text(max_size=5),
    lambda inner: some.lists(inner, max_size=5) | some.dictionaries(some.sampled_from(["target", "zap", ""]), inner),
    max_leaves=6,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(some.data())
def test_any_value_in_any_field_is_refused_in_words(data):
    fields = [1, {}, [None, ["casual", "Rusty"], ["casual", "Pixel"]], None, [["Anna", "owl", "sky", ["hints"], 9]]]
    place = data.draw(some.sampled_from([fields, fields[2], fields[2][1], fields[4], fields[4][0], fields[4][0][3]]))
    place[data.draw(some.integers(0, len(place) - 1))] = data.draw(ANY_JSON)
    assert refusal(links.read, with_json(json.dumps(fields)))[0].startswith("challenge_")


def test_a_game_beyond_the_limits_gets_no_link_and_is_not_read(monkeypatch):
    with monkeypatch.context() as lower:
        lower.setattr(envelope, "LONGEST_LINK", len(LINK) - 1)
        assert refusal(link_of, GAME) == ("challenge_too_long", {})
    monkeypatch.setattr(choices, "MOST_STEPS", len(GAME["record"]["steps"]))
    assert attempts_in(link_of(GAME)) == [as_read(GAME)]
    monkeypatch.setattr(choices, "MOST_STEPS", choices.MOST_STEPS - 1)
    assert refusal(link_of, GAME) == refusal(links.read, LINK) == ("challenge_too_long", {})


def test_only_a_finished_game_of_one_person_with_its_own_luck_gets_a_link():
    unfinished = GAME["record"] | {"steps": GAME["record"]["steps"][:-1]}
    for change in [{"luck": LUCK[::-1]}, {"record": unfinished}, {"seats": [ANNA, BEN, GAME["seats"][2]]}]:
        assert refusal(link_of, GAME | change)[0] == "not_a_challenge"
    for other in [played("help", luck="other"), played("help", seat=1), played("help", level="random")]:
        assert refusal(link_of, other, LINK)[0] == "not_a_challenge"


def test_a_third_game_needs_nothing_of_its_own(monkeypatch):
    monkeypatch.setitem(GAMES, "nerve", third_game.Nerve)
    game = played("nerve", options={"players": 3}, level="random")
    assert attempts_in(link_of(game)) == [as_read(game)]
