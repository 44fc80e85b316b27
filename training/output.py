"""The output folder of a run, which a kill at any moment leaves either resumable or finished."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from ..dialogue import InputError

RUN_FILE = "_run.json"


class OutputFolder:
    def __init__(self, path: str) -> None:
        self.path = Path(path).expanduser()
        self.staging = self.path / "_saving"  # the final model is written here, and then moved in

    def check(self) -> None:
        """Refuse a folder in which training could overwrite anything but its own unfinished run."""
        if self.path.exists() and not self.path.is_dir():
            raise InputError(f"{self.path}: this is a file; give a folder as --output_dir")
        if (self.path / "config.json").exists():
            raise InputError(
                f"{self.path}: this folder holds a finished model; choose another --output_dir or delete it"
            )
        if not (self.path / RUN_FILE).exists() and any(f.suffix != ".log" for f in self.path.glob("[!.]*")):
            raise InputError(f"{self.path}: this folder holds other files; choose a new or empty --output_dir")

    def _checkpoints(self) -> list[Path]:
        found = [path for path in self.path.glob("checkpoint-*") if re.fullmatch(r"checkpoint-\d+", path.name)]
        return sorted(found, key=lambda path: int(path.name.partition("-")[2]))

    def last_checkpoint(self, run: dict[str, Any]) -> str | None:
        """The latest whole checkpoint, provided that it was made with the same settings and data."""
        whole = [path for path in self._checkpoints() if _is_whole(path)]
        if not whole:
            return None
        before, now = json.loads((self.path / RUN_FILE).read_text()), json.loads(json.dumps(run, default=str))
        if different := sorted(key for key in now if before.get(key) != now[key]):
            raise InputError(
                f"{self.path}: the unfinished run here had another {', '.join(different)}; "
                "repeat its command to resume it, or choose another --output_dir"
            )
        return str(whole[-1])

    def start(self, run: dict[str, Any], resuming: bool) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        shutil.rmtree(self.staging, ignore_errors=True)
        for path in self._checkpoints():
            if not _is_whole(path):
                shutil.rmtree(path)
        if not resuming:
            (self.path / RUN_FILE).write_text(json.dumps(run, default=str, indent=1))

    def finish(self) -> None:
        """Move the model in with its config last, since that marks a folder as finished, and clear the rest away."""
        for file in sorted(self.staging.iterdir(), key=lambda file: file.name == "config.json"):
            file.replace(self.path / file.name)
        for folder in [self.staging, *self._checkpoints()]:
            shutil.rmtree(folder)
        (self.path / RUN_FILE).unlink()


def _is_whole(checkpoint: Path) -> bool:
    """The trainer's state is the last file of a checkpoint to be written."""
    try:
        json.loads((checkpoint / "trainer_state.json").read_text())
    except OSError, ValueError:
        return False
    return True
