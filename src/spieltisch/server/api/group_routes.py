"""The routes for a group between its games."""

import re

from fastapi import APIRouter, Request

from spieltisch.server.api.callers import PROBLEMS, Token, charge_for_a_table, services_of
from spieltisch.server.api.messages import OWN_TOKEN, Agreement, GroupKey, GroupPreview, NewMember, WantedPlan
from spieltisch.server.live.groups import group_snapshot
from spieltisch.server.live.messages import GroupSnapshot
from spieltisch.server.tables import group as groups
from spieltisch.server.tables.group import Plan
from spieltisch.server.tables.refusals import BadRequest

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/tables/{table_id}/group")
async def group_of_a_table(table_id: str, token: Token, request: Request) -> GroupSnapshot:
    services = services_of(request)
    table = await services.rooms.latest(table_id)
    return group_snapshot(await services.groups.latest(table.group), token)


@router.get("/groups/{group_id}")
async def look_at_group(group_id: str, token: Token, request: Request) -> GroupSnapshot:
    return group_snapshot(await services_of(request).groups.latest(group_id), token)


@router.post("/groups/{group_id}/preview")
async def preview(group_id: str, link: GroupKey, request: Request) -> GroupPreview:
    """What the group's link leads to, for someone who has yet to give a name."""
    group = await services_of(request).groups.latest(group_id)
    groups.check_key(group, link.key)
    names = [member.name for member in group.members]
    return GroupPreview(names=names, is_full=len(names) >= groups.MOST_MEMBERS, is_playing=not group.games[-1].is_over)


@router.post("/groups/{group_id}/members")
async def join_group(group_id: str, guest: NewMember, token: Token, request: Request) -> GroupSnapshot:
    """As the caller's person, or under a random token of their own making. They get a seat, if one is to be had."""
    if isinstance(token, str) and not re.fullmatch(OWN_TOKEN, token):
        raise BadRequest("A token of your own has 22 to 128 of the characters A-Za-z0-9_-.", "bad_field", field="token")
    group = await services_of(request).groups.change(
        group_id, lambda group: groups.joined(group, guest.key, guest.name, token)
    )
    return group_snapshot(group, token)


@router.delete("/groups/{group_id}/members/{member}", status_code=204)
async def drop_member(group_id: str, member: str, token: Token, request: Request) -> None:
    """A member leaves, or a host drops one. A bot takes their seat at the next game."""
    await services_of(request).groups.change(group_id, lambda group: groups.dropped(group, member, token))


@router.post("/groups/{group_id}/key")
async def renew_key(group_id: str, token: Token, request: Request) -> GroupSnapshot:
    """A host gives the group a new link. The old one is dead from then on."""
    group = await services_of(request).groups.change(group_id, lambda group: groups.with_new_key(group, token))
    return group_snapshot(group, token)


@router.put("/groups/{group_id}/next")
async def plan_next_game(group_id: str, wanted: WantedPlan, token: Token, request: Request) -> GroupSnapshot:
    """Any member changes the next game. Then everyone must agree anew."""
    plan = Plan(wanted.game, wanted.options, tuple(wanted.seats), wanted.turn_seconds, wanted.hints, wanted.takebacks)
    group = await services_of(request).groups.change(
        group_id, lambda group: groups.planned(group, plan, wanted.instead_of, token)
    )
    return group_snapshot(group, token)


@router.put("/groups/{group_id}/next/agreement")
async def agree_to_next_game(group_id: str, answer: Agreement, token: Token, request: Request) -> GroupSnapshot:
    """Once everyone who has a seat at it has agreed, the game starts, and is the first of the answer's `games`."""
    await charge_for_a_table(request)
    group = await services_of(request).groups.change(
        group_id, lambda group: groups.agreed(group, answer.next, answer.agrees, token)
    )
    return group_snapshot(group, token)
