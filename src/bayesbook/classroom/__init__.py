"""Homework from roster to marks. See docs/classroom.md."""
