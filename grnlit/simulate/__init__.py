"""Experiments on networks whose wiring is known."""
