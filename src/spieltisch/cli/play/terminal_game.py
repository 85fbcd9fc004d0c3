"""One person against bots. All that is shown comes from that person's view."""

import shlex
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from spieltisch.bots.match import BotFailed
from spieltisch.bots.protocol import Bot
from spieltisch.cli.flags import describe
from spieltisch.cli.play.coaching import show_hint, show_review
from spieltisch.cli.play.rules_page import show_rules
from spieltisch.cli.play.saving import SavedGame
from spieltisch.cli.play.screen import Screen
from spieltisch.cli.play.seating import player, taken_over_after
from spieltisch.cli.play.shorthand import read_step
from spieltisch.core.state import State
from spieltisch.core.view import View
from spieltisch.parts.picture import plain
from spieltisch.records import Record, studying
from spieltisch.tables.bot_turn import after_bot
from spieltisch.tables.changes import standing_steps
from spieltisch.tables.table import Table

GUIDE = (
    "Type a step. Words may be cut short, and a step of the first kind listed needs no first word. "
    "Enter takes an only choice. Also: ? (every choice), hint, rules [TOPIC], undo, review, save [FILE], quit."
)
GUIDE_AFTERWARDS = "Type review for the coach's verdict on your choices and your luck, or save [FILE]. Enter leaves."
MOST_LISTED = 12
MOST_LISTED_ON_REQUEST = 100
EVENTS_RECALLED = 20


class Quit(Exception):
    """The person has had enough for now."""


class TerminalGame:
    def __init__(self, table: Table, bots: dict[int, Bot], file: Path | None, pace: float) -> None:
        self.table = table
        self.bots = bots
        [self.seat] = table.people_playing
        self.names = [seat.name for seat in table.seats]
        self.saved = SavedGame(file, self.names)
        self.screen = Screen([player(name) for name in self.names])
        self.pace = max(0, pace) if self.screen.console.is_terminal else 0
        self.told = max(0, self.state.history.length - EVENTS_RECALLED) if table.terms.starts_at else 0

    @property
    def state(self) -> State:
        return self.table.state

    def view(self) -> View:
        return self.state.view(self.seat)

    def play(self) -> None:
        is_typed_at = sys.stdin is not None and sys.stdin.isatty()
        if is_typed_at:
            with suppress(ImportError):
                import readline  # noqa: F401 (gives input() its arrow keys)
        self.saved.keep(self.state)
        self.screen.say(GUIDE, "dim")
        self.screen.say()
        earlier_players = [player(name, self.table.terms.starts_at) for name in self.names]
        self.told = Screen(earlier_players).tell(self.view(), self.told)
        try:
            while not self.table.is_over:
                if turn := self.table.bot_turn:
                    self.bots_step(turn.seat)
                else:
                    self.persons_step()
        except (Quit, KeyboardInterrupt, EOFError):
            self.screen.say()
            self.leave()
        except BotFailed as failure:
            self.leave()
            raise BotFailed(f"The {player(self.names[self.state.to_act])} {failure}.") from None
        else:
            self.finish()
            if is_typed_at:  # a program at the other end of a pipe expects the end
                self.linger()

    def bots_step(self, seat: int) -> None:
        self.table = after_bot(self.table, self.bots[seat])
        if self.state.actor != seat:
            self.tell()
            time.sleep(self.pace)

    def persons_step(self) -> None:
        self.tell()
        self.saved.keep(self.state)
        self.screen.show_table(self.view())
        self.show_choices(MOST_LISTED)
        self.prompt(self.obey_in_play)

    def finish(self) -> None:
        self.screen.show_table(self.view())
        self.screen.show_winners(self.state.winners)
        self.saved.keep(self.state)
        if self.saved.file:
            self.screen.say(f"The record is in {self.saved.file}")

    def linger(self) -> None:
        self.screen.say(GUIDE_AFTERWARDS, "dim")
        with suppress(Quit, KeyboardInterrupt, EOFError):
            self.prompt(self.obey_afterwards)

    def leave(self) -> None:
        if self.saved.is_worth_keeping:
            self.save(None)

    # What is typed

    def prompt(self, obey: Callable[[str], bool]) -> None:
        """Until a line has moved the game."""
        while True:
            try:
                if obey(input("> ").strip()):
                    self.saved.is_worth_keeping = True
                    return
            except (ValueError, RuntimeError) as error:  # a step, a keystroke or a file name that makes no sense
                self.screen.say(f"{error} (? lists your choices)", "yellow")
            except OSError as error:
                if error.filename is None:
                    raise EOFError from error  # the terminal is gone
                self.screen.say(f"Not saved: {describe(error)}", "yellow")

    def obey_in_play(self, text: str) -> bool:
        match text.lower():
            case "undo":
                return self.undo()
            case "hint":
                show_hint(self.screen, self.view())
            case "" if len(self.state.legal_steps()) > 1:
                self.show_choices(MOST_LISTED)
            case "?":
                self.show_choices(MOST_LISTED_ON_REQUEST)
                self.screen.say(GUIDE, "dim")
            case _ if not self.obey_at_any_time(text):
                self.table = self.table.with_step(self.seat, self.state.spell(read_step(text, self.view())), "person")
                self.tell()
                return True
        return False

    def obey_afterwards(self, text: str) -> bool:
        if not self.obey_at_any_time(text or "quit"):
            self.screen.say(f"The game is over. {GUIDE_AFTERWARDS}", "yellow")
        return False

    def obey_at_any_time(self, text: str) -> bool:
        """Whether the text was such a command."""
        command, _, rest = text.partition(" ")
        match command.lower():
            case "quit" | "q" | "exit":
                raise Quit
            case "rules":
                show_rules(self.screen, self.state.game, rest.strip())
            case "review":
                self.review()
            case "save":
                self.save(Path(rest.strip().strip("\"'")).expanduser() if rest.strip() else None)
            case _:
                return False
        return True

    def review(self) -> None:
        record, sat_down = Record.of(self.state), taken_over_after(self.names[self.seat])
        own = [choice for choice in studying.choices(record, self.seat) if choice.steps >= sat_down]
        show_review(self.screen, record, self.seat, own)

    def undo(self) -> bool:
        """Goes back to the person's last real choice. Luck that was seen comes again, as at the server's tables."""
        choices = list(studying.choices(Record.of(self.state), self.seat))
        if not choices:
            self.screen.say("You have made no choice yet that could be taken back.", "yellow")
            return False
        last = choices[-1]
        if last.steps < max(map(taken_over_after, self.names)):
            self.screen.say("What was played before a seat changed hands stays.", "yellow")
            return False
        self.table = self.table.cut_back(standing_steps(self.table.log)[last.steps].version - 1, self.seat)
        self.told = self.state.history.length
        self.screen.say(f"Taken back: '{self.state.spell(last.taken)}', and all that followed.", "cyan")
        return True

    def save(self, file: Path | None) -> None:
        name = shlex.quote(self.saved.save(self.state, file).as_posix())
        later = (
            "To see it again: spieltisch replay" if self.state.is_over else "To go on later: spieltisch play --continue"
        )
        self.screen.say(f"Saved. {later} {name}", wrap=False)

    # Showing

    def tell(self) -> None:
        self.told = self.screen.tell(self.view(), self.told)

    def show_choices(self, most: int) -> None:
        """A line for each kind of step."""
        for verb, group in groupby(map(self.state.spell, self.view().legal_steps()), lambda step: step.split()[0]):
            endings = [step.removeprefix(verb).strip() for step in group]
            if len(endings) > most:
                endings = [f"{endings[len(endings) // 3]} (one of {len(endings)})"]
            self.screen.show_line([plain("  "), (verb, "bold cyan"), plain(" " + " | ".join(endings))])
