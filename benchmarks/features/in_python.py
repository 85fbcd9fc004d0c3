"""The features as the manual has them for Python."""

import subprocess
import sys
from pathlib import Path

from samples import DATASET_GAMES, LAB_BOTS, LAB_GAMES, SLOWER_GAME, Sample, samples, slow_samples
from stopwatch import REPEATS, Stopwatch

import spieltisch as st
from spieltisch import lab
from spieltisch.bots import coach
from spieltisch.lab import dataset


def measure(timing: Stopwatch, folder: Path) -> None:
    for _ in range(REPEATS):
        with timing("start"):
            subprocess.run([sys.executable, "-c", "import spieltisch"], check=True)
    for sample in samples():
        play(timing, sample)
        read(timing, sample)
    for sample in slow_samples():
        review(timing, sample)
        use_the_lab(timing, folder / str(sample.scale), sample.scale)


def play(timing: Stopwatch, sample: Sample) -> None:
    size, unfinished, rng = sample.size, sample.unfinished, st.Rng(819)
    bot = st.bot("strong", seed=819)
    with timing("table", *size):
        state = unfinished.replay()
    with timing("hint", *size):
        coach.hint(state.view(0), seed=819)
    with timing("step", *size):
        state.apply(state.legal_steps()[0])
        while (actor := state.actor) not in (0, None):
            state.apply(state.sample_chance(rng) if actor == st.CHANCE else bot.choose(state.view(actor)))
    with timing("takeback", *size):
        state.game.replay(state.steps[: len(unfinished.steps)])


def read(timing: Stopwatch, sample: Sample) -> None:
    size, text, notes = sample.size, sample.record.dumps(), sample.notes
    with timing("record", *size):
        record = st.Record.loads(text).checked()
    with timing("position", *size):
        record.view(0).to_json()
    with timing("notes", *size):
        st.Record.loads(notes)


def review(timing: Stopwatch, sample: Sample) -> None:
    with timing("review", sample.scale):
        for number, (state, taken) in enumerate(zip(sample.record.states(), sample.state.steps, strict=False)):
            if state.actor == 0:
                coach.judge(state.view(0), taken, seed=number)
        coach.fortunes(sample.state, seed=819)


def use_the_lab(timing: Stopwatch, records: Path, scale: int) -> None:
    game = st.load(SLOWER_GAME)
    with timing("arena", scale):
        lab.arena(game, LAB_BOTS, scale * LAB_GAMES, seed=819, jobs=None)
    lab.arena(game, LAB_BOTS, scale * DATASET_GAMES, seed=819, records=records)
    with timing("dataset", scale):
        dataset.export(records, records.with_suffix(".npz"))
