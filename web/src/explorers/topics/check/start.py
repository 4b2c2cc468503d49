"""The twenty days of section 4.18."""

given = {"spells": [5, 6, 6, 3]}
