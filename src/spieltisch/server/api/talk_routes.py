"""The routes for table talk. The players' belongs to their group, and the spectators' to the one table."""

from fastapi import APIRouter, Request

from spieltisch.server.api.callers import PROBLEMS, Token, TokenOrSpectator, quotas_of, services_of
from spieltisch.server.api.messages import NewLine
from spieltisch.server.live.messages import TalkNews
from spieltisch.server.live.watchers import lines_for
from spieltisch.server.storage import people_rows
from spieltisch.server.storage.talk_rows import LineWrite, read_talk
from spieltisch.server.tables.group import Member
from spieltisch.server.tables.refusals import BadRequest
from spieltisch.server.tables.seat import Credential, Device, new_secret
from spieltisch.server.tables.table import Table, now
from spieltisch.server.tables.talk import Audience, Line

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.get("/tables/{table_id}/talk")
async def talk_at_table(table_id: str, token: TokenOrSpectator, request: Request) -> TalkNews:
    table = await services_of(request).rooms.latest(table_id)
    audience = Audience.at(table, is_seated=_seat(table, token) is not None)
    talk = await services_of(request).database.read(read_talk, audience)
    return TalkNews(talk=lines_for(talk, audience, token), whole=True, removed=[])


@router.post("/tables/{table_id}/talk", status_code=204)
async def say_at_table(table_id: str, words: NewLine, token: Token, request: Request) -> None:
    """A device whose person has no seat here speaks to the spectators, under the person's name."""
    services = services_of(request)
    table = await services.rooms.latest(table_id)
    if (seat := _seat(table, token)) is not None:
        own = (await services.groups.latest(table.group)).members_held_by(token)
        member = next((each for each in own if each.id == table.seats[seat].member), own[0])
        await _say(request, Audience(table.group), words, _speaker(member), table.seats[seat].name, table.id, seat)
        return
    assert isinstance(token, Device)
    name = (await services.database.read(people_rows.read_person, token.person)).name
    if name is None:
        raise BadRequest("A spectator needs a name to speak under.", "bad_name", field="name")
    await _say(request, Audience.at(table, is_seated=False), words, token.person, name, table.id)


@router.post("/groups/{group_id}/talk", status_code=204)
async def say_in_group(group_id: str, words: NewLine, token: Token, request: Request) -> None:
    member = (await services_of(request).groups.latest(group_id)).members_held_by(token)[0]
    await _say(request, Audience(group_id), words, _speaker(member), member.name)


def _seat(table: Table, token: Credential | None) -> int | None:
    is_watching = isinstance(token, Device) and token.seat is None and not table.seats_held_by(token)
    return None if is_watching else table.seat_of(token)


def _speaker(member: Member) -> str:
    return member.person or member.id


async def _say(
    request: Request,
    audience: Audience,
    words: NewLine,
    speaker: str,
    name: str,
    table: str | None = None,
    seat: int | None = None,
) -> None:
    quotas_of(request).talk.spend(speaker)
    line = Line(words.id or new_secret(), speaker, name, now(), words.phrase, words.text, table, seat)
    await services_of(request).database.commit(LineWrite(audience, line))
