"""Writes JSON. A server uses pydantic's quick writer, which would add 1.5 MB to a browser's download."""

import json
import sys
from typing import Any

if sys.platform == "emscripten":

    def to_json(value: Any) -> bytes:
        return json.dumps(value, separators=(",", ":")).encode()

else:
    from pydantic_core import to_json

__all__ = ["to_json"]
