"""The engine's codes as they are declared, and a check of a refusal against that declaration."""

import json
import pickle

from building.reference.errors import codes_of
from spieltisch.error_codes import engine
from spieltisch.games import GAMES

KINDS = [engine.ILLEGAL_STEPS, engine.UNREADABLE_STEPS, engine.BAD_OPTIONS, engine.BAD_RECORDS, *map(codes_of, GAMES)]
DECLARED = [declared for codes in KINDS for declared in codes.items()]
FACTS = {code: set(meaning.facts.split()) for code, meaning in DECLARED}


def check(error, code, facts, further=()):
    """The refusal has this code and at least these facts, is as declared, and survives JSON and pickle."""
    assert error.code == code
    assert {name: error.facts[name] for name in facts} == facts
    assert set(error.facts) == FACTS[code] | set(further)
    assert json.loads(json.dumps(error.facts)) == error.facts
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.code, copy.facts) == (type(error), str(error), code, error.facts)
