"""The routes for table talk. The players' belongs to their group, and the spectators' to the one table."""

from dataclasses import replace

from fastapi import APIRouter, Request

from spieltisch.server.api.callers import Player, PlayerOrSpectator, Token, as_device, quotas_of, services_of
from spieltisch.server.api.messages import NewLine, ReadLine
from spieltisch.server.live.messages import TalkNews
from spieltisch.server.people.credentials import Caller, Credential, Device, new_secret
from spieltisch.server.people.talk import Audience, Line
from spieltisch.server.sources import now
from spieltisch.server.storage import people_rows
from spieltisch.server.storage.talk_rows import LineWrite, mark_read, read_talk
from spieltisch.tables.refusals import BadRequest, NotNow
from spieltisch.tables.table import Table

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/talk")
async def talk_at_table(table_id: str, player: PlayerOrSpectator, request: Request) -> TalkNews:
    """Gives the players' chat to a seat, and the spectators' chat to anyone else."""
    caller = player.caller if player else None
    table = await services_of(request).rooms.latest(table_id)
    audience = Audience.at(table, is_seated=_seat(table, caller) is not None)
    talk = await services_of(request).database.read(read_talk, audience)
    own = caller.members if caller else ()
    return TalkNews(talk=talk.lines_for(audience, own), whole=True, removed=[], read=talk.last_read_by(own))


@router.post("/tables/{table_id}/talk", status_code=204)
async def say_at_table(words: NewLine, player: Player, request: Request) -> None:
    """Sends a line to the players' chat.

    A person with no seat here can send their device token. The line then goes to the spectators' chat, under the
    person's name.
    """
    services, caller = player.services, player.caller
    table = await services.rooms.latest(player.table_id)
    seat = _seat(table, caller)
    audience = _checked(Audience.at(table, is_seated=seat is not None), words)
    author: str | Device
    if seat is None:
        author = as_device(caller.credential)
        name = (await services.database.read(people_rows.read_person, author)).name
    else:
        own = [member.id for member in (await services.groups.latest(table.group)).own_members(caller.members)]
        author, name = next((each for each in own if each == table.seats[seat].member), own[0]), table.seats[seat].name
    if name is None:
        raise BadRequest("A spectator needs a name to speak under.", "bad_name", field="name")
    line = replace(_line(request, words, caller.credential, author, name), table=table.id, seat=seat)
    await services.database.commit(LineWrite(audience, line, author))


@router.post("/groups/{group_id}/talk", status_code=204)
async def say_in_group(group_id: str, words: NewLine, token: Token, request: Request) -> None:
    """A member sends a line to the players' chat."""
    group, own = await services_of(request).groups.seen_by(group_id, token)
    speakers = own if words.member is None else own & {words.member}
    member, audience = group.own_members(speakers)[0], _checked(Audience(group_id), words)
    line = _line(request, words, token, member.id, member.name)
    await services_of(request).database.commit(LineWrite(audience, line, member.id))


@router.put("/tables/{table_id}/talk/read", status_code=204)
async def read_at_table(table_id: str, read: ReadLine, token: Token, request: Request) -> None:
    """Notes that the caller has read the players' chat up to this line.

    The mark only moves forward. All of the person's devices get it as `read`.
    """
    await read_in_group((await services_of(request).rooms.recent(table_id)).group, read, token, request)


@router.put("/groups/{group_id}/talk/read", status_code=204)
async def read_in_group(group_id: str, read: ReadLine, token: Token, request: Request) -> None:
    """Notes that the caller has read the players' chat up to this line, as at a table."""
    group, own = await services_of(request).groups.seen_by(group_id, token)
    readers = [member.id for member in group.own_members(own)]
    await services_of(request).database.write(mark_read, group_id, readers, read.line)


def _seat(table: Table, caller: Caller | None) -> int | None:
    if caller is None:
        return None
    is_watching = isinstance(caller.credential, Device) and caller.meant_seat is None and not caller.seats_at(table)
    return None if is_watching else caller.seat_at(table)


def _checked(audience: Audience, words: NewLine) -> Audience:
    reached = "spectators" if audience.spectators_of else "players"
    if words.to not in (None, reached):
        raise NotNow(f"This line would reach the {reached}, so it has not been sent.", "wrong_audience", to=reached)
    return audience


def _line(request: Request, words: NewLine, credential: Credential, author: str | Device, name: str) -> Line:
    """Counts it toward the speaker's limit."""
    speaker = credential.person if isinstance(credential, Device) else str(author)
    quotas_of(request).talk.spend(speaker)
    return Line(words.id or new_secret(), speaker, name, now(), words.phrase, words.text)
