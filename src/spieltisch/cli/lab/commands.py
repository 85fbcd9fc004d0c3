"""The commands `arena`, `study` and `dataset`, and their flags."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from spieltisch.bots import split_names
from spieltisch.bots.match import STEP_LIMIT
from spieltisch.cli import flags
from spieltisch.cli.commands import app
from spieltisch.cli.flags import Box, GameName, Rules, Settings, fail, refusing_bad_input

Seed = Annotated[
    int, typer.Option(metavar="S", help="The same seed gives the same results, with any number of processes.")
]
Jobs = Annotated[
    int | None, typer.Option(metavar="J", help="The number of processes to use.", show_default="one for each core")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")]
StepLimit = Annotated[
    int, typer.Option(metavar="N", help="Stop a game as unfinished after this many steps, including those of chance.")
]
Fresh = Annotated[
    bool, typer.Option("--fresh", help="Start from the beginning, instead of resuming an interrupted run.")
]
NoCompare = Annotated[
    bool, typer.Option("--no-compare", help="With house rules, skip the comparison with the default rules.")
]


@app.command()
def arena(
    game: GameName,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,C",
            help="One bot for each seat, such as casual, expert@0.2, file.py:Class or module:Class(x=1).",
        ),
    ],
    games: Annotated[
        int, typer.Option(metavar="N", help="The number of games. In a round robin, each pair plays this many.")
    ] = 1000,
    seed: Seed = 0,
    settings: Settings = None,
    rules: Rules = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    records: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            help="Write each game's record here. If the folder has games already, a subfolder such as run-2 is used.",
        ),
    ] = None,
    step_limit: StepLimit = STEP_LIMIT,
    fresh: Fresh = False,
    box: Box = False,
    no_compare: NoCompare = False,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Let any number of bots meet in pairs, and rate them.")
    ] = False,
) -> None:
    """Play bots against each other, and show each one's share of the wins, or its rating."""
    from spieltisch.cli.lab import output
    from spieltisch.cli.lab.running import record_folder, running, sparing_faults_under
    from spieltisch.lab import LabError, Ratings, Standings
    from spieltisch.lab.ranking.tournament import RoundRobin
    from spieltisch.lab.run.entrants import Entrant
    from spieltisch.lab.run.plan import Plan

    if as_json and as_csv:
        fail("Give --json or --csv, not both.")
    with refusing_bad_input(LabError):
        kind = flags.game_named(game)
        options = flags.chosen_options(kind, rules, settings, box)
        entrants = tuple(map(Entrant.named, split_names(bots)))
        found: Standings | Ratings
        if round_robin:
            design = RoundRobin(kind(options), entrants, games, seed, step_limit)
            plans = design.plans()
        else:
            plan = Plan(flags.seated(kind, options, len(entrants)), entrants, games, seed, step_limit)
            default = None if no_compare else plan.under_default_rules()
            plans = [plan, default] if default else [plan]
        with record_folder(records, plans, fresh) as folder, running(plans, jobs, scheduler, fresh, folder) as runner:
            if round_robin:
                found = design.run(runner, folder)
            else:
                found = Standings.of(plan, runner.run(plan, folder), folder)
                if default:
                    with sparing_faults_under([default.game]):
                        found = found.beside(Standings.of(default, runner.run(default)))
    elsewhere = records is not None and folder != records.absolute()
    output.show_standings(found, kind.title, as_json, as_csv, {"records": str(folder)} if elsewhere else None)


@app.command()
def study(
    game: GameName,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=A,B",
            help="Compare these values of an option, or all of them if you give only its NAME. "
            "Put / between values that are lists. May be repeated.",
            show_default="players",
        ),
    ] = None,
    settings: Settings = None,
    rules: Rules = None,
    bot: Annotated[str, typer.Option(metavar="NAME", help="The bot in every seat.")] = "casual",
    games: Annotated[int, typer.Option(metavar="N", help="The number of games for each variant.")] = 5000,
    skill: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="Bots from weak to strong, or the word none. Each plays against a table of the one before it.",
        ),
    ] = "random,casual",
    skill_games: Annotated[
        int | None,
        typer.Option(metavar="N", help="The number of games for each test of skill.", show_default="as --games"),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.html",
            help="Write the report here, with its CSV beside it. An earlier file with the default name is renamed.",
            show_default="GAME-study.html",
        ),
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    step_limit: StepLimit = STEP_LIMIT,
    fresh: Fresh = False,
    box: Box = False,
    no_compare: NoCompare = False,
    lot_games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="The number of extra games that test the advantage of going first, if a lot rarely decides that.",
            show_default="as --games",
        ),
    ] = None,
) -> None:
    """Compare player counts and house rules, in an HTML report with its data as CSV."""
    from spieltisch.cli.lab import output
    from spieltisch.cli.lab.running import running, sparing_faults_under
    from spieltisch.lab import LabError
    from spieltisch.lab.run.entrants import Entrant
    from spieltisch.lab.study.balance import Study
    from spieltisch.lab.study.variants import read_varied

    with refusing_bad_input(LabError):
        from spieltisch.lab.study import report

        kind = flags.game_named(game)
        fixed = flags.chosen_options(kind, rules, settings, box)
        varied = read_varied(vary or ([] if "players" in fixed else ["players"]), kind)
        if both := sorted(varied.keys() & flags.chosen_options(kind, None, settings).keys()):
            fail(f"Option '{both[0]}' is both set and varied.")
        ladder = [] if skill.strip().lower() == "none" else [Entrant.named(name) for name in split_names(skill)]
        if len(ladder) == 1:
            fail("--skill takes two bots or more, from weak to strong, or the word none.")
        contest_games = games if skill_games is None else skill_games
        design = Study(kind, fixed, varied, Entrant.named(bot), ladder, games, contest_games, seed, step_limit)
        design = replace(design, compare=not no_compare, lot_games=lot_games)
        plans = design.plans()
        page = output.output_path(out, f"{kind.name}-study.html", [".html", ".htm"])
        with running(plans, jobs, scheduler, fresh) as runner:
            figures = None
            with sparing_faults_under([variant.game for variant in design.defaults]):
                figures = design.run(runner)
            if figures is None:
                design = replace(design, compare=False)
                figures = design.run(runner)
            with output.keeping_earlier(out, page, page.with_suffix(".csv")):
                output.write_report(page, report.as_html(design, figures), report.as_csv(figures))
    output.show_findings(figures, page)


@app.command()
def dataset(
    records: Annotated[
        list[Path], typer.Argument(metavar="RECORDS...", help="Records, or folders of them.", show_default=False)
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.npz",
            help="Write the data set here, for numpy.load. An earlier file with the default name is renamed.",
            show_default="games.npz",
        ),
    ] = None,
) -> None:
    """Export games as a data set of observations, masks, steps and outcomes."""
    from spieltisch.cli.lab import output
    from spieltisch.lab import LabError

    with refusing_bad_input(LabError):
        from spieltisch.lab.dataset import export

        file = output.output_path(out, "games.npz", [".npz"])
        with output.keeping_earlier(out, file):
            exported = export(records, file)
    output.show_export(exported, records, file)
