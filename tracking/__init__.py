"""From text to features, and from scores to a belief: the passes and the session. It needs numpy, not torch."""
