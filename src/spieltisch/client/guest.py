"""A bot in a guest's seat. Like the server's own bots, it agrees to whatever the people propose."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import SupportsIndex, TypeVar

from spieltisch.bots import BotLike, BotSpec, affordable_effort
from spieltisch.bots.match import BotFailed
from spieltisch.bots.protocol import Bot
from spieltisch.client.errors import CannotPlay, NoAnswer
from spieltisch.client.invite import Invite
from spieltisch.client.line import Json, Line
from spieltisch.core.errors import BadOption, IllegalStep, quote
from spieltisch.core.view import View
from spieltisch.games import load
from spieltisch.records import BadRecord
from spieltisch.records.views import view_from_json

PATIENCE = 600.0
"""In seconds: how long a server may be away."""
FIRST_PAUSE, LONGEST_PAUSE = 0.2, 3.0
LONGEST_NAME = 36
"""Leaves room for a number within the server's limit."""

DEAD_ENDS = {
    "no_such_table": "That server has no such table. The link is wrong, or the table has been deleted.",
    "no_such_address": "That server has nothing at this address. Copy the link again.",
    "wrong_invite": "That is not this table's invite. Copy the link again, with all of its end.",
    "table_full": "The table is full.",
    "table_closed": "The table has been closed.",
    "game_over": "The game at that table is over.",
    "seat_cleared": "A host has removed the bot from the table.",
}
OVERTAKEN = (
    *("already_stored", "answered_otherwise", "bot_moved", "cut_back", "stale_prompt"),
    *("not_your_turn", "stand_in_plays", "game_over", "no_such_proposal", "table_changed"),
)
"""The table has moved on, and the socket will say how."""

Result = TypeVar("Result")


def join(
    link: str, bot: BotLike, name: str | None = None, seed: SupportsIndex | None = None, patience: float = PATIENCE
) -> View:
    """Takes a seat from an invite link, plays to the end, and returns the last view."""
    invite, spec = Invite.read(link), BotSpec.named(bot)
    guest = Guest(invite, spec.new_bot(seed, affordable_effort()), patience=patience)
    guest.sit_down(name or usual_name(spec))
    return _view(guest.play())


def usual_name(spec: BotSpec) -> str:
    return f"{spec.short_name.partition('(')[0][: LONGEST_NAME - len(' bot')]} bot"


class Guest:
    """With the `token` of an earlier one, it takes that one's seat again."""

    def __init__(self, invite: Invite, bot: Bot, token: str | None = None, patience: float = PATIENCE) -> None:
        self.invite = invite
        self.bot = bot
        self.patience = patience
        self.line = Line(invite, token or secrets.token_hex(16))
        self.is_returning = token is not None
        self.seat: int | None = None
        self.has_started = False
        self._answer: Json = {}
        self._away_since: float | None = None

    # What a subclass may show.

    def saw(self, snapshot: Json) -> None:
        """The table has changed."""

    def lost_line(self, error: NoAnswer) -> None:
        """Once for each outage."""

    # Coming and going

    def sit_down(self, name: str) -> None:
        """The first request is not repeated, so that a wrong address is refused at once."""
        try:
            table = self.line.look(as_seat=self.is_returning)
            if not self.is_returning:
                if table["is_over"]:
                    raise CannotPlay("", "table_closed" if table["ending"] == "closed" else "game_over")
                _check_game(table)
                guest = {"invite": self.invite.secret, "name": _unused(name, table), "token": self.line.token}
                table = self._retrying(lambda: self.line.ask("POST", "/join", guest, as_seat=False))
        except CannotPlay as error:
            raise _reworded(error) from None
        self.seat = table["seat"]

    def play(self) -> Json:
        """Returns the last snapshot. However this ends, nobody is left waiting for the seat."""
        try:
            last = self._retrying(self._follow)
        except CannotPlay as error:
            if not isinstance(error, NoAnswer):
                self._step_aside()
            raise _reworded(error) from None
        except BaseException:
            self._step_aside()
            raise
        with suppress(CannotPlay):
            self.line.ask("POST", "/leave")  # or the group's next game would wait for this seat to agree
        return last

    def _step_aside(self) -> None:
        with suppress(CannotPlay):
            if self.has_started:
                self.line.ask("PUT", f"/seats/{self.seat}/stand-in")
            else:
                self.line.ask("POST", "/leave")

    def _retrying(self, attempt: Callable[[], Result]) -> Result:
        while True:
            try:
                return attempt()
            except NoAnswer as error:
                is_new = self._away_since is None
                self._away_since = self._away_since or time.monotonic()
                away = time.monotonic() - self._away_since
                if away >= self.patience:
                    raise
                if is_new:
                    self.lost_line(error)
                time.sleep(min(FIRST_PAUSE + away / 4, LONGEST_PAUSE))

    # Playing

    def _follow(self) -> Json:
        with self.line.following() as latest:
            snapshot: Json = {}
            has_thought = False
            # While the bot thinks, someone may ask for a takeback. So the table gets a look before the step is sent.
            while not (snapshot := latest(not has_thought) or snapshot)["is_over"]:
                self.has_started = snapshot["has_started"]
                self.saw(snapshot)
                has_thought = self._think(snapshot)
                if not has_thought:
                    self._act(snapshot)
                    self._away_since = None
        self.saw(snapshot)
        return snapshot

    def _think(self, snapshot: Json) -> bool:
        """Whether there was a new prompt to think about."""
        if snapshot["prompt"] in (None, self._answer.get("prompt")) or _open_proposal(snapshot):
            return False
        self._answer = {"prompt": snapshot["prompt"], "step": self._choose(_view(snapshot))}
        return True

    def _act(self, snapshot: Json) -> None:
        try:
            if snapshot["seats"][self.seat]["stand_in"]:
                # After a timeout the stand-in moves first, or a bot that is slower than the clock would stall the game.
                is_late = self.seat in snapshot["timed_out"] and self.seat in snapshot["waiting_for"]
                if not is_late or snapshot["is_paused"]:
                    self.line.ask("DELETE", f"/seats/{self.seat}/stand-in")
            elif proposal := _open_proposal(snapshot):  # a step would count as a no
                if self.seat in proposal["waiting_for"]:
                    self.line.ask("PUT", f"/proposals/{proposal['version']}?history=none", {"agrees": True})
            elif snapshot["prompt"]:
                self.line.ask("POST", "/steps?history=none", self._answer)
        except CannotPlay as error:
            if error.code not in OVERTAKEN:
                raise

    def _choose(self, view: View) -> str:
        legal = view.legal_steps()
        try:
            step = self.bot.choose(view)
        except (Exception, SystemExit) as error:
            raise BotFailed(f"raised {quote(error)}") from error
        try:
            text = view.spell(step)
        except IllegalStep as error:
            raise BotFailed(f"chose an illegal step: {str(error).removesuffix('.')}") from None
        if step not in legal:
            raise BotFailed(f"chose an illegal step: '{text}'")
        return text


def _open_proposal(snapshot: Json) -> Json | None:
    proposal: Json | None = snapshot["proposal"]
    return proposal if proposal and proposal["declined_by"] is None else None


def _view(snapshot: Json) -> View:
    try:
        return view_from_json(snapshot["view"], in_turn=True)
    except BadRecord as error:
        raise _other_rules(error) from error


def _check_game(table: Json) -> None:
    try:
        load(table["game"], **table["view"]["options"])
    except BadOption as error:
        raise _other_rules(error) from error


def _other_rules(error: Exception) -> CannotPlay:
    return CannotPlay(f"The server plays by rules that this Spieltisch lacks. Upgrade it. {error}", "other_rules")


def _unused(name: str, table: Json) -> str:
    taken = {seat["name"].casefold() for seat in table["seats"]}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each.casefold() not in taken)


def _reworded(error: CannotPlay) -> CannotPlay:
    return CannotPlay(DEAD_ENDS[error.code], error.code, error.facts) if error.code in DEAD_ENDS else error
