"""What a run has done so far, kept on disk until it is whole."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from spieltisch.lab.run.archive import record_path
from spieltisch.lab.run.plan import Plan
from spieltisch.lab.run.totals import Totals
from spieltisch.records.files import write_whole


class Checkpoints:
    """A file for each plan. Any change to a plan, its bots' source or the engine's makes it another."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble: OSError | None = None
        """Why the last one could not be saved. That is no reason to stop a run."""

    def load(self, plan: Plan, records: Path | None) -> Totals:
        try:
            kept = json.loads(self._path(plan).read_bytes())
            totals = Totals.from_json(kept["totals"])
            # A run whose records are elsewhere, or gone, has not done what this one is asked to.
            wanted = _last_record(plan, records, totals)
            return totals if wanted is None or wanted == kept["last_record"] else Totals()
        except (OSError, ValueError, KeyError, TypeError):
            return Totals()

    def save(self, plan: Plan, records: Path | None, totals: Totals) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            kept = {"last_record": _last_record(plan, records, totals), "totals": totals.to_json()}
            write_whole(self._path(plan), json.dumps(kept).encode())
        except OSError as error:
            self.trouble = error
        else:
            self.trouble = None

    def forget(self, plans: list[Plan]) -> None:
        for plan in plans:
            with suppress(OSError):
                self._path(plan).unlink()

    def _path(self, plan: Plan) -> Path:
        return self.folder / f"{plan.fingerprint()[:32]}.json"


def _last_record(plan: Plan, records: Path | None, totals: Totals) -> str | None:
    """Its place and its content, as a digest."""
    if records is None or plan.record_stem is None:
        return None
    path = record_path(records, plan, totals.games)
    return hashlib.sha256(bytes(path.resolve()) + path.read_bytes()).hexdigest()
