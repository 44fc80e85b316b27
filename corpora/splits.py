"""The three splits, and the names that people give them."""

import re

SPLITS = {
    "train": ["train", "training"],
    "validation": ["validation", "validate", "valid", "val", "dev"],
    "test": ["test"],
}


def split_named(name: object) -> str | None:
    return next((split for split, names in SPLITS.items() if str(name).strip().lower() in names), None)


def split_in(name: str) -> str | None:
    """The split that a word of a file's name stands for, as in `woz_validate_en.json`."""
    splits = {split_named(word) for word in re.split(r"[\W_]", name)} - {None}
    return splits.pop() if len(splits) == 1 else None
