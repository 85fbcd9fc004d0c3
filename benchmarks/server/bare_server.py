"""The baseline for load.py: a FastAPI endpoint that commits one row and pushes to four sockets. It plays no game."""

import asyncio
import json
import socket
import sqlite3
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from fastapi import FastAPI, WebSocket
from pydantic import BaseModel

from spieltisch.server.serving import run
from spieltisch.server.settings import Limits

app = FastAPI()
database = sqlite3.connect(sys.argv[1], isolation_level=None, check_same_thread=False)
database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE steps (table_id, text)")
writer = ThreadPoolExecutor(1)
sockets: defaultdict[str, list[WebSocket]] = defaultdict(list)
numbers = count(1)


class Answer(BaseModel):
    prompt: str
    step: str


def news(version: int) -> str:
    return json.dumps({"version": version, "prompt": "go", "legal": ["on"], "is_over": False})


@app.post("/api/tables")
async def open_table() -> dict[str, object]:
    return {"id": str(next(numbers)), "tokens": ["any"], "invite": "any"}


@app.post("/api/tables/{table_id}/join")
async def join(table_id: str) -> dict[str, str]:
    return {"token": "any"}


@app.post("/api/tables/{table_id}/steps")
async def take_step(table_id: str, answer: Answer) -> dict[str, int]:
    insert = "INSERT INTO steps VALUES (?, ?)", (table_id, answer.step)
    await asyncio.get_running_loop().run_in_executor(writer, database.execute, *insert)
    message = news(version := next(numbers))
    for follower in sockets[table_id]:
        await follower.send_text(message)
    return {"version": version}


@app.websocket("/api/tables/{table_id}/live")
async def live(follower: WebSocket, table_id: str) -> None:
    await follower.accept()
    sockets[table_id].append(follower)
    async for _ in follower.iter_text():
        await follower.send_text(news(0))


with socket.create_server(("127.0.0.1", 0)) as listener:
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    run(app, [listener], Limits())
