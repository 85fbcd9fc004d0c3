"""People who play one game after another. Like a table, a group never changes and does no I/O."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from operator import attrgetter
from typing import Any, Self

from spieltisch.server.people.credentials import hash_of, new_secret, secrets_from
from spieltisch.server.people.plan import Plan, completed, once_more, seats_for, with_member, without_players
from spieltisch.server.people.screens import AttachedScreen
from spieltisch.server.people.tally import Tally, total
from spieltisch.tables import seating
from spieltisch.tables.fixed_luck import with_secret_luck
from spieltisch.tables.refusals import BadRequest, NoSuchTable, NotAllowed, NotNow
from spieltisch.tables.seat import Seat
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Ending, Outcome, Table, Terms

MOST_MEMBERS = 30


@dataclass(frozen=True)
class Member:
    """One player of a group. Their seats at all of its tables name them by this id."""

    id: str
    name: str
    is_host: bool = False
    is_new: bool = False
    """Has joined since the latest game began, and so gets a seat at the next."""
    portrait: str | None = None
    colour: str | None = None

    @classmethod
    def at(cls, seat: Seat, member_id: str) -> Self:
        return cls(member_id, seat.name, seat.is_host, portrait=seat.portrait, colour=seat.colour)

    @property
    def seat(self) -> Seat:
        return Seat(self.name, is_host=self.is_host, member=self.id, portrait=self.portrait, colour=self.colour)


@dataclass(frozen=True)
class PastGame:
    """As much of a table as can be known without its log."""

    id: str
    game: str
    options: dict[str, Any]
    terms: Terms
    seats: tuple[Seat, ...]
    opened_at: datetime
    is_over: bool
    ending: Ending | None
    outcome: Outcome | None
    is_shelved: bool
    """A host has set it aside, so the group does not wait for it. Its players can still finish it."""

    @property
    def blocks_the_group(self) -> bool:
        return not (self.is_over or self.is_shelved)

    @property
    def is_a_lobby(self) -> bool:
        return not self.is_over and any(seat.is_open for seat in self.seats)

    @property
    def counts(self) -> bool:
        """A game that was taken up from a record could start one move before a win."""
        return self.outcome is not None and not self.terms.starts_at


@dataclass(frozen=True)
class Group:
    id: str
    version: int
    key: str
    """With the id, the group's link. Every member may pass it on, so it is kept as it is."""
    invite_hash: str | None
    """Of the invite to the first table."""
    invite_leads_here: bool
    """Once that table is full, its invite leads on to the group, until the key is renewed."""
    members: tuple[Member, ...]
    games: tuple[PastGame, ...]
    """As many of the latest as were asked for, the oldest first. Only the last can block the group."""
    tally: Tally
    shelved: tuple[str, ...]
    """The ids of the unfinished games that have been set aside."""
    chosen_plan: Plan | None = None
    agreed: tuple[str, ...] = ()
    screens: tuple[AttachedScreen, ...] = ()

    @property
    def plan(self) -> Plan:
        """Until someone changes it, the latest game again."""
        latest = self.games[-1]
        plan = completed(
            self.chosen_plan or once_more(latest.game, latest.options, latest.seats, latest.terms), self.seats
        )
        for member in sorted(self.members, key=attrgetter("id")):
            plan = with_member(plan, member.id) if member.is_new and not self.chosen_plan else plan
        return completed(plan, self.seats)

    @property
    def seats(self) -> dict[str, Seat]:
        """The seat that each member would get at a new table, by the member's id."""
        return {member.id: member.seat for member in self.members}

    @property
    def plan_id(self) -> str:
        """Names what one agrees to."""
        return hash_of(json.dumps([self.games[-1].id, asdict(self.plan)], sort_keys=True))[:24]

    @property
    def invite(self) -> str:
        """To the first table, for any member to pass on. It tells nothing of the key, and ends with it."""
        return next(secrets_from(self.key))

    def members_among(self, ids: Collection[str]) -> list[Member]:
        return [member for member in self.members if member.id in ids]

    def own_members(self, ids: Collection[str]) -> list[Member]:
        """The same, for what only a member may do."""
        if own := self.members_among(ids):
            return own
        raise not_a_member()


def check_key(right: str, key: str) -> None:
    if hash_of(key) != hash_of(right):
        raise NotAllowed("This is not the link to this group.", "wrong_link")


def not_a_member() -> NotAllowed:
    return NotAllowed("This token belongs to no member of this group.", "not_a_member")


def check_invite(group: Group, invite: str) -> bool:
    """Returns whether it leads on to the group. The opener's is kept as a hash, so members have another."""
    if group.invite_hash is None or hash_of(invite) not in (group.invite_hash, hash_of(group.invite)):
        raise NotAllowed("This is not the invite to this table.", "wrong_invite")
    return group.invite_leads_here or hash_of(invite) != group.invite_hash


def with_guest(group: Group, own: Collection[str], wanted: Seat) -> tuple[Group, Seat]:
    """For a guest at the first table. One who has come by the group's link before stays one member."""
    waiting = sorted(group.members_among(own), key=lambda member: (member.name != wanted.name, member.id))
    guest = Member.at(wanted, waiting[0].id if waiting else new_secret())
    others = [member for member in group.members if member.id != guest.id]
    return replace(group, members=(*others, guest)), guest.seat


def joined(group: Group, own: Collection[str], key: str, guest: Seat, may_add_another: bool) -> Group:
    """Under another name, a member may add a further person who shares their device."""
    check_key(group.key, key)
    names = [member.name for member in group.members_among(own)]
    if guest.name in names or (names and not may_add_another):
        return group
    if len(group.members) >= MOST_MEMBERS:
        raise NotNow(f"A group may have {MOST_MEMBERS} members.", "group_full", most=MOST_MEMBERS)
    in_order_of_coming = f"{group.version:010}{new_secret()}"
    member = replace(Member.at(guest, in_order_of_coming), is_new=True)
    plan = group.chosen_plan and with_member(group.plan, member.id)
    return _replanned(group, replace(group, members=(*group.members, member), chosen_plan=plan))


def with_profile(group: Group, own: Collection[str], member_id: str, profile: Mapping[str, Any]) -> Group:
    """`profile` has any of a member's `name`, `portrait` and `colour`. Seats keep theirs."""
    if member_id not in [member.id for member in group.own_members(own)]:
        raise NotAllowed("Only the member can do that.", "owner_only")
    members = tuple(replace(member, **profile) if member.id == member_id else member for member in group.members)
    return replace(group, members=members)


def dropped(group: Group, own: Collection[str], member_id: str) -> Group:
    if member_id not in [member.id for member in group.own_members(own)]:
        _must_host(group, own)
    latest = group.games[-1]
    if latest.blocks_the_group and any(seat.member == member_id and not seat.has_left for seat in latest.seats):
        raise _game_on(group)
    members = tuple(member for member in group.members if member.id != member_id)
    return _replanned(group, replace(group, members=members))


def with_new_key(group: Group, own: Collection[str]) -> Group:
    _must_host(group, own)
    return replace(group, key=new_secret(), invite_leads_here=False)


def shelved(group: Group, own: Collection[str], table_id: str, is_its_own: bool) -> Group:
    """A game that no longer blocks the group is left as it is."""
    _must_host(group, own)
    latest = group.games[-1]
    if not is_its_own:
        raise NoSuchTable
    if latest.id != table_id or not latest.blocks_the_group:
        return group
    if latest.is_a_lobby:
        raise NotNow("The game has not started. Its host can close it.", "not_started")
    return replace(group, shelved=(*group.shelved, table_id))


def planned(group: Group, own: Collection[str], plan: Plan, seen: str | None) -> Group:
    """`seen` is the plan that this one was made from, so that two people's changes do not undo each other."""
    group.own_members(own)
    game = seating.game_for(plan.game, plan.options, len(plan.seats))
    unseated = {member.id for member in group.members}
    for number, seat in enumerate(plan.seats):
        if seat.bot is not None and seat.member is None:
            seating.wanted_bot(number, seat.bot, seat.character)
        elif seat.member in unseated and seat.bot is None:
            unseated.remove(seat.member)
        else:
            _must_be_open(group, seen or group.plan_id)  # the member may have left since the plan was seen
            message = f"Seat {number} needs either a bot, or a member who has no other seat."
            raise BadRequest(message, "no_such_member", seat=number)
    plan = completed(replace(plan, options=without_players(game.options)), group.seats)
    if plan == group.plan:
        return group
    _must_be_open(group, seen or group.plan_id)
    return replace(group, chosen_plan=plan, agreed=())


def agreed(
    group: Group, own: Collection[str], plan_id: str, agrees: bool, sources: Sources
) -> tuple[Group, Table | None]:
    """For all of the caller's members. With the last one's yes, the game starts."""
    ids = {member.id for member in group.own_members(own)}
    _must_be_open(group, plan_id)
    ready = {*group.agreed, *ids} if agrees else set(group.agreed) - ids
    seated = {seat.member for seat in group.plan.seats if seat.member}
    if agrees and seated and seated <= ready:
        members = tuple(replace(member, is_new=False) for member in group.members)
        return replace(group, members=members, chosen_plan=None, agreed=()), _table_for(group, sources)
    return replace(group, agreed=tuple(sorted(ready))), None


def agreed_to_rematch(
    group: Group, own: Collection[str], table_id: str, sources: Sources
) -> tuple[Group, Table | None]:
    """Agrees to the next game only while that is this one again: the caller has seen no other."""
    group.own_members(own)
    if group.games[-1].id != table_id:
        return group, None
    if group.plan != replace(group, chosen_plan=None).plan:
        raise _plan_changed(group)
    return agreed(group, own, group.plan_id, True, sources)


def _table_for(group: Group, sources: Sources) -> Table:
    plan = group.plan
    seats = seats_for(plan, group.seats)
    games, wins = total(group.tally, "played"), tuple(total(group.tally, "wins", seat) for seat in seats)
    game = seating.game_for(plan.game, plan.options, len(seats))
    terms = with_secret_luck(Terms(plan.turn_seconds, plan.hints, games, wins, plan.takebacks), game, seats, sources)
    return Table.opened(new_secret(), group.id, game, seats, terms, sources)


def _replanned(before: Group, after: Group) -> Group:
    return after if after.plan == before.plan else replace(after, agreed=())


def _must_be_open(group: Group, plan_id: str) -> None:
    if group.games[-1].blocks_the_group:
        raise _game_on(group)
    if plan_id != group.plan_id:
        raise _plan_changed(group)


def _plan_changed(group: Group) -> NotNow:
    return NotNow("The next game has been changed meanwhile.", "plan_changed", plan=group.plan_id)


def _must_host(group: Group, own: Collection[str]) -> None:
    if not any(each.is_host for each in group.own_members(own)) and any(each.is_host for each in group.members):
        raise NotAllowed("Only the host can do that.", "host_only")


def _game_on(group: Group) -> NotNow:
    return NotNow("The group's game is still on.", "game_on", table=group.games[-1].id)
