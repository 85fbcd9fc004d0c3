"""The answers that a designer wants first, picked from a study's figures.

A finding names a cause only where the study set it or a lot drew it: the seat, the bot, the rules, a drawn first turn.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from spieltisch.lab.intervals import Estimate
from spieltisch.lab.run import counting
from spieltisch.lab.run.counting import BY_LOT, EVENTS, FIRST_PLAYER, GOING_FIRST, SEATS, SKILL, TURNS, UNFINISHED
from spieltisch.lab.run.house_rules import differing, spell_settings
from spieltisch.lab.study import wording
from spieltisch.lab.study.figures import Figure, grouped
from spieltisch.lab.study.variants import Variant

CHANGES_NAMED = 4
HEADLINES = (TURNS, GOING_FIRST, counting.SHARED_WINS, counting.WINNING_SCORE)
ONE_POINT = 0.01
NOTABLE_LENGTH = 0.02
"""As a part of a game's length. With `ONE_POINT`, the effect to plan for where the games hint at none."""


@dataclass(frozen=True)
class Finding:
    question: str
    answer: str
    evidence: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What the answer does not say, and what would settle it."""


def findings(figures: list[Figure]) -> list[Finding]:
    topics = grouped(figures, lambda figure: figure.measure.topic)
    seats = [figure for figure in topics[SEATS] if figure.measure not in (FIRST_PLAYER, GOING_FIRST, BY_LOT)]
    headlines = grouped(filter(_is_headline, figures), lambda figure: figure.variant)
    return [
        *_unfinished(figures),
        *_house_rules(headlines),
        *_fairness("Is a seat favoured?", seats, "Yes", "Yes", "a fair share"),
        *_going_first(topics[SEATS]),
        *_skill(topics[SKILL]),
        *_changes(headlines),
    ]


def _unfinished(figures: list[Figure]) -> Iterator[Finding]:
    cut_off = [each for each in figures if each.measure.label.startswith(UNFINISHED.label) and each.estimate.value]
    if cut_off:
        bias = (
            "The figures for equal bots are of the games that ended, so a finding may only reflect which ones did. "
            "A higher --step-limit would tell."
        )
        yield Finding("Did every game end?", "No, some reached the step limit.", list(map(_stated, cut_off)), [bias])


def _fairness(question: str, figures: list[Figure], if_above: str, if_below: str, fair: str) -> Iterator[Finding]:
    unfair = list(filter(wording.is_clearly_unfair, figures))
    settled = {figure.variant for figure in unfair}
    notes = _to_settle([figure for figure in figures if figure.variant not in settled])
    if unfair:
        answers = {if_above if _effect(figure).value > 0 else if_below for figure in unfair}
        answer = answers.pop() if len(answers) == 1 else "It depends"
        everywhere = settled == {figure.variant for figure in figures}
        yield Finding(question, answer + ("." if everywhere else ", in these cases."), [*map(_stated, unfair)], notes)
    elif figures:
        reach = 100 * max(abs(end) for figure in figures for end in _effect(figure))
        answer = f"Not that these games show: every interval stays within {reach:.1f} points of {fair}."
        yield Finding(question, answer, [], notes)


def _going_first(figures: list[Figure]) -> Iterator[Finding]:
    question, of = "Does it pay to go first?", grouped(figures, lambda figure: figure.measure)
    mixed = "also measures whatever made them first"
    if of[FIRST_PLAYER] and not of[GOING_FIRST]:
        answer = f"These games cannot say: no lot chose the first player, so their share of the wins {mixed}."
        yield Finding(question, answer, list(map(_stated, of[FIRST_PLAYER])))
    for finding in _fairness(question, of[GOING_FIRST], "Yes", "No, it is a handicap", "no gain"):
        if any(figure.estimate.value < 1 for figure in of[BY_LOT]):
            shares = sorted(figure.estimate.value for figure in of[BY_LOT])
            drawn = " to ".join(dict.fromkeys(f"{share:.0%}" for share in (shares[0], shares[-1])))
            only = f"This holds for games in which a lot chooses the first player, which is {drawn} of them."
            finding.notes.insert(0, f"{only} The first player's share of all wins {mixed}.")
        yield finding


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
        notes = _to_settle([figure for figure in wins if not wording.is_clearly_unfair(figure)])
        yield Finding("Does skill beat luck?", answer + extremes, evidence, notes)


def _house_rules(by_variant: dict[Variant, list[Figure]]) -> Iterator[Finding]:
    for variant, own in by_variant.items():
        if variant.default:
            rules = differing(variant.game.options, variant.default.game.options)
            question = f"With {variant.label}, what changes from the default rules to {spell_settings(rules)}?"
            yield _change(question, [figure.beside_default() for figure in own], variant.default, by_variant)


def _changes(by_variant: dict[Variant, list[Figure]]) -> Iterator[Finding]:
    for variant, own in by_variant.items():
        if variant.baseline:
            question = f"What changes from {variant.baseline.label} to {variant.label}?"
            yield _change(question, own, variant.baseline, by_variant)


def _change(question: str, own: list[Figure], baseline: Variant, by_variant: dict[Variant, list[Figure]]) -> Finding:
    before = {figure.measure: figure for figure in by_variant.get(baseline, [])}

    def stated(figure: Figure) -> str:
        moved = f"from {wording.value(before[figure.measure])} to {wording.value(figure)}"
        return f"{figure.measure.label}: {moved}, a change of {wording.change(figure)}"

    # Length comes first, since every count per game grows with it.
    clear = sorted(filter(wording.changes_clearly, own), key=lambda each: (each.measure != TURNS, -_size(each)))
    distinct = [same[0] for same in grouped(clear, lambda each: each.estimate).values()]  # one figure, two names
    named, notes = distinct[:CHANGES_NAMED], []
    if named and len(options := differing(own[0].variant.game.options, baseline.game.options)) > 1:
        notes.append(f"This is what {' and '.join(options)} do together; it does not say which of them does it.")
    # Beside a clear change, only what a designer asks about first is worth more games.
    unclear = {
        each: each.change
        for each in own
        if each.change and not wording.changes_clearly(each) and (each.measure in HEADLINES or not named)
    }
    if nearest := _nearest_to_clear(unclear):
        notes.append(_open(stated(nearest), unclear[nearest], nearest))
    elif not named and (turns := next((each for each in unclear if each.measure == TURNS), None)):
        notable = NOTABLE_LENGTH * turns.estimate.value
        notes.append(_enough(f"a change of {NOTABLE_LENGTH:.0%} in length", notable, unclear[turns], turns))
    return Finding(question, "" if named else "Nothing that these games show.", list(map(stated, named)), notes)


def _to_settle(unclear: list[Figure]) -> list[str]:
    """For the figure that is nearest to being clear, or else for an effect of one point."""
    if nearest := _nearest_to_clear({figure: _effect(figure) for figure in unclear}):
        return [_open(_stated(nearest), _effect(nearest), nearest)]
    if unclear:
        widest = max(unclear, key=lambda figure: figure.estimate.high - figure.estimate.low)
        return [_enough("an effect of one point", ONE_POINT, widest.estimate, widest)]
    return []


def _nearest_to_clear(effects: dict[Figure, Estimate]) -> Figure | None:
    """Of those that pass 95%."""
    hints = [figure for figure, effect in effects.items() if effect.value and effect.excludes(0)]
    return min(hints, key=lambda figure: wording.games_to_show(effects[figure], figure.games), default=None)


def _open(stated: str, effect: Estimate, figure: Figure) -> str:
    needed = wording.games_to_show(effect, figure.games)
    settling = f"about {needed:,} games would settle it ({figure.flag}, with a new --seed)"
    return f"Open, and perhaps chance: {stated}. If it is that large, {settling}."


def _enough(what: str, size: float, estimate: Estimate, figure: Figure) -> str:
    needed = wording.games_to_show(estimate, figure.games, size)
    if needed <= figure.games:
        return f"These games were enough to show {what}."
    return f"To show {what} would take about {needed:,} games ({figure.flag})."


def _stated(figure: Figure) -> str:
    fair = f", where luck gives {figure.fair:.1%}" if figure.fair else ""
    stated = f"{wording.value(figure)} ({wording.interval(figure)})"
    return f"{figure.measure.label} with {figure.variant.label}: {stated}{fair}"


def _effect(figure: Figure) -> Estimate:
    return Estimate(*[number - (figure.fair or 0) for number in figure.estimate])


def _times_fair(figure: Figure) -> float:
    return figure.estimate.value / (figure.fair or 1)


def _is_headline(figure: Figure) -> bool:
    return figure.measure.topic in (EVENTS, SKILL) or figure.measure in HEADLINES


def _size(figure: Figure) -> float:
    """Of a change, as a part of what the figure is. A rare event's doubling does not count as large."""
    moved = figure.change.value if figure.change else 0
    floor = 0.1 if figure.measure.is_in_percent else 1
    return abs(moved) / max(abs(figure.estimate.value), abs(figure.estimate.value - moved), floor)
