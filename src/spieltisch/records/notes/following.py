"""Follows notes to their end. Where they leave open how they are meant, each way is tried and the steps must tell."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from spieltisch.core.errors import UnreadableStep
from spieltisch.core.typos import unknown_step
from spieltisch.parts.follower import UNKNOWN
from spieltisch.parts.grammar import Said
from spieltisch.records import fields
from spieltisch.records.account import Account, Entry
from spieltisch.records.notes.lines import Line
from spieltisch.records.notes.pasted_log import sentences_about_anyone
from spieltisch.records.notes.sorting import Notes
from spieltisch.records.reading import BadRecord
from spieltisch.records.wording.reader import StepReader
from spieltisch.records.wording.words import ONESELF, words_of

NO_PLAYERS = "Say who plays, in seat order, with a line such as 'players: Anna, Ben, Cas' above the steps."
NO_SEAT = "Say whose notes these are, with a line such as 'me: {}' above the steps."
UNSEEN_PLAYER = "\N{BUST IN SILHOUETTE}"

Table = dict[str, Any]
"""The game, its options, the players and the seat, as a record's file has them."""


def account_of(notes: Notes, likely_game: str | None) -> Account:
    """Follows all the steps. If no way of reading them works, the one that gets furthest gives the `BadRecord`."""
    try:
        table = notes.headings.to_json(notes.game(likely_game))
        account, found, lines = _with_likely_writer(table, notes.lines, notes.headings.likely_writer)
    except BadRecord as error:
        raise notes.headings.placed(error) from None
    if refusal := account.refusal:
        if "players" not in found and refusal.because and refusal.because.code == "unknown_name":
            raise BadRecord(NO_PLAYERS, "no_players")
        if account.seat is None and _lacks_its_seat(account, lines):
            raise BadRecord(NO_SEAT.format(account.names[0]), "no_seat", name=account.names[0])
        raise refusal
    if "players" in found and "players" not in table and _has_room_for_more(found, lines):
        raise BadRecord(NO_PLAYERS, "no_players")
    return account


def _with_likely_writer(table: Table, lines: list[Line], writer: str | None) -> tuple[Account, Table, list[Line]]:
    """The notes are not taken for the writer's if they have everyone's secrets, or only make sense as another's."""
    if writer is None or "seat" in table:
        return _furthest(table, lines)
    own = _furthest(table | {"seat": writer}, lines)
    if not own[0].stop and own[0].missed_secrets:
        return own
    anyones = _furthest(table, lines)
    return own if anyones[0].stop else anyones


def _furthest(table: Table, lines: list[Line]) -> tuple[Account, Table, list[Line]]:
    tried = []
    for version, ordered, is_log in _versions(table, lines):
        for account in _accounts(version, ordered, is_log):
            if not account.stop:
                return account, version, ordered
            tried.append((account, version, ordered))
    if not tried:
        raise BadRecord(NO_PLAYERS, "no_players")
    return max(tried, key=lambda attempt: len(attempt[0].places))


def _versions(table: Table, lines: list[Line]) -> Iterator[tuple[Table, list[Line], bool]]:
    """Notes are read as they are. A log may have its newest line first, and lack headings."""
    reader = _reader({"game": table["game"]})
    sentences = sentences_about_anyone(reader, lines)
    if 2 * len(sentences) <= len(lines):
        yield table, lines, False
        return
    for order in (1, -1):
        names = reader.grammar.seating(sentences[::order])
        is_unnamed = "players" not in table and not all(_is_a_seat(name) for name in names)
        seated = table | {"players": names} if is_unnamed else table
        try:
            own_reader = _reader(seated)
        except BadRecord as error:
            if is_unnamed and error.facts.get("field") in ("'players'", "'seat'"):
                continue
            raise
        log = []
        with suppress(UnreadableStep):
            log = [told for line in lines[::order] if (told := own_reader.sentence(line.text)) and told.event]
        as_headed: list[dict[str, object]] = [{}] if "players" in table else []
        told_rules = as_headed + reader.grammar.rules_told(log)
        versions = [seated | {"options": rules | table["options"]} for rules in told_rules]
        possible = [it for place, it in enumerate(versions) if it not in versions[:place] and _is_possible(it)]
        yield from ((version, lines[::order], True) for version in possible or [seated])


def _accounts(table: Table, lines: list[Line], is_log: bool) -> Iterator[Account]:
    """Tries the others' secrets as written and as left out. Without a `me`, the secrets may tell the writer."""
    game, names, seat = fields.table_of(table)
    plain = Account(game, names, seat)
    entries = _entries(plain.reader, lines)
    steps = [entry.said for entry in entries if isinstance(entry.said, Said) and entry.said.steps]
    secrets = [said for said in steps if said.verb in plain.reader.grammar.secret_verbs]
    seen = [said for said in secrets if not said.steps[0].endswith(UNKNOWN)]
    if seat is not None or len(seen) < len(secrets):
        fields.check_partial_length(len(steps))
    if seat is not None:
        is_terse = len(seen) == len(secrets)
        yield (first := Account(game, names, seat, is_terse=is_terse).follow(entries))
        yield Account(game, names, seat, is_terse=not is_terse).follow(entries)
        if is_log and first.places and max(first.places) < 0:  # a log does not tell the cards that were dealt
            yield Account(game, names, None, is_terse=True).follow(entries)
        return
    yield (onlooker := plain.follow(entries))
    owners = onlooker.saw_secrets - onlooker.missed_secrets if onlooker.missed_secrets else set()
    if all(said.seat is not None for said in seen):
        owners = owners or {said.seat for said in seen[:1] if said.seat is not None}
        if is_log or not seen:
            yield Account(game, names, None, is_terse=True).follow(entries)
    if len(owners) == 1:
        yield Account(game, names, owners.pop(), is_terse=True).follow(entries)


def _entries(reader: StepReader, lines: list[Line]) -> list[Entry]:
    entries = []
    for line in lines:
        said: Sequence[Said | UnreadableStep]
        try:
            said = reader.read(line.text) or [unknown_step(line.text, None)]
        except UnreadableStep as error:
            said = [error]
        entries += [Entry(line.text, line.number, each) for each in said]

    def is_simultaneous(entry: Entry) -> bool:
        said = entry.said
        return isinstance(said, Said) and said.seat is not None and said.verb in reader.grammar.simultaneous_verbs

    opening = list(takewhile(is_simultaneous, entries))
    return sorted(opening, key=lambda entry: getattr(entry.said, "seat", 0)) + entries[len(opening) :]


def _lacks_its_seat(account: Account, lines: list[Line]) -> bool:
    """Whether the notes would get further as one player's."""
    game, names = account.follower.state.game, account.names
    _, stop = account.stop or (None, "")
    if not account.follower.secret() and not (isinstance(stop, Entry) and ONESELF & set(words_of(stop.text))):
        return False
    ones = (Account(game, names, seat, is_terse=True) for seat in range(game.players))
    return any(len(one.follow(_entries(one.reader, lines)).places) > len(account.places) for one in ones)


def _has_room_for_more(table: Table, lines: list[Line]) -> bool:
    """Whether a log stops so early that another player may not have had a turn yet."""
    larger = table | {"players": [*table["players"], UNSEEN_PLAYER]}
    return _is_possible(larger) and any(not account.stop for account in _accounts(larger, lines, is_log=True))


def _reader(table: Table) -> StepReader:
    return Account(*fields.table_of(table)).reader


def _is_possible(table: Table) -> bool:
    with suppress(BadRecord):
        return bool(fields.table_of(table))
    return False


def _is_a_seat(name: str) -> bool:
    """A player without a name is called by their number, as in `Seat 2`."""
    return "".join(words_of(name)).removeprefix("seat").isdecimal()
