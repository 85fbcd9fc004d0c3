"""Help! in a terminal: the table as a seat sees it, and its events in words."""

from typing import Any, Final

from spieltisch.parts.picture import Line, Span, Story, aligned, bold, dim, plain, pointer
from spieltisch.parts.wording import Texts, common_blanks, listed

SPECIALS: Final = {
    "joker": ("Joker", "bold magenta"),
    "switch": ("Switch", "bold blue"),
    "zap": ("Zap", "bold yellow"),
    "no": ("No!", "bold red"),
}
MARGIN: Final = 6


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


def narrate(story: Story, event: dict[str, Any]) -> None:
    kind = event["type"]
    if kind == "round":
        story.announce([(f"Round {event['number']} is dealt.", "bold cyan")])
    elif kind == "round_end":
        story.announce([(f"A point for {story.list_names(event['scorers'])}.", "bold green")])
    elif kind == "full_row":
        story.announce([dim("The row is full, and is cleared.")])
    elif kind == "reshuffle":
        story.announce([dim("The discards become the new pile.")])
    elif phrase := _phrase(event, story.names):
        story.say(event["seat"], phrase)


def _phrase(event: dict[str, Any], names: list[str]) -> Line:
    kind = event["type"]
    if kind == "lead":
        return [plain("won the lead by lot" if event["by_lot"] else "got the lead")]
    if kind == "lay":
        return [plain("played "), _in_row(event["card"], event["value"])]
    if kind == "switch":
        taken, laid = _in_row(event["taken"], event["taken_value"]), _in_row(event["card"], event["value"])
        return [plain("played "), _card(kind), plain(": took "), taken, plain(" and put in "), laid]
    if kind == "zap":
        return [plain("played "), _card(kind), plain(f" and took {event['removed']} off the row")]
    if kind == "no":
        return [plain("played "), _card(kind)]
    if kind == "pass":
        return [plain("sat out and discarded the "), _card("no")]
    if kind == "call":
        helper = event["helper"]
        return [
            ("called for help, with nobody to ask" if helper is None else f"asked {names[helper]} for help", "cyan")
        ]
    if kind == "sorry":
        return [("could not use the Switch" if event["seat"] == event["caller"] else "could not help", "cyan")]
    if kind == "hand":
        return [plain("handed "), _card(event["card"]), plain(f" to {names[event['caller']]}")]
    if kind == "give":
        card = plain("a card") if event["card"] is None else _card(event["card"])
        return [plain("gave "), card, plain(f" to {names[event['helper']]}")]
    if kind == "draw" and event["card"] is not None:
        return [plain("drew "), _card(event["card"])]
    return []


def reason_in_words(code: str, facts: dict[str, Any], names: list[str], player: str | None) -> str:
    kept = facts.get("kept", [])
    in_words = listed([_a_card(card) for card in ([kept] if isinstance(kept, str) else kept)])
    return Texts("spieltisch.games.help").reason(code, player, **common_blanks(facts, names) | {"kept": in_words})


def _a_card(card: str) -> str:
    return f"a {SPECIALS[card][0]}{' card' * (card == 'no')}" if card in SPECIALS else f"the {card}"
