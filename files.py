"""Users' text files: JSON and JSON Lines, each optionally gzipped, read with errors that name the line."""

import gzip
import json
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from .dialogue import InputError


def kind_of(path: Path) -> str:
    """A file's extension, not counting `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError:
        raise InputError(f"{path}: this is not UTF-8 text; save it with the encoding UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error})") from None


def write_whole(path: Path, text: str) -> None:
    """A kill or a full disk leaves the file as it was."""
    with tempfile.TemporaryDirectory(prefix=f".{path.name}-", dir=path.parent) as scratch:
        Path(scratch, path.name).write_text(text, encoding="utf-8", errors="replace")
        Path(scratch, path.name).replace(path)


@contextmanager
def located(path: object, line: int | None = None) -> Iterator[None]:
    """Put a file and a line in front of the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}{f':{line}' if line else ''}: {error}") from None


def _parse(text: str, path: Path, line: int | None = None) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        remedy = "each line must be one whole JSON object" if line else "mend it there"
        raise InputError(
            f"{path}:{line or error.lineno}: invalid JSON at column {error.colno} ({error.msg}); {remedy}"
        ) from None
    except RecursionError:
        raise InputError(f"{path}:{line or 1}: the JSON is nested too deeply") from None


def read_json(path: Path) -> Any:
    with open_text(path) as file:
        return _parse(file.read(), path)


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each line that is not blank, with its number."""
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield number, _parse(line.rstrip(), path, number)
