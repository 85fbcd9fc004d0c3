"""What a socket is sent besides its table. Each of these runs as a task of that socket, and ends only by raising."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from functools import partial

import sqlalchemy as sa

from spieltisch.server.live.groups import Groups, group_snapshot
from spieltisch.server.live.messages import GroupNews, Mutes, Pulse, TalkNews
from spieltisch.server.live.rooms import HEARTBEAT_SECONDS
from spieltisch.server.live.subjects import Subject, Subjects
from spieltisch.server.live.tokens import Tokens
from spieltisch.server.live.turns import to_the_beat
from spieltisch.server.people.credentials import Caller, Device
from spieltisch.server.people.talk import Audience
from spieltisch.server.sources import now
from spieltisch.server.storage import device_rows, people_rows
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.talk_rows import read_talk

Send = Callable[[str], Awaitable[None]]


class Watchers:
    def __init__(self, database: AsyncStore, groups: Groups, tokens: Tokens, subjects: Subjects) -> None:
        self._database = database
        self._groups = groups
        self._tokens = tokens
        self._subjects = subjects

    async def caller(self, group_id: str, token: str) -> AbstractContextManager[Subject[Caller]]:
        """Whom the token proves, from moment to moment. Reading it raises once its device has been removed."""
        credential, read = await self._tokens.credential(token), partial(self._tokens.read_anew, group_id, token)
        of_the_device = [f"device {credential.id}"] if isinstance(credential, Device) else []
        return self._subjects.watch(token, read, f"group {group_id}", *of_the_device)

    async def talk(self, send: Send, audience: Audience, caller: Subject[Caller] | None) -> None:
        read = partial(self._database.read, read_talk, audience)
        with self._subjects.watch(audience, read, f"talk {audience.group}", f"group {audience.group}") as subject:
            sent: set[str] | None = None
            sent_mark: str | None = None
            async for talk in subject.values():
                own = (await caller.value()).members if caller else ()
                lines, mark = talk.lines_for(audience, own), talk.last_read_by(own)
                standing = {line.id for line in lines}
                if (standing, mark) != (sent, sent_mark):
                    new = [line for line in lines if line.id not in (sent or ())]
                    news = TalkNews(talk=new, whole=sent is None, removed=sorted((sent or set()) - standing), read=mark)
                    await send(news.model_dump_json())
                    sent, sent_mark = standing, mark

    async def group(self, send: Send, group_id: str, caller: Subject[Caller]) -> None:
        with self._subjects.watch(None, partial(self._groups.with_games, group_id), f"group {group_id}") as subject:
            sent = None
            async for group in subject.values():
                shown = group_snapshot(group, (await caller.value()).members)
                if sent != (message := GroupNews(group=shown).model_dump_json()):
                    await send(sent := message)

    async def mutes(self, send: Send, device: Device) -> None:
        def read(connection: sa.Connection) -> list[str]:
            return people_rows.muted_by(connection, device_rows.owner(connection, device))

        with self._subjects.watch(None, partial(self._database.read, read), f"device {device.id}") as subject:
            sent = None
            async for muted in subject.values():
                if sent != muted:
                    await send(Mutes(muted=(sent := muted)).model_dump_json())


async def pulse(send: Send) -> None:
    while True:
        await asyncio.sleep(to_the_beat(HEARTBEAT_SECONDS))
        await send(Pulse(now=now()).model_dump_json())
