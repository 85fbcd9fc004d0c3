"""The base of every message that a client sends, as a request's body or on a socket."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError

MOST_VALUES = 1000


class Incoming(BaseModel):
    """Pydantic builds an error of about a kilobyte for each bad item, so the items are counted before it looks."""

    model_config = ConfigDict(extra="forbid")

    uncounted: ClassVar[tuple[str, ...]] = ()
    """Fields that may hold a whole game. Each must stop at its first fault."""

    @model_validator(mode="before")
    @classmethod
    def _is_small(cls, data: Any) -> Any:
        room = MOST_VALUES
        for name, value in data.items() if isinstance(data, dict) else ():
            room -= 1 if name in cls.uncounted else _count(value, room)
            if room < 0:
                fault = PydanticCustomError("too_many_values", f"a message may hold {MOST_VALUES:,} values in all")
                raise ValidationError.from_exception_data(cls.__name__, [{"type": fault, "loc": (name,), "input": 0}])
        return data


def _count(value: object, most: int) -> int:
    """Counts a value and all values inside it, but stops once there are more than `most`."""
    count, unopened = 1, [value]
    while unopened:
        if isinstance(inner := unopened.pop(), dict | list):
            count += len(inner)
            if count > most:
                break
            unopened += inner.values() if isinstance(inner, dict) else inner
    return count
