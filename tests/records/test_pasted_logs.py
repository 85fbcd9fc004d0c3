"""A log, worded by the page's own code, is read as its game."""

import random
from functools import cache

import pytest

import spieltisch as st
from spieltisch.games import GAMES
from spieltisch.parts.sentences import in_context
from spieltisch.parts.wording import package_json
from spieltisch.records.wording import reader
from tests.engine.help_table import dealt, turns
from tests.engine.scripting import wander
from tests.records.test_notes import refusal
from tests.support.page_words import LANGUAGES, logs_of
from tests.support.sample_records import by_the_book, played
from tests.web.test_sentences import random_games
from tests.web.test_texts import texts

NAMES = ["Zoë O’Neil", "Bot 1", "Tom & Jerry", "Dr. Rot", "سلمى", "🦊"]
PLAIN_NAMES = ["Anna", "Bot 1", "Cas", "Dr. Li", "Ed", "Flo"]
FEW_NUMBERS = [4] * 11


def rare_games():
    yield played("help", 1, players=3, numbers=FEW_NUMBERS, specials=[0, 0, 15, 0], hand_size=6, target=1)
    yield played("help", 2, players=3, numbers=FEW_NUMBERS, specials=[0, 0, 0, 15], hand_size=2, target=9)
    stuck = dealt("1 2", "11 switch", "switch switch", "6 6", helping="caller_plays")
    yield turns(stuck, "play 1, play 11, help, hand switch, give switch, sorry")
    yield played("uitbrekers", 3, players=2, path_length=8, races=6)


def under_house_rules(count, seed):
    draw, rng = random.Random(seed), st.Rng(seed)
    games = [game for _ in range(count) for game in random_games(draw)]
    return [wander(game.new_state(), rng, 300) for game in games]


def is_secret(step):
    return step.startswith(("give", "bet"))


def seen(states, names):
    """By each seat in turn, and by a spectator. Each game stops where a player has an open choice."""
    for place, state in enumerate(states):
        while state.actor == st.CHANCE or (not state.is_over and is_secret(state.spell(state.legal_steps()[0]))):
            state.apply(state.legal_steps()[0])
        players = state.game.players
        yield state.view([*range(players), None][place % (players + 1)]), names[:players]


@cache
def logs(names=tuple(NAMES)):
    if names == tuple(NAMES):
        states = [*rare_games(), *under_house_rules(6, seed=1)]
    else:
        rules = [(name, options) for name, game in GAMES.items() for options in ({}, game.presets["box"])]
        rules += [("help", {"row_length": 4, "target": 1}), ("help", {"players": 5, "target": 4})]
        rules += [("uitbrekers", {"path_length": 9, "races": 2, "players": 6})]
        states = [by_the_book(name, seed, **options) for seed, (name, options) in enumerate(rules)]
    games = list(seen(states, list(names)))
    return games, logs_of(games)


def told_by_the_log(view):
    """The steps of the view's record, without the cards that were dealt and the hands that are shown at the end."""
    record, deals = st.Record.of_view(view), view.game.name == "help"
    events = view.to_json()["history"]
    is_dealt = iter([event["type"] == "deal" for event in events if event["type"] in ("deal", "draw")])
    steps = ["draw ?" if step.startswith("draw") and next(is_dealt) else step for step in record.steps]
    return [step for step in steps if not (deals and step.startswith("show"))]


def check_copies(games, told):
    for (view, names), (_, copied) in zip(games, told, strict=True):
        record = st.Record.loads(copied)
        assert (record.game, record.options, record.players) == (view.game.name, view.game.options, names)
        assert record.steps == told_by_the_log(view)
        assert record.view().scores == view.scores


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_copied_log_is_its_game_with_its_players_and_house_rules(language):
    games, told = logs()
    check_copies(games, told[language])


@pytest.mark.slow
def test_so_it_is_under_many_more_house_rules():
    games = list(seen(under_house_rules(40, seed=2), NAMES))
    for told in logs_of(games).values():
        check_copies(games, told)


@pytest.mark.parametrize("name", GAMES)
def test_these_logs_have_every_sentence_that_a_log_can_have(name):
    game = GAMES[name]({})
    sentences = game.parts.follower(game).grammar.sentences
    views = [view.to_json() for view, _ in logs()[0] if view.game.name == name]
    events = [event for view in views for event in in_context(view["history"], view["options"], view["seat"])]
    keys = {key for key in package_json(f"spieltisch.games.{name}", "texts/en.json") if key.startswith("log.")}
    assert keys - {f"log.{sentences.key_of(event)}" for event in events} == set()


def bare_logs(language):
    games, told = logs(tuple(PLAIN_NAMES))
    return [(view, names, sentences) for (view, names), (sentences, _) in zip(games, told[language], strict=True)]


@pytest.mark.parametrize(("language", "order"), [("en", -1), ("de", -1), ("nl", -1), ("de", 1)])
def test_a_log_without_headings_tells_its_players_and_rules_whichever_line_is_first(language, order):
    for view, names, sentences in bare_logs(language):
        record = st.Record.loads("\n".join(sentences[::order]))
        first = names.index(record.players[0])
        assert record.players == names[first:] + names[:first]
        assert record.options == view.game.options
        assert record.view().is_over
        assert record.view().scores == view.scores[first:] + view.scores[:first]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_logs_asides_and_a_heading_for_the_writer_do_no_harm(language):
    words = texts(language)
    asides = [text.format(name="Cas") for key, text in words.items() if key.startswith("takeback.done")]
    asides.append(f"{words['playOn.takenUp']} {words['playOn.means']}")
    for view, names, sentences in bare_logs(language)[:3:2]:
        headings = [f"players: {', '.join(names)}", f"me: {names[view.seat]}", words["log"]]
        pasted = [*sentences[:9], *asides, *sentences[9:]][::-1]
        assert st.Record.loads("\n".join([*headings, *pasted])).steps == told_by_the_log(view)


def test_a_fault_in_a_reversed_log_is_blamed_on_its_own_line():
    _, _, sentences = bare_logs("de")[2]
    place = next(place for place, line in enumerate(sentences) if place > 30 and line.split()[-2] == "Feld")
    *words, field = sentences[place].rstrip(".").split()
    wrong = [*sentences[:place], " ".join([*words, "61."]), *sentences[place + 1 :]]
    error = refusal("\n".join(wrong[::-1]))
    assert (error.cause, error.facts["line"]) == ("differs", len(sentences) - place)
    assert (error.facts["word"], error.facts["expected"]) == ("61", field)


@pytest.mark.parametrize("lines", [4, 6])
def test_a_log_that_stops_before_everyone_has_played_asks_for_the_players(lines):
    log = [
        "Round 1 runs clockwise.",
        "Anna leads.",
        "Anna lays the 2.",
        "Ben lays the 4.",
        "Cas lays the 6.",
        "Di zaps the row.",
    ]
    assert refusal("\n".join(log[:lines])).cause == "no_players"
    assert st.Record.loads("\n".join([*log, "Anna lays the 3."])).players == ["Anna", "Ben", "Cas", "Di"]


def test_a_row_that_was_not_cleared_at_its_sixth_card_is_longer():
    laid = [f"{name} lays the {card}." for card, name in enumerate(["Anna", "Ben", "Cas"] * 2, start=3)]
    record = st.Record.loads("\n".join(["Round 1 runs clockwise.", "Anna leads.", *laid]))
    assert len(record.view().to_json()["row"]) == 6


def test_a_reworded_text_is_understood_with_no_other_change(monkeypatch):
    german = package_json("spieltisch.games.help", "texts/de.json")
    notes = "Help!\nSpieler: Anna, Ben, Cas\nAnna beginnt.\nSchwupps, da zaubert Anna eine 2 hervor."
    assert refusal(notes).facts["word"] == "Schwupps"
    monkeypatch.setitem(german, "log.lay", "Schwupps, da zaubert {name} eine {value} hervor.")
    monkeypatch.setattr(reader.log_texts, "_log_texts", cache(reader.log_texts._log_texts.__wrapped__))
    assert "play 2" in st.Record.loads(notes).steps
