"""The page has every text in every language."""

import json
import re
from typing import get_args

import pytest

from building import page
from building.reference.errors import codes_of
from spieltisch.bots import BOTS
from spieltisch.browser.host import DeviceCode
from spieltisch.error_codes.engine import BAD_RECORDS
from spieltisch.games import GAMES

LANGUAGES = ["en", "de", "nl"]


def texts(language):
    found = {}
    for file in page.sources():
        if file.match(f"texts/{language}.*"):
            prefix = f"{file.parts[-3]}." if file.parts[-4] == "games" else ""
            own = {prefix + key: text for key, text in json.loads(file.read_bytes()).items()}
            assert own.keys() & found.keys() == set()
            found |= own
    return found


def blanks_by_form(text):
    forms = {"only": text} if isinstance(text, str) else text
    assert all(forms.values())
    return {form: set(re.findall(r"\{(\w+)\}", words)) for form, words in forms.items()}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_the_same_texts_plural_forms_and_blanks(language):
    english, translated = (
        {key: blanks_by_form(text) for key, text in texts(tongue).items()} for tongue in ("en", language)
    )
    assert translated == english


def test_every_text_that_the_page_names_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in page.sources() if path.suffix in (".ts", ".tsx"))
    named = set(re.findall(r'\bt\(\s*"([\w.]+)"', source)) | set(
        re.findall(rf'"((?:{"|".join(GAMES)})\.[\w.]+)"', source)
    )
    assert len(named) > 100
    assert named - texts("en").keys() == set()


def sentences(language, kinds):
    """The games' texts of these kinds, in each of their forms."""
    return [
        (key, words)
        for key, text in texts(language).items()
        if re.match(rf"({'|'.join(GAMES)})\.({kinds})\.", key)
        for words in ([text] if isinstance(text, str) else text.values())
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sentence_that_may_stand_beside_another_has_one_ending(language):
    found = sentences(language, "log|status|why|reason|review|guide|ended")
    assert len(found) > 100
    assert [key for key, words in found if not re.search(r"(?<![.!?])[.!?]$", words) or words.endswith("No!")] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_or_a_step_within_a_sentence_brings_no_ending_of_its_own(language):
    found = sentences(language, r"step|card\.a")
    assert len(found) > 10
    assert [key for key, words in found if words[-1] in ".!?"] == []
    assert [key for key, words in found if ":" in words] == []  # a finding puts its own colon after the step


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_at_a_table_assumes_a_finger_or_a_mouse(language):
    gesture = re.compile(r"\b(touch|tap|click|tippe|klicke?|tik|klik)\b", re.IGNORECASE)
    assert [key for key, words in sentences(language, r"\w+") if gesture.search(words)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_log_and_a_review_speak_of_a_seat_and_never_to_the_reader(language):
    you = {"en": "your?", "de": r"du|dich|dir|dein\w*", "nl": "je|jij|jouw?"}[language]
    assert [key for key, words in sentences(language, "log|review") if re.search(rf"(?i)\b({you})\b", words)] == []
    hints, reviews = ({key.replace(kind, "") for key, _ in sentences(language, kind)} for kind in ("reason", "review"))
    never_a_mistake = {"any_bet", "any_order", "all_the_same"}
    assert {key.split(".")[-1] for key in hints ^ reviews} == never_a_mistake
    assert [key for key, words in sentences(language, "review") if re.search(r"[.:] |percent", words)] == []


def test_every_bot_and_option_is_named_and_explained():
    keys = [f"sitter.{level}" for level in BOTS]
    keys += [
        f"{name}.option.{option.name}"
        for name, game in GAMES.items()
        for option in game.known_options
        if option.name != "players"
    ]
    assert {key + ending for key in keys for ending in ("", ".about")} - texts("en").keys() == set()


def test_every_refusal_that_has_words_is_made_by_the_server_the_engine_or_the_page():
    described = re.search(r"RefusalCode: (.*);", page.WIRE_TYPES.read_text(encoding="utf-8"))[1]
    worded = {found[1] for key in texts("en") if (found := re.fullmatch(r"error\.([a-z]+_\w+)", key))}
    assert len(worded) > 10
    own = "".join(path.read_text(encoding="utf-8") for path in page.sources() if path.suffix == ".ts")
    made = {*re.findall(r"\w+", described), *get_args(DeviceCode), *re.findall(r'"(\w+)"', own)}
    assert (worded - made, set(get_args(DeviceCode)) - worded) == (set(), set())


@pytest.mark.parametrize(
    ("codes", "key"),
    [*((codes_of(name), f"{name}.because.{{}}") for name in GAMES), (BAD_RECORDS, "record.{}")],
    ids=[*GAMES, "records"],
)
def test_every_reason_for_refusing_a_record_has_words_that_its_facts_can_fill(codes, key):
    english = texts("en")
    assert len(codes) > 5
    for code, meaning in codes.items():
        assert blanks_by_form(english[key.format(code.removeprefix("record_"))])["only"] <= set(meaning.facts.split())
