"""The inputs that all interfaces share. No test, training or other benchmark uses their luck."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import count, islice
from pathlib import Path
from typing import Any

from stopwatch import REPEATS, SCALES

import spieltisch as st
from spieltisch.queries.challenges import links

# The usual sizes.
STEPS = 200
OWN_GAMES = 500
GROUP_GAMES = LINES_OF_TALK = 20
LAB_GAMES = 500
DATASET_GAMES = 100
STORED_TABLES = 200

LONG_GAMES = {"help": {"target": 9, "hand_size": 6}, "uitbrekers": {"races": 9}}
GAMES = list(LONG_GAMES)
SLOWER_GAME = "uitbrekers"
"""What takes many seconds is timed in this game alone."""
DAY = "2026-08-19"
LAB_BOTS = ["casual", "casual", "random", "random"]
SEATS: list[dict[str, Any]] = [
    {"name": "Ada"},
    *({"name": name, "bot": "strong"} for name in ("Turbo", "Morse", "Radar")),
]
NAMES = [seat["name"] for seat in SEATS]


@dataclass(frozen=True)
class Sample:
    """A finished game, which `casual` has played in every seat."""

    game: str
    scale: int
    luck: str
    state: st.State

    @property
    def size(self) -> tuple[int, str]:
        return self.scale, self.game

    @property
    def record(self) -> st.Record:
        return st.Record.of(self.state, NAMES)

    @cached_property
    def unfinished(self) -> st.Record:
        """Up to a late choice of Ada's, after which it is the bots' turn whatever she does."""
        ends = [number for number, state in enumerate(self.record.states()) if _is_adas_last_choice(state)]
        late = min(ends, key=lambda number: abs(len(self.state.steps) - STEPS // 2 - number))
        return replace(self.record, steps=self.record.steps[:late])

    @property
    def notes(self) -> str:
        """What Ada has seen, without the others' secrets."""
        seen = st.Record.of_view(self.state.view(0), NAMES)
        options = [f"{name}: {value}" for name, value in LONG_GAMES[self.game].items() if self.scale > 1]
        headings = [f"game: {self.game}", f"players: {', '.join(NAMES)}", "me: Ada", *options]
        return "\n".join([*headings, *(step for step in seen.steps if "?" not in step)])

    @property
    def link(self) -> str:
        return links.make(self.record, self.luck, SEATS, [], None)["link"]


def written(file: Path, text: str) -> Path:
    file.write_text(text, encoding="utf-8")
    return file


@cache
def samples() -> list[Sample]:
    """Each repeat has a game of its own, so that it meets no cached answer."""
    return [each for game in GAMES for scale in SCALES for each in islice(_of_the_right_length(game, scale), REPEATS)]


def slow_samples() -> list[Sample]:
    return [next(_of_the_right_length(SLOWER_GAME, scale)) for scale in SCALES]


def played(game: st.Game, luck: str) -> st.State:
    state = game.new_state()
    while (actor := state.actor) is not None:
        fixed = game.parts.luck(luck, state)
        if actor == st.CHANCE:
            state.apply(fixed.chance_step())
        else:
            state.apply(st.bot("casual", fixed.bot_seed(actor)).choose(state.view(actor)))
    return state


def _of_the_right_length(name: str, scale: int) -> Iterator[Sample]:
    game = st.load(name, **LONG_GAMES[name] if scale > 1 else {})
    for number in count():
        state = played(game, luck := f"feature timing {number}")
        if 0.9 < len(state.steps) / (scale * STEPS) < 1.1:
            yield Sample(name, scale, luck, state)


def _is_adas_last_choice(state: st.State) -> bool:
    return (
        state.actor == 0
        and len(state.legal_steps()) > 1
        and all(_passes_on(state, step) for step in state.legal_steps())
    )


def _passes_on(state: st.State, step: int) -> bool:
    following, rng = state.copy(), st.Rng(0)
    following.apply(step)
    while following.actor == st.CHANCE:
        following.apply(following.sample_chance(rng))
    return following.actor not in (0, None)
