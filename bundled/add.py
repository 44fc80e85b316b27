"""Puts a trained model into the package, in half precision and without the word embeddings that all there share."""

import argparse
import json
import shutil

from safetensors.torch import load_file

from turnstate.loading import load_model
from turnstate.runtime.bundle import BUNDLED, EMBEDDINGS, SHARED, bundled_names
from turnstate.runtime.compiling import graphs_of
from turnstate.runtime.graphs import CHECKSUM, checksum

CREDIT = """## Credit

The base encoder is by the Sentence Transformers project, under Apache-2.0. The training data, or that of the model that
this one starts from, is a bank of model-written and model-labelled forms, and these corpora:

| Corpus | By | Licence |
|---|---|---|
| MultiWOZ 2.1, as prepared for STAR | Budzianowski et al. 2018; Eric et al. 2020; Ye et al. 2021 | MIT |
| Schema-Guided Dialogue, with SGD-X | Rastogi et al. 2020; Lee et al. 2022 | CC BY-SA 4.0 |
| STAR | Mosig et al. 2020 | MIT |
| Taskmaster-4 | Google | CC BY 4.0 |
| MultiDoGO | Peskov et al. 2019 | CDLA-Permissive-1.0 |
| HR-MultiWOZ | Xu et al. 2024 | Apache-2.0 |
| HWU64, NLU++ | Liu et al. 2019; Casanueva et al. 2022 | CC BY 4.0 |
| Snips | Coucke et al. 2018 | CC0 |
| HammerBench, Seal-Tools, BFCL, API-Bank, Glaive's function calls | Their authors | Apache-2.0 |
| ACEBench | Its authors | MIT |
"""


def add_model(source: str, name: str) -> None:
    model, folder = load_model(source).half(), BUNDLED / name
    weights = model.state_dict()
    if not weights.pop(EMBEDDINGS).equal(load_file(BUNDLED / SHARED)[EMBEDDINGS]):
        raise SystemExit(f"{source}: this model has word embeddings of its own")
    model.card = f"{model.card}\nThe weights are stored in half precision.\n\n{CREDIT}"
    if model.config.model_type == "dots":
        model.config.default_database = "town"
    shutil.rmtree(folder, ignore_errors=True)
    model.save_pretrained(folder, state_dict=weights)
    for module in folder.glob("*.py"):  # the package's own code runs it
        module.unlink()
    for file in folder / "config.json", folder / "processor_config.json":
        kept = {k: v for k, v in json.loads(file.read_text()).items() if k not in ("auto_map", "custom_pipelines")}
        file.write_text(json.dumps(kept, indent=2) + "\n")
    (folder / CHECKSUM).write_bytes(checksum(folder))
    for file in folder.iterdir():  # safetensors lets only its owner read
        shutil.copymode(folder / "config.json", file)


def add_graphs() -> None:
    """Keep the graphs of the bundled models, and no others."""
    needed = {graphs_of(load_model(name)) for name in bundled_names()}
    present = set(BUNDLED.glob("graphs/*"))
    for folder in present - needed:
        shutil.rmtree(folder)
    for folder in needed - present:
        shutil.copytree(folder, BUNDLED / "graphs" / folder.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", help="the output folder of a training run")
    parser.add_argument("name", nargs="?", choices=["csil-base", "csil-multiwoz", "dots-multiwoz"])
    parser.add_argument("--graphs", action="store_true", help="only bring the graphs up to date")
    args = parser.parse_args()
    if bool(args.name) == args.graphs:
        parser.error("give a model and its name, or --graphs")
    if args.name:
        add_model(args.model, args.name)
    add_graphs()


if __name__ == "__main__":
    main()
