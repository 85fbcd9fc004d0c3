"""A terminal that shows one game to people with these names."""

from typing import Any

from rich import box
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from spieltisch.cli.escaping import as_shown
from spieltisch.core.game import Game
from spieltisch.core.view import View
from spieltisch.parts.picture import AS_ASCII, Line, Story
from spieltisch.parts.sentences import in_context
from spieltisch.parts.wording import listed

LONGEST_NAME = 24
INDENT = "    "


class Screen:
    def __init__(self, names: list[str]) -> None:
        self.console = Console(highlight=False)
        # The texts speak of a seat in the third person, and would make "You lays" of the usual name.
        self.names = ["Player" if name == "You" else _shortened(as_shown(name)) for name in names]

    def say(self, text: str = "", style: str = "", wrap: bool = True) -> None:
        self.console.print(Text(as_shown(text), style), soft_wrap=not wrap)

    def show_line(self, line: Line, indent: str = INDENT) -> None:
        """What does not fit is indented."""
        first, *rest = self._styled(line).wrap(self.console, max(self.console.width - len(indent), 1))
        self.console.print(Text("\n" + indent).join([first, *rest]), soft_wrap=True)

    def show_table(self, view: View) -> None:
        table = Text("\n").join([self._styled(line) for line in view.game.parts.picture(view, self.names)])
        title = Text(view.game.title, "bold")
        self.console.print(Panel(table, box.ROUNDED, title=title, title_align="left", border_style="dim", expand=False))

    def tell(self, view: View, told: int) -> int:
        """Tells the events after the first `told`, and returns how many there are."""
        self.tell_events(view.game, [view.event_to_json(each) for each in view.history.events[told:]], view.seat)
        return view.history.length

    def tell_events(self, game: Game, events: list[dict[str, Any]], viewer: int | None) -> None:
        story = Story(self.names)
        for event in in_context(events, game.options, viewer):
            game.parts.narrate(story, event)
        for line in story.lines:
            self.show_line(line)

    def show_winners(self, winners: list[int]) -> None:
        self.say(
            f"{listed([self.names[seat] for seat in winners])} won{' together' * (len(winners) > 1)}.", "bold green"
        )

    def _styled(self, line: Line) -> Text:
        stand_ins = AS_ASCII if self.console.options.ascii_only else {}
        return Text.assemble(*[(text.translate(stand_ins), style) for text, style in line])


def _shortened(name: str) -> str:
    """In the middle, since bots of one kind differ only at the end."""
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 9]}...{name[-6:]}"
