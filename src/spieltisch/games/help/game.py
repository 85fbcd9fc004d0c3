"""Help!, its parts tied together."""

from collections.abc import Mapping
from typing import Any, ClassVar, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.game import Game, Reason
from spieltisch.core.notation import Notation
from spieltisch.core.options import Option
from spieltisch.core.picture import Line, Story
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.step_list import StepList
from spieltisch.core.tally import Tally
from spieltisch.core.view import View
from spieltisch.games.help import objections, playouts, reasons, rule_of_thumb, statistics, terminal
from spieltisch.games.help.options import OPTIONS, Setup
from spieltisch.games.help.outlook import HelpOutlook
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
        legal = StepList()
        legal.adopt(vec[i64](view.legal_steps()))
        return rule_of_thumb.choose(legal)

    def outlook(self, view: View, rng: Rng, effort: float) -> HelpOutlook:
        return HelpOutlook(cast(HelpView, view), rng)

    def winning_chances(self, state: State, rng: Rng, effort: float) -> list[float]:
        return playouts.winning_chances(cast(HelpState, state), rng, effort)

    def reason(self, view: View, step: i64) -> Reason | None:
        return reasons.reason(cast(HelpView, view), step)

    def tally(self, state: State) -> Tally:
        return statistics.tally(state.history)

    def picture(self, view: View, names: list[str]) -> list[Line]:
        return terminal.picture(view.to_json(), names)

    def narrate(self, story: Story, event: dict[str, Any]) -> None:
        terminal.narrate(story, event)
