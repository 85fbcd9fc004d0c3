"""One person against bots. All that is shown comes from that person's view."""

import errno
import shlex
import sys
import time
from contextlib import suppress
from itertools import count, groupby
from pathlib import Path

from rich.text import Text

from spieltisch.bots.match import BotFailed, play_on
from spieltisch.cli.coaching import show_hint
from spieltisch.cli.flags import describe
from spieltisch.cli.screen import Screen
from spieltisch.cli.seating import Seating
from spieltisch.cli.shorthand import read_step
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.records import Record

GUIDE = (
    "Type a step. Words may be cut short, and a step of the first kind listed needs no first word. "
    "Enter takes an only choice. Also: ? (every choice), hint, save [FILE], quit."
)
MOST_LISTED = 12
MOST_LISTED_ON_REQUEST = 100
EVENTS_RECALLED = 20


class Quit(Exception):
    """The person has had enough for now."""


class TerminalGame:
    def __init__(self, state: State, seating: Seating, chance: Rng, file: Path | None, pace: float) -> None:
        self.state = state
        self.seating = seating
        self.chance = chance
        self.file = file
        self.file_is_new = file is not None and not file.exists()
        self.screen = Screen(seating.names)
        self.pace = max(0, pace) if self.screen.console.is_terminal else 0
        self.told = max(0, len(self.view().history.events) - EVENTS_RECALLED)
        self.has_played = False

    def view(self) -> View:
        return self.state.view(self.seating.person)

    def play(self) -> None:
        if sys.stdin is not None and sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (gives input() its arrow keys)
        self.keep()
        self.screen.say(GUIDE, "dim")
        self.screen.say()
        try:
            while not self.state.is_over:
                if self.state.actor == self.seating.person:
                    self.persons_step()
                else:
                    self.others_steps()
        except (Quit, KeyboardInterrupt, EOFError):
            self.screen.say()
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
        self.screen.show_table(self.view())
        self.show_choices(MOST_LISTED)
        while True:
            try:
                text = input("> ").strip()
                if not self.obey(text):
                    self.state.apply(read_step(text, self.view()))
                    self.has_played = True
                    return
            except (ValueError, RuntimeError) as error:  # a step, a keystroke or a file name that makes no sense
                self.screen.say(f"{error} (? lists your choices)", "yellow")
            except OSError as error:
                if error.filename is None:
                    raise EOFError from error  # the terminal is gone
                self.screen.say(f"Not saved: {describe(error)}", "yellow")

    def obey(self, text: str) -> bool:
        """Whether the text was a command and no step."""
        command, _, rest = text.partition(" ")
        match command.lower():
            case "quit" | "q" | "exit":
                raise Quit
            case "?":
                self.show_choices(MOST_LISTED_ON_REQUEST)
                self.screen.say(GUIDE, "dim")
            case "hint":
                show_hint(self.screen, self.view())
            case "save":
                self.save(Path(rest.strip().strip("\"'")).expanduser() if rest.strip() else None)
            case "" if len(self.state.legal_steps()) > 1:
                self.show_choices(MOST_LISTED)
            case _:
                return False
        return True

    def finish(self) -> None:
        self.tell()
        self.screen.show_table(self.view())
        self.screen.show_winners(self.state.winners)
        self.keep()
        if self.file:
            self.screen.say(f"The record is in {self.file}")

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
        self.screen.say(f"Saved. To go on later: spieltisch play --continue {shlex.quote(file.as_posix())}", wrap=False)

    def leave(self) -> None:
        if self.has_played or self.file_is_new:
            self.save(None)

    # Showing

    def tell(self) -> None:
        self.told = self.screen.tell(self.view(), self.told)

    def show_choices(self, most: int) -> None:
        """A line for each kind of step."""
        for verb, group in groupby(map(self.state.spell, self.view().legal_steps()), lambda step: step.split()[0]):
            endings = [step.removeprefix(verb).strip() for step in group]
            if len(endings) > most:
                endings = [f"{endings[len(endings) // 3]} (one of {len(endings)})"]
            self.screen.console.print(Text.assemble("  ", (verb, "bold cyan"), " ", " | ".join(endings)))
