"""The file in which a terminal game is kept."""

import errno
from itertools import count
from pathlib import Path

from spieltisch.core.state import State
from spieltisch.records import Record


class SavedGame:
    def __init__(self, file: Path | None, names: list[str]) -> None:
        self.file = file
        self.names = names
        self.is_worth_keeping = file is not None and not file.exists()
        """A record that was only looked at stays as it is."""

    def keep(self, state: State) -> None:
        if self.file and self.is_worth_keeping:
            Record.of(state, self.names).write(self.file)

    def save(self, state: State, file: Path | None = None) -> Path:
        """From now on the game is kept there."""
        numbered = (Path(f"{state.game.name}-{number}.json") for number in count(1))
        file = file or self.file or next(path for path in numbered if not path.exists())
        if file != self.file and file.exists():
            raise FileExistsError(errno.EEXIST, "It exists already", str(file))
        Record.of(state, self.names).write(file)
        self.file = file
        return file
