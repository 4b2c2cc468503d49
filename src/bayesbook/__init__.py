"""An interactive Bengali textbook on Bayesian inference, and the tools around it."""
