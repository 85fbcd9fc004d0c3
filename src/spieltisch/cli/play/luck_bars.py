"""Luck and choices in a terminal: a bar for each, and a sentence about one seat."""

from spieltisch.cli.play.screen import Screen
from spieltisch.parts.picture import Line, aligned, bold, dim, plain
from spieltisch.parts.wording import IN_ANY_GAME
from spieltisch.records.studying import Fortune, NoFortunes

HALF_BAR = 6
GRAIN = 0.05
"""The figures are no surer than this, so they are rounded to it."""


def show_fortunes(screen: Screen, fortunes: list[Fortune] | NoFortunes, seat: int) -> None:
    screen.say()
    if isinstance(fortunes, str):
        screen.say(IN_ANY_GAME.say(f"fortune.none.{fortunes}"), "dim")
        return
    grains = [(round(each.luck / GRAIN), round(each.choices / GRAIN)) for each in fortunes]
    longest = max(HALF_BAR, *(abs(count) for pair in grains for count in pair))
    luck, choices = (("bad", "even", "good")[(count > 0) - (count < 0) + 1] for count in grains[seat])
    verdict = IN_ANY_GAME.say(
        "fortune.verdict",
        name=screen.names[seat],
        luck=IN_ANY_GAME.say(f"fortune.luck.{luck}"),
        choices=IN_ANY_GAME.say(f"fortune.choices.{choices}"),
    )
    screen.show_line([bold(f"{IN_ANY_GAME.say('fortune')} "), plain(verdict)], "")
    blank, *names = aligned(["", *screen.names])
    heads = [
        IN_ANY_GAME.say(f"fortune.{cause}").center(len("+100% ") + 2 * HALF_BAR + 1) for cause in ("luck", "choices")
    ]
    screen.show_line([dim(f"{blank}  {'  '.join(heads)}".rstrip())])
    for name, pair in zip(names, grains, strict=True):
        screen.show_line([bold(name), *(span for count in pair for span in _bar(count, longest))])
    screen.show_line([dim(IN_ANY_GAME.say("fortune.method"))], "")


def _bar(grains: int, longest: int) -> Line:
    bar = "●" * -(-abs(grains) * HALF_BAR // longest)
    loss, gain = (bar, "") if grains < 0 else ("", bar)
    figure = f"{grains * GRAIN:+.0%}" if grains else "0%"
    return [plain(f"  {figure:>5} "), (loss.rjust(HALF_BAR), "red"), dim("│"), (gain.ljust(HALF_BAR), "green")]
