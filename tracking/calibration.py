"""Platt scaling: a monotone map from the scorer's probability to how often such predictions are right."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

IDENTITY = 1.0, 0.0
PRIOR = 10.0
"""How firmly a fit is held to the identity, so that a small validation split moves it little."""


def _log_odds(probabilities: Any) -> NDArray[np.float64]:
    clipped = np.clip(probabilities, 5e-5, 1 - 5e-5)  # results are rounded to four places
    return np.log(clipped / (1 - clipped))


def calibrated(probabilities: Sequence[float], slope: float, bias: float) -> list[float]:
    return (1 / (1 + np.exp(-slope * _log_odds(probabilities) - bias))).tolist()


def fit(probabilities: Sequence[float], right: Sequence[bool]) -> tuple[float, float]:
    """The likeliest slope and bias, by Newton's method from a flat start, where its steps cannot overshoot."""
    features = np.stack([_log_odds(probabilities), np.ones(len(right))], 1)
    weights = np.zeros(2)
    for _ in range(25):
        predicted = 1 / (1 + np.exp(-features @ weights))
        gradient = features.T @ (predicted - np.array(right)) + PRIOR * (weights - IDENTITY)
        curvature = (features.T * predicted * (1 - predicted)) @ features + PRIOR * np.eye(2)
        weights -= np.linalg.solve(curvature, gradient)
    slope, bias = weights.tolist()
    return (slope, bias) if slope > 0 else IDENTITY
