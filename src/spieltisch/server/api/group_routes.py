"""The routes for a group between its games."""

import re
from functools import partial

from fastapi import APIRouter, Request

from spieltisch.server.api.callers import Token, charge_for_a_table, services_of
from spieltisch.server.api.messages import OWN_TOKEN, Agreement, GroupKey, GroupPreview, NewMember, Profile, WantedPlan
from spieltisch.server.live.groups import Edit, group_snapshot
from spieltisch.server.live.messages import GroupSnapshot
from spieltisch.server.live.rooms import TABLE_ID
from spieltisch.server.people import group as groups
from spieltisch.server.people.credentials import Credential, Device
from spieltisch.server.people.plan import Plan
from spieltisch.server.sources import SOURCES
from spieltisch.server.storage import group_rows
from spieltisch.tables.refusals import BadRequest

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/group")
async def group_of_a_table(table_id: str, token: Token, request: Request) -> GroupSnapshot:
    """Gives the group that this table belongs to. Only a member may ask."""
    services = services_of(request)
    table = await services.rooms.latest(table_id)
    return group_snapshot(*await services.groups.shown_to(table.group, token))


@router.get("/groups/{group_id}")
async def look_at_group(group_id: str, token: Token, request: Request) -> GroupSnapshot:
    """Gives the group, with its members, its latest games and its next game. Only a member may ask."""
    return group_snapshot(*await services_of(request).groups.shown_to(group_id, token))


@router.post("/groups/{group_id}/preview")
async def preview(group_id: str, link: GroupKey, request: Request) -> GroupPreview:
    """Tells what a group's link leads to, without joining the group."""
    await services_of(request).groups.check_key(group_id, link.key)
    group = await services_of(request).groups.latest(group_id)
    names = [member.name for member in group.members]
    return GroupPreview(
        names=names, is_full=len(names) >= groups.MOST_MEMBERS, is_playing=group.games[-1].blocks_the_group
    )


@router.post("/groups/{group_id}/members")
async def join_group(group_id: str, guest: NewMember, token: Token, request: Request) -> GroupSnapshot:
    """Joins the group, with the key from its link.

    Send a device token, or a random seat token of your own making: 22 to 128 of the characters `A-Za-z0-9_-`. In the
    next game, the new member takes a bot's place, or a further seat if the game has room. A device that sends a
    different name adds another person who shares that device.
    """
    if isinstance(token, str) and not re.fullmatch(OWN_TOKEN, token):
        raise BadRequest("A token of your own has 22 to 128 of the characters A-Za-z0-9_-.", "bad_field", field="token")
    await services_of(request).groups.check_key(group_id, guest.key)
    may_add_another = isinstance(token, Device) and not guest.unless_member  # any other token leads to one seat only
    joined = partial(groups.joined, key=guest.key, guest=guest.seat, may_add_another=may_add_another)
    return await _changed(request, group_id, token, joined)


@router.patch("/groups/{group_id}/members/{member}")
async def change_member(group_id: str, member: str, profile: Profile, token: Token, request: Request) -> GroupSnapshot:
    """Changes the name, portrait or colour of one of the caller's own members, from the next game on."""
    return await _changed(
        request, group_id, token, partial(groups.with_profile, member_id=member, profile=profile.given)
    )


@router.delete("/groups/{group_id}/members/{member}", status_code=204)
async def drop_member(group_id: str, member: str, token: Token, request: Request) -> None:
    """A member leaves the group, or a host removes one. A bot takes their seat in the next game.

    This is refused while that member is playing in the group's current game.
    """
    await services_of(request).groups.change(group_id, token, partial(groups.dropped, member_id=member))


@router.post("/groups/{group_id}/key")
async def renew_key(group_id: str, token: Token, request: Request) -> GroupSnapshot:
    """A host gives the group a new key. The old link and the first table's invite no longer lead to the group."""
    return await _changed(request, group_id, token, groups.with_new_key)


@router.put("/groups/{group_id}/games/{table_id}/shelved")
async def shelve_game(group_id: str, table_id: str, token: Token, request: Request) -> GroupSnapshot:
    """A host sets an unfinished game aside, so that the next one can start. Its players can still finish it."""
    are_ids = TABLE_ID.fullmatch(group_id) and TABLE_ID.fullmatch(table_id)
    is_its_own = bool(are_ids) and await services_of(request).database.read(group_rows.has_table, group_id, table_id)
    return await _changed(request, group_id, token, partial(groups.shelved, table_id=table_id, is_its_own=is_its_own))


@router.put("/groups/{group_id}/next")
async def plan_next_game(group_id: str, wanted: WantedPlan, token: Token, request: Request) -> GroupSnapshot:
    """Any member changes the next game, its options or its seats. Everyone must then agree again.

    Until someone changes it, the next game is the latest one again, with a bot in place of anyone who has left.
    """
    plan = Plan(wanted.game, wanted.options, tuple(wanted.seats), wanted.turn_seconds, wanted.hints, wanted.takebacks)
    return await _changed(request, group_id, token, partial(groups.planned, plan=plan, seen=wanted.instead_of))


@router.put("/groups/{group_id}/next/agreement")
async def agree_to_next_game(group_id: str, answer: Agreement, token: Token, request: Request) -> GroupSnapshot:
    """Agrees to the next game, for all of the caller's members.

    The game starts once everyone with a seat in it has agreed. It is then the first of the answer's `games`.
    """
    await charge_for_a_table(request)
    agreed = partial(groups.agreed, plan_id=answer.next, agrees=answer.agrees, sources=SOURCES)
    return await _changed(request, group_id, token, agreed)


async def _changed(request: Request, group_id: str, token: Credential, edit: Edit) -> GroupSnapshot:
    return group_snapshot(*await services_of(request).groups.change(group_id, token, edit))
