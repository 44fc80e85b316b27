"""Recipes, examples, the Trainer subclasses and model cards."""
