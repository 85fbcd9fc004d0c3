"""A person's step, which arrives as a request or on the table's socket. The socket costs the server far less."""

from typing import Any

from pydantic import BaseModel, Field, ValidationError

from spieltisch.queries.problems import ERRORS, described
from spieltisch.server.api.callers import AtTable
from spieltisch.server.api.messages import Answer, Problem
from spieltisch.server.api.metrics import REFUSALS, STEP_SECONDS
from spieltisch.server.api.record_bodies import bad_value
from spieltisch.server.services import Services
from spieltisch.tables.answers import answered
from spieltisch.tables.table import Table


class SocketAnswer(Answer):
    """A step, sent on a table's socket after its first message. The server replies with a `Receipt`."""

    token: str = Field(description="The token of the seat that takes the step.")


class Receipt(BaseModel):
    """What became of a step that was sent on the socket. A refusal leaves the socket open."""

    answered: str | int | None = Field(description="The step's prompt, or null if the message was malformed.")
    stored_in: int | None = Field(description="The table's version with the step, or null if it was refused.")
    refusal: Problem | None


async def store_step(player: AtTable, answer: Answer) -> Table:
    with STEP_SECONDS.time():
        return await player.change(lambda table, seat: answered(table, seat, str(answer.prompt), answer.step))


async def receipt_for(services: Services, table_id: str, message: dict[str, Any]) -> Receipt:
    prompt = None
    try:
        answer = _parsed(message)
        prompt = answer.prompt
        player = AtTable(services, table_id, await services.tokens.at_table(table_id, answer.token))
        return Receipt(answered=prompt, stored_in=(await store_step(player, answer)).version, refusal=None)
    except ERRORS as error:
        REFUSALS.labels(error.code).inc()
        return Receipt(answered=prompt, stored_in=None, refusal=Problem(**described(error)))


def _parsed(message: dict[str, Any]) -> SocketAnswer:
    try:
        return SocketAnswer.model_validate(message)
    except ValidationError as error:
        fault = error.errors()[0]
        raise bad_value(fault["loc"], fault["msg"]) from None
