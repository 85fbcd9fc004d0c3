"""The coach in a terminal. It looks at views only, so it gives no secret away, even in the middle of a game."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rich.progress import track

from spieltisch.bots import affordable_effort, coach
from spieltisch.cli.screen import Screen
from spieltisch.core.game import Game
from spieltisch.core.view import View
from spieltisch.parts.picture import bold, dim, plain
from spieltisch.parts.wording import IN_ANY_GAME

SHOWN_WITH_TABLE = 3


@dataclass(frozen=True)
class Choice:
    """A seat saw this after so many `steps`, and took that step."""

    steps: int
    view: View
    taken: int

    @property
    def is_free(self) -> bool:
        return len(self.view.legal_steps()) > 1


def choices_of(game: Game, steps: list[int], seat: int) -> Iterator[Choice]:
    state = game.new_state()
    for number, step in enumerate(steps):
        if state.actor == seat:
            yield Choice(number, state.view(seat), step)
        state.perform(step)


def show_hint(screen: Screen, view: View, seed: int | None = None) -> None:
    """The view's seat is to act."""
    advice = coach.hint(view, seed, affordable_effort())
    reason = reason_in_words(view.game, advice, screen.names)
    screen.show_line([("The expert bot would: ", "cyan"), (advice["step"], "bold cyan"), plain(f". {reason}")])


def show_review(screen: Screen, choices: Iterable[Choice], player: str | None = None) -> None:
    """Speaks of the `player`, or else to the reader. Ctrl-C cuts it short, and shows what was found by then."""
    to_judge = [choice for choice in choices if choice.is_free]
    if not to_judge:
        screen.say("There is no choice to review yet.")
        return
    verdicts = _judge(screen, to_judge)
    slips = [(choice, verdict) for choice, verdict in zip(to_judge, verdicts, strict=False) if verdict]
    slips.sort(key=lambda slip: -slip[1]["cost"])
    for rank, (choice, verdict) in enumerate(slips):
        if rank < SHOWN_WITH_TABLE:
            screen.show_table(choice.view)
        _show_slip(screen, choice, verdict, player)
    judged = f"{len(verdicts)} of {len(to_judge)}" if len(verdicts) < len(to_judge) else len(verdicts)
    found = f"Clearly worse than another: {len(slips)}." if slips else IN_ANY_GAME.say("review.clean")
    screen.show_line([bold(f"Choices reviewed: {judged}. {found} "), dim(IN_ANY_GAME.say("review.method"))], "")


def reason_in_words(game: Game, advice: dict[str, Any], names: list[str], player: str | None = None) -> str:
    if (key := f"coach.reason.{advice['reason']}") in IN_ANY_GAME:
        return IN_ANY_GAME.say(key)
    return game.parts.reason_in_words(advice["reason"], advice["facts"], names, player)


def _judge(screen: Screen, choices: list[Choice]) -> list[dict[str, Any] | None]:
    """Seeded by the steps' numbers, as the page's review is, so that the two agree."""
    verdicts, console = [], screen.console
    with suppress(KeyboardInterrupt):
        for choice in track(choices, "Reviewing", console=console, transient=True, disable=not console.is_terminal):
            verdicts.append(coach.judge(choice.view, choice.taken, choice.steps, affordable_effort()))
    return verdicts


def _show_slip(screen: Screen, choice: Choice, verdict: dict[str, Any], player: str | None) -> None:
    screen.show_line(
        [
            plain(f"Step {choice.steps + 1}, "),
            bold(choice.view.spell(choice.taken)),
            (f", cost about {verdict['cost']:.0%} of the chance to win. ", "yellow"),
            plain("Better: "),
            (verdict["step"], "bold cyan"),
            plain(f". {reason_in_words(choice.view.game, verdict, screen.names, player)}"),
        ]
    )
    screen.say()
