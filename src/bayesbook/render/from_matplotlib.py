"""Reads a matplotlib figure as a `Chart`, so that a plot is written once for notebook and site."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.collections import FillBetweenPolyCollection
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.text import Annotation, Text
from matplotlib.ticker import FixedLocator

from bayesbook.render.charts import Chart

_TONES = {
    "blue": "prior",
    "orange": "likelihood",
    "green": "posterior",
    "red": "truth",
    "purple": "accent",
    "black": "ink",
    "gray": "muted",
}


def _tone(colour: Any) -> str:
    for name, tone in _TONES.items():
        if to_hex(name) == to_hex(colour):
            return tone
    raise ValueError(f"give each part of a plot one of these colours: {', '.join(_TONES)}")


def _label(*artists: Any) -> str:
    """matplotlib starts a label with an underscore to keep it out of the legend."""
    labels = (str(artist.get_label() or "_") for artist in artists)
    return next((label for label in labels if not label.startswith("_")), "")


def _ticks(axis: Axis) -> list[float] | None:
    locator = axis.get_major_locator()
    return [float(tick) for tick in locator()] if isinstance(locator, FixedLocator) else None


def _add_line(chart: Chart, line: Line2D, axes: Axes) -> None:
    if line.get_drawstyle() != "default":
        raise ValueError("the site draws no steps: give the corners to plot")
    x, y = np.asarray(line.get_xydata()).T
    tone, label, dash = _tone(line.get_color()), _label(line), line.is_dashed()
    if line.get_transform() is axes.get_xaxis_transform():
        chart.rule(x[0], tone, label, dash)
    elif line.get_transform() is axes.get_yaxis_transform():
        chart.mark("line", axes.get_xlim(), y, tone, label, dash=dash)
    elif line.get_marker() == "|":
        chart.mark("span", x, y[0], tone, label)
    else:
        if line.get_linestyle() != "None":
            chart.mark("line", x, y, tone, label, dash=dash, thin=line.get_linewidth() < 1)
            label = ""
        if line.get_marker() != "None":
            chart.mark("points", x, y, tone, label, hollow=line.get_fillstyle() == "none")


def _add_area(chart: Chart, area: FillBetweenPolyCollection) -> None:
    for place, path in enumerate(area.get_paths()):
        # The outline runs along the curve, and then back along the other edge.
        outline = np.asarray(path.vertices)
        middle = len(outline) // 2
        if outline[middle:, 1].any():
            raise ValueError("the site shades only down to the x axis: fill_between(x, y)")
        x, y = outline[1:middle].T
        chart.mark("area", x, y, _tone(area.get_facecolor()[0]), "" if place else _label(area))


def _add_bars(chart: Chart, bars: Any) -> None:
    x, y = [bar.get_center()[0] for bar in bars], [bar.get_height() for bar in bars]
    if bars.orientation != "vertical" or any(bar.get_y() for bar in bars):
        raise ValueError("the site draws only bars that stand on the x axis")
    tone, width = _tone(bars[0].get_facecolor()), float(f"{bars[0].get_width():.5g}")
    chart.mark("bars", x, y, tone, _label(bars, bars[0]), width=width)


def _empty_chart(axes: Axes) -> Chart:
    left, right = map(float, axes.get_xlim())
    bottom, top = map(float, axes.get_ylim())
    is_free = axes.get_autoscaley_on()
    return Chart(
        axes.get_xlabel(),
        left,
        right,
        axes.get_ylabel(),
        y_min=0 if is_free and axes.dataLim.y0 >= 0 else bottom,
        y_max=None if is_free else top,
        x_ticks=_ticks(axes.xaxis),
        y_ticks=_ticks(axes.yaxis),
    )


def read_figure(figure: Figure) -> Chart:
    """What the site cannot draw is a `ValueError`, so that nothing is silently left out."""
    axes, *others = figure.axes
    if others or axes.get_title() or {axes.get_xscale(), axes.get_yscale()} != {"linear"}:
        raise ValueError("the site draws one pair of linear axes, with no title")
    chart = _empty_chart(axes)
    drawn = {*axes.lines, *axes.collections, *axes.patches, *axes.texts, *axes.images}
    bars_from = {bars[0]: bars for bars in axes.containers}
    for artist in axes.get_children():
        if artist not in drawn:
            continue
        if isinstance(artist, Line2D):
            _add_line(chart, artist, axes)
        elif isinstance(artist, FillBetweenPolyCollection):
            _add_area(chart, artist)
        elif isinstance(artist, Text) and not isinstance(artist, Annotation):
            tone = _tone(artist.get_color())
            chart.mark("note", *artist.get_position(), tone, text=artist.get_text())
        elif artist in bars_from:
            _add_bars(chart, bars_from[artist])
            drawn -= set(bars_from[artist])
        else:
            raise ValueError("the site draws only plot, axvline, fill_between, bar, hist and text")
    return chart
