"""The routes for a screen that shows a group's games, and for the members who attach and detach it."""

from functools import partial

from fastapi import APIRouter, Request
from pydantic import Field

from spieltisch.server.api.callers import Token, quotas_of, services_of
from spieltisch.server.api.guards import address_of
from spieltisch.server.api.messages import Id, ScreenToken
from spieltisch.server.live.groups import group_snapshot
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.live.messages import GroupSnapshot, ScreenState
from spieltisch.server.people.credentials import hash_of
from spieltisch.server.people.screens import code_in, detached
from spieltisch.server.storage import screen_rows

SUBSCRIBERS_PREFIX = 48
"""One subscriber may have a whole IPv6 /48. Counted by /64, they alone could use up the codes that everyone shares."""

router = APIRouter()


class WaitingScreen(Incoming):
    token: ScreenToken = Field(description="The screen's token, of its own making.")


class TypedCode(Incoming):
    code: str = Field(max_length=40, description="The digits may be of any script, with spaces or dashes between them.")


@router.post("/api/screens")
async def ask_for_a_code(screen: WaitingScreen, request: Request) -> ScreenState:
    """Gives the code that a member types to attach this screen.

    A code has eight digits, lasts ten minutes and works once. A screen that asks again gets the same code, or a new one
    in the last two minutes.
    """
    services = services_of(request)
    quotas_of(request).new_people.spend(address_of(request.scope))
    await services.database.write(screen_rows.give_code, hash_of(screen.token))
    return (await services.screens.shown(screen.token)).state


@router.delete("/api/screen", status_code=204, openapi_extra={"x-token": "the screen's token"})
async def end_screen(token: Token, request: Request) -> None:
    """A screen detaches itself. If nobody has joined its lobby, that table is deleted."""
    if not isinstance(token, str):
        raise detached()
    await services_of(request).database.write(screen_rows.delete, hash_of(token))


@router.post("/api/groups/{group_id}/screens")
async def attach_screen(group_id: str, typed: TypedCode, token: Token, request: Request) -> GroupSnapshot:
    """A member attaches the screen that shows this code.

    A guessed code never leads into a group: it could only make a stranger's screen show the guesser's games. With the
    default limits, at most 3,500 guesses fall into a code's ten minutes, so their chance to find it is below 1 in
    28,000. If the server's shared limit is used up, nobody can attach a screen for a while, but a screen can still open
    a table.
    """
    services = services_of(request)
    group, own = await services.groups.seen_by(group_id, token)
    group.own_members(own)
    code = code_in(typed.code)
    quotas_of(request).screen_codes.spend(address_of(request.scope, SUBSCRIBERS_PREFIX))
    await services.database.write(screen_rows.count_attempt, services.limits)  # by itself, or a failure would undo it
    attach = partial(screen_rows.attach_by_code, code=code, group_id=group_id)
    return group_snapshot(*await services.groups.write_as_member(group_id, token, attach))


@router.delete("/api/groups/{group_id}/screens/{screen}", status_code=204)
async def detach_screen(group_id: str, screen: Id, token: Token, request: Request) -> None:
    """Any member detaches a screen. The group's `screens` have the ids."""
    detach = partial(screen_rows.delete, screen_id=screen, only_from=group_id)
    await services_of(request).groups.write_as_member(group_id, token, detach)
