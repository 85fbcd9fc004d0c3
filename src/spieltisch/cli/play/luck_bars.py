"""What decided one seat's game, in a terminal. web/features/coach/ledger.ts does the same sums for the page."""

from math import floor

from spieltisch.cli.play.screen import Screen
from spieltisch.parts.picture import Line, aligned, bold, dim, plain
from spieltisch.parts.wording import IN_ANY_GAME
from spieltisch.records.studying import Fortune, NoFortunes

HALF_BAR = 10


def show_fortune(screen: Screen, fortunes: list[Fortune] | NoFortunes, seat: int, cost: float) -> None:
    """`cost` is the sum of the seat's slips, so that the two parts of a review cannot disagree."""
    screen.say()
    if isinstance(fortunes, str):
        screen.say(IN_ANY_GAME.say(f"fortune.none.{fortunes}"), "dim")
        return
    start, causes, result, main_cause = ledger_of(fortunes, seat, cost)
    verdict = IN_ANY_GAME.say(f"fortune.{'won' if result else 'lost'}.{main_cause}", name=screen.names[seat])
    screen.show_line([bold(f"{IN_ANY_GAME.say('fortune')} "), plain(verdict)], "")
    labels = aligned([IN_ANY_GAME.say(f"fortune.{row}") for row in ("start", *causes, "result")])
    figures = [[plain(f"{start:>6}%")], *map(_bar, causes.values()), [bold(f"{result:>6}%")]]
    for label, figure in zip(labels, figures, strict=True):
        screen.show_line([plain(label), *figure])
    screen.show_line([dim(IN_ANY_GAME.say("fortune.method"))], "")


def ledger_of(fortunes: list[Fortune], seat: int, cost: float) -> tuple[int, dict[str, int], int, str]:
    """In whole percent: the chance at the start, what each cause added, and the result. Then the main cause."""
    fair, (luck, choices, rest) = 1 / len(fortunes), fortunes[seat]
    start, gift, result = map(_in_percent, (fair, rest, fair + luck + choices + rest))
    mistakes = max(_in_percent(-cost), result - start - gift - 100, -100)
    others = min(gift, 100 - start - mistakes)
    causes = {"others": others, "mistakes": mistakes, "luck": result - start - others - mistakes}
    return start, causes, result, max(reversed(causes), key=lambda cause: causes[cause] if result else -causes[cause])


def _in_percent(share: float) -> int:
    """Rounds a half upwards, as the page does."""
    return floor(100 * share + 0.5)


def _bar(percent: int) -> Line:
    bar = "●" * -(-abs(percent) * HALF_BAR // 100)
    loss, gain = (bar, "") if percent < 0 else ("", bar)
    figure = f"{percent:+}" if percent else "0"
    return [plain(f"{figure:>6}% "), (loss.rjust(HALF_BAR), "red"), dim("│"), (gain, "green")]
