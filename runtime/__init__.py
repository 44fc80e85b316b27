"""Runs and stores the models: the torch back end, tracing for ONNX Runtime, and checkpoints."""
