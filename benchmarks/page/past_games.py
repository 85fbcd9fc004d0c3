"""Makes up a person's record, as the file that the page downloads and imports."""

import json
import random
from functools import cache
from typing import Any

import spieltisch as st
from spieltisch.games import GAMES

NEWEST = 1_790_000_000_000
"""When the last game ended, in milliseconds."""
HOUR = 3_600_000
DIFFERENT_GAMES = 97
OPPONENTS = [
    {"Rusty": "casual", "Pixel": "casual", "Blip": "casual"},
    {"Bolt": "skilled", "Pixel": "casual", "Blip": "casual"},
]
SENT = """async () => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.includes("journal"));
    const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result) });
    const database = await answer(indexedDB.open(name));
    while (await answer(database.transaction("items").objectStore("items").index("unsent").getKey("changed")))
        await new Promise((next) => setTimeout(next, 200));
    database.close();
}"""
"""For a page: waits until it has sent its whole record to the server."""

Entry = dict[str, Any]


@cache
def played(game: str, seed: int) -> st.State:
    """`casual` takes every seat, whatever the record calls it, since it plays quickly."""
    state, chance, bot = st.load(game).new_state(), st.Rng(seed), st.bot("casual", seed=seed)
    while (actor := state.actor) is not None:
        state.apply(state.sample_chance(chance) if actor == st.CHANCE else bot.choose(state.view(actor)))
    return state


def past_game(number: int, game: str, opponents: dict[str, str | None] | dict[str, str] = OPPONENTS[0]) -> Entry:
    """Ada's game in seat 0. The higher its number, the longer ago it was."""
    state, ended = played(game, number % DIFFERENT_GAMES), NEWEST - 5 * HOUR * number
    sitters = {"Ada": None, **opponents}
    return {
        "id": f"past-{number}",
        "game": game,
        "options": st.load(game).options,
        "seats": [{"name": name, "bot": bot, "portrait": None, "colour": None} for name, bot in sitters.items()],
        "own": [0],
        "scores": state.scores,
        "winners": state.winners,
        "ending": None,
        "opened_at": ended - HOUR // 6,
        "finished_at": ended,
        "luck": None,
        "daily": None,
        "starts_at": 0,
        "marks": [],
        "steps": [state.spell(step) for step in state.steps],
    }


def past_games(count: int) -> list[Entry]:
    """The games take turns, and the newest comes first. Most have been reviewed, and some had a hint."""
    rng, names, games = random.Random(count), list(GAMES), []
    for number in range(count):
        entry = past_game(number, names[number % len(names)], OPPONENTS[number % 3 == 0])
        if number % 7 == 3:
            entry["marks"] = ["hints"]
        if number % 5 != 1:
            mistakes = rng.randrange(4 if number < count / 2 else 9)
            entry["study"] = {"quality": {"choices": 24, "mistakes": mistakes, "cost": mistakes / 30}, "costly": []}
        games.append(entry)
    return games


def file_of(games: list[Entry]) -> bytes:
    return json.dumps({"spieltisch": "journal", "format": 1, "games": games, "notes": []}).encode()
