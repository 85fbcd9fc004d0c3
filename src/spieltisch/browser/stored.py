"""A table as a browser stores it: a head that is replaced with each change, and a log that only grows."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from spieltisch.browser.host import DeviceTrouble
from spieltisch.core.errors import BadOption, IllegalStep
from spieltisch.games import load
from spieltisch.tables import proposals
from spieltisch.tables.changes import Change
from spieltisch.tables.kept_luck import KeptLuck
from spieltisch.tables.progress import Progress
from spieltisch.tables.restoring import KIND_NAMES, KINDS, with_changes
from spieltisch.tables.seat import Seat
from spieltisch.tables.snapshots import outline
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Outcome, Proposal, Table, Terms

FORMAT = 3
"""The seats of format 1 have no portrait and no colour. Formats 1 and 2 list the winners of each earlier game."""
AS_THEY_ARE = ("version", "reseated_in", "rules_revision", "rematch", "ending")

Json = dict[str, Any]


def head_of(table: Table) -> Json:
    """The page reads `listed` and `finished` by itself, so that it need not start the engine for them."""
    game, own = table.state.game, [number for number, seat in enumerate(table.seats) if seat.is_a_persons]
    return {
        "format": FORMAT,
        "id": table.id,
        "game": game.name,
        "options": game.options,
        "group": table.group,
        "terms": asdict(table.terms),
        "seats": [asdict(seat) for seat in table.seats],
        "asked_at": table.asked_at.isoformat(),
        "outcome": table.outcome and asdict(table.outcome),
        "proposal": table.proposal and asdict(table.proposal),
        "kept_luck": [asdict(luck) for luck in table.kept_luck],
        **{name: getattr(table, name) for name in AS_THEY_ARE},
        "listed": {**outline(table), "yours": own, "asked_for_consent": proposals.awaited(table), "unread": 0},
        "finished": _for_a_server(table) if table.outcome and table.terms.daily else None,
    }


def row_of(change: Change) -> Json:
    return {"kind": KIND_NAMES[type(change)], **asdict(change)}


def restored(head: Json, rows: list[Json], known: Table | None, sources: Sources) -> Table:
    """`rows` are the changes that `known` lacks."""
    if head["format"] > FORMAT:
        raise _unreadable()
    try:
        table = known or _at_its_opening(head, sources)
        has_ended = bool(head["outcome"] or head["ending"])
        if head["rules_revision"] > table.state.game.rules_revision and not has_ended:
            raise _unreadable()
        table = with_changes(table, [KINDS[row.pop("kind")](**row) for row in rows], has_ended)
    except (BadOption, IllegalStep):
        raise _unreadable() from None
    proposal = head["proposal"]
    return replace(
        table,
        **{name: head[name] for name in AS_THEY_ARE},
        seats=tuple(Seat(**seat) for seat in head["seats"]),
        asked_at=datetime.fromisoformat(head["asked_at"]),
        outcome=head["outcome"] and Outcome(**head["outcome"]),
        proposal=proposal and Proposal(**{**proposal, "agreed": tuple(proposal["agreed"])}),
        kept_luck=tuple(KeptLuck(**{**luck, "event": tuple(luck["event"])}) for luck in head["kept_luck"]),
    )


def _at_its_opening(head: Json, sources: Sources) -> Table:
    start = Progress(load(head["game"], **head["options"]).new_state())
    stored = dict(head["terms"])
    if earlier := stored.pop("earlier_winners", None):
        wins = [sum(seat in winners for winners in earlier) for seat in range(len(head["seats"]))]
        stored |= {"earlier_games": len(earlier), "earlier_wins": wins}
    terms = Terms(earlier_wins=tuple(stored.pop("earlier_wins", ())), **stored)
    return Table(head["id"], (), terms, start, head["rules_revision"], head["group"], sources, sources.now())


def _for_a_server(table: Table) -> Json:
    """The body of `POST /api/me/games`, by which the person's groups learn the result of a daily game."""
    game, seats = table.state.game, [_wanted(seat) for seat in table.seats]
    return {"game": game.name, "daily": table.terms.daily, "seats": seats, "steps": table.steps}


def _wanted(seat: Seat) -> Json:
    return {"bot": seat.bot} if seat.bot else {"name": seat.name, "portrait": seat.portrait, "colour": seat.colour}


def _unreadable() -> DeviceTrouble:
    return DeviceTrouble("This game was saved by another release, which this one cannot follow.", "device_unreadable")
