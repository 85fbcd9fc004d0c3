"""Test opponents who play as ordinary people do after a game or two: by a rule of thumb, without any search.

Each player draws its own habits from its seed and keeps them, and now and then it makes a mistake. On average they are
about as strong as `casual`. The bots are measured against these players, so no bot may be trained or tuned with them.
"""

import spieltisch as st

from .help import HelpPlayer
from .uitbrekers import UitbrekersPlayer


def sensible(game: str, seed: int) -> st.Bot:
    """A new player for one seat in one game. The same seed and views give the same choices."""
    if game == "help":
        return HelpPlayer(seed)
    if game == "uitbrekers":
        return UitbrekersPlayer(seed)
    raise ValueError(f"There are sensible players for 'help' and 'uitbrekers', but not for {game!r}.")
