"""The page has every text in every language."""

import json
import re
from pathlib import Path

import pytest

import spieltisch
from spieltisch.bots import BOTS
from spieltisch.games import GAMES

WEB = Path(spieltisch.__file__).parent / "web"
LANGUAGES = ["en", "de", "nl"]


def texts(language):
    found = json.loads((WEB / f"texts/{language}.json").read_bytes())
    for game in GAMES:
        own = json.loads((WEB / game / f"texts/{language}.json").read_bytes())
        found |= {f"{game}.{key}": text for key, text in own.items()}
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
    source = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    named = set(re.findall(r'\bt\(\s*"([\w.]+)"', source)) | set(
        re.findall(rf'"((?:{"|".join(GAMES)})\.[\w.]+)"', source)
    )
    assert len(named) > 100
    assert named - texts("en").keys() == set()


def test_every_bot_and_option_is_named_and_explained():
    keys = [f"sitter.{level}" for level in BOTS]
    keys += [
        f"{name}.option.{option.name}"
        for name, game in GAMES.items()
        for option in game.known_options
        if option.name != "players"
    ]
    assert {key + ending for key in keys for ending in ("", ".about")} - texts("en").keys() == set()
