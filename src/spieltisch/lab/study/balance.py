"""A balance study: every variant played by equal bots, and by a better bot among weaker ones."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.game import Game
from spieltisch.lab.intervals import Estimate, gain, share
from spieltisch.lab.run.counting import BY_LOT, GOING_FIRST, SEATS, SKILL, UNFINISHED, WHOLE_WIN, entrant_wins
from spieltisch.lab.run.entrants import Entrant
from spieltisch.lab.run.first_player import deals_a_lot_at_times
from spieltisch.lab.run.house_rules import house_rules
from spieltisch.lab.run.plan import Plan
from spieltisch.lab.run.runner import Runner
from spieltisch.lab.run.totals import Measure
from spieltisch.lab.study.figures import LENGTH_SPREAD, SCORE_SPREAD, Bins, Figure, estimates
from spieltisch.lab.study.variants import Variant, combine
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
    compare: bool = False
    """Whether to play the default rules beside house rules."""
    lot_games: int | None = None
    """For the test of going first, in a game that only sometimes draws for it. As `games` unless given."""

    @cached_property
    def variants(self) -> list[Variant]:
        asked_for = combine(self.game, self.fixed, self.varied, self.compare)
        return [each for variant in asked_for for each in (variant.default, variant) if each]

    @property
    def defaults(self) -> list[Variant]:
        return [variant.default for variant in self.variants if variant.default]

    @property
    def options(self) -> dict[str, object]:
        """Those that are not varied, house rules included."""
        return {name: value for name, value in self.variants[-1].game.options.items() if name not in self.varied}

    def plans(self) -> list[Plan]:
        contests = [plan for variant in self.variants for plan in self._contests(variant)]
        return [*map(self._self_play, self.variants), *self.lots.values(), *contests]

    @cached_property
    def lots(self) -> dict[Variant, Plan]:
        """More games of equal bots, from deals in which a lot gives out the first turn."""
        games = self.games if self.lot_games is None else self.lot_games
        drawing = [variant for variant in self.variants if deals_a_lot_at_times(variant.game)]
        return {variant: replace(self._self_play(variant), games=games, lots_only=True) for variant in drawing}

    def run(self, runner: Runner) -> list[Figure]:
        played = {variant: runner.run(self._self_play(variant)) for variant in self.variants}
        lengths = Bins.fitting(LENGTH_SPREAD, (totals.lengths for totals in played.values()))
        scores = Bins.fitting(SCORE_SPREAD, (totals.winning_scores for totals in played.values()))
        figures: list[Figure] = []
        for variant, totals in played.items():
            alone, whole = self.command(variant), self.command()  # the bins depend on all the variants
            for measure, found in estimates(totals):
                if measure != GOING_FIRST or variant not in self.lots:
                    figures.append(Figure(variant, measure, found, totals.games, alone, _fair(measure, variant)))
            for measure, found in (*lengths.shares(totals.lengths), *scores.shares(totals.winning_scores)):
                figures.append(Figure(variant, measure, found, totals.games, whole))
            figures += [*self._going_first(variant, runner), *self._skill(variant, runner)]
        return _compared(figures)

    def command(self, variant: Variant | None = None) -> str:
        """That makes the whole study, or one variant's figures for equal bots."""
        flags = ["--bot", self.bot.name, "--games", str(self.games)]
        flags += [] if self.lot_games is None else ["--lot-games", str(self.lot_games)]
        if variant:
            return self._command("study", variant.game.options, [*flags, "--skill", "none"], compare=False)
        for name, values in self.varied.items():
            between = "/" if isinstance(values[0], list) else ","
            flags += ["--vary", f"{name}={between.join(map(spell_value, values))}"]
        flags += ["--skill", ",".join(entrant.name for entrant in self.ladder) or "none"]
        flags += ["--skill-games", str(self.skill_games)] * bool(self.ladder)
        return self._command("study", self.options, flags, self.compare)

    def _self_play(self, variant: Variant) -> Plan:
        bots = (self.bot,) * variant.game.players
        return Plan(variant.game, bots, self.games, self.seed, self.step_limit, self_play=True)

    def _contests(self, variant: Variant) -> Iterator[Plan]:
        for weaker, better in pairwise(self.ladder):
            bots = (better, *[weaker] * (variant.game.players - 1))
            yield Plan(variant.game, bots, self.skill_games, self.seed, self.step_limit)

    def _going_first(self, variant: Variant, runner: Runner) -> Iterator[Figure]:
        if (plan := self.lots.get(variant)) and (sums := runner.run(plan).sums.get(GOING_FIRST)):
            found = gain(sums, GOING_FIRST.unit)
            yield Figure(variant, GOING_FIRST, found, plan.games, self.command(variant), 0.0, flag="--lot-games")

    def _skill(self, variant: Variant, runner: Runner) -> Iterator[Figure]:
        for plan in self._contests(variant):
            totals, names = runner.run(plan), [entrant.name for entrant in plan.entrants]
            flags = ["--bots", ",".join(names), "--games", str(plan.games)]
            command = self._command("arena", variant.game.options, flags, compare=False)
            contest = f"{names[0]} among {names[-1]}"
            wins = share(totals.sums[entrant_wins(0)], WHOLE_WIN)
            measure = Measure(SKILL, f"Wins of {contest}")
            yield Figure(variant, measure, wins, plan.games, command, 1 / len(names), flag="--skill-games")
            if totals.unfinished:
                unfinished = share(totals.sums[UNFINISHED])
                measure = Measure(SKILL, f"Unfinished games of {contest}")
                yield Figure(variant, measure, unfinished, plan.games, command, flag="--skill-games")

    def _command(self, verb: str, options: Mapping[str, object], flags: list[str], compare: bool) -> str:
        rules = house_rules(self.game(options))
        words = ["spieltisch", verb, self.game.name]
        for name, value in options.items():
            if name == "players" or name in rules:
                words += ["--set", f"{name}={spell_value(value)}"]
        words += ["--no-compare"] if rules and not compare else []
        limit = ["--step-limit", str(self.step_limit)] if self.step_limit != STEP_LIMIT else []
        return shlex.join([*words, *flags, "--seed", str(self.seed), *limit])


def _fair(measure: Measure, variant: Variant) -> float | None:
    if measure.topic != SEATS or measure == BY_LOT:
        return None
    return 0.0 if measure == GOING_FIRST else 1 / variant.game.players


def _compared(figures: list[Figure]) -> list[Figure]:
    known = {(figure.variant, figure.measure): figure for figure in figures}

    def change(figure: Figure, since: Variant | None) -> Estimate | None:
        """Wins at tables of different sizes are not compared: they differ whatever the game."""
        if since is None or (figure.fair is not None and since.game.players != figure.variant.game.players):
            return None
        before = known.get((since, figure.measure))
        return figure.estimate - before.estimate if before else None

    return [
        replace(each, change=change(each, each.variant.baseline), default_change=change(each, each.variant.default))
        for each in figures
    ]
