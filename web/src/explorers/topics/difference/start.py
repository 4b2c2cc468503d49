"""The clinic's SMS trial of section 4.17."""

start = {"k1": 29, "k2": 18, "n": 50}
