"""The features as commands. Each is timed with its start, but for what is typed during a game."""

import os
import subprocess
from pathlib import Path

from at_a_server import SPIELTISCH, server
from samples import (
    DATASET_GAMES,
    LAB_BOTS,
    LAB_GAMES,
    SLOWER_GAME,
    STORED_TABLES,
    Sample,
    samples,
    slow_samples,
    written,
)
from stopwatch import REPEATS, Stopwatch


def run(*arguments: object) -> None:
    subprocess.run([*SPIELTISCH, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def measure(timing: Stopwatch, folder: Path) -> None:
    for repeat in range(REPEATS):
        with timing("start"):
            run("--version")
        with timing("site"):
            run("site", folder / f"site-{repeat}")
    for sample in samples():
        play(timing, folder, sample)
        read(timing, folder, sample)
    for sample in slow_samples():
        record = written(folder / "record.json", sample.record.dumps())
        with timing("review", sample.scale):
            run("review", record, "--seat=Ada")
        use_the_lab(timing, folder / str(sample.scale), sample.scale)
        back_up(timing, folder, sample.scale)


def play(timing: Stopwatch, folder: Path, sample: Sample) -> None:
    size, state = sample.size, sample.unfinished.replay()
    file = written(folder / "saved.json", sample.unfinished.dumps())
    command = [*SPIELTISCH, "play", f"--continue={file}", f"--save={file}", "--bots=strong", "--seed=819"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        assert game.stdin
        assert game.stdout
        for feature, typed in (
            ("reopen", ""),
            ("step", f"{state.spell(state.legal_steps()[0])}\n"),
            ("takeback", "undo\n"),
        ):
            with timing(feature, *size):
                game.stdin.write(typed.encode())
                while not (shown := os.read(game.stdout.fileno(), 2**20)).endswith(b"> "):
                    assert shown, "The game has ended."
        game.communicate(b"quit\n")


def read(timing: Stopwatch, folder: Path, sample: Sample) -> None:
    size, steps = sample.size, len(sample.unfinished.steps)
    record, notes = written(folder / "record.json", sample.record.dumps()), written(folder / "notes.txt", sample.notes)
    with timing("record", *size):
        run("replay", record)
    with timing("notes", *size):
        run("replay", notes)
    with timing("hint", *size):
        run("hint", record, f"--after={steps}")


def use_the_lab(timing: Stopwatch, records: Path, scale: int) -> None:
    arena = ["arena", SLOWER_GAME, f"--bots={','.join(LAB_BOTS)}", "--seed=819"]
    with timing("arena", scale):
        run(*arena, f"--games={scale * LAB_GAMES}")
    with timing("study", scale):
        run(
            "study",
            SLOWER_GAME,
            "--vary=players=3,4",
            f"--games={scale * LAB_GAMES}",
            "--seed=819",
            f"--out={records}.html",
        )
    run(*arena, f"--games={scale * DATASET_GAMES}", f"--records={records}")
    with timing("dataset", scale):
        run("dataset", records, f"--out={records}.npz")


def back_up(timing: Stopwatch, folder: Path, scale: int) -> None:
    database, start = folder / f"{scale}.db", samples()[0].unfinished
    wanted = {"game": start.game, "steps": start.steps, "seats": [{"name": name} for name in start.players]}
    with server(database) as api:
        for _ in range(scale * STORED_TABLES):
            api("tables", wanted)
    for repeat in range(REPEATS):
        for feature in ("backup", "restore"):
            with timing(feature, scale):
                run(feature, folder / f"backup-{scale}-{repeat}", f"--database=sqlite:///{database}")
