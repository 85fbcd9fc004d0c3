"""Chooses the sentences for events and for rules, by a game's `narration.json` and `rulebook.json`.

The page reads the same two files, in `web/table/sentences.ts`. They pick a text from the game's `texts/`, and the facts
for its blanks. Conditions and facts are JMESPath expressions. Among several choices, the first whose condition is true
is taken. If none is true, nothing is said.

narration.json has `events`, with the choice of a text for each type of event. For example,
`"lay": {"joker": "card == 'joker'", "lay": true}` takes `log.joker` for a Joker, and `log.lay` otherwise. An expression
sees the event's fields, the table's `options`, the `viewer`'s seat, and `next`: the following events of another type.

rulebook.json has these entries, and its expressions see the options:
- `chapters`: for each rule, the choice of its source. That is D, P or A as in the games' rules, or O for a house rule.
  The rule's text is `rules.CHAPTER.RULE`.
- `only_if`: the condition for a chapter that not every table has.
- `labels`: names for the items of an option that is a list. `labelled` then has each item's `label` and `value`.

In both files, `facts` says what fills a blank. A blank that is not listed takes the field of the same name. A fact is a
plain value, a player as `{seat: 2}`, another text as `{key: 'jokerAs', value: 5}`, or a list of these. A key may be
given in parts: `['colour', disc]` is `colour.red` for the red disc.

A coach's reason has two texts. `reason.CODE` speaks to the player, and `review.CODE` speaks about a seat.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from operator import itemgetter
from string import Formatter
from typing import Any

from jmespath import search

from spieltisch.parts.picture import Span, Story, bold
from spieltisch.parts.wording import Chapter, Texts, package_json

Json = dict[str, Any]


@dataclass(frozen=True)
class Sentences:
    texts: Texts
    styles: Mapping[str, str] = field(default_factory=dict)
    """How a terminal shows the text of a key."""

    def of_event(self, event: Json) -> Json | None:
        """The `key` and the facts for an event from `in_context`. Some events are not told."""
        key = self.key_of(event)
        return self._sentence(f"log.{key}", self.narration["facts"], event) if key else None

    @property
    def narration(self) -> Json:
        return package_json(self.texts.package, "narration.json")

    def key_of(self, event: Json) -> str | None:
        """Of the event's text in the log, without the leading `log.`."""
        return _choose(self.narration["events"].get(event["type"], {}), event)

    def fact_of(self, event: Json, blank: str) -> Any:
        return search(self.narration["facts"].get(blank, blank), event)

    def of_rules(self, options: Json) -> dict[str, list[tuple[Json, str]]]:
        """By chapter, each rule that holds, with the letter of its source."""
        table = package_json(self.texts.package, "rulebook.json")
        pairs = [pair for name, labels in table["labels"].items() for pair in zip(labels, options[name], strict=True)]
        known = options | {"labelled": [{"label": label, "value": value} for label, value in pairs]}
        return {
            chapter: [
                (self._sentence(f"rules.{chapter}.{rule}", table["facts"], known), source)
                for rule, sources in rules.items()
                if (source := _choose(sources, known))
            ]
            for chapter, rules in table["chapters"].items()
            if _holds(table["only_if"].get(chapter, True), known)
        }

    def narrate(self, story: Story, event: Json) -> None:
        if sentence := self.of_event(event):
            story.add(event.get("seat"), list(self._spans(sentence, story.names)))

    def rulebook(self, options: Json) -> list[Chapter]:
        return [
            Chapter(self.texts.say(f"rules.{chapter}"), [(self.in_words(rule, []), source) for rule, source in rules])
            for chapter, rules in self.of_rules(options).items()
        ]

    def in_words(self, sentence: Json, names: list[str]) -> str:
        return "".join(text for text, _ in self._spans(sentence, names))

    def _sentence(self, key: str, facts: dict[str, str], known: Json) -> Json:
        return {"key": key} | {blank: search(facts.get(blank, blank), known) for blank in self.texts.blanks(key)}

    def _spans(self, fact: Any, names: list[str], style: str = "") -> Iterator[Span]:
        if isinstance(fact, list):
            for place, item in enumerate(fact):
                yield "" if not place else ", " if place < len(fact) - 1 else " and ", style
                yield from self._spans(item, names, style)
        elif not isinstance(fact, dict):
            yield str(fact), style
        elif "seat" in fact:
            yield bold(names[fact["seat"]])
        else:
            key = fact["key"] if isinstance(fact["key"], str) else ".".join(fact["key"])
            style = self.styles.get(key, style)
            for words, blank, _, _ in Formatter().parse(self.texts.form(key, fact.get("count"))):
                yield words, style
                yield from self._spans(fact[blank] if blank else "", names, style)


def in_context(events: list[Json], options: Json, viewer: int | None) -> Iterator[Json]:
    """Each event with the table's `options`, the `viewer`'s seat, and the `next` run of events of another type."""
    runs = [list(run) for _, run in groupby(events, itemgetter("type"))]
    for run, following in pairwise([*runs, []]):
        yield from (event | {"options": options, "viewer": viewer, "next": following} for event in run)


def _choose(choices: str | dict[str, str | bool], known: Json) -> str | None:
    """The first whose condition holds."""
    if isinstance(choices, str):
        return choices
    return next((choice for choice, condition in choices.items() if _holds(condition, known)), None)


def _holds(condition: str | bool, known: Json) -> bool:
    return (search(condition, known) if isinstance(condition, str) else condition) is True
