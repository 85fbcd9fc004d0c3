"""De Uitbrekers, its parts tied together."""

from collections.abc import Mapping
from typing import Any, ClassVar, cast, final

from mypy_extensions import i64

from spieltisch.core.game import Game, Reason
from spieltisch.core.notation import Notation
from spieltisch.core.options import Option
from spieltisch.core.outlook import Outlook
from spieltisch.core.picture import Line, Story
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.tally import Tally
from spieltisch.core.view import View
from spieltisch.games.uitbrekers import objections, playouts, reasons, rule_of_thumb, statistics, tells, terminal
from spieltisch.games.uitbrekers.board import Board
from spieltisch.games.uitbrekers.options import OPTIONS, Setup
from spieltisch.games.uitbrekers.outlook import BettingOutlook, TurnOutlook
from spieltisch.games.uitbrekers.rules import BETTING, UitbrekersState
from spieltisch.games.uitbrekers.steps import NOTATION
from spieltisch.games.uitbrekers.view import UitbrekersView


@final
class Uitbrekers(Game):
    name: ClassVar[str] = "uitbrekers"
    title: ClassVar[str] = "De Uitbrekers"
    known_options: ClassVar[list[Option]] = OPTIONS
    known_steps: ClassVar[Notation] = NOTATION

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

    def rule_of_thumb(self, view: View, rng: Rng) -> int:
        seen = cast(UitbrekersView, view)
        if seen.phase == BETTING:
            return rng.choice(view.legal_steps())  # before the race, one bet looks as good as another
        return rule_of_thumb.choose(seen.position(), seen.bets[view.seat or 0])

    def outlook(self, view: View, rng: Rng, effort: float) -> Outlook:
        seen = cast(UitbrekersView, view)
        return BettingOutlook(seen, rng) if seen.phase == BETTING else TurnOutlook(seen, rng, effort)

    def winning_chances(self, state: State, rng: Rng, effort: float) -> list[float]:
        return playouts.winning_chances(cast(UitbrekersState, state), rng, effort)

    def reason(self, view: View, step: i64) -> Reason | None:
        return reasons.reason(cast(UitbrekersView, view), step)

    def tells(self, state: State, seat: i64) -> list[dict[str, Any]]:
        return tells.tells(cast(UitbrekersState, state), seat)

    def tally(self, state: State) -> Tally:
        return statistics.tally(state.history, self.setup.path_length)

    def picture(self, view: View, names: list[str]) -> list[Line]:
        return terminal.picture(view.to_json(), names)

    def narrate(self, story: Story, event: dict[str, Any]) -> None:
        terminal.narrate(story, event)
