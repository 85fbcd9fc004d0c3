"""The sentences for events and rules: each has its texts, and the terminal and the page say the same."""

import json
import random
import subprocess
from functools import cache
from importlib import import_module

import pytest
from deno import find_deno_bin

import spieltisch as st
from building import page
from spieltisch.games import GAMES
from spieltisch.parts.sentences import in_context
from spieltisch.parts.wording import package_json
from tests.engine.generators import enough
from tests.engine.help_table import dealt, turns
from tests.engine.scripting import play, wander
from tests.web.test_texts import LANGUAGES, blanks_by_form

NAMES = ["Ada", "Bo {name}", "Cy", "Di", "Ed", "Flo"]
MOST_STEPS = 250

# Vite runs the page's module as the build would bundle it, with just enough of a browser to choose a language.
ON_THE_PAGE = """
import { runnerImport } from "vite";
globalThis.history = {};
Object.defineProperty(navigator, "languages", { value: ["en"] });
const { tellFrom, chapters } = (await runnerImport("./table/sentences.ts")).module;
const { views, names } = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(views.map((view) => [tellFrom(view, 0, names), chapters(view.game, view.options)])));
"""


def random_games(draw):
    """Not by Hypothesis, whose examples change with the source: the rarest sentences must come up every time."""
    yield st.load(
        "help",
        players=draw.randint(3, 5),
        zap=draw.choice(["close_row", "remove_last"]),
        numbers=enough(draw.choices([0, 1, 4, 9], k=11)),
        specials=draw.choices([0, 1, 7, 15], k=4),
        target=draw.choice([1, 3, 9]),
        hand_size=draw.randint(2, 6),
        row_length=draw.randint(3, 8),
        helping=draw.choice(["helper_plays", "caller_plays"]),
    )
    yield st.load(
        "uitbrekers",
        players=draw.randint(2, 6),
        path_length=draw.choice([8, 12, 24, 60]),
        counting=draw.choice(["every_field", "skip_occupied"]),
        boat_values=draw.choices([0, 1, 2, 99], k=4),
        races=draw.randint(1, 3),
    )


@cache
def views():
    """Of games under the usual rules, the box's and random ones, as a seat or a spectator sees them."""
    draw, rng = random.Random(1), st.Rng(1)
    games = [st.load(name, **options) for name, game in GAMES.items() for options in ({}, game.presets["box"])]
    games += [game for _ in range(50) for game in random_games(draw)]
    states = [wander(game.new_state(), rng, MOST_STEPS) for game in games]
    too_rare_for_chance = dealt("1 2", "11 switch", "switch switch", "6 6", helping="caller_plays")
    states.append(turns(too_rare_for_chance, "play 1, play 11, help, hand switch, give switch, sorry"))
    return [state.view(draw.choice([None, *range(state.game.players)])).to_json() for state in states]


def sentences_of(game):
    return import_module(f"spieltisch.games.{game}.terminal").SENTENCES


def told(view):
    events = in_context(view["history"], view["options"], view["seat"])
    return [sentence for event in events if (sentence := sentences_of(view["game"]).of_event(event))]


def keys_with_facts(fact):
    """A sentence, and the phrases within it."""
    assert fact not in (None, [], {"seat": None})
    if isinstance(fact, list):
        for item in fact:
            yield from keys_with_facts(item)
    elif isinstance(fact, dict) and "key" in fact:
        facts = {name: value for name, value in fact.items() if name != "key"}
        yield fact["key"] if isinstance(fact["key"], str) else ".".join(fact["key"]), frozenset(facts)
        for value in facts.values():
            yield from keys_with_facts(value)


@cache
def produced(game):
    found = set()
    for view in views():
        if view["game"] == game:
            chapters = sentences_of(game).of_rules(view["options"])
            titles = [{"key": f"rules.{chapter}"} for chapter in chapters]
            found |= set(
                keys_with_facts(told(view) + titles + [rule for each in chapters.values() for rule, _ in each])
            )
    return found


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_key_has_a_text_with_exactly_its_facts(game, language):
    texts = package_json(f"spieltisch.games.{game}", f"texts/{language}.json")
    for key, facts in produced(game):
        forms = blanks_by_form(texts[key])
        assert set().union(*forms.values(), [] if "only" in forms else ["count"]) == facts, key


@pytest.mark.parametrize("game", GAMES)
def test_every_text_of_the_log_and_the_rules_comes_up(game):
    texts = package_json(f"spieltisch.games.{game}", "texts/en.json")
    assert {key for key in texts if key.startswith(("log.", "rules."))} - {key for key, _ in produced(game)} == set()


def test_the_page_says_what_the_terminal_says():
    asked = json.dumps({"views": views(), "names": NAMES}).encode()
    answers = subprocess.check_output([find_deno_bin(), "eval", ON_THE_PAGE], input=asked, cwd=page.SOURCE)
    for view, (log, chapters) in zip(views(), json.loads(answers), strict=True):
        sentences = sentences_of(view["game"])
        assert log == [sentences.in_words(sentence, NAMES) for sentence in told(view)]
        on_the_page = [[(rule["text"], rule["source"]) for rule in chapter["rules"]] for chapter in chapters]
        assert on_the_page == [chapter.rules for chapter in sentences.rulebook(view["options"])]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_of_help_name_the_special_cards_that_are_in_the_deck_and_no_others(language):
    texts = package_json("spieltisch.games.help", f"texts/{language}.json")
    for options in (view["options"] for view in views() if view["game"] == "help"):
        chapters = sentences_of("help").of_rules(options).values()
        words = str([texts[rule["key"]] for rules in chapters for rule, _ in rules])
        named = [texts[f"card.{card}"] in words for card in ("joker", "switch", "zap", "no")]
        assert named == [count > 0 for count in options["specials"]]


@pytest.mark.parametrize("game", GAMES)
def test_the_usual_rules_and_the_box_have_no_house_rule(game):
    for table in (st.load(game), st.load(game, **GAMES[game].presets["box"])):
        sources = {source for chapter in table.parts.rulebook(table.options) for _, source in chapter.rules}
        assert sources == {"D", "P", "A"}


def test_a_turn_is_told_with_its_rolls_in_one_sentence_and_a_bet_only_to_its_owner():
    bet = "bet red blue / green black / orange yellow / purple"
    turn = "lead 1, take red green blue, roll red 2, roll green 2, roll blue 5, move red, move green"
    view = play(st.load("uitbrekers", players=2).new_state(), f"{bet}, {bet}, {turn}").view(0).to_json()
    assert [sentences_of("uitbrekers").in_words(sentence, ["Ada", "Bo"]) for sentence in told(view)] == [
        "Ada has bet. Boat 1: Red and Blue; Boat 2: Green and Black; Boat 3: Orange and Yellow; Boat 4: Purple.",
        "Bo has bet.",
        "Bo begins, by lot.",
        "Bo rolls Red\xa02, Green\xa02 and Blue\xa05.",
        "Bo moves Red to field 2.",
        "Bo moves Green to field 2, onto Red.",
    ]
