"""One person against bots. All that is shown comes from that person's view."""

import errno
import shlex
import sys
import time
from contextlib import suppress
from itertools import count, groupby
from pathlib import Path

from rich import box
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from spieltisch.bots import affordable_effort, bot
from spieltisch.bots.match import BotFailed, play_on
from spieltisch.cli.flags import describe
from spieltisch.cli.names import as_shown
from spieltisch.cli.seating import Seating
from spieltisch.cli.shorthand import read_step
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.parts.picture import AS_ASCII, Line, Story
from spieltisch.records import Record

GUIDE = (
    "Type a step. Words may be cut short, and a step of the first kind listed needs no first word. "
    "Enter takes an only choice. Also: ? (every choice), hint, save [FILE], quit."
)
MOST_LISTED = 12
MOST_LISTED_ON_REQUEST = 100
EVENTS_RECALLED = 20
LONGEST_NAME = 24
INDENT = "    "


class Quit(Exception):
    """The person has had enough for now."""


class TerminalGame:
    def __init__(self, state: State, seating: Seating, chance: Rng, file: Path | None, pace: float) -> None:
        self.state = state
        self.seating = seating
        self.chance = chance
        self.file = file
        self.file_is_new = file is not None and not file.exists()
        self.console = Console(highlight=False)
        self.pace = max(0, pace) if self.console.is_terminal else 0
        self.names = [as_shown(name)[:LONGEST_NAME] for name in seating.names]
        self.told = max(0, len(self.view().history.events) - EVENTS_RECALLED)
        self.has_played = False

    def view(self) -> View:
        return self.state.view(self.seating.person)

    def play(self) -> None:
        if sys.stdin is not None and sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (gives input() its arrow keys)
        self.keep()
        self.say(GUIDE, "dim")
        self.console.print()
        try:
            while not self.state.is_over:
                if self.state.actor == self.seating.person:
                    self.persons_step()
                else:
                    self.others_steps()
        except (Quit, KeyboardInterrupt, EOFError):
            self.console.print()
            self.leave()
        except BotFailed as failure:
            self.leave()
            raise BotFailed(f"The {self.seating.names[self.state.to_act]} {failure}.") from None
        else:
            self.finish()

    def others_steps(self) -> None:
        """Up to the moment when another seat is to act."""
        mover = self.state.actor
        while self.state.actor in (mover, CHANCE):
            play_on(self.state, self.seating.bots, self.chance, 1)
        self.tell()
        if mover != CHANCE:
            time.sleep(self.pace)

    def persons_step(self) -> None:
        self.tell()
        self.keep()
        self.show_table()
        self.show_choices(MOST_LISTED)
        while True:
            try:
                text = input("> ").strip()
                if not self.obey(text):
                    self.state.apply(read_step(text, self.view()))
                    self.has_played = True
                    return
            except (ValueError, RuntimeError) as error:  # a step, a keystroke or a file name that makes no sense
                self.say(f"{error} (? lists your choices)", "yellow")
            except OSError as error:
                if error.filename is None:
                    raise EOFError from error  # the terminal is gone
                self.say(f"Not saved: {describe(error)}", "yellow")

    def obey(self, text: str) -> bool:
        """Whether the text was a command and no step."""
        command, _, rest = text.partition(" ")
        match command.lower():
            case "quit" | "q" | "exit":
                raise Quit
            case "?":
                self.show_choices(MOST_LISTED_ON_REQUEST)
                self.say(GUIDE, "dim")
            case "hint":
                advice = bot("expert", effort=affordable_effort()).choose(self.view())
                self.say(f"The expert bot would: {self.state.spell(advice)}", "cyan")
            case "save":
                self.save(Path(rest.strip().strip("\"'")).expanduser() if rest.strip() else None)
            case "" if len(self.state.legal_steps()) > 1:
                self.show_choices(MOST_LISTED)
            case _:
                return False
        return True

    def finish(self) -> None:
        self.tell()
        self.show_table()
        winners = Story(self.names).list_names(self.state.winners)
        self.say(f"{winners} won{' together' * (len(self.state.winners) > 1)}.", "bold green")
        self.keep()
        if self.file:
            self.say(f"The record is in {self.file}")

    # Saving

    def keep(self) -> None:
        """A record that was only looked at stays as it is."""
        if self.file and (self.has_played or self.file_is_new):
            Record.of(self.state, self.seating.names).write(self.file)

    def save(self, file: Path | None) -> None:
        """From now on the game is kept there."""
        numbered = (Path(f"{self.state.game.name}-{number}.json") for number in count(1))
        file = file or self.file or next(path for path in numbered if not path.exists())
        if file != self.file and file.exists():
            raise FileExistsError(errno.EEXIST, "It exists already", str(file))
        Record.of(self.state, self.seating.names).write(file)
        self.file = file
        self.say(f"Saved. To go on later: spieltisch play --continue {shlex.quote(file.as_posix())}", wrap=False)

    def leave(self) -> None:
        if self.has_played or self.file_is_new:
            self.save(None)

    # Showing

    def tell(self) -> None:
        history, story = self.view().to_json()["history"], Story(self.names)
        for event in history[self.told :]:
            self.state.game.parts.narrate(story, event)
        self.told = len(history)
        for line in story.lines:
            first, *rest = self.styled(line).wrap(self.console, max(self.console.width - len(INDENT), 1))
            self.console.print(Text("\n" + INDENT).join([first, *rest]), soft_wrap=True)

    def show_table(self) -> None:
        lines = [self.styled(line) for line in self.state.game.parts.picture(self.view(), self.names)]
        title = Text(self.state.game.title, "bold")
        table = Text("\n").join(lines)
        self.console.print(Panel(table, box.ROUNDED, title=title, title_align="left", border_style="dim", expand=False))

    def show_choices(self, most: int) -> None:
        """A line for each kind of step."""
        for verb, group in groupby(map(self.state.spell, self.view().legal_steps()), lambda step: step.split()[0]):
            endings = [step.removeprefix(verb).strip() for step in group]
            if len(endings) > most:
                endings = [f"{endings[len(endings) // 3]} (one of {len(endings)})"]
            self.console.print(Text.assemble("  ", (verb, "bold cyan"), " ", " | ".join(endings)))

    def say(self, text: str, style: str = "", wrap: bool = True) -> None:
        self.console.print(Text(as_shown(text), style), soft_wrap=not wrap)

    def styled(self, line: Line) -> Text:
        stand_ins = AS_ASCII if self.console.options.ascii_only else {}
        return Text.assemble(*[(text.translate(stand_ins), style) for text, style in line])
