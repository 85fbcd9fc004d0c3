"""What one user can have a server do, which must not hold up the others."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from itertools import count

from load_client import LOOPBACK, Http, snapshot_at
from pydantic_core import from_json
from websockets.asyncio.client import connect

import spieltisch as st

LONG_RACE = {"path_length": 60, "races": 9}


def endless_race(steps: int, players: int = 2) -> st.Record:
    """The white die undoes what the others gain. It ends where a player chooses."""
    state, rng = st.load("uitbrekers", players=players, path_length=60).new_state(), st.Rng(1)
    while len(state.steps) < steps or state.actor == st.CHANCE:
        legal = {state.spell(step): step for step in state.legal_steps()}
        slow = [text for text in legal if text.endswith(("white", "white 6", " 1")) and text != "roll white 1"]
        state.apply(legal[rng.choice(slow or list(legal))])
    return st.Record.of(state)


def long_round(steps: int) -> st.Record:
    """What one seat knows of a round of Help! that goes on for so long. Checking it takes a SAT solver."""
    game = st.load("help", hand_size=6, specials=[15] * 4, row_length=3)
    for seed in count():
        state, rng = game.new_state(), st.Rng(seed)
        while len(state.steps) < steps and not any(state.scores):
            state.apply(state.sample_chance(rng) if state.actor == st.CHANCE else rng.choice(state.legal_steps()))
        if not any(state.scores):
            break
    return st.Record.of_view(state.view(0))


async def open_table(http: Http, seats: list[dict[str, str]], **more: object) -> tuple[str, list[str]]:
    """Of De Uitbrekers. Returns its path and the tokens."""
    opened = from_json(await http.ask("POST", "/api/tables", {"game": "uitbrekers", "seats": seats, **more}))
    return f"/api/tables/{opened['id']}", opened["tokens"]


@asynccontextmanager
async def bot_tables(port: int, tables: int, level: str) -> AsyncIterator[list[str]]:
    """Gives their ids. They go on afterwards."""
    http = Http(port)
    opened = [await open_table(http, [{"bot": level}] * 6, options=LONG_RACE) for _ in range(tables)]
    http.close()
    yield [path.rpartition("/")[2] for path, _ in opened]


def reviews(port: int, callers: int, on_part: Callable[[], None] = lambda: None) -> AbstractAsyncContextManager[None]:
    state = st.load("uitbrekers").new_state()
    state.play_out(st.Rng(1))
    wanted = {"record": st.Record.of(state).to_json(), "seat": 0}

    async def review() -> None:
        http, start = Http(port), 0
        try:
            while start is not None:
                start = from_json(await http.ask("POST", "/api/records/review", wanted | {"start": start}))["next"]
                on_part()
        finally:
            http.close()

    return _over_and_over(review, callers)


def hints(port: int, callers: int) -> AbstractAsyncContextManager[None]:
    wanted = {"record": endless_race(40).to_json()}

    async def hint() -> None:
        with closing(Http(port)) as http:
            await http.ask("POST", "/api/records/hint", wanted)

    return _over_and_over(hint, callers)


@asynccontextmanager
async def catch_ups(port: int, spectators: int, steps: int) -> AsyncIterator[None]:
    http, record = Http(port), endless_race(steps)
    path, _ = await open_table(http, [{"name": "Host"}] * 2, options=record.options, steps=record.steps)
    http.close()

    async def watch() -> None:
        async with connect(f"ws://{LOOPBACK}:{port}{path}/live", proxy=None, max_size=None) as socket:
            await socket.send('{"token": null, "since": 0}')
            await snapshot_at(socket, len(record.steps))

    async with _over_and_over(watch, spectators):
        yield


@asynccontextmanager
async def _over_and_over(work: Callable[[], Awaitable[None]], callers: int) -> AsyncIterator[None]:
    async def forever() -> None:
        while True:
            await work()

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(forever()) for _ in range(callers)]
        yield
        for task in tasks:
            task.cancel()
