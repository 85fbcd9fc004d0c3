"""The routes for opening a table and playing at it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from spieltisch.queries.records import record_of
from spieltisch.server.api.callers import (
    OPTIONAL_TOKEN,
    AtTable,
    DeviceIfAny,
    Player,
    PlayerOrSpectator,
    charge_for_a_replay,
    charge_for_a_table,
    charge_for_steps,
    check_key,
    device_token,
    services_of,
)
from spieltisch.server.api.messages import Answer, NewTable, Opened, Seen, Vote
from spieltisch.server.api.record_messages import GameRecord
from spieltisch.server.api.steps import store_step
from spieltisch.server.live.messages import Snapshot
from spieltisch.server.people.credentials import Device, hash_of
from spieltisch.server.sources import now
from spieltisch.server.storage import daily_rows, screen_rows
from spieltisch.server.storage.opening import opening_for
from spieltisch.server.storage.transactions import Write
from spieltisch.tables import daily, leaving, proposals
from spieltisch.tables.refusals import NotAllowed, NotFound
from spieltisch.tables.snapshots import snapshot
from spieltisch.tables.table import Table

History = Annotated[Literal["all", "none"], Query(description="`none` leaves the view's history empty.")]

router = APIRouter(prefix="/api/tables")


def _shown(table: Table, player: AtTable | None, history: History) -> Response:
    seat = player.caller.seat_at(table) if player else None
    return Response(snapshot(table, seat, 0 if history == "all" else None), media_type="application/json")


@router.post("/{table_id}/steps", response_model=Snapshot)
async def take_step(answer: Answer, player: Player, history: History = "all") -> Response:
    """Takes a step, as the answer to the seat's `prompt`. Success means that the step is stored.

    A prompt can be answered only once, so it is safe to send the request again. The error then tells what became of the
    prompt: `already_stored` means that your step is stored.

    Where everyone bets at the same time, each seat that has yet to bet has a prompt, which stays the same while others
    bet. An early bet is stored at once and shows in its owner's view. It becomes a step once the seats before it have
    bet.
    """
    return _shown(await store_step(player, answer), player, history)


@router.get("/{table_id}", response_model=Snapshot, openapi_extra=OPTIONAL_TOKEN)
async def look(table_id: str, player: PlayerOrSpectator, request: Request, history: History = "all") -> Response:
    """Gives the table as the token's seat sees it, or as a spectator does."""
    return _shown(await services_of(request).rooms.latest(table_id), player, history)


@router.post("/{table_id}/takeback", response_model=Snapshot)
async def takeback(seen: Seen, player: Player, request: Request, history: History = "all") -> Response:
    """Takes back the seat's latest step and all that followed it, or proposes to do so.

    The snapshot's `takeback` tells which of the two will happen. A finished game cannot be taken back.

    A takeback brings no new luck: each seat draws the same cards and rolls the same pips again, and a lot falls the
    same way. The bots choose anew. The player does know what is coming, which is why the others must agree.
    """
    charge_for_a_replay(request, await player.services.rooms.recent(player.table_id))
    return _shown(await player.change(partial(proposals.asked_to_take_back, seen=seen.version)), player, history)


@router.post("/{table_id}/abandon", response_model=Snapshot)
async def abandon(player: Player, history: History = "all") -> Response:
    """Proposes to end the game without a result, or agrees to that proposal.

    It needs the same consent as taking back every step.
    """
    return _shown(await player.change(proposals.asked_to_abandon), player, history)


@router.post("/{table_id}/pause", response_model=Snapshot)
async def pause(player: Player, history: History = "all") -> Response:
    """Proposes to pause the clocks, or agrees to that proposal.

    Everyone who plays their own seat is asked, and the clocks run until the last of them has agreed. People and bots
    can still move during a pause. A move neither declines a pause nor ends it.
    """
    return _shown(await player.change(proposals.asked_to_pause), player, history)


@router.delete("/{table_id}/pause", response_model=Snapshot)
async def resume(player: Player, history: History = "all") -> Response:
    """Any player starts the clocks again, without asking the others. Each clock has the time that it had left."""
    return _shown(await player.change(proposals.resumed), player, history)


@router.put("/{table_id}/proposals/{version}", response_model=Snapshot)
async def vote(version: int, answer: Vote, player: Player, history: History = "all") -> Response:
    """Answers the snapshot's `proposal`. The seat that made the proposal withdraws it by answering no.

    A person's next step counts as a no, and so does leaving. For a takeback, every other person at the table is asked.
    Someone whose seat a bot is playing is asked only if one of their own steps would be undone, or if the table
    `is_paused`.
    """
    return _shown(await player.change(partial(proposals.voted, version=version, agrees=answer.agrees)), player, history)


@router.post("", openapi_extra=OPTIONAL_TOKEN)
async def open_table(wanted: NewTable, request: Request, device: DeviceIfAny = None) -> Opened:
    """Opens a table. The game starts once no seat is open.

    With a device token, the named seats belong to that device's person. The server stores only hashes of the tokens and
    the invite, so you cannot ask for them again.

    With the same `luck`, game, options and seats, the same choices give the same game, on a server and on a device.
    Only an `expert` opponent may differ, because it searches less where the engine is not compiled. Two people who
    choose differently still share their luck, and the odds stay those of a fair shuffle and fair dice:

    - With cards, each round has the same deal. Each seat draws the same cards in the same order, until the discards are
      shuffled.
    - With dice, each race has the same first player, and the bots make the same bets. The n-th die of the k-th turn
      shows the same pips, whichever dice were taken.

    Any other game of one person against bots gets a random luck text of 124 bits, unless it plays on from a record. A
    rematch has new luck.
    """
    check_key(request, wanted.key)
    charge_for_steps(request, wanted.steps)
    if wanted.daily is not None:
        return await _open_daily(wanted, wanted.daily, request, device)
    seed = wanted.secret and f"{device and device.person} {wanted!a}"
    table, founding, tokens, invite = opening_for(wanted, device, seed)
    also: list[Write] = [founding]
    if wanted.screen:
        table = replace(table, terms=replace(table.terms, opened_by_a_screen=True))
        also.append(partial(screen_rows.attach, screen_id=hash_of(wanted.screen), group_id=table.group))
    await add_once(request, table, *also, may_be_known=bool(seed))
    if device:
        tokens = [seat.member and f"{device_token(request)}.{number}" for number, seat in enumerate(table.seats)]
    return Opened(id=table.id, tokens=tokens, invite=invite)


async def _open_daily(wanted: NewTable, day: str, request: Request, device: Device | None) -> Opened:
    """A person has one attempt, so any further request leads to the same table."""
    if device is None:
        raise NotAllowed("A daily game needs a device's token, since each person has one attempt.", "needs_a_person")
    table, founding, *_ = opening_for(wanted, device)
    find = partial(services_of(request).database.read, daily_rows.first_table, device, day, table.state.game.name)
    if (table_id := await find()) is None:
        await add_once(request, table, founding, may_be_known=False)
        table_id = await find() or table.id  # another device may have been quicker
    tokens = [seat.member and f"{device_token(request)}.{number}" for number, seat in enumerate(table.seats)]
    return Opened(id=table_id, tokens=tokens, invite=None)


async def add_once(request: Request, table: Table, *also: Write, may_be_known: bool) -> None:
    with suppress(NotFound):
        if may_be_known and await services_of(request).rooms.latest(table.id):
            return
    if day := table.terms.daily:
        daily.must_be_today(day, now(), may_be_past=table.is_over)
        also = (*also, partial(daily_rows.add_attempt, table=table, day=day))
    await charge_for_a_table(request)
    await services_of(request).rooms.add(table, *also)


@router.delete("/{table_id}", status_code=204)
async def close_table(player: Player) -> None:
    """A host closes a table that has not started, or that has no other person at it.

    A guest may close a table only if it has no host.
    """
    await player.change(lambda table, seat: leaving.closed(table, seat, player.caller.seats_at(table)))


@router.get("/{table_id}/record", response_model=GameRecord, response_model_exclude_unset=True)
async def record(table_id: str, request: Request, response: Response) -> dict[str, Any]:
    """Gives the game's record. It shows every secret, so it is available only once the game is over."""
    finished = record_of(await services_of(request).rooms.latest(table_id))
    response.headers["Content-Disposition"] = f'attachment; filename="{finished.game}-{table_id[:8]}.json"'
    return finished.to_json()
