"""People who play one game after another. Like a table, a group never changes and does no I/O."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from operator import attrgetter
from typing import Any

from spieltisch.core.errors import BadOption
from spieltisch.server.tables import seating
from spieltisch.server.tables.refusals import BadRequest, NotAllowed, NotNow
from spieltisch.server.tables.seat import Credential, Device, Held, Seat, hash_of, held_by, new_secret, secrets_from
from spieltisch.server.tables.table import Ending, Outcome, Table, Terms

MOST_MEMBERS = 30


@dataclass(frozen=True)
class Member(Held):
    id: str
    name: str
    is_host: bool = False
    is_new: bool = False
    """Has joined since the latest game began, and so gets a seat at the next."""


@dataclass(frozen=True)
class PlannedSeat:
    member: str | None = None
    bot: str | None = None


@dataclass(frozen=True)
class Plan:
    """The next game."""

    game: str
    options: dict[str, Any]
    """Without `players`."""
    seats: tuple[PlannedSeat, ...]
    turn_seconds: int | None = None
    hints: bool = False
    takebacks: bool = True


@dataclass(frozen=True)
class PastGame:
    """As much of a table as can be known without its log."""

    id: str
    game: str
    options: dict[str, Any]
    is_from_a_record: bool
    seats: tuple[Seat, ...]
    opened_at: datetime
    is_over: bool
    ending: Ending | None
    outcome: Outcome | None

    @property
    def counts(self) -> bool:
        """A game that was taken up from a record could start one move before a win."""
        return self.outcome is not None and not self.is_from_a_record

    @property
    def winners(self) -> list[Seat]:
        """Whoever left has not won what the bot went on to win."""
        seats = [self.seats[number] for number in self.outcome.winners] if self.outcome and self.counts else []
        return [seat for seat in seats if not (seat.has_left and seat.stand_in)]


@dataclass(frozen=True)
class Group:
    id: str
    version: int
    key: str
    """With the id, the group's link. Every member may pass it on, so it is kept as it is."""
    first_invite_hash: str | None
    """The invite to the first table leads on to the group, until the key is renewed."""
    members: tuple[Member, ...]
    games: tuple[PastGame, ...]
    """The oldest first. Only the last can be unfinished."""
    terms: Terms
    """The last one's."""
    chosen_plan: Plan | None = None
    agreed: tuple[str, ...] = ()

    @property
    def plan(self) -> Plan:
        """Until someone changes it, the latest game again."""
        plan = self.chosen_plan or _again(self.games[-1], self.terms)
        known = {None, *(member.id for member in self.members)}
        plan = replace(plan, seats=tuple(seat if seat.member in known else _A_BOT for seat in plan.seats))
        for member in sorted(self.members, key=attrgetter("id")):
            plan = _seating(plan, member.id) if member.is_new and not self.chosen_plan else plan
        return plan

    @property
    def plan_id(self) -> str:
        """Names what one agrees to."""
        return hash_of(json.dumps([self.games[-1].id, asdict(self.plan)], sort_keys=True))[:24]

    @property
    def invite(self) -> str:
        """To the first table, for any member to pass on. It tells nothing of the key, and ends with it."""
        return next(secrets_from(self.key))

    def members_held_by(self, token: Credential) -> list[Member]:
        if held := [member for member in self.members if member.is_held_by(token)]:
            return held
        raise NotAllowed("This token belongs to no member of this group.", "not_a_member")


_A_BOT = PlannedSeat(bot=seating.STAND_IN)


def check_key(group: Group, key: str) -> None:
    if hash_of(key) != hash_of(group.key):
        raise NotAllowed("This is not the link to this group.", "wrong_link")


def joined(group: Group, key: str, name: str, token: Credential) -> Group:
    """Under another name, a device adds a further person who shares it. Any other token can lead to one seat only."""
    check_key(group, key)
    names = [member.name for member in group.members if member.is_held_by(token)]
    if name in names or (names and not isinstance(token, Device)):
        return group
    if len(group.members) >= MOST_MEMBERS:
        raise NotNow(f"A group may have {MOST_MEMBERS} members.", "group_full", most=MOST_MEMBERS)
    in_order_of_coming = f"{group.version:010}{new_secret()}"
    member = Member(in_order_of_coming, name, is_new=True, **vars(held_by(token)))
    plan = group.chosen_plan and _seating(group.plan, member.id)
    return _replanned(group, replace(group, members=(*group.members, member), chosen_plan=plan))


def dropped(group: Group, member_id: str, token: Credential) -> Group:
    if member_id not in [member.id for member in group.members_held_by(token)]:
        _must_host(group, token)
    latest = group.games[-1]
    if not latest.is_over and any(seat.member == member_id and not seat.has_left for seat in latest.seats):
        raise _game_on(group)
    members = tuple(member for member in group.members if member.id != member_id)
    return _replanned(group, replace(group, members=members))


def with_new_key(group: Group, token: Credential) -> Group:
    _must_host(group, token)
    return replace(group, key=new_secret(), first_invite_hash=None)


def planned(group: Group, plan: Plan, seen: str | None, token: Credential) -> Group:
    """`seen` is the plan that this one was made from, so that two people's changes do not undo each other."""
    group.members_held_by(token)
    game = seating.game_for(plan.game, plan.options, len(plan.seats))
    plan = replace(plan, options=_without_players(game.options))
    if plan == group.plan:
        return group
    _must_be_open(group, seen or group.plan_id)
    unseated = {member.id for member in group.members}
    for number, seat in enumerate(plan.seats):
        if seat.bot is not None and seat.member is None:
            seating.known_bot(seat.bot, number)
        elif seat.member in unseated and seat.bot is None:
            unseated.remove(seat.member)
        else:
            message = f"Seat {number} needs either a bot, or a member who has no other seat."
            raise BadRequest(message, "no_such_member", seat=number)
    return replace(group, chosen_plan=plan, agreed=())


def agreed(group: Group, plan_id: str, agrees: bool, token: Credential) -> tuple[Group, Table | None]:
    """For all of the token's members. With the last one's yes, the game starts."""
    own = {member.id for member in group.members_held_by(token)}
    _must_be_open(group, plan_id)
    ready = {*group.agreed, *own} if agrees else set(group.agreed) - own
    seated = {seat.member for seat in group.plan.seats if seat.member}
    if agrees and seated and seated <= ready:
        return after_a_start(group), _table_for(group)
    return replace(group, agreed=tuple(sorted(ready))), None


def after_a_start(group: Group) -> Group:
    members = tuple(replace(member, is_new=False) for member in group.members)
    return replace(group, members=members, chosen_plan=None, agreed=())


def _table_for(group: Group) -> Table:
    plan, members = group.plan, {member.id: member for member in group.members}
    seats: list[Seat] = []
    for number, planned_seat in enumerate(plan.seats):
        if member := members.get(planned_seat.member or ""):
            seat = Seat(member.name, is_host=member.is_host, member=member.id)
            seats.append(replace(seat, token_hash=member.token_hash, person=member.person))
        else:
            seats.append(seating.bot_seat(seats, number, planned_seat.bot or seating.STAND_IN))
    winners = tuple(_seats_of(game.winners, seats) for game in group.games if game.counts)
    terms = Terms(None, plan.turn_seconds, plan.hints, winners, plan.takebacks)
    return Table.opened(seating.game_for(plan.game, plan.options, len(seats)), seats, terms, group.id)


def _seats_of(winners: Sequence[Seat], seats: Sequence[Seat]) -> tuple[int, ...]:
    """Where earlier winners sit now. A bot is known by its name."""
    known = {winner.member or winner.name for winner in winners}
    return tuple(number for number, seat in enumerate(seats) if (seat.member or seat.name) in known)


def _again(game: PastGame, terms: Terms) -> Plan:
    seats = tuple(
        PlannedSeat(seat.member) if seat.is_a_persons else PlannedSeat(bot=seat.bot or seating.STAND_IN)
        for seat in game.seats
    )
    return Plan(game.game, _without_players(game.options), seats, terms.turn_seconds, terms.hints, terms.takebacks)


def _seating(plan: Plan, member: str) -> Plan:
    """In a bot's place, or else in a further seat if the game has room."""
    place = next((number for number, seat in enumerate(plan.seats) if seat.bot), len(plan.seats))
    seats = (*plan.seats[:place], PlannedSeat(member), *plan.seats[place + 1 :])
    try:
        seating.game_for(plan.game, plan.options, len(seats))
    except BadOption:
        return plan
    return replace(plan, seats=seats)


def _replanned(before: Group, after: Group) -> Group:
    return after if after.plan == before.plan else replace(after, agreed=())


def _without_players(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name != "players"}


def _must_be_open(group: Group, plan_id: str) -> None:
    if not group.games[-1].is_over:
        raise _game_on(group)
    if plan_id != group.plan_id:
        raise NotNow("The next game has been changed meanwhile.", "plan_changed", plan=group.plan_id)


def _must_host(group: Group, token: Credential) -> None:
    if not any(own.is_host for own in group.members_held_by(token)) and any(each.is_host for each in group.members):
        raise NotAllowed("Only the host can do that.", "host_only")


def _game_on(group: Group) -> NotNow:
    return NotNow("The group's game is still on.", "game_on", table=group.games[-1].id)
