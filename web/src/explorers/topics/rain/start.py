"""The chance of rain, and of a dark sky on a rainy day and on a dry one."""

start = {"before": 0.2}
given = {"if_rain": 0.8, "if_dry": 0.2}
