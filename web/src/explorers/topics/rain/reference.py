from bayesbook.stats import discrete_posterior


def cases():
    yield {}, {"after": 0.5}
    for before in (0, 0.01, 0.37, 0.99, 1):
        yield {"before": before}, {"after": discrete_posterior([before, 1 - before], [0.8, 0.2])[0]}
