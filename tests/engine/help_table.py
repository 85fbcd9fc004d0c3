"""Positions of Help!, set up by playing."""

import spieltisch as st
from tests.engine.scripting import play, seen

PLENTY = {"numbers": [15] * 11, "specials": [15] * 4}


def deal(state, *hands):
    return play(state, ", ".join(f"draw {card}" for cards in hands for card in cards.split()))


def dealt(*hands, **options):
    """A first round with these hands, from a deck that has plenty of every card."""
    options = {"players": len(hands), "hand_size": len(hands[0].split()), **PLENTY, **options}
    return deal(st.load("help", **options).new_state(), *hands)


def turns(state, script):
    """Plays on. Whoever must draw gets a 1, which fits only an empty row."""
    for text in script.split(", "):
        play(state, text)
        if seen(state)["phase"] == "draw":
            play(state, "draw 1")
    return state


def row_of_three_and_seven(third_hand, **options):
    """Seat 2 is to play, with three cards."""
    return turns(dealt("3 4 4", "7 8 8", third_hand, **options), "play 3, play 7")


def stuck(helpers_card, **options):
    """The row is 1, 11. Seat 2 holds 4 and 5; seat 1, before it, holds a 1 and `helpers_card`."""
    return turns(dealt("1 2", f"11 {helpers_card}", "4 5", "6 6", **options), "play 1, play 11")


def fail_to_help(state, helper):
    """A whole round with hands of two: `helper` leads, and cannot help the next player."""
    deal(state, *["11 11"] * state.game.players)
    return turns(state, f"lead {helper}, play 11, help, sorry")


def before_the_deal(**options):
    return st.load("help", hand_size=2, **PLENTY, **options).new_state()


def row(state):
    return [place["value"] for place in seen(state)["row"]]


def hand(state, seat):
    return seen(state, seat)["hands"][seat]


def discards(state):
    return seen(state)["discards"]
