"""The four PNG figures. Only `png` imports matplotlib, so checking them does not load it."""

from bayesbook.figures.catalogue import ASSETS, DRAWINGS
from bayesbook.figures.freshness import stale

__all__ = ["ASSETS", "DRAWINGS", "stale"]
