"""The torch modules that the scorers and the decoders are built from."""
