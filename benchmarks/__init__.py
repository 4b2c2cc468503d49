"""Measurements of the built book and its tools: `python -m benchmarks`."""
