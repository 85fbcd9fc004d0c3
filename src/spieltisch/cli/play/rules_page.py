"""The rules that hold at a table, in a terminal."""

from spieltisch.cli.play.screen import Screen
from spieltisch.core.errors import quote
from spieltisch.core.game import Game
from spieltisch.parts.picture import dim, plain
from spieltisch.parts.wording import IN_ANY_GAME, Chapter

UNLABELLED = "D"
"""The source of most rules."""


def show_rules(screen: Screen, game: Game, topic: str = "") -> None:
    """All of them, or the chapters with the topic in their title."""
    every = game.parts.rulebook(game.options)
    chapters = [chapter for chapter in every if topic.lower() in chapter.title.lower()]
    if not every:
        screen.say(f"{game.title} comes with no text of its rules. This table: {game.options}")
    elif not chapters:
        screen.say(
            f"No chapter is about {quote(topic)}. There are: {', '.join(each.title for each in every)}", "yellow"
        )
    else:
        for chapter in chapters:
            _show_chapter(screen, chapter)
        if not topic:
            _show_sources(screen, {source for chapter in chapters for _, source in chapter.rules})


def _show_chapter(screen: Screen, chapter: Chapter) -> None:
    screen.say(chapter.title, "bold cyan")
    for rule, source in chapter.rules:
        label = [] if source == UNLABELLED else [dim(f" {_label(source)}")]
        screen.show_line([dim("  - "), plain(rule), *label])


def _show_sources(screen: Screen, sources: set[str]) -> None:
    screen.say()
    screen.say(IN_ANY_GAME.say(f"rules.means.{UNLABELLED}"), "dim")
    for source in sorted(sources - {UNLABELLED}):
        screen.say(f"{_label(source)} {IN_ANY_GAME.say(f'rules.means.{source}')}", "dim")


def _label(source: str) -> str:
    return f"[{IN_ANY_GAME.say(f'rules.source.{source}')}]"
