"""One person against bots. All that is shown comes from that person's view."""

import shlex
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from spieltisch.bots.match import BotFailed, let_choose
from spieltisch.cli.coaching import choices_of, show_hint, show_whole_review
from spieltisch.cli.flags import describe
from spieltisch.cli.rules_page import show_rules
from spieltisch.cli.saving import SavedGame
from spieltisch.cli.screen import INDENT, LONGEST_NAME, Screen
from spieltisch.cli.seating import Seating
from spieltisch.cli.shorthand import read_step
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State, rebuild
from spieltisch.core.view import View
from spieltisch.parts.picture import plain
from spieltisch.records import Record
from spieltisch.tables.luck import KeptLuck, draw, luck_in

__all__ = ["INDENT", "LONGEST_NAME", "TerminalGame"]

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
    def __init__(self, state: State, seating: Seating, chance: Rng, file: Path | None, pace: float) -> None:
        self.state = state
        self.seating = seating
        self.chance = chance
        self.luck_seen: list[KeptLuck] = []
        self.saved = SavedGame(file, seating.players)
        self.screen = Screen(seating.names)
        self.pace = max(0, pace) if self.screen.console.is_terminal else 0
        self.told = max(0, state.history.length - EVENTS_RECALLED)

    def view(self) -> View:
        return self.state.view(self.seating.person)

    def play(self) -> None:
        is_typed_at = sys.stdin is not None and sys.stdin.isatty()
        if is_typed_at:
            with suppress(ImportError):
                import readline  # noqa: F401 (gives input() its arrow keys)
        self.saved.keep(self.state)
        self.screen.say(GUIDE, "dim")
        self.screen.say()
        self.told = Screen(self.seating.names_at(len(self.state.steps))).tell(self.view(), self.told)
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
            if is_typed_at:  # a program at the other end of a pipe expects the end
                self.linger()

    def others_steps(self) -> None:
        """Up to the moment when another seat is to act."""
        mover = self.state.actor
        while self.state.actor in (mover, CHANCE):
            if self.state.actor == CHANCE:
                self.state.apply(draw(self.state, self.luck_seen, lambda _: self.chance))
            else:
                let_choose(self.seating.bots[self.state.to_act], self.state)
        self.tell()
        if mover != CHANCE:
            time.sleep(self.pace)

    def persons_step(self) -> None:
        self.tell()
        self.saved.keep(self.state)
        self.screen.show_table(self.view())
        self.show_choices(MOST_LISTED)
        self.prompt(self.obey_in_play)

    def finish(self) -> None:
        self.tell()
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
                self.state.apply(read_step(text, self.view()))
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
        seat = self.seating.person
        choices = choices_of(self.state.game, self.state.steps, seat)
        own = [each for each in choices if each.steps >= self.seating.taken_over_after[seat]]
        show_whole_review(self.screen, Record.of(self.state), seat, own, None)

    def undo(self) -> bool:
        """Goes back to the person's last real choice. Luck that was seen comes again, as at the server's tables."""
        game, steps = self.state.game, self.state.steps
        choices = [choice for choice in choices_of(game, steps, self.seating.person) if choice.is_free]
        if not choices:
            self.screen.say("You have made no choice yet that could be taken back.", "yellow")
            return False
        last = choices[-1]
        if last.steps < max(self.seating.taken_over_after):
            self.screen.say("What was played before a seat changed hands stays.", "yellow")
            return False
        self.state = rebuild(game, steps[: last.steps])
        self.luck_seen[:0] = luck_in(self.state, map(self.state.spell, steps[last.steps :]))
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
