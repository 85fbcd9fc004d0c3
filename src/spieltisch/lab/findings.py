"""The answers that a designer wants first, picked from a study's figures."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from spieltisch.lab import counting, wording
from spieltisch.lab.counting import EVENTS, FIRST_PLAYER, SEATS, SKILL, TURNS, UNFINISHED
from spieltisch.lab.figures import Figure, grouped

CHANGES_NAMED = 4
HEADLINES = (TURNS, FIRST_PLAYER, counting.SHARED_WINS, counting.WINNING_SCORE)


@dataclass(frozen=True)
class Finding:
    question: str
    answer: str
    evidence: list[str] = field(default_factory=list)


def findings(figures: list[Figure]) -> list[Finding]:
    topics = grouped(figures, lambda figure: figure.measure.topic)
    first = [figure for figure in topics[SEATS] if figure.measure == FIRST_PLAYER]
    seats = [figure for figure in topics[SEATS] if figure.measure != FIRST_PLAYER]
    return [
        *_unfinished(figures),
        *_fairness("Is a seat favoured?", seats, "Yes", "Yes"),
        *_fairness("Does it pay to go first?", first, "Yes", "No, it is a handicap"),
        *_skill(topics[SKILL]),
        *_changes(figures),
    ]


def _unfinished(figures: list[Figure]) -> Iterator[Finding]:
    cut_off = [each for each in figures if each.measure.label.startswith(UNFINISHED.label) and each.estimate.value]
    if cut_off:
        yield Finding("Did every game end?", "No, some reached the step limit.", list(map(_stated, cut_off)))


def _fairness(question: str, figures: list[Figure], if_above: str, if_below: str) -> Iterator[Finding]:
    if unfair := list(filter(wording.is_clearly_unfair, figures)):
        answers = {if_above if figure.estimate.value > (figure.fair or 0) else if_below for figure in unfair}
        answer = answers.pop() if len(answers) == 1 else "It depends"
        everywhere = {figure.variant for figure in unfair} == {figure.variant for figure in figures}
        yield Finding(question, answer + ("." if everywhere else ", in these cases."), list(map(_stated, unfair)))
    elif figures:
        ends = [abs(end - (each.fair or 0)) for each in figures for end in (each.estimate.low, each.estimate.high)]
        reach = f"every interval stays within {100 * max(ends):.1f} points of a fair share"
        yield Finding(question, f"Not that these games show: {reach}.")


def _skill(figures: list[Figure]) -> Iterator[Finding]:
    contests = grouped([figure for figure in figures if figure.fair], lambda figure: figure.measure.label)
    if contests:
        wins = [figure for contest in contests.values() for figure in contest]
        clear = sum(wording.is_clearly_unfair(figure) and _times_fair(figure) > 1 for figure in wins)
        evidence = []
        for contest in contests.values():
            ranked = sorted(contest, key=_times_fair)
            evidence += [_stated(figure) for figure in dict.fromkeys([ranked[-1], ranked[0]])]
        extremes = " By the largest and the smallest factor:" if len(evidence) < len(wins) else ""
        answer = "Yes." if clear == len(wins) else f"Clearly in {clear} of {len(wins)} tests."
        yield Finding("Does skill beat luck?", answer + extremes, evidence)


def _changes(figures: list[Figure]) -> Iterator[Finding]:
    by_variant = grouped(filter(_is_headline, figures), lambda figure: figure.variant)
    for variant, own in by_variant.items():
        if variant.baseline is None:
            continue
        before = {figure.measure: figure for figure in by_variant.get(variant.baseline, [])}
        # Length comes first, since every count per game grows with it.
        clear = sorted(filter(wording.changes_clearly, own), key=lambda each: (each.measure != TURNS, -_size(each)))
        distinct = [same[0] for same in grouped(clear, lambda each: each.estimate).values()]  # one figure, two names
        evidence = [
            f"{each.measure.label}: from {wording.value(before[each.measure])} to {wording.value(each)}, "
            f"a change of {wording.change(each)}"
            for each in distinct[:CHANGES_NAMED]
        ]
        question = f"What changes from {variant.baseline.label} to {variant.label}?"
        yield Finding(question, "" if evidence else "Nothing that these games show.", evidence)


def _stated(figure: Figure) -> str:
    fair = f", where luck gives {figure.fair:.1%}" if figure.fair else ""
    stated = f"{wording.value(figure)} ({wording.interval(figure)})"
    return f"{figure.measure.label} with {figure.variant.label}: {stated}{fair}"


def _times_fair(figure: Figure) -> float:
    return figure.estimate.value / (figure.fair or 1)


def _is_headline(figure: Figure) -> bool:
    return figure.measure.topic in (EVENTS, SKILL) or figure.measure in HEADLINES


def _size(figure: Figure) -> float:
    """Of a change, as a part of what the figure is. A rare event's doubling does not count as large."""
    moved = figure.change.value if figure.change else 0
    floor = 0.1 if figure.measure.kind == "share" else 1
    return abs(moved) / max(abs(figure.estimate.value), abs(figure.estimate.value - moved), floor)
