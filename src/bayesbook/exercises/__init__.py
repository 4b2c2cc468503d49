"""The fourteen exercises, each defined once with parameters."""
