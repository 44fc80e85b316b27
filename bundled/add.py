"""Puts a MultiWOZ model into the package, in half precision, as `csil-multiwoz` or `dots-multiwoz`."""

import argparse
import json
import shutil

from turnstate.loading import BUNDLED, load_model

CREDIT = """## Credit

MultiWOZ is by Budzianowski et al. (2018), under the MIT licence. Its 2.1 labels are by Eric et al. (2020), as prepared
for STAR by Ye et al. (2021). The base encoder is by the Sentence Transformers project, under Apache-2.0.
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="the output folder of a training run")
    model = load_model(parser.parse_args().model)
    folder = BUNDLED / f"{model.config.model_type}-multiwoz"
    model.card = f"{model.card}\nThe weights are stored in half precision, and run in float32.\n\n{CREDIT}"
    if model.config.model_type == "dots":
        model.config.default_database = "town"
    shutil.rmtree(folder, ignore_errors=True)
    model.half().save_pretrained(folder)
    for module in folder.glob("*.py"):  # the package's own code runs it
        module.unlink()
    for file in folder / "config.json", folder / "processor_config.json":
        kept = {k: v for k, v in json.loads(file.read_text()).items() if k not in ("auto_map", "custom_pipelines")}
        file.write_text(json.dumps(kept, indent=2) + "\n")


if __name__ == "__main__":
    main()
