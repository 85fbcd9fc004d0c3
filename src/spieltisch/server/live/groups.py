"""The one way to change a group, and the one way to show it."""

from collections.abc import Callable, Collection
from contextlib import suppress

from spieltisch.server.live.messages import GroupMember, GroupOutline, GroupSnapshot, NextGame, PlayedGame, Player
from spieltisch.server.live.rooms import TABLE_ID, Rooms
from spieltisch.server.live.tokens import Tokens
from spieltisch.server.people.credentials import Credential
from spieltisch.server.people.group import Group, Member, PastGame, check_key
from spieltisch.server.people.tally import by_game
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.group_rows import (
    GroupChanged,
    GroupWrite,
    game_after,
    no_such_group,
    read_group,
    read_key,
)
from spieltisch.server.storage.transactions import Write
from spieltisch.tables.characters import marked_name
from spieltisch.tables.refusals import Refusal
from spieltisch.tables.table import Table

GAMES_SHOWN = 50


Edit = Callable[[Group, frozenset[str]], Group | tuple[Group, Table | None]]
"""Gets the group and the caller's members. It may open the group's next table."""


class Groups:
    def __init__(self, database: AsyncStore, rooms: Rooms, tokens: Tokens) -> None:
        self._database = database
        self._rooms = rooms
        self._tokens = tokens

    async def latest(self, group_id: str) -> Group:
        """With only its latest game."""
        return await self._database.read(read_group, _checked(group_id))

    async def with_games(self, group_id: str) -> Group:
        """With as many of its games as a snapshot shows."""
        return await self._database.read(read_group, _checked(group_id), GAMES_SHOWN)

    async def check_key(self, group_id: str, key: str) -> None:
        """Anybody may try a key, so this reads nothing else."""
        check_key(await self._database.read(read_key, _checked(group_id)), key)

    async def game_after(self, group: Group, table_id: str) -> str | None:
        """Its id. The latest game may seem older than this one, if a machine's clock was wrong."""
        latest = group.games[-1].id
        return None if latest == table_id else await self._database.read(game_after, group.id, table_id) or latest

    async def shown_to(self, group_id: str, credential: Credential) -> tuple[Group, frozenset[str]]:
        """For a snapshot. Only members get one, so the games are read for nobody else."""
        own = (await self._tokens.in_group(_checked(group_id), credential)).members
        return await (self.with_games(group_id) if own else self.latest(group_id)), own

    async def seen_by(self, group_id: str, credential: Credential) -> tuple[Group, frozenset[str]]:
        """With the caller's members. They are read second, so a write made from both fails if they have changed."""
        return await self.latest(group_id), (await self._tokens.in_group(group_id, credential)).members

    async def change(self, group_id: str, credential: Credential, edit: Edit) -> tuple[Group, frozenset[str]]:
        """Stores what `edit` makes of the group, with a table that it opens. It may be asked more than once."""
        while True:
            group, own = await self.seen_by(group_id, credential)
            after, table = edited if isinstance(edited := edit(group, own), tuple) else (edited, None)
            if after == group and not table:
                return await self.shown_to(group_id, credential)
            with suppress(GroupChanged):
                if table:
                    await self._rooms.add(table, GroupWrite(group, after, credential))
                    await self._lead_on(group.games[-1].id, table.id)
                else:
                    await self._database.commit(GroupWrite(group, after, credential))
                return await self.shown_to(group_id, credential)

    async def write_as_member(
        self, group_id: str, credential: Credential, write: Write
    ) -> tuple[Group, frozenset[str]]:
        """Stores it only while the caller is a member, and raises the group's version."""
        while True:
            group, own = await self.seen_by(group_id, credential)
            group.own_members(own)
            with suppress(GroupChanged):
                await self._database.commit(GroupWrite(group, group, credential), write)
                return await self.shown_to(group_id, credential)

    async def _lead_on(self, finished: str, following: str) -> None:
        """For the spectators. It is stored apart, so that a broken table holds up no next game."""
        with suppress(Refusal):
            await self._rooms.change(finished, lambda table: table.with_rematch(following) if table.is_over else table)


def group_snapshot(group: Group, own: Collection[str]) -> GroupSnapshot:
    """For a member alone."""
    group.own_members(own)
    return GroupSnapshot(**dict(group_outline(group, own)), key=group.key, screens=list(group.screens))


def group_outline(group: Group, own: Collection[str] = ()) -> GroupOutline:
    plan = group.plan
    return GroupOutline(
        id=group.id,
        version=group.version,
        invite=group.invite if group.games[-1].is_a_lobby else None,
        members=[_member(group, member, is_own=member.id in own) for member in group.members],
        games=[_game(game, own) for game in reversed(group.games)],
        next=NextGame.model_validate({**vars(plan), "id": group.plan_id, "agreed": group.agreed}, from_attributes=True),
    )


def _checked(group_id: str) -> str:
    if not TABLE_ID.fullmatch(group_id):
        raise no_such_group()
    return group_id


def _member(group: Group, member: Member, is_own: bool) -> GroupMember:
    return GroupMember(
        id=member.id,
        name=member.name,
        portrait=member.portrait,
        colour=member.colour,
        host=member.is_host,
        yours=is_own,
        played=by_game(group.tally, "played", member.seat),
        wins=by_game(group.tally, "wins", member.seat),
    )


def _game(game: PastGame, own: Collection[str]) -> PlayedGame:
    return PlayedGame(
        id=game.id,
        game=game.game,
        opened_at=game.opened_at,
        names=[marked_name(seat.name, seat.bot) for seat in game.seats],
        seats=[Player.model_validate(seat, from_attributes=True) for seat in game.seats],
        yours=[number for number, seat in enumerate(game.seats) if seat.member in own and not seat.has_left],
        is_over=game.is_over,
        is_shelved=game.is_shelved,
        ending=game.ending,
        counts=game.counts,
        scores=game.outcome.scores if game.outcome else [],
        winners=game.outcome.winners if game.outcome else [],
    )
