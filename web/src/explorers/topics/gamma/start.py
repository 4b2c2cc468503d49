"""The outages of section 4.10, and the rickshaws of section 4.11."""

start = {"alpha": 10, "beta": 2, "events": 11, "time": 4}
given = {"counts": start, "waits": {"alpha": 2, "beta": 10, "events": 5, "time": 43}}
