"""A study as one HTML page that needs no other file, and as CSV."""

from dataclasses import dataclass
from importlib import metadata, resources

from spieltisch.extras import needs
from spieltisch.lab.run import counting
from spieltisch.lab.run.house_rules import house_rules, spell_settings
from spieltisch.lab.spreadsheet import to_csv
from spieltisch.lab.study import charts, wording
from spieltisch.lab.study.balance import Study
from spieltisch.lab.study.figures import LENGTH_SPREAD, SCORE_SPREAD, Figure, grouped
from spieltisch.lab.study.findings import findings
from spieltisch.lab.study.variants import Variant

with needs("lab"):
    import jinja2

MOST_COLUMNS = 6
"""Of variants in one table, so that it fits a laptop's screen."""
AFTER_THE_SEATS = {counting.FIRST_PLAYER: 1, counting.BY_LOT: 2, counting.GOING_FIRST: 3}


@dataclass(frozen=True)
class Section:
    topic: str
    charts: list[tuple[str, str]]
    """Each with its caption."""
    rows: dict[str, dict[Variant, Figure]]
    commands: dict[str, str]
    """For each, the variant that it makes."""

    def compares(self, variant: Variant) -> bool:
        return any(row[variant].change for row in self.rows.values() if variant in row)


def as_csv(figures: list[Figure]) -> str:
    return to_csv([figure.to_row() for figure in figures])


def as_html(study: Study, figures: list[Figure]) -> str:
    topics = grouped(figures, lambda figure: figure.measure.topic)
    seats = sorted(
        topics[counting.SEATS], key=lambda figure: (AFTER_THE_SEATS.get(figure.measure, 0), figure.measure.label)
    )
    wins = [figure for figure in seats if figure.fair]
    gains = [figure for figure in seats if figure.measure == counting.GOING_FIRST]
    lengths = [figure for figure in topics[counting.LENGTH] if figure.measure in (counting.TURNS, counting.UNFINISHED)]
    sections = [
        _section(seats, _by_variant(wins) + _by_measure(gains)),
        _section(topics[counting.LENGTH], _spreads(topics[LENGTH_SPREAD], "Turns") + _by_measure(lengths)),
        _section(
            topics[counting.SCORES],
            _spreads(topics[SCORE_SPREAD], "Winning score") + _by_measure(topics[counting.SCORES]),
        ),
        _section(topics[counting.SKILL], _by_measure(topics[counting.SKILL])),
        _section(topics[counting.EVENTS], _by_measure(topics[counting.EVENTS])),
    ]
    tables = -(-len(study.variants) // MOST_COLUMNS)
    compared = house_rules(study.game(study.options)) if study.defaults else {}
    pages = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return pages.from_string(resources.files(__package__).joinpath("report.html").read_text("utf-8")).render(
        study=study,
        version=metadata.version("spieltisch"),
        options=spell_settings({name: value for name, value in study.options.items() if name not in compared}),
        house_rules=spell_settings(compared),
        columns=-(-len(study.variants) // tables),
        findings=findings(figures),
        sections=[section for section in sections if section.rows],
        wording=wording,
    )


def _section(figures: list[Figure], drawn: list[tuple[str, str]]) -> Section:
    by_label = grouped(figures, lambda figure: figure.measure.label)
    rows = {label: {figure.variant: figure for figure in row} for label, row in by_label.items()}
    commands = {figure.command: figure.variant.label for figure in figures}
    return Section(figures[0].measure.topic if figures else "", drawn, rows, commands)


def _by_variant(figures: list[Figure]) -> list[tuple[str, str]]:
    return [
        (label, charts.dots(group, [each.measure.label for each in group], beside=figures))
        for label, group in grouped(figures, lambda figure: figure.variant.label).items()
    ]


def _by_measure(figures: list[Figure]) -> list[tuple[str, str]]:
    """Leaves out what is the same in every variant: the table says as much. Tests of skill share an axis."""
    contests = [figure for figure in figures if figure.fair]
    return [
        (label, charts.dots(group, [each.variant.label for each in group], contests if group[0].fair else ()))
        for label, group in grouped(figures, lambda figure: figure.measure.label).items()
        if group[0].fair is not None or len({each.estimate.value for each in group}) > 1
    ]


def _spreads(figures: list[Figure], caption: str) -> list[tuple[str, str]]:
    if all(figure.estimate.value in (0, 1) for figure in figures):
        return []  # nothing is spread
    highest = max(figure.estimate.high for figure in figures)
    groups = grouped(figures, lambda figure: figure.variant.label)
    return [(f"{caption} with {label}", charts.bars(group, highest)) for label, group in groups.items()]
