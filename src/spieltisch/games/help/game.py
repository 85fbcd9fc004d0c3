"""Help!, its parts tied together."""

from collections.abc import Mapping
from typing import Any, ClassVar, cast, final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.game import Game
from spieltisch.core.notation import Notation
from spieltisch.core.options import Option
from spieltisch.core.picture import Line, Story
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.tally import Tally
from spieltisch.core.view import View
from spieltisch.games.help import objections, rule_of_thumb, statistics, terminal
from spieltisch.games.help.options import OPTIONS, Setup
from spieltisch.games.help.rules import HelpState
from spieltisch.games.help.steps import NOTATION
from spieltisch.games.help.view import HelpView


@final
class Help(Game):
    name: ClassVar[str] = "help"
    title: ClassVar[str] = "Help!"
    known_options: ClassVar[list[Option]] = OPTIONS
    known_steps: ClassVar[Notation] = NOTATION

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        self.setup = Setup(self.options)

    def new_state(self) -> HelpState:
        state = HelpState(self, self.setup)
        state.start_round(scorers=bits.EMPTY)
        return state

    def build_view(self, state: State, seat: i64) -> HelpView:
        return HelpView(cast(HelpState, state), seat)

    def objection(self, state: State, step: i64) -> str:
        return objections.objection(cast(HelpState, state), step)

    def rule_of_thumb(self, view: View, rng: Rng) -> int:
        return rule_of_thumb.choose(view.legal_steps())

    def tally(self, state: State) -> Tally:
        return statistics.tally(state.history)

    def picture(self, view: View, names: list[str]) -> list[Line]:
        return terminal.picture(view.to_json(), names)

    def narrate(self, story: Story, event: dict[str, Any]) -> None:
        terminal.narrate(story, event)
