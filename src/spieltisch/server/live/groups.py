"""The one way to change a group, and the one way to show it."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from spieltisch.server.live.messages import GroupMember, GroupSnapshot, NextGame, PlayedGame
from spieltisch.server.live.rooms import TABLE_ID, Rooms
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.group_rows import GroupChanged, GroupWrite, no_such_group, read_group
from spieltisch.server.tables.group import Group, Member, PastGame
from spieltisch.server.tables.refusals import Refusal
from spieltisch.server.tables.seat import Credential
from spieltisch.server.tables.table import Table

GAMES_SHOWN = 50


class Groups:
    def __init__(self, database: AsyncStore, rooms: Rooms) -> None:
        self._database = database
        self._rooms = rooms

    async def latest(self, group_id: str) -> Group:
        if not TABLE_ID.fullmatch(group_id):
            raise no_such_group()
        return await self._database.read(read_group, group_id)

    async def change(self, group_id: str, edit: Callable[[Group], Group | tuple[Group, Table | None]]) -> Group:
        """Stores what `edit` makes of the group, with a table that it opens. It may be asked more than once."""
        while True:
            group = await self.latest(group_id)
            after, table = edited if isinstance(edited := edit(group), tuple) else (edited, None)
            with suppress(GroupChanged):
                if table:
                    await self._rooms.add(table, GroupWrite(group, after))
                    await self._lead_on(group.games[-1].id, table.id)
                elif after != group:
                    await self._database.commit(GroupWrite(group, after))
                return await self.latest(group_id)

    async def _lead_on(self, finished: str, following: str) -> None:
        """For the spectators. It is stored apart, so that a broken table holds up no next game."""
        with suppress(Refusal):
            await self._rooms.change(finished, lambda table: table.with_rematch(following))


def group_snapshot(group: Group, token: Credential) -> GroupSnapshot:
    """For a member alone."""
    own, plan, latest = group.members_held_by(token), group.plan, group.games[-1]
    return GroupSnapshot(
        id=group.id,
        version=group.version,
        key=group.key,
        invite=group.invite if not latest.is_over and any(seat.is_open for seat in latest.seats) else None,
        members=[_member(group, member, is_own=member in own) for member in group.members],
        games=[_game(game, token) for game in reversed(group.games[-GAMES_SHOWN:])],
        next=NextGame.model_validate({**vars(plan), "id": group.plan_id, "agreed": group.agreed}, from_attributes=True),
    )


def _member(group: Group, member: Member, is_own: bool) -> GroupMember:
    played = [game for game in group.games if game.counts and any(seat.member == member.id for seat in game.seats)]
    won = [game for game in played if any(seat.member == member.id for seat in game.winners)]
    return GroupMember(
        id=member.id,
        name=member.name,
        host=member.is_host,
        yours=is_own,
        played=Counter(game.game for game in played),
        wins=Counter(game.game for game in won),
    )


def _game(game: PastGame, token: Credential) -> PlayedGame:
    return PlayedGame(
        id=game.id,
        game=game.game,
        opened_at=game.opened_at,
        names=[seat.name for seat in game.seats],
        yours=[number for number, seat in enumerate(game.seats) if seat.is_held_by(token) and not seat.has_left],
        is_over=game.is_over,
        ending=game.ending,
        counts=game.counts,
        scores=game.outcome.scores if game.outcome else [],
        winners=game.outcome.winners if game.outcome else [],
    )
