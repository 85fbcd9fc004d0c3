"""Compares what lines say besides their steps, such as where a disc lands or who scores, with what the rules give."""

from typing import Any

from spieltisch.parts.follower import Follower, Unfollowable
from spieltisch.parts.grammar import Claim, Term
from spieltisch.parts.sentences import Json, Sentences, in_context
from spieltisch.records.wording.log_texts import SUBJECT

NEARBY = 24
"""A remark may be so many events before or after the one that it is about."""


class Events:
    """The events of the game that a follower has followed."""

    def __init__(self, follower: Follower[Any], sentences: Sentences, names: list[str]) -> None:
        self._sentences = sentences
        self._names = names
        self._starts = []
        for scene in follower.scenes():
            self._starts.append(scene.state.history.length)
        view = scene.view(None).to_json()
        self._events = list(in_context(view["history"], view["options"], None))

    def contradiction(self, claim: Claim, place: int, is_remark: bool) -> Unfollowable | None:
        """For a claim that is made with, or after, the step at this place."""
        start = self._starts[place] if place >= 0 else 0
        if start >= len(self._events):  # a race's last move waits for the bets
            return None
        own = self._events[start]
        if own["type"] == claim.event and not is_remark:
            candidates = [own]
        elif is_remark or claim.blanks.keys() - {SUBJECT}:
            nearby = self._events[start : start + NEARBY] + self._events[max(0, start - NEARBY) : start][::-1]
            candidates = [event for event in nearby if event["type"] == claim.event]
        else:
            return None
        if any(self._has_key(event, claim) and not self._differences(event, claim) for event in candidates):
            return None
        return self._refusal(claim, min(candidates, key=lambda it: len(self._differences(it, claim)), default=None))

    def _has_key(self, event: Json, claim: Claim) -> bool:
        """A shorter text is true as well: `move` leaves out what `move.onto` tells. Secrets are not compared."""
        key = self._sentences.key_of(event)
        return key is None or key.startswith(claim.key) or event.get("step", "") is None

    def _differences(self, event: Json, claim: Claim) -> list[tuple[list[Term], list[Term]]]:
        pairs = [(said, _terms(self._sentences.fact_of(event, blank))) for blank, said in claim.blanks.items()]
        return [(said, true) for said, true in pairs if set(said) != set(true)]

    def _refusal(self, claim: Claim, event: Json | None) -> Unfollowable:
        told = event and self._sentences.of_event(event)
        truth = f"By the rules: {self._sentences.in_words(told, self._names)}" if told else ""
        message = f"That does not agree with the steps so far. {truth}".strip()
        facts: dict[str, Any] = {}
        for said, true in self._differences(event, claim)[:1] if event else []:
            wrong = [term for term in said if term not in true]
            facts = {"term": wrong[0]} if wrong else {}
            if len(true) == 1 and (isinstance(true[0], int) or true[0].isdecimal()):
                facts["expected"] = self._names[true[0]] if isinstance(true[0], int) else true[0]
        return Unfollowable(f"{message} If you played with house rules, name them above the steps.", "differs", facts)


def _terms(fact: Any) -> list[Term]:
    """A fact of the narration, as the terms that a sentence has for it."""
    if isinstance(fact, list):
        return [term for item in fact for term in _terms(item)]
    if isinstance(fact, dict):
        found = fact["seat"] if "seat" in fact else fact["key"][-1]
        return [] if found is None else [found]
    return [] if fact is None else [str(fact)]
