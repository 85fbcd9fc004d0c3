"""Help!, its rules and parts tied together."""

from collections.abc import Mapping
from typing import Any, ClassVar, cast, final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.game import Game
from spieltisch.core.notation import Notation
from spieltisch.core.options import Option
from spieltisch.core.state import State
from spieltisch.games.help.rules import objections
from spieltisch.games.help.rules.options import BOX, OPTIONS, Setup
from spieltisch.games.help.rules.state import HelpState
from spieltisch.games.help.rules.steps import NOTATION, NOTATION_WITH_HANDING
from spieltisch.games.help.rules.view import HelpView
from spieltisch.parts import Parts


@final
class Help(Game):
    name: ClassVar[str] = "help"
    title: ClassVar[str] = "Help!"
    known_options: ClassVar[list[Option]] = OPTIONS
    known_steps: ClassVar[Notation] = NOTATION
    presets: ClassVar[dict[str, dict[str, object]]] = {"box": BOX}

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        self.setup = Setup(self.options)
        if self.setup.caller_plays:
            self.notation, self.num_steps = NOTATION_WITH_HANDING, len(NOTATION_WITH_HANDING.spellings)

    def new_state(self) -> HelpState:
        state = HelpState(self, self.setup)
        state.start_round(scorers=bits.EMPTY)
        return state

    def build_view(self, state: State, seat: i64) -> HelpView:
        return HelpView(cast(HelpState, state), seat)

    def objection(self, state: State, step: i64) -> str:
        return objections.objection(cast(HelpState, state), step)

    def load_parts(self) -> Parts[Any, Any]:
        from spieltisch.games.help.parts import PARTS

        return PARTS
