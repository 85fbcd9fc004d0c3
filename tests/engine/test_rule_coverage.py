"""No rule and no option goes without a test that is named for it."""

import pytest

import spieltisch as st
from tests.engine import test_help_rules, test_uitbrekers_rules


@pytest.mark.parametrize(
    ("name", "tests", "letter", "last_rule"),
    [("help", test_help_rules, "h", 26), ("uitbrekers", test_uitbrekers_rules, "u", 21)],
)
def test_every_rule_and_option_has_a_test(name, tests, letter, last_rule):
    topics = [f"{letter}{number}" for number in range(1, last_rule + 1)]
    topics += [f"option_{option}" for option in st.load(name).options]
    assert [topic for topic in topics if not any(test.startswith(f"test_{topic}_") for test in vars(tests))] == []
