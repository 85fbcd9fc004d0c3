"""Fills a visitor's record, as a person would: by importing a file."""

from benchmarks.page.past_games import file_of

FRIENDS = {"Zoë": None, "Maximiliane von Hohenberg": None, "Rusty": "casual"}


def choose_file(visitor, content):
    visitor.page.set_input_files("[data-key=import]", {"name": "games.json", "mimeType": "", "buffer": content})


def import_games(visitor, games):
    """At the record's screen. It returns once the screen shows the newest of them."""
    choose_file(visitor, file_of(games))
    visitor.wait_for(".outcome .sentence")
    visitor.wait_for(f".past-games [data-key={max(games, key=lambda game: game['finished_at'])['id']}]")
    visitor.settle()


def scroll_to_the_choices(visitor):
    """The coach then starts to review the latest games."""
    visitor.page.locator("[data-key=review-games]").evaluate("button => button.scrollIntoView({ block: 'center' })")
