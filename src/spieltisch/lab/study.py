"""A balance study: every variant played by equal bots, and by a better bot among weaker ones."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.game import Game
from spieltisch.lab.counting import SEATS, SKILL, UNFINISHED, WHOLE_WIN, entrant_wins
from spieltisch.lab.entrants import Entrant
from spieltisch.lab.figures import LENGTH_SPREAD, SCORE_SPREAD, Bins, Figure, estimates
from spieltisch.lab.intervals import share
from spieltisch.lab.plan import Plan
from spieltisch.lab.runner import Runner
from spieltisch.lab.totals import Measure
from spieltisch.lab.variants import Variant, combine
from spieltisch.records.settings import spell_value


@dataclass(frozen=True)
class Study:
    game: type[Game]
    fixed: Mapping[str, object]
    varied: Mapping[str, list[object]]
    bot: Entrant
    ladder: list[Entrant]
    """From weak to strong. Each plays alone at a table of the one before it."""
    games: int
    skill_games: int
    seed: int = 0
    step_limit: int = STEP_LIMIT

    @cached_property
    def variants(self) -> list[Variant]:
        return combine(self.game, self.fixed, self.varied)

    def plans(self) -> list[Plan]:
        return [plan for variant in self.variants for plan in (self._self_play(variant), *self._contests(variant))]

    def run(self, runner: Runner) -> list[Figure]:
        played = {variant: runner.run(self._self_play(variant)) for variant in self.variants}
        lengths = Bins.fitting(LENGTH_SPREAD, (totals.lengths for totals in played.values()))
        scores = Bins.fitting(SCORE_SPREAD, (totals.winning_scores for totals in played.values()))
        figures: list[Figure] = []
        for variant, totals in played.items():
            alone, whole = self.command(variant), self.command()  # the bins depend on all the variants
            for measure, found in estimates(totals):
                fair = 1 / variant.game.players if measure.topic == SEATS else None
                figures.append(Figure(variant, measure, found, totals.games, alone, fair))
            for measure, found in (*lengths.shares(totals.lengths), *scores.shares(totals.winning_scores)):
                figures.append(Figure(variant, measure, found, totals.games, whole))
            figures += self._skill(variant, runner)
        return _compared(figures)

    def command(self, variant: Variant | None = None) -> str:
        """That makes the whole study, or one variant's figures for equal bots."""
        flags = ["--bot", self.bot.name, "--games", str(self.games)]
        if variant:
            return self._command("study", variant.game.options, [*flags, "--skill", "none"])
        for name, values in self.varied.items():
            between = "/" if isinstance(values[0], list) else ","
            flags += ["--vary", f"{name}={between.join(map(spell_value, values))}"]
        flags += ["--skill", ",".join(entrant.name for entrant in self.ladder) or "none"]
        options = {name: value for name, value in self.variants[0].game.options.items() if name not in self.varied}
        return self._command("study", options, flags + ["--skill-games", str(self.skill_games)] * bool(self.ladder))

    def _self_play(self, variant: Variant) -> Plan:
        bots = (self.bot,) * variant.game.players
        return Plan(variant.game, bots, self.games, self.seed, self.step_limit, self_play=True)

    def _contests(self, variant: Variant) -> Iterator[Plan]:
        for weaker, better in pairwise(self.ladder):
            bots = (better, *[weaker] * (variant.game.players - 1))
            yield Plan(variant.game, bots, self.skill_games, self.seed, self.step_limit)

    def _skill(self, variant: Variant, runner: Runner) -> Iterator[Figure]:
        for plan in self._contests(variant):
            totals, names = runner.run(plan), [entrant.name for entrant in plan.entrants]
            flags = ["--bots", ",".join(names), "--games", str(plan.games)]
            command = self._command("arena", variant.game.options, flags)
            contest = f"{names[0]} among {names[-1]}"
            wins = share(totals.sums[entrant_wins(0)], WHOLE_WIN)
            yield Figure(variant, Measure(SKILL, f"Wins of {contest}"), wins, plan.games, command, 1 / len(names))
            if totals.unfinished:
                unfinished = share(totals.sums[UNFINISHED])
                yield Figure(variant, Measure(SKILL, f"Unfinished games of {contest}"), unfinished, plan.games, command)

    def _command(self, verb: str, options: Mapping[str, object], flags: list[str]) -> str:
        defaults = self.game({}).options
        words = ["spieltisch", verb, self.game.name]
        for name, value in options.items():
            if name == "players" or value != defaults[name]:
                words += ["--set", f"{name}={spell_value(value)}"]
        limit = ["--step-limit", str(self.step_limit)] if self.step_limit != STEP_LIMIT else []
        return shlex.join([*words, *flags, "--seed", str(self.seed), *limit])


def _compared(figures: list[Figure]) -> list[Figure]:
    """Win shares at tables of different sizes are not compared: they differ whatever the game."""
    known = {(figure.variant, figure.measure): figure for figure in figures}
    compared = []
    for figure in figures:
        before = known.get((figure.variant.baseline or figure.variant, figure.measure), figure)
        comparable = before is not figure and before.fair == figure.fair
        compared.append(replace(figure, change=figure.estimate - before.estimate) if comparable else figure)
    return compared
