"""Users' text files: JSON and JSON Lines, each optionally gzipped, read with errors that name the line."""

import gzip
import io
import json
import logging
import math
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from ..dialogue import InputError

logger = logging.getLogger(__name__)

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def kind_of(path: Path) -> str:
    """A file's extension, not counting `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _encoding(data: bytes, path: Path) -> str:
    """The first of `ENCODINGS` that reads the bytes, so that valid UTF-8 is never taken for anything else."""
    try:
        from charset_normalizer import from_bytes  # here, since a checkpoint must load without it
    except ImportError:
        raise InputError(f"{path}: reading text files needs `pip install charset-normalizer`") from None
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    if not matches:
        raise InputError(f"{path}: this is not text in UTF-8, UTF-16 or Windows-1252; save it with the encoding UTF-8")
    encoding = min((match.encoding for match in matches), key=ENCODINGS.index)
    if encoding == "cp1252":
        logger.warning("%s: this is not UTF-8, so it is read as Windows-1252.", path)
    return encoding


def open_text(path: Path) -> TextIO:
    """A file's text, from memory, so that there is nothing to close."""
    try:
        data = gzip.decompress(path.read_bytes()) if path.suffix.lower() == ".gz" else path.read_bytes()
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error})") from None
    return io.TextIOWrapper(io.BytesIO(data), _encoding(data, path).replace("utf_8", "utf_8_sig"))


def read_text(path: Path) -> str:
    return open_text(path).read()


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


def parse_json(text: str, path: object, line: int | None = None) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        remedy = "each line must be one whole JSON object" if line else "mend it there"
        raise InputError(
            f"{path}:{line or error.lineno}: invalid JSON at column {error.colno} ({error.msg}); {remedy}"
        ) from None
    except ValueError:
        raise InputError(f"{path}:{line or 1}: a number has too many digits; put it in quotation marks") from None
    except RecursionError:
        raise InputError(f"{path}:{line or 1}: the JSON is nested too deeply") from None


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), path)


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each line that is not blank, with its number."""
    for number, line in enumerate(open_text(path), 1):
        if line.strip():
            yield number, parse_json(line.rstrip(), path, number)
