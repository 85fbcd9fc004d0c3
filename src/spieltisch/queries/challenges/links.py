"""Makes a challenge's link from a finished game, and reads one. docs/reference/routes.md has the messages."""

from dataclasses import replace
from typing import Any

from spieltisch.bots import BOTS
from spieltisch.core.errors import BadOption, quote
from spieltisch.core.game import Game
from spieltisch.core.state import State
from spieltisch.games import GAMES
from spieltisch.queries.challenges import choices, content, envelope
from spieltisch.queries.challenges.content import Aid, Attempt, Content
from spieltisch.records import Record
from spieltisch.tables.characters import marked_name, with_bots_named
from spieltisch.tables.fixed_luck import checked_luck, was_played_with
from spieltisch.tables.names import LONGEST_NAME, checked_line
from spieltisch.tables.refusals import BadRequest
from spieltisch.tables.seat import Seat
from spieltisch.tables.seating import known_bot


def make(
    record: Record, luck: str, seats: list[dict[str, Any]], aids: list[Aid], answers: str | None
) -> dict[str, str]:
    """`answers` is the link of the challenge that this game was played for. Its sender's game then goes along."""
    finished = played_to_the_end(record)
    game, people = finished.game, [seat for seat in seats if not seat.get("bot")]
    if len(people) != 1 or len(seats) != game.players:
        raise BadRequest("A challenge needs one person, and a bot in each of the other seats.", "not_a_challenge")
    bots = [_bot_at(number, seat) for number, seat in enumerate(seats)]
    luck, [person] = checked_luck(luck), people
    name = _name_of(person)
    if not was_played_with(finished, luck):
        raise BadRequest("This game was not played with this luck text.", "not_a_challenge")
    number = choices.as_number(finished)
    attempts = [Attempt(name, person.get("portrait"), person.get("colour"), list(dict.fromkeys(aids)), number)]
    made = Content(game.rules_revision, _house_rules(game), bots, luck, attempts)
    if answers is not None:
        made = replace(made, attempts=[_answered(answers, game, made), *attempts])
    return {"link": envelope.sealed(game.name, content.to_bytes(made))}


def read(link: str) -> dict[str, Any]:
    """A link claims no result: the rules work it out from the choices."""
    game, found = _opened(link)
    seat = found.bots.index(None)
    # A character that this release does not know gives way to another of its level, and those all play alike.
    seats = with_bots_named([Seat(bot[1], bot[0]) if bot else Seat() for bot in found.bots])
    attempts = []
    for attempt in found.attempts:
        seats[seat] = Seat(attempt.name, portrait=attempt.portrait, colour=attempt.colour)
        finished = _replayed(game, found, attempt)
        shown = [{"name": it.name, "bot": it.bot, "portrait": it.portrait, "colour": it.colour} for it in seats]
        record = Record.of(finished, [marked_name(each.name, each.bot) for each in seats]).to_json()
        attempts.append({"seats": shown, "aids": attempt.aids, "record": record, "scores": finished.scores})
    table = {"game": game.name, "options": game.options, "luck": found.luck, "seat": seat}
    return {"link": envelope.sealed(*envelope.unsealed(link)), **table, "attempts": attempts}


def played_to_the_end(record: Record) -> State:
    if len(record.steps) > choices.MOST_STEPS:
        raise envelope.too_long()
    state = record.replay()
    if not state.is_over:
        raise BadRequest("A challenge needs a game that was played to its end.", "not_a_challenge")
    return state


def _opened(link: str) -> tuple[Game, Content]:
    name, data = envelope.unsealed(link)
    found = content.from_bytes(data)
    if name not in GAMES:
        raise _unknown("game", name)
    for level, _ in filter(None, found.bots):
        if level not in BOTS:
            raise _unknown("level", level)
    try:
        return GAMES[name](found.house_rules | {"players": len(found.bots)}), found
    except BadOption as error:
        raise _unknown("option", error.option) from None


def _replayed(game: Game, found: Content, attempt: Attempt) -> State:
    """A correction of the rules does no harm, as long as this game never came to the corrected case."""
    if finished := choices.replayed(game, found.luck, attempt.choices):
        return finished
    if found.rules_revision == game.rules_revision:
        raise envelope.damaged()
    message = "This challenge was played under another revision of the rules, and cannot be played under today's."
    raise BadRequest(message, "challenge_other_rules", is_newer=found.rules_revision > game.rules_revision)


def _answered(link: str, game: Game, answer: Content) -> Attempt:
    its_game, found = _opened(link)
    levels = [[bot and bot[0] for bot in each.bots] for each in (found, answer)]
    if (its_game.name, its_game.options, found.luck, levels[0]) != (game.name, game.options, answer.luck, levels[1]):
        raise BadRequest("This game has other rules, luck or seats than that challenge.", "not_a_challenge")
    _replayed(game, found, found.attempts[-1])
    return found.attempts[-1]


def _house_rules(game: Game) -> dict[str, Any]:
    usual = type(game)({"players": game.players}).options
    return {name: value for name, value in game.options.items() if value != usual[name]}


def _bot_at(number: int, seat: dict[str, Any]) -> tuple[str, str] | None:
    return (known_bot(seat["bot"], number), _name_of(seat)) if seat.get("bot") else None


def _name_of(seat: dict[str, Any]) -> str:
    return checked_line("name", "a name", LONGEST_NAME, seat["name"])


def _unknown(kind: str, name: str | None) -> BadRequest:
    message = f"This challenge needs the {kind} {quote(name)} in a form that this Spieltisch does not have."
    return BadRequest(message, "challenge_unknown", kind=kind, name=quote(name))
