"""The engine's codes as docs/reference/errors.md lists them, and a check of a refusal against that list."""

import json
import pickle
import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs/reference/errors.md").read_text(encoding="utf-8")
SECTION = PAGE.split("\n## The engine\n")[1].split("\n## ")[0]
ROWS = re.findall(r"^\| `(\w+)` \|(.*?)\|", SECTION, re.MULTILINE)
DOCUMENTED = {code: set(re.findall(r"`(\w+)`", facts)) for code, facts in ROWS}


def check(error, code, facts, further=()):
    """The refusal has this code and at least these facts, is as documented, and survives JSON and pickle."""
    assert error.code == code
    assert {name: error.facts[name] for name in facts} == facts
    assert set(error.facts) == DOCUMENTED[code] | set(further)
    assert json.loads(json.dumps(error.facts)) == error.facts
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.code, copy.facts) == (type(error), str(error), code, error.facts)
