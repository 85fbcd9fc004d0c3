"""A game as lines of text, for a terminal. Styles are named as Rich names them, and nothing depends on colour."""

from typing import Any, Final, final

Span = tuple[str, str]
"""Text and its style. Kept apart, so that a player's name can never be taken for markup."""
Line = list[Span]

AS_ASCII: Final = str.maketrans("╭╮╰╯─│·●▶→×’\xa0", "++++-|.O>>x' ")
"""Stand-ins for all the other characters that a picture may use."""


def plain(text: str) -> Span:
    return text, ""


def bold(text: str) -> Span:
    return text, "bold"


def dim(text: str) -> Span:
    return text, "dim"


def pointer(shown: bool) -> Span:
    """Marks the seat to act."""
    return "▶ " if shown else "  ", "bold cyan"


def aligned(names: list[str]) -> list[str]:
    """Padded to one width on the screen, where an accent takes no column and a Chinese character two."""
    from rich.cells import cell_len, set_cell_size  # only a terminal needs it

    return [set_cell_size(name, max(map(cell_len, names))) for name in names]


def as_text(lines: list[Line]) -> str:
    """Without styles, and in ASCII."""
    return "\n".join(["".join([text for text, _ in line]).rstrip() for line in lines]).translate(AS_ASCII)


@final
class Story:
    """What has happened, in words. What one seat does in a row shares a line."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.lines: list[Line] = []
        self._subject: int | None = None

    def add(self, seat: int | None, sentence: Line) -> None:
        if seat is not None and seat == self._subject:
            self.lines[-1] += [plain(" "), *sentence]
        else:
            self.lines.append(sentence)
        self._subject = seat


def list_position(position: dict[str, Any], scores: list[int], names: list[str]) -> list[Line]:
    """For a game with no picture of its own."""
    fields = {**position, "scores": ", ".join([f"{name} {scores[seat]}" for seat, name in enumerate(names)])}
    return [[dim(f"{field}: "), plain(str(value))] for field, value in fields.items()]


def narrate_step(story: Story, event: dict[str, Any]) -> None:
    """For a game with no words of its own."""
    seat, step = event.get("seat"), event.get("step") or event["type"]
    story.add(seat, [plain(f"{step}.")] if seat is None else [bold(story.names[seat]), plain(f": {step}.")])
