"""Holds what the book computes against the published numbers."""
