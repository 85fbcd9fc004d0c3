"""What a socket is sent besides its table. Each of these runs as a task of that socket, and ends only by raising."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from spieltisch.server.live.groups import Groups, group_snapshot
from spieltisch.server.live.messages import GroupNews, Mutes, Pulse, TalkNews
from spieltisch.server.live.rooms import HEARTBEAT_SECONDS
from spieltisch.server.live.subjects import Subjects
from spieltisch.server.live.turns import to_the_beat
from spieltisch.server.storage import people_rows
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.talk_rows import Talk, read_talk
from spieltisch.server.tables.seat import Credential, Device
from spieltisch.server.tables.table import now
from spieltisch.server.tables.talk import Audience, Line

Send = Callable[[str], Awaitable[None]]


def lines_for(talk: Talk, audience: Audience, token: Credential | None) -> list[Line]:
    """Whoever has been dropped from a group hears no more of it, though their seats at its old tables remain."""
    is_member = token is not None and any(member.is_held_by(token) for member in talk.members)
    return talk.lines if audience.spectators_of or is_member else []


class Watchers:
    def __init__(self, database: AsyncStore, groups: Groups, subjects: Subjects) -> None:
        self._database = database
        self._groups = groups
        self._subjects = subjects

    async def talk(self, send: Send, audience: Audience, token: Credential | None) -> None:
        read = partial(self._database.read, read_talk, audience)
        with self._subjects.watch(f"talk {audience.group}", audience, read) as subject:
            sent: set[str] | None = None
            async for talk in subject.values():
                lines = lines_for(talk, audience, token)
                standing = {line.id for line in lines}
                if standing != sent:
                    new = [line for line in lines if line.id not in (sent or ())]
                    news = TalkNews(talk=new, whole=sent is None, removed=sorted((sent or set()) - standing))
                    await send(news.model_dump_json())
                    sent = standing

    async def group(self, send: Send, group_id: str, token: Credential) -> None:
        with self._subjects.watch(f"group {group_id}", None, partial(self._groups.latest, group_id)) as subject:
            sent = None
            async for group in subject.values():
                if sent != (message := GroupNews(group=group_snapshot(group, token)).model_dump_json()):
                    await send(sent := message)

    async def mutes(self, send: Send, person: str) -> None:
        read = partial(self._database.read, people_rows.muted_by, person)
        with self._subjects.watch(f"mutes {person}", None, read) as subject:
            async for muted in subject.values():
                await send(Mutes(muted=muted).model_dump_json())

    async def device(self, device: Device) -> None:
        read = partial(self._database.read, people_rows.device_ids, device.person)
        with self._subjects.watch(f"person {device.person}", None, read) as subject:
            async for ids in subject.values():
                if device.id not in ids:
                    raise people_rows.revoked()


async def pulse(send: Send) -> None:
    while True:
        await asyncio.sleep(to_the_beat(HEARTBEAT_SECONDS))
        await send(Pulse(now=now()).model_dump_json())
