"""Request bodies that hold records. FastAPI would parse them on the event loop, so they stay bytes until a worker."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from pydantic import ValidationError

from spieltisch.core.errors import LONGEST_QUOTE
from spieltisch.records import Record, reading
from spieltisch.server.api.record_messages import AboutARecord
from spieltisch.server.live.incoming import Incoming
from spieltisch.tables.refusals import BadRequest

Message = TypeVar("Message", bound=Incoming)
Wanted = TypeVar("Wanted", bound=AboutARecord)


def body_of(model: type[Incoming]) -> dict[str, Any]:
    """What the API's description says of a route that parses its body itself."""
    schema = {"$ref": f"#/components/schemas/{model.__name__}"}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def read_body(body: bytes, model: type[Wanted]) -> tuple[Wanted, Record]:
    """Call this in a worker. The body may have 16 MB, so its shape is checked before it is parsed."""
    wanted = read_message(body, model, check=reading.flat)
    return wanted, Record.from_json(wanted.record)


def read_message(body: bytes, model: type[Message], check: Callable[[str], str] = str) -> Message:
    try:
        return model.model_validate(json.loads(check(body.decode(json.detect_encoding(body)))))
    except reading.BadRecord:
        raise
    except ValidationError as error:
        fault = error.errors()[0]
        raise bad_value(fault["loc"], fault["msg"]) from None
    except json.JSONDecodeError as error:
        raise bad_json(error.pos, error.msg) from None
    except RecursionError:
        raise BadRequest("The body has too many lists and objects inside each other.", "bad_json") from None
    except ValueError:
        raise BadRequest("The body is not text, or holds a number with too many digits.", "bad_json") from None


def bad_json(character: int, cause: str) -> BadRequest:
    return BadRequest(f"The body is not valid JSON at character {character}: {cause}.", "bad_json", character=character)


def bad_value(path: Sequence[str | int], cause: str) -> BadRequest:
    """Words one of pydantic's errors. An empty path stands for the whole body."""
    if not path:
        return BadRequest("The body must be a JSON object, sent as application/json.", "bad_json")
    field = ".".join(str(part)[:LONGEST_QUOTE] for part in path)
    words = f"{field}: {cause.removeprefix('Value error, ')}."
    return BadRequest(words, "bad_name" if path[-1] == "name" else "bad_field", field=field)
