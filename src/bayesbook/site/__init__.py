"""Turns the pages that Sphinx wrote into a finished site. Knows nothing of Sphinx."""
