"""Finds the files of each split in a folder or a zip, however a corpus's publisher has laid them out."""

import re
import tempfile
import zipfile
from pathlib import Path

from ..dialogue import InputError
from .files import kind_of
from .formats.reader import KINDS
from .sheets import is_note
from .splits import SPLITS, split_in, split_named

_WHOLE = "data.json", "dialogues.json"
_SIDE_FILES = re.compile(r"(schema|intents|state)\.json|dataset_(info|dict)s?\.json|.*(_db|_acts\w*|ontology\w*)\.json")
_SHARD = re.compile(r"-\d+-of-\d+")


def unpacked(path: Path, scratch: Path) -> Path:
    """A zip as a folder under `scratch`. Any other path stays as it is."""
    if path.suffix.lower() != ".zip" or path.is_dir():
        return path
    folder = Path(tempfile.mkdtemp(dir=scratch), path.name)
    try:
        with zipfile.ZipFile(path) as archive:
            archive.extractall(folder)
    except (zipfile.BadZipFile, RuntimeError) as error:
        raise InputError(f"{path}: cannot be unpacked ({error})") from None
    return folder


def _entries(folder: Path) -> list[Path]:
    """What in a folder could hold dialogues."""
    return [
        path
        for path in sorted(folder.iterdir())
        if not path.name.startswith((".", "~", "__"))
        and not is_note(path)
        and path.name not in ("database", "db")
        and (path.is_dir() or (kind_of(path) in (*KINDS, ".zip") and not _SIDE_FILES.fullmatch(path.name)))
    ]


def _files(path: Path, scratch: Path) -> list[Path]:
    path = unpacked(path, scratch)
    return [file for entry in _entries(path) for file in _files(entry, scratch)] if path.is_dir() else [path]


def find_splits(folder: Path, scratch: Path) -> tuple[list[Path], dict[str, list[Path]] | Path]:
    """The folders on the way to a corpus, and there either each split's files or the one file that holds it all."""
    entries = _entries(folder)
    exact = {entry: split_named(entry.name.split(".")[0]) for entry in entries}
    if not any(exact.values()) and (whole := [entry for entry in entries if entry.name in _WHOLE]):
        return [folder], whole[0]
    splits = {}
    named = exact if any(exact.values()) else {entry: split_in(entry.name) for entry in entries if entry.is_file()}
    for split in SPLITS:
        found = [entry for entry in named if named[entry] == split]
        if len({_SHARD.sub("", entry.name) for entry in found}) > 1:
            raise InputError(f"{folder}: {found[0].name} and {found[1].name} are both the {split} split; keep one")
        if found:
            splits[split] = [file for entry in found for file in _files(entry, scratch)]
    if splits:
        return [folder], splits
    inner = [entry for entry in entries if entry.name in ("data", "data.zip")] or entries
    if len(inner) != 1:
        raise InputError(
            f"{folder}: no split here; name the files train, validation and test, or give the one file that you mean"
        )
    path = unpacked(inner[0], scratch)
    folders, found_inside = find_splits(path, scratch) if path.is_dir() else ([], path)
    return [folder, *folders], found_inside
