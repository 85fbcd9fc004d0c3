"""De Uitbrekers in a terminal: a lane for each convict, and the styles of its sentences."""

from typing import Any, Final

from spieltisch.games.uitbrekers.rules.pieces import COLOURS, DISCS, PRISON
from spieltisch.parts.picture import Line, Span, Story, aligned, bold, dim, plain, pointer
from spieltisch.parts.sentences import Sentences
from spieltisch.parts.wording import Texts, common_blanks

# Most terminals are black or white themselves, so those two are shown on a ground of their own.
STYLES: Final = {
    "red": "bold red",
    "orange": "bold dark_orange",
    "yellow": "bold yellow",
    "green": "bold green",
    "blue": "bold dodger_blue1",
    "purple": "bold medium_purple1",
    "black": "bold grey0 on grey58",
    "white": "bold grey100 on grey35",
}
LONGEST_SPACED_PATH: Final = 24
NAME_WIDTH: Final = 7
SENTENCES: Final = Sentences(
    Texts("spieltisch.games.uitbrekers"),
    {f"colour.{colour}": style for colour, style in STYLES.items()}
    | {"log.board": "cyan", "log.race": "bold cyan", "log.end": "bold cyan", "log.end.white": "bold cyan"},
)


def picture(view: dict[str, Any], names: list[str]) -> list[Line]:
    options = view["options"]
    values = ", ".join([str(value) for value in options["boat_values"]])
    lines = [[bold(f"Race {view['race']} of {options['races']}"), dim(f" · the boats pay {values}")], []]
    for seat, name in enumerate(aligned(names)):
        line = [pointer(view["actor"] == seat), plain(f"{name} {view['scores'][seat]:>3}  ")]
        lines.append(line + _crews(view["bets"][seat] or []))
    lines += [[], _ruler(options["path_length"]), *[_lane(view, colour) for colour in COLOURS[:DISCS]], []]
    boats = [dim("Boats".ljust(NAME_WIDTH))]
    for number, crew in enumerate(view["boats"], start=1):
        boats += [dim(f"{number}: "), *(_colours(crew) or [dim("empty")]), plain("  ")]
    return [*lines, boats, *_turn(view)]


def _field_width(path_length: int) -> int:
    return 2 if path_length <= LONGEST_SPACED_PATH else 1


def _ruler(path_length: int) -> Line:
    step = _field_width(path_length)
    marks = "".join([str(field).rjust(5 * step) for field in range(5, path_length, 5)])
    return [dim("bet".rjust(NAME_WIDTH + 1) + " " * 4 + marks)]


def _lane(view: dict[str, Any], colour: str) -> Line:
    path_length = view["options"]["path_length"]
    field, note = _place(view, colour)
    disc, gap = ("●", STYLES[colour]), plain(" " * (_field_width(path_length) - 1))
    path = [span for place in range(1, path_length) for span in (gap, disc if place == field else dim("·"))]
    cell, boat = [disc if place == field else plain(" ") for place in (PRISON, path_length)]
    label = [_colour(colour), plain(_boat_bet_on(view, colour).rjust(NAME_WIDTH + 1 - len(colour)) + "  ")]
    return [*label, cell, dim("│"), *path, dim("│"), boat, plain(" " + note)]


def _boat_bet_on(view: dict[str, Any], colour: str) -> str:
    crews = [] if view["seat"] is None else view["bets"][view["seat"]] or []
    return "".join([str(number) for number, crew in enumerate(crews, start=1) if colour in crew])


def _place(view: dict[str, Any], colour: str) -> tuple[int, str]:
    for number, crew in enumerate(view["boats"], start=1):
        if colour in crew:
            return view["options"]["path_length"], f"boat {number}"
    for stack in view["path"]:
        discs = stack["discs"]
        if colour in discs:
            cover = "" if colour == discs[-1] else f" under {discs[discs.index(colour) + 1]}"
            return stack["field"], f"{stack['field']}{cover}"
    return PRISON, ""


def _turn(view: dict[str, Any]) -> list[Line]:
    label = dim("Dice".ljust(NAME_WIDTH))
    if view["phase"] == "taking":
        limits = view["dice_limits"]
        white = "and white if you wish" if limits["in_all"] > limits["coloured"] else "or one and white"
        return [[label, plain(f"{limits['coloured']} coloured, {white}")]]
    if view["phase"] != "moving":
        return []
    dice = [label]
    for die in view["dice"]:
        text = f"[{die['die']} {die['pips']}]"
        dice += [(text, "dim strike" if die["played"] else STYLES[die["die"]]), plain(" ")]
    lines = [dice]
    for verb in ("move", "back"):
        line = [dim(verb.capitalize().ljust(NAME_WIDTH))]
        for move in view["moves"]:
            if move["step"].startswith(verb):
                goal = f"boat {move['boat']}" if move["boat"] else _field(move["to"])
                line += [_colour(move["disc"]), plain(f" → {goal}  ")]
        lines += [line] if len(line) > 1 else []
    return lines


def _field(field: int) -> str:
    return "cell" if field == PRISON else str(field)


def _colour(colour: str) -> Span:
    return colour, STYLES[colour]


def _colours(colours: list[str]) -> Line:
    return [span for colour in colours for span in (plain(" "), _colour(colour))][1:]


def _crews(crews: list[list[str]]) -> Line:
    return [span for crew in crews for span in [dim(" / "), *_colours(crew)]][1:]


def narrate(story: Story, event: dict[str, Any]) -> None:
    SENTENCES.narrate(story, event)
    if event["type"] == "reveal" and event["seat"] == event["viewer"]:  # the others' bets are in their sentences
        story.lines[-1] += [plain("  "), *_crews(event["bet"])]


def reason_in_words(code: str, facts: dict[str, Any], names: list[str], player: str | None) -> str:
    blanks = common_blanks(facts, names) | {
        fact: facts[fact].capitalize() for fact in ("disc", "held") if fact in facts
    }
    return SENTENCES.texts.reason(code, player, **blanks)
