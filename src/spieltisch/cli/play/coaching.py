"""The coach in a terminal. Until a game is over it looks at views only, so it gives no secret away."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rich.progress import track

from spieltisch.bots import affordable_effort, coach
from spieltisch.cli.play.luck_bars import show_fortunes
from spieltisch.cli.play.screen import INDENT, Screen
from spieltisch.core.game import Game
from spieltisch.core.state import State, rebuild
from spieltisch.core.view import View
from spieltisch.parts.picture import bold, dim, plain
from spieltisch.parts.wording import IN_ANY_GAME
from spieltisch.records import Record, studying
from spieltisch.records.studying import Choice

SHOWN_WITH_TABLE = 3


@dataclass(frozen=True)
class Slip:
    choice: Choice
    verdict: dict[str, Any]
    hindsight: tuple[float, float] | None
    """The seat's chance before and after the step with all secrets known, as on the page's chart."""

    @property
    def weight(self) -> float:
        """Slips are ranked by this: no more is lost than there was to lose."""
        return min(float(self.verdict["cost"]), self.hindsight[0] if self.hindsight else 1.0)


def show_hint(screen: Screen, view: View, seed: int | None = None) -> None:
    """The view's seat is to act."""
    advice = coach.hint(view, seed, affordable_effort())
    reason = reason_in_words(view.game, advice, screen.names)
    screen.show_line([("The expert bot would: ", "cyan"), (advice["step"], "bold cyan"), plain(f". {reason}")])
    if "other" in advice:
        screen.show_line([plain(f"Chance to win: {_both_chances(advice)}.")])


def show_review(screen: Screen, record: Record, seat: int, choices: list[Choice], player: str | None) -> None:
    """The seat's slips, and then everyone's luck. Speaks of the `player`, or else to the reader."""
    final = None if record.is_partial else record.replay()
    if choices:
        _show_slips(screen, choices, player, final if final and final.is_over else None)
    else:
        screen.say("There is no choice to review yet.")
    with suppress(KeyboardInterrupt):
        show_fortunes(screen, studying.fortunes(record), seat)


def _show_slips(screen: Screen, choices: list[Choice], player: str | None, final: State | None) -> None:
    """Ctrl-C cuts it short, and shows what was found by then."""
    verdicts = _judge(screen, choices)
    slips = [
        Slip(choice, verdict, _hindsight(final, choice) if final else None)
        for choice, verdict in zip(choices, verdicts, strict=False)
        if verdict
    ]
    for rank, slip in enumerate(sorted(slips, key=lambda slip: -slip.weight)):
        if rank < SHOWN_WITH_TABLE:
            screen.show_table(slip.choice.view)
        _show_slip(screen, slip, player)
    judged = f"{len(verdicts)} of {len(choices)}" if len(verdicts) < len(choices) else len(verdicts)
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


def _hindsight(final: State, choice: Choice) -> tuple[float, float]:
    seat = choice.view.seat or 0
    before, after = (
        coach.winning_chances(rebuild(final.game, final.steps[:steps]), steps, affordable_effort())[seat]
        for steps in (choice.steps, choice.steps + 1)
    )
    return before, after


def _both_chances(advice: dict[str, Any]) -> str:
    other = advice["other"]
    return f"{advice['chance']:.0%} with {advice['step']}, {other['chance']:.0%} with {other['step']}"


def _show_slip(screen: Screen, slip: Slip, player: str | None) -> None:
    view, verdict = slip.choice.view, slip.verdict
    has_cost = slip.hindsight is None or studying.is_borne_out(verdict["cost"], *slip.hindsight)
    loss = f"cost about {verdict['cost']:.0%} of the chance to win" if has_cost else "was worse by what could be known"
    screen.show_line(
        [
            plain(f"Step {slip.choice.steps + 1}, "),
            bold(view.spell(slip.choice.taken)),
            (f", {loss}. ", "yellow"),
            plain("Better: "),
            (verdict["step"], "bold cyan"),
            plain(f". {reason_in_words(view.game, verdict, screen.names, player)}"),
        ]
    )
    screen.show_line([plain(f"{INDENT}By what could be known: {_both_chances(verdict)}.")])
    if slip.hindsight:
        before, after = slip.hindsight
        screen.show_line([dim(f"{INDENT}With all secrets known: {before:.0%} before the step, {after:.0%} after it.")])
    screen.say()
