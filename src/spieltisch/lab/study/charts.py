"""A study's charts, as SVG to put into a page."""

import io
import re
import textwrap
from collections.abc import Sequence

from spieltisch.extras import needs
from spieltisch.lab.study.figures import Figure

with needs("lab"):
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas
    from matplotlib.ticker import MaxNLocator, PercentFormatter

INK, ACCENT, PALE, GRID = "#33302b", "#17697a", "#a9d0d8", "#e6e1d8"
WIDTH = 3.5
LABEL_WIDTH = 22
TICKS = 5


def dots(figures: list[Figure], labels: list[str], beside: Sequence[Figure] = ()) -> str:
    """A row for each figure: its value, its interval, and a dashed mark at the fair share.

    The axis also spans the figures `beside` it, so that their charts can be compared.
    """
    labels = ["\n".join(textwrap.fill(part, LABEL_WIDTH) for part in label.split(", ")) for label in labels]
    lines = max(label.count("\n") + 1 for label in labels)
    axes = _axes(height=0.4 + len(figures) * (0.1 + 0.14 * lines))
    for row, figure in enumerate(figures):
        axes.plot([figure.estimate.low, figure.estimate.high], [row, row], color=ACCENT, linewidth=1.6)
        axes.plot(figure.estimate.value, row, "o", color=ACCENT, markersize=4.5)
        if figure.fair is not None:
            axes.plot([figure.fair] * 2, [row - 0.5, row + 0.5], color=INK, linewidth=0.8, linestyle=(0, (2, 2)))
    axes.set_yticks(range(len(figures)), labels, parse_math=False)
    axes.set_ylim(len(figures) - 0.5, -0.5)
    spanned = [end for each in beside for end in (each.estimate.low, each.estimate.high, each.fair) if end is not None]
    if spanned:
        axes.update_datalim([(min(spanned), 0), (max(spanned), 0)])
    axes.margins(x=0.12)
    axes.xaxis.set_major_locator(MaxNLocator(TICKS - 1, steps=[1, 2, 5, 10]))
    axes.ticklabel_format(axis="x", useOffset=False, style="plain")
    if figures[0].measure.kind == "share":
        axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:.4g}%")
    elif figures[0].measure.kind == "gain":
        axes.xaxis.set_major_formatter(lambda gain, _: f"{round(100 * gain, 6):z.4g} pt")
    axes.grid(axis="x", color=GRID)
    return _svg(axes)


def bars(figures: list[Figure], highest: float) -> str:
    """A bar for each bin of a spread, with its interval. The labels begin with the bin's lowest value."""
    axes, places = _axes(height=1.6), range(len(figures))
    axes.bar(places, [figure.estimate.value for figure in figures], width=0.9, color=PALE)
    lows, highs = [figure.estimate.low for figure in figures], [figure.estimate.high for figure in figures]
    axes.vlines(places, lows, highs, color=ACCENT, linewidth=1)
    marked = places[:: -(-len(figures) // (TICKS + 2))]
    axes.set_xticks(marked, [figures[place].measure.label.split()[0] for place in marked])
    axes.set_ylim(0, highest * 1.05)
    axes.yaxis.set_major_locator(MaxNLocator(TICKS - 1, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y", color=GRID)
    return _svg(axes)


def _axes(height: float) -> Axes:
    axes = Canvas(figsize=(WIDTH, height), layout="constrained").add_subplot()
    axes.spines[["top", "right", "left", "bottom"]].set_visible(False)
    axes.tick_params(length=0, labelsize=8.5, labelcolor=INK)
    axes.set_axisbelow(True)
    return axes


def _svg(axes: Axes) -> str:
    """Text stays text, and the same figures give the same bytes."""
    text = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "spieltisch"}):
        canvas = axes.get_figure(root=True)
        assert canvas is not None
        canvas.savefig(
            text, format="svg", transparent=True, metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"])
        )
    svg = text.getvalue()
    # Inside HTML it needs no namespaces, and its groups' names would clash with the next chart's.
    return re.sub(r' xmlns(:\w+)?="[^"]*"|(?<=<g) id="[^"]*"', "", svg[svg.index("<svg") :])
