"""De Uitbrekers, its rules and parts tied together."""

from collections.abc import Mapping
from typing import Any, ClassVar, cast, final

from mypy_extensions import i64

from spieltisch.core.game import Game
from spieltisch.core.notation import Notation
from spieltisch.core.options import Option
from spieltisch.core.state import State
from spieltisch.games.uitbrekers.rules import objections
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.options import BOX, OPTIONS, Setup
from spieltisch.games.uitbrekers.rules.state import UitbrekersState
from spieltisch.games.uitbrekers.rules.steps import NOTATION
from spieltisch.games.uitbrekers.rules.view import UitbrekersView
from spieltisch.parts import Parts


@final
class Uitbrekers(Game):
    name: ClassVar[str] = "uitbrekers"
    title: ClassVar[str] = "De Uitbrekers"
    known_options: ClassVar[list[Option]] = OPTIONS
    known_steps: ClassVar[Notation] = NOTATION
    presets: ClassVar[dict[str, dict[str, object]]] = {"box": BOX}

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        self.setup = Setup(self.options)

    def new_state(self) -> UitbrekersState:
        state = UitbrekersState(self, self.setup, Board(self.setup))  # U2
        state.start_race()
        return state

    def build_view(self, state: State, seat: i64) -> UitbrekersView:
        return UitbrekersView(cast(UitbrekersState, state), seat)

    def objection(self, state: State, step: i64) -> str:
        return objections.objection(cast(UitbrekersState, state), step)

    def load_parts(self) -> Parts[Any, Any]:
        from spieltisch.games.uitbrekers.parts import PARTS

        return PARTS
