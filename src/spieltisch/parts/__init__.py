"""What a game has besides its rules, and what serves where it has nothing of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NoReturn, Protocol, TypeVar

from spieltisch.bots.comparison import Comparison
from spieltisch.bots.evaluator import Evaluator, chances_by_random_play
from spieltisch.core.recall import Recall
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.view import View
from spieltisch.parts.follower import Follower
from spieltisch.parts.from_view import replay_blindly
from spieltisch.parts.luck import FixedLuck
from spieltisch.parts.picture import Line, Story, list_position, narrate_step
from spieltisch.parts.tally import Tally, count_steps
from spieltisch.parts.wording import Chapter, bare_reason

OwnState = TypeVar("OwnState", bound=State)
OwnView = TypeVar("OwnView", bound=View)

Reason = tuple[str, dict[str, Any]]
"""A code, and the facts that its wording needs."""


class TurnCoach(Protocol):
    """Advises the whole rest of a turn. Its results are those of `hint` and `judge` in `bots.coach`, with a `plan`."""

    def hint(self) -> dict[str, Any]: ...

    def judge(self, taken: int, rng: Rng) -> dict[str, Any] | None: ...


def _no_default(view: View, rng: Rng) -> NoReturn:
    raise NotImplementedError(f"The game '{view.game.name}' has not registered the part that this needs.")


def _reason_alone(view: View, step: int, comparison: Comparison | None) -> Reason | None:
    return view.game.parts.reason(view, step)


@dataclass(frozen=True, kw_only=True)
class Parts(Generic[OwnState, OwnView]):
    """A game returns these from `load_parts`, and everyone else finds them in `game.parts`."""

    # What a view works out from its history.

    sampler: Callable[[OwnView, Rng], list[int]] = _no_default
    """The steps of the history, with a guess in place of each unseen one. `imagine` plays them."""
    recall: Callable[[Any], Recall] = Recall
    """Given the game. `information_tensor` and batches write with it."""
    replay_view: Callable[[OwnState, dict[str, Any]], None] = replay_blindly
    """Plays a new state on until it gives the view that has this JSON. Its secrets need make no sense."""

    # The table.

    luck: Callable[[str, OwnState], FixedLuck[OwnState]] = FixedLuck
    """Given a table's luck text: what chance brings in this position, and the seed of a bot's choice."""

    # The bots.

    casual: Callable[[OwnView, Rng], int] = _no_default
    """What a sensible beginner would do."""
    evaluator: Callable[[OwnView, Rng, float], Evaluator] = lambda view, rng, effort: Evaluator(view, rng)
    """For a seat that has a choice. The effort is 1 for `strong`."""

    # The coach.

    winning_chances: Callable[[OwnState, Rng, float], list[float]] = chances_by_random_play
    """By seat, in a game that is not over."""
    fortunes: Callable[[OwnState, Rng, float], list[dict[str, float]]] = lambda state, rng, effort: []
    """By seat, the winning chance that `luck`, its own `choices` and those of the `others` have brought it so far."""
    reason: Callable[[OwnView, int], Reason | None] = lambda view, step: None
    """Something true that speaks for a legal step."""
    alike: Callable[[OwnView, int], set[int]] = lambda view, step: {step}
    """The legal steps that can come to the same as this one, such as any bet before a race."""
    contrast: Callable[[OwnView, int, Comparison | None], Reason | None] = _reason_alone
    """What speaks for a step and not for the other one of the comparison. There is none if all steps are `alike`."""
    turn_coach: Callable[[OwnView, float], TurnCoach | None] = lambda view, effort: None
    """Where the seat is to take several steps in a row with no chance between them, this takes over from the above."""
    tells: Callable[[OwnState, int], list[dict[str, Any]]] = lambda state, seat: []
    """What the seat's steps gave away about its secrets."""

    # The statistics.

    tally: Callable[[OwnState], Tally] = count_steps
    """What a study counts in a finished game."""

    # Records.

    follower: Callable[[Any], Follower[Any]] = Follower
    """Given the game. It reads the words that people write, and follows a game whose secrets are not all known."""

    # The terminal.

    picture: Callable[[OwnView, list[str]], list[Line]] = lambda view, names: list_position(
        view.position_to_json(), view.scores, names
    )
    """The table as a view shows it, given the players' names."""
    narrate: Callable[[Story, dict[str, Any]], None] = narrate_step
    """Adds an event of a view's JSON history to the story. `sentences.in_context` has added to its fields."""
    reason_in_words: Callable[[str, dict[str, Any], list[str], str | None], str] = bare_reason
    """Given a code, its facts, all names, and the player to speak of; without one it speaks to the reader."""
    rulebook: Callable[[dict[str, Any]], list[Chapter]] = lambda options: []
    """The rules that hold under these options."""

    # The API.

    schema: str | None = None
    """The module that describes its JSON by the pydantic models `Position`, `Event` and perhaps `Tell`. Only the
    server loads it."""
