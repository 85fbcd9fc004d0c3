"""Help! in a terminal: the table as a seat sees it, and the styles of its sentences."""

from typing import Any, Final

from spieltisch.parts.picture import Line, Span, aligned, bold, dim, plain, pointer
from spieltisch.parts.sentences import Sentences
from spieltisch.parts.wording import Texts, common_blanks, listed

SPECIALS: Final = {
    "joker": ("Joker", "bold magenta"),
    "switch": ("Switch", "bold blue"),
    "zap": ("Zap", "bold yellow"),
    "no": ("No!", "bold red"),
}
MARGIN: Final = 6
SENTENCES: Final = Sentences(
    Texts("spieltisch.games.help"),
    {f"card.a.{card}": style for card, (_, style) in SPECIALS.items()}
    | {f"log.{key}": "cyan" for key in ("call", "call.past", "call.alone", "sorry", "sorry.switch")}
    | {"log.round.clockwise": "bold cyan", "log.round.counterClockwise": "bold cyan", "log.score": "bold green"},
)


def picture(view: dict[str, Any], names: list[str]) -> list[Line]:
    direction = "downward" if view["clockwise"] else "upward"
    lines = [[bold(f"Round {view['round']}"), dim(f" · turns go {direction} · {view['pile_size']} in the pile")], []]
    lines += [_seat(view, seat, name) for seat, name in enumerate(aligned(names))]
    row = [_in_row(place["card"], place["value"]) for place in view["row"]]
    lines += _cards("Row", row + [dim("")] * (view["options"]["row_length"] - len(row)))
    if view["handed"]:
        lines += _cards("Help", [_card(view["handed"])])
    if view["seat"] is not None and not view["is_over"]:
        lines += _cards("Hand", [_card(card) for card in view["hands"][view["seat"]]])
    return lines


def _seat(view: dict[str, Any], seat: int, name: str) -> Line:
    score = view["scores"][seat]
    line = [pointer(view["actor"] == seat), plain(name + "  "), ("● " * score, "green")]
    line.append(dim("· " * (view["options"]["target"] - score) + " "))
    if view["is_over"]:
        for card in view["hands"][seat]:
            line += [_card(card), plain(" ")]
        return line
    line.append(dim(f"{view['hand_sizes'][seat]} cards  "))
    if seat in view["behind_no"]:
        line += [_card("no"), plain("  ")]
    if seat in (view["caller"], view["helper"]):
        line.append((_part_in_call(view, seat), "cyan"))
    return line


def _part_in_call(view: dict[str, Any], seat: int) -> str:
    if seat == view["helper"]:
        return "asked to help" if view["phase"] == "helping" else "has helped"
    return {"giving": "to give a card back", "playing": "to play the card handed over"}.get(
        view["phase"], "calling for help"
    )


def _cards(label: str, faces: list[Span]) -> list[Line]:
    top, middle, bottom = [plain(" " * MARGIN)], [dim(label.ljust(MARGIN))], [plain(" " * MARGIN)]
    for face, style in faces:
        inside = face.center(max(4, len(face) + 2))
        top.append((f"╭{'─' * len(inside)}╮", style))
        middle.append((f"│{inside}│", style))
        bottom.append((f"╰{'─' * len(inside)}╯", style))
    return [top, middle, bottom]


def _card(card: str) -> Span:
    return SPECIALS.get(card, bold(card))


def _in_row(card: str, value: int) -> Span:
    face, style = _card(card)
    return f"{face} {value}" if card == "joker" else face, style


def reason_in_words(code: str, facts: dict[str, Any], names: list[str], player: str | None) -> str:
    kept = facts.get("kept", [])
    in_words = listed([_a_card(card) for card in ([kept] if isinstance(kept, str) else kept)])
    return SENTENCES.texts.reason(code, player, **common_blanks(facts, names) | {"kept": in_words})


def _a_card(card: str) -> str:
    return SENTENCES.texts.say(f"card.a.{card if card in SPECIALS else 'number'}", card=card)
