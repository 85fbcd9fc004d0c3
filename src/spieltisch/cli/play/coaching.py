"""The coach in a terminal. Until a game is over it looks at views only, so it gives no secret away."""

from contextlib import suppress
from typing import Any

from rich.progress import track

from spieltisch.bots import affordable_effort, coach
from spieltisch.cli.play.luck_bars import show_fortune
from spieltisch.cli.play.screen import INDENT, Screen
from spieltisch.core.game import Game
from spieltisch.core.view import View
from spieltisch.parts.picture import bold, dim, plain
from spieltisch.parts.wording import IN_ANY_GAME
from spieltisch.records import Record, studying
from spieltisch.records.studying import Choice

SHOWN_WITH_TABLE = 3

Advice = dict[str, Any]


def show_hint(screen: Screen, view: View, seed: int | None = None) -> None:
    """The view's seat is to act."""
    advice = coach.hint(view, seed, affordable_effort())
    reason = _reason(view.game, advice, screen.names)
    screen.show_line([("The expert bot would: ", "cyan"), (_steps(advice), "bold cyan"), plain(f". {reason}")])
    if "plan" in advice and "other" in advice:
        other = advice["other"]
        screen.show_line(
            [plain(f"Chance to win: {advice['chance']:.0%}, or {other['chance']:.0%} with {_steps(other)}.")]
        )
    elif "other" in advice:
        both = [f"{each['chance']:.0%} with {each['step']}" for each in (advice, advice["other"])]
        screen.show_line([plain(f"Chance to win: {', '.join(both)}.")])


def show_review(screen: Screen, record: Record, seat: int, choices: list[Choice]) -> None:
    """The seat's slips, and then what decided its game. Ctrl-C cuts it short, and shows what was found by then."""
    verdicts = _judge(screen, choices)
    slips = [(choice, verdict) for choice, verdict in zip(choices, verdicts, strict=False) if verdict]
    for rank, (choice, verdict) in enumerate(sorted(slips, key=lambda slip: -slip[1]["cost"])):
        if rank < SHOWN_WITH_TABLE:
            screen.show_table(choice.view)
        _show_slip(screen, choice, verdict, screen.names[seat])
    is_complete = len(verdicts) == len(choices)
    if choices:
        judged = len(verdicts) if is_complete else f"{len(verdicts)} of {len(choices)}"
        found = f"Clearly worse than another: {len(slips)}." if slips else IN_ANY_GAME.say("review.clean")
        screen.show_line([bold(f"Choices reviewed: {judged}. {found} "), dim(IN_ANY_GAME.say("review.method"))], "")
    else:
        screen.say("There is no choice to review yet.")
    if is_complete:
        with suppress(KeyboardInterrupt):
            show_fortune(screen, studying.fortunes(record), seat, sum(verdict["cost"] for _, verdict in slips))


def _reason(game: Game, advice: Advice, names: list[str], player: str | None = None) -> str:
    if (key := f"coach.{'reason' if player is None else 'review'}.{advice['reason']}") in IN_ANY_GAME:
        return IN_ANY_GAME.say(key)
    return game.parts.reason_in_words(advice["reason"], advice["facts"], names, player)


def _steps(advice: Advice) -> str:
    return ", then ".join(advice.get("plan", [advice["step"]]))


def _judge(screen: Screen, choices: list[Choice]) -> list[Advice | None]:
    """Seeded by the steps' numbers, as the page's review is, so that the two agree."""
    verdicts, console = [], screen.console
    with suppress(KeyboardInterrupt):
        for choice in track(choices, "Reviewing", console=console, transient=True, disable=not console.is_terminal):
            verdicts.append(coach.judge(choice.view, choice.taken, choice.steps, affordable_effort()))
    return verdicts


def _show_slip(screen: Screen, choice: Choice, verdict: Advice, player: str) -> None:
    view = choice.view
    reason = _reason(view.game, verdict, screen.names, player)
    taken, better = view.spell(choice.taken), (_steps(verdict), "bold cyan")
    screen.show_line(
        [plain(f"At step {choice.steps + 1}, "), better, plain(" was better than "), bold(taken), plain(f": {reason}")]
    )
    chances = f"{verdict['other']['chance']:.0%} instead of {verdict['chance']:.0%}"
    screen.show_line([dim(f"{INDENT}Chance to win, by what could be known: {chances}.")])
    screen.say()
