"""Tells in the terminal what a bot sees at a server's table."""

from spieltisch.cli.play.screen import Screen
from spieltisch.client.errors import NoAnswer
from spieltisch.client.guest import Guest
from spieltisch.client.line import Json
from spieltisch.games import load
from spieltisch.tables.characters import marked_name


class WatchedGuest(Guest):
    last: Json | None = None
    has_lost_line = False

    def saw(self, snapshot: Json) -> None:
        screen = Screen([marked_name(seat["name"], seat["bot"]) for seat in snapshot["seats"]])
        game = load(snapshot["game"], **snapshot["view"]["options"])
        if not self.last:
            screen.say(f"{game.title}: {screen.names[snapshot['seat']]} has seat {self.seat}.", "bold")
            screen.say(f"Should this stop, {self._way_back()}", "dim", wrap=False)
            if not snapshot["has_started"]:
                screen.say("Waiting for the other seats to fill.")
        if self.has_lost_line:
            screen.say("The line is back.", "yellow")
        if self.last and snapshot["cut"] != self.last["cut"]:
            screen.say(f"{screen.names[snapshot['cut']['seat']]} took a step back.", "yellow")
        screen.tell_events(game, _news(_history(self.last), _history(snapshot)), snapshot["seat"])
        if snapshot["ending"]:
            screen.say(f"The table was {snapshot['ending']}.", "bold")
        elif snapshot["is_over"]:
            screen.say(f"Scores: {', '.join(map('{} {}'.format, screen.names, snapshot['scores']))}")
            screen.show_winners(snapshot["winners"])
        self.last, self.has_lost_line = snapshot, False

    def lost_line(self, error: NoAnswer) -> None:
        Screen([]).say(f"{error} Trying again for {self.patience:g} seconds.", "yellow")
        self.has_lost_line = True

    def whereabouts(self) -> str:
        """Of the seat, after `play` was cut short."""
        return (
            f"The server's casual bot stands in; {self._way_back()}" if self.has_started else "The seat is open again."
        )

    def _way_back(self) -> str:
        return f"to take the seat again, add: --token {self.line.token}"


def _history(snapshot: Json | None) -> list[Json]:
    return list(snapshot["view"]["history"]) if snapshot and snapshot["has_started"] else []


def _news(told: list[Json], history: list[Json]) -> list[Json]:
    """Steps that are taken at once change places, and are told once all the same."""
    same = next((place for place, (old, new) in enumerate(zip(told, history, strict=False)) if old != new), len(told))
    return [event for event in history[same:] if event not in told[same:]]
