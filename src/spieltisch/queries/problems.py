"""A refusal as a client gets it."""

from typing import Any

from spieltisch.core.errors import BadOption, IllegalStep
from spieltisch.records import BadRecord
from spieltisch.tables.refusals import BadRequest, Refusal

Error = Refusal | BadOption | IllegalStep | BadRecord
ERRORS = (Refusal, BadOption, IllegalStep, BadRecord)


def described(error: Error) -> dict[str, Any]:
    detail = str(error).encode(errors="backslashreplace").decode()
    problem: dict[str, Any] = {"detail": detail, "code": error.code, "facts": error.facts}
    if isinstance(error, BadRecord):
        problem["cause"] = error.cause
        if error.because:
            problem["because"] = {"code": error.because.code, "facts": error.because.facts}
    return problem


def status_of(error: Error) -> int:
    return error.status if isinstance(error, Refusal) else BadRequest.status
