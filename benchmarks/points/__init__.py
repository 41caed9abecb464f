"""Fitting the points of One Day Campaigns to simulated games. Run it as `python -m benchmarks.points`."""
