"""Describes a small plot as data. `web/src/chart` draws it, for pages and explorers alike."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.stats.checks import Floats

TONES = ("prior", "likelihood", "posterior", "truth", "accent", "ink", "muted")
_KINDS = ("line", "area", "bars", "points", "rule", "span", "note")
_STYLES = ("dash", "thin", "hollow", "width", "text")
_CURVE_POINTS = 161
HeightAt = Callable[[Floats], ArrayLike]


def _values(numbers: ArrayLike) -> list[float | None]:
    """An infinite density becomes null, which the drawing runs off the top of the plot."""
    flat = np.asarray(numbers, dtype=float).ravel()
    return [None if value == np.inf else float(f"{value:.5g}") for value in flat]


class Chart:
    """Each method adds a mark and returns the chart. A mark with a label enters the legend."""

    def __init__(
        self,
        x_label: str,
        x_min: float,
        x_max: float,
        y_label: str = "",
        *,
        y_min: float = 0,
        y_max: float | None = None,
        x_ticks: Sequence[float] | None = None,
        y_ticks: Sequence[float] | None = None,
    ) -> None:
        self._range = (x_min, x_max)
        self._marks: list[dict[str, Any]] = []
        x = {"label": x_label, "min": x_min, "max": x_max, "ticks": x_ticks}
        y = {"label": y_label, "min": y_min, "max": y_max, "ticks": y_ticks}
        self._frame = {
            "x": {key: value for key, value in x.items() if value is not None},
            "y": {key: value for key, value in y.items() if value is not None},
        }

    def mark(
        self, kind: str, x: ArrayLike, y: ArrayLike, tone: str, label: str = "", **style: object
    ) -> Self:
        """`Mark` in `web/src/chart/types.ts` explains the kinds and their styles."""
        for name, known in ((kind, _KINDS), (tone, TONES), *((key, _STYLES) for key in style)):
            if name not in known:
                raise ValueError(f"{name!r} is not one of {', '.join(known)}")
        mark = {"kind": kind, "x": _values(x), "y": _values(y), "tone": tone, "label": label}
        self._marks.append(mark | style)
        return self

    def curve(self, height: HeightAt, tone: str, label: str = "", dash: bool = False) -> Self:
        x = np.linspace(*self._range, _CURVE_POINTS)
        return self.mark("line", x, height(x), tone, label, dash=dash)

    def shade(
        self, height: HeightAt, lower: float, upper: float, tone: str, label: str = ""
    ) -> Self:
        x = np.linspace(lower, upper, _CURVE_POINTS // 2)
        return self.mark("area", x, height(x), tone, label)

    def rule(self, x: float, tone: str, label: str = "", dash: bool = True) -> Self:
        """A vertical line across the plot."""
        return self.mark("rule", [x], [], tone, label, dash=dash)

    def describe(self) -> dict[str, Any]:
        return self._frame | {"marks": self._marks}

    def __str__(self) -> str:
        return json.dumps(self.describe(), allow_nan=False)
