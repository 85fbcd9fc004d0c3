"""Challenges, for the browser's tests and the gallery."""

from tests.browser.visitor import RESULT

INVITATION, VERDICT, BOARDS = ".to-beat", ".verdict", ".compared-board.chosen svg"


def address_of(link):
    return f"#/challenge/{link}"


def accept(visitor):
    visitor.press("[data-key=start]")
    visitor.wait_for(".stage")


def play_and_compare(visitor):
    """From the invitation, always with the first legal step."""
    accept(visitor)
    visitor.skip_to_the_result()
    visitor.press(f"{RESULT} [data-key=compare]")
    visitor.wait_for(BOARDS)


def link_from(visitor, button, name=None):
    """Opens the dialog behind this button, gives a name if one is asked for, and leaves the dialog open."""
    visitor.press(f"[data-key={button}]")
    if name:
        visitor.page.locator("dialog [data-key=name]").fill(name)
        visitor.press("[data-key=make-link]")
    return visitor.page.locator(".link-card input").input_value()
