"""Request bodies that hold a record. FastAPI would parse up to 16 MB on the event loop, so these stay bytes there."""

import json
from typing import Any, TypeVar

from pydantic import ValidationError

from spieltisch.records import Record, reading
from spieltisch.server.api import problems
from spieltisch.server.api.record_messages import AboutARecord
from spieltisch.tables.refusals import BadRequest

LARGE_RECORD = 64 * 1024
"""In bytes. A worker process reads a larger one: in a thread, it would slow every table."""

Wanted = TypeVar("Wanted", bound=AboutARecord)


def body_of(model: type[AboutARecord]) -> dict[str, Any]:
    """What the API's description says of a route that calls `read_body`."""
    schema = {"$ref": f"#/components/schemas/{model.__name__}"}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def read_body(body: bytes, model: type[Wanted]) -> tuple[Wanted, Record]:
    """Call this in a thread or a worker."""
    try:
        wanted = model.model_validate(json.loads(reading.flat(body.decode(json.detect_encoding(body)))))
    except reading.BadRecord:
        raise
    except ValidationError as error:
        fault = error.errors()[0]
        raise problems.bad_value(fault["loc"], fault["msg"]) from None
    except json.JSONDecodeError as error:
        raise problems.bad_json(error.pos, error.msg) from None
    except ValueError:
        raise BadRequest("The body is not text, or holds a number with too many digits.", "bad_json") from None
    return wanted, Record.from_json(wanted.record)
