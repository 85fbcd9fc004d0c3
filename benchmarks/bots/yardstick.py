"""The `strong` of another installed Spieltisch, in a process of its own. That Python runs this file."""

import json
import subprocess
import sys

import spieltisch as st


class Yardstick:
    """It is told the steps, and its own engine shows its bot the view."""

    def __init__(self, python: str) -> None:
        command = [python, "-I", __file__]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)

    def choose(self, state: st.State, seed: int) -> int:
        assert self.process.stdin
        assert self.process.stdout
        # An option that the other Spieltisch may not know is left out while it has its default.
        defaults = st.load(state.game.name).options
        options = {name: value for name, value in state.game.options.items() if value != defaults[name]}
        print(json.dumps([state.game.name, options, state.steps, seed]), file=self.process.stdin)
        return int(self.process.stdout.readline())


def serve() -> None:
    if not st.COMPILED:
        sys.exit("The yardstick needs its compiled engine.")
    for line in sys.stdin:
        name, options, steps, seed = json.loads(line)
        state = st.load(name, **options).replay(steps)
        print(st.bot("strong", seed).choose(state.view(state.actor)), flush=True)


if __name__ == "__main__":
    serve()
