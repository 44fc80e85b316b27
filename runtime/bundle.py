"""The models that come with the package."""

from os import PathLike
from pathlib import Path

BUNDLED = Path(__file__).parent.parent / "bundled"
EMBEDDINGS, SHARED = "encoder.embeddings.word_embeddings.weight", "word-embeddings.safetensors"
"""They have the same word embeddings, which are stored once, in this file beside their folders."""


def bundled_names() -> list[str]:
    return sorted(config.parent.name for config in BUNDLED.glob("*/config.json"))


def resolved(name: str | PathLike[str]) -> str | PathLike[str]:
    """A bundled model's folder, unless a folder has that name. Any other name stays as it is."""
    return BUNDLED / name if not Path(name).is_dir() and name in bundled_names() else name


def default_database(name: str | None) -> Path | None:
    return BUNDLED / Path(name).name if name else None
