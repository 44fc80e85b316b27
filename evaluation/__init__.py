"""Scores for states and for replies."""
