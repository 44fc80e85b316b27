"""Fetches a known corpus or a Hub data set, once, through the caches of the Hugging Face libraries."""

import shutil
from pathlib import Path

from ..dialogue import InputError

GITHUB = "https://raw.githubusercontent.com"
_MULTIWOZ = "budzianowski/multiwoz/fe0c8e65cfcd8462bd33c86e35f21addc84ca82b"
_MULTIWOZ24 = "smartyfh/MultiWOZ2.4/6807c1d85f547fcaae10494d26991d2d37c90a63"
_WOZ = "nmrksic/neural-belief-tracker/63b5933d867fd9dacc2bfadcc5f6be3a3ef8ee77"
_DSTC2 = "guanlinchao/bert-dst/1802e4368f2ba90ee662d049b54a9ffa3e796c8d"
_SGD = "google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78"


def _files(folder: str, *names: str) -> dict[str, str]:
    return {name: f"{folder}/{name}" for name in names}


def _shards(**counts: int) -> list[str]:
    return [f"{split}/dialogues_{number:03}.json" for split, count in counts.items() for number in range(1, count + 1)]


_DATABASE = _files(_MULTIWOZ, *(f"db/{domain}_db.json" for domain in ("attraction", "hotel", "restaurant", "train")))
KNOWN = {
    "multiwoz20": _files(f"{_MULTIWOZ}/data", "MultiWOZ_2.0.zip") | _DATABASE,
    "multiwoz21": _files(f"{_MULTIWOZ}/data", "MultiWOZ_2.1.zip") | _DATABASE,
    "multiwoz22": _files(f"{_MULTIWOZ}/data/MultiWOZ_2.2", *_shards(train=17, dev=2, test=2), "dialog_acts.json")
    | _DATABASE,
    "multiwoz24": _files(f"{_MULTIWOZ24}/data", "MULTIWOZ2.4.zip") | _DATABASE,
    "woz": _files(f"{_WOZ}/data/woz", "woz_train_en.json", "woz_validate_en.json", "woz_test_en.json"),
    "dstc2": _files(f"{_DSTC2}/storage", "dstc2-clean.zip"),
    "sgd": _files(_SGD, *_shards(train=127, dev=20, test=34))
    | _files(_SGD, "train/schema.json", "dev/schema.json", "test/schema.json"),
}
"""For each name, its files and their places on GitHub."""


def fetch_known(name: str, folder: Path) -> Path:
    """Lay a known corpus out in an empty folder."""
    from datasets import DownloadConfig, DownloadManager  # it takes seconds to import

    urls = {file: f"{GITHUB}/{place}" for file, place in KNOWN[name].items()}
    try:
        pinned = DownloadConfig(use_etag=False)  # so that a cached file needs no network
        cached = DownloadManager(name, download_config=pinned, record_checksums=False).download(urls)
    except Exception as error:  # each of the HTTP libraries underneath has its own
        first = next(iter(urls.values()))
        raise InputError(
            f"{name}: the download failed ({type(error).__name__}); get {first}{' and the rest' * (len(urls) > 1)} "
            "by other means, and give its folder in place of the name"
        ) from error
    for file, source in cached.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / file)
    return folder


def fetch_dataset(repo_id: str) -> Path:
    """The folder of a Hub data set."""
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(repo_id, repo_type="dataset"))
    except Exception as error:
        raise InputError(
            f"{repo_id}: no such file or folder, and no such data set could be fetched from the Hub; "
            f"check the path, or download https://huggingface.co/datasets/{repo_id} and give its folder"
        ) from error
