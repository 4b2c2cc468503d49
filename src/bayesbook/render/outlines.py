"""Redraws a font's curves through fewer points. Points are three quarters of its bytes."""

import cmath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any

import numpy as np
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates, flagOverlapSimple
from numpy.typing import NDArray
from scipy.interpolate import BSpline

Points = NDArray[np.complex128]
"""A row for each point, as x + iy, and a column for each weight of the font."""

# In ems: a twentieth of a CSS pixel in the book's text.
_TOLERANCE = 0.003
_CORNER_RADIANS = 0.3
_SAMPLES = np.linspace(0, 1, 7)[1:, None]
_ROUNDS = 12
# Moving each place further than its error says converges in fewer rounds.
_OVERSHOOT = 1.5
_TINY = 1e-9


@dataclass
class _Run:
    """A line, or the curves from one corner to the next."""

    segments: list[Points]
    controls: Points | None = None
    """Fewer control points that draw the same, if any were found."""

    def points(self) -> Iterator[tuple[Points, bool]]:
        """All but its end, each with whether it lies on the curve."""
        if self.controls is None:
            for segment in self.segments:
                yield from zip(segment[:-1], (True, False), strict=False)
        else:
            yield self.segments[0][0], True
            yield from ((control, False) for control in self.controls)


def _segments(points: Points, on_curve: Sequence[bool]) -> Iterator[Points]:
    """A line's two ends, or a curve's with its control point between them."""
    for place, point in enumerate(points):
        before, after = place - 1, (place + 1) % len(points)
        if not on_curve[place]:
            # Halfway between two control points, an end is implied.
            start, end = (
                points[i] if on_curve[i] else (points[i] + point) / 2 for i in (before, after)
            )
            yield np.array([start, point, end])
        elif on_curve[after] and (points[after] != point).any():
            yield np.array([point, points[after]])


def _runs(segments: list[Points]) -> Iterator[_Run]:
    def is_corner(one: Points, other: Points) -> bool:
        turns = (other[1] - other[0]) * (one[-1] - one[-2]).conj()
        return len(one) + len(other) < 6 or any(
            abs(cmath.phase(t)) > _CORNER_RADIANS for t in turns
        )

    corners = [i for i, each in enumerate(segments) if is_corner(segments[i - 1], each)] or [0]
    for first, last in pairwise([*corners, corners[0] + len(segments)]):
        yield _Run((segments * 2)[first:last])


def _contours(glyphs: Sequence[Any]) -> list[list[_Run]]:
    """Of one glyph, given in each weight."""
    points = np.array([[complex(*point) for point in glyph.coordinates] for glyph in glyphs]).T
    on_curve = [bool(flag & 1) for flag in glyphs[0].flags]
    bounds = pairwise([0, *(end + 1 for end in glyphs[0].endPtsOfContours)])
    contours = (list(_segments(points[a:b], on_curve[a:b])) for a, b in bounds)
    return [list(_runs(segments)) for segments in contours if segments]


def _follow(targets: Points, places: NDArray[np.float64], count: int, tolerance: float) -> Points:
    """Least squares, while each target's place on the spline is improved. NaN where it misses.

    The arrays are indexed by run, by weight, and then by sample or by control point.
    """
    # TrueType's curves, with their implied ends, are this B-spline.
    basis = BSpline(np.r_[0, 0, : count + 1, count, count], np.eye(count + 2), 2)
    ends = targets[..., [0, -1]]
    found = np.full((*targets.shape[:2], count), np.nan, dtype=complex)
    for _ in range(_ROUNDS):
        shares, slopes = basis(places), basis(places, 1)
        inner, rest = shares[..., 1:-1], targets - np.matvec(shares[..., [0, -1]], ends)
        gram = inner.mT @ inner + _TINY * np.eye(count)
        controls = np.linalg.solve(gram, inner.mT @ rest[..., None])[..., 0]
        miss = np.matvec(inner, controls) - rest
        is_first_fit = (abs(miss).max(axis=-1) < tolerance) & np.isnan(found[..., 0])
        found[is_first_fit] = controls[is_first_fit]
        heading = np.matvec(slopes[..., 1:-1], controls) + np.matvec(slopes[..., [0, -1]], ends)
        ahead = (miss * heading.conj()).real / (abs(heading) ** 2 + _TINY)
        places = np.clip(places - _OVERSHOOT * ahead, 0, count)
    return found


def _samples(run: _Run) -> Points:
    t = _SAMPLES
    along = [(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c for a, b, c in run.segments]
    return np.concatenate([run.segments[0][:1], *along])


def _first_places(samples: Points) -> NDArray[np.float64]:
    """From 0 to 1. A sharp bend needs more of the spline than a long sweep."""
    steps = np.diff(samples[:, 0])
    turns = np.append(0, abs(np.angle(steps[1:] * steps[:-1].conj())))
    effort = np.append(0, np.sqrt(abs(steps) * (turns + 0.02) + _TINY).cumsum())
    return np.tile(effort / effort[-1], (samples.shape[1], 1))


def _fit(runs: Sequence[_Run], tolerance: float) -> None:
    """Gives each the fewest control points that follow it in every weight.

    They have one length, so that numpy can take them all at once.
    """
    length, samples = len(runs[0].segments), list(map(_samples, runs))
    targets, places = np.array(samples).mT, np.array(list(map(_first_places, samples)))
    for count in range(max(1, length // 3), length + 1):
        if left := [at for at, run in enumerate(runs) if run.controls is None]:
            fits = _follow(targets[left], count * places[left], count, tolerance)
            for at, controls in zip(left, fits, strict=True):
                runs[at].controls = None if np.isnan(controls).any() else controls.T


def _redraw(glyphs: Sequence[Any], contours: list[list[_Run]]) -> None:
    drawn: list[tuple[Points, bool]] = []
    ends = []
    for contour in contours:
        drawn += (point for run in contour for point in run.points())
        ends.append(len(drawn) - 1)
    for weight, glyph in enumerate(glyphs):
        glyph.coordinates = GlyphCoordinates((p[weight].real, p[weight].imag) for p, _ in drawn)
        overlaps = glyph.flags[0] & flagOverlapSimple
        glyph.flags = bytearray(is_on for _, is_on in drawn)
        glyph.flags[0] |= overlaps
        glyph.endPtsOfContours, glyph.numberOfContours = ends, len(ends)


def simplify(weights: Sequence[TTFont]) -> None:
    """The weights of one design, whose points correspond, and still do afterwards."""
    glyphs = ([font["glyf"][name] for font in weights] for name in weights[0].getGlyphOrder())
    outlines = [(each, _contours(each)) for each in glyphs if each[0].numberOfContours > 0]
    runs = [run for _, contours in outlines for run in chain(*contours)]
    tolerance = _TOLERANCE * weights[0]["head"].unitsPerEm
    for length in {len(run.segments) for run in runs} - {1}:
        _fit([run for run in runs if len(run.segments) == length], tolerance)
    for outline in outlines:
        _redraw(*outline)
