"""Rewrites of training examples."""
