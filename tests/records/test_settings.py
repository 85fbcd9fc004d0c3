"""Options from rules files and from `name=value`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

import spieltisch as st
from spieltisch.games import GAMES
from spieltisch.records.settings import read_rules, read_settings, spell_value

HELP = GAMES["help"]
RULES = '# Zoë’s table\nplayers = 3\nzap = "remove_last"\nspecials = [1, 2, 3, 4]\n'
OPTIONS = {"players": 3, "zap": "remove_last", "specials": [1, 2, 3, 4]}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("rules") / "règles maison.toml"

    def read(content):
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_rules(file, HELP)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n\n"])
def test_a_rules_file_is_read_as_editors_save_it(read, encoding, newline):
    assert read(RULES.replace("\n", newline).encode(encoding)) == OPTIONS


@pytest.mark.parametrize(
    "typed",
    [
        '  Players="3"  \nZAP = " Remove_Last "\nspecials = ["1", 2.0, 3, 4,]',
        'game = "Help"\n[Options]\nplayers = 3\nzap = \u201cremove_last\u201d\nspecials =\u00a0"1, 2, 3, 4"',
    ],
)
def test_a_rules_file_is_read_as_people_type_it(read, typed):
    assert read(typed) == OPTIONS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("players = 3\nhand_sise = 5", "Line 2: There is no option 'hand_sise'"),
        ("hand_sise = 5", "Did you mean 'hand_size'?"),
        ("\n\nplayers = 9", "Line 3: Option 'players' must be a whole number from 3 to 5, not 9"),
        ("players = 3.5", "not 3.5"),
        (" \n", "It is empty"),
        ("```toml\nplayers = 3\n```", "remove the lines with ```"),
        ("players = true", "not True"),
        ("players = 3\nPlayers = 4", "Line 2: Option 'players' is given twice"),
        ("players = 3\nplayers = 4", "given twice"),
        (
            "zap = remove_last",
            "Line 1: 'zap = remove_last' is not valid TOML (write the word in quotes, as \"remove_last\")",
        ),
        ("House rules\nplayers = 3", "begin a comment with #"),
        ("specials = [1, 2", "stops in the middle"),
        ('game = "uitbrekers"', "for 'uitbrekers', not for 'help'"),
        ("[rules]\nplayers = 3", "Line 1: There is no option 'rules'"),
        ("specials = " + "[\n" * 5000, "nested too deeply"),
        ("players = " + "9" * 5000, "Line 1: longer than"),
        ("#\n" * 40_000, "larger than 64 kB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_told_with_its_place(read, content, cause):
    with pytest.raises(st.BadOption) as raised:
        read(content)
    assert cause in str(raised.value)


PIECES = [
    "players",
    "zap",
    "specials",
    "options",
    "game",
    *"=\n[]{},.\"'# 3-_\\\0é",
    "1e999",
    "nan",
    "2020-01-01",
    "0x",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(some.binary() | some.lists(some.sampled_from(PIECES)).map("".join))
def test_any_file_gives_good_options_or_one_line(read, content):
    try:
        options = read(content)
    except st.BadOption as error:
        message = str(error)
    else:
        message = repr(HELP(options))
    assert len(message.splitlines()) == 1


@pytest.mark.parametrize("specials", ["1,2,3,4", "[1, 2, 3, 4]", "1 2 3 4", "'1,2,3,4'"])
def test_a_setting_forgives_case_spaces_and_brackets(specials):
    assert read_settings([" PLAYERS = 3", 'zap="Remove_Last"', f"specials={specials}"], HELP) == OPTIONS
    assert read_settings(["hand-size=5"], HELP) == {"hand_size": 5}


@pytest.mark.parametrize("game", GAMES.values())
def test_every_option_is_read_as_it_is_spelled(game):
    options = game({}).options
    assert read_settings([f"{name}={spell_value(value)}" for name, value in options.items()], game) == options


@pytest.mark.parametrize("texts", [["players"], ["players="], ["=3"], ["specials=1,,3,4"], ["target=1", "target=2"]])
def test_a_bad_setting_is_refused(texts):
    with pytest.raises(st.BadOption):
        read_settings(texts, HELP)
