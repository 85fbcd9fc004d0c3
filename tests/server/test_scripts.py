"""Names and talk in any script, however a keyboard spells them."""

import json

import pytest

from spieltisch.browser.opening import checked_name
from spieltisch.tables.names import LONGEST_NAME
from spieltisch.tables.refusals import BadRequest
from tests.server.client import BOT, Table, body, coded, http

AS_TYPED = [
    "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",  # Persian, with a non-joiner
    "\u05d3\u05e0\u05d4\u200f 2",  # Hebrew, with a mark for the direction
    "\u0dc1\u0dca\u200d\u0dbb\u0dd3",  # Sinhala, with a joiner
    "\u0e19\u0e49\u0e33",  # Thai, with a tone mark
    "山田\u3000花子",
    "\uff2b\uff45\uff4e",  # Latin letters of full width
    "👩🏽\u200d🚀",
    "❤\ufe0f",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",  # Scotland's flag
    "𠮷" * LONGEST_NAME,  # each is two units in UTF-16
]
TIDIED = {
    "Zoe\u0308": "Zoë",
    "\u1112\u1161\u11ab" * LONGEST_NAME: "한" * LONGEST_NAME,
    "\u3000Ken\u00a0": "Ken",
    "\u2068Anna\u2069": "Anna",
    "\ufeff Anna\u202e": "Anna",
}


def test_a_name_and_a_line_are_stored_as_typed_but_composed_and_without_direction_overrides(site):
    table = Table(site[0])
    for typed, stored in ({text: text for text in AS_TYPED} | TIDIED).items():
        assert table.ask(0, "PATCH", "seats/0", name=typed).is_success
        assert table.ask(0, "POST", "talk", text=typed).is_success
        line = body(table.at(site[1].url).ask(1, "GET", "talk"))["talk"][-1]
        assert (line["name"], line["text"]) == (stored, stored)


def test_what_is_too_long_unseen_or_no_text_is_refused_by_the_server_and_the_device(server):
    for name in ["𠮷" * (LONGEST_NAME + 1), "a" + "\u0301\u0316" * 5000, "\u200d\ufe0f", "\u202e", "Ann\ud83d", "a\tb"]:
        wanted = json.dumps({"game": "help", "seats": [{"name": name}, BOT, BOT]})
        answer = http.post(f"{server.url}/api/tables", content=wanted, headers={"Content-Type": "application/json"})
        assert coded(answer) == (422, "bad_name", {"field": "seats.0.name"})
        with pytest.raises(BadRequest) as refused:
            checked_name(name, "seats.0.name")
        assert str(refused.value) == answer.json()["detail"]
