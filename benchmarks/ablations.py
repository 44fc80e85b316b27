"""The papers' ablations at one short budget, scored on validation. Run it again to carry on after a stop."""

import argparse
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from huggingface_hub import ModelCard

SEEDS = 42, 1, 2
RUNS = {f"csil, seed {seed}": f"--seed {seed}" for seed in SEEDS} | {
    "no iteration (L = 1)": "--passes 1",
    "no penalty (gamma = 0)": "--gamma 0",
    "neither": "--passes 1 --gamma 0",
    "L = 3": "--passes 3",
    "alpha = 0.3": "--alpha 0.3",
    "alpha = 0.9": "--alpha 0.9",
    "gamma = 0.5": "--gamma 0.5",
    "dots": "--recipe dots",
    "dots, no domain state": "--recipe dots --domain_state false",
}


def validation_scores(folder: Path, shared: list[str], flags: str) -> dict[str, float]:
    output = folder / flags.replace("--", "").replace(" ", "-")
    if not (output / "config.json").exists():
        train = sys.executable, "-m", "turnstate", "train", "--output_dir", str(output)
        subprocess.run([*train, *shared, *flags.split()], check=True)
    results = ModelCard.load(output / "README.md").data.get("eval_results")
    return {result.metric_type: result.metric_value for result in results}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to every run.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--max_steps", default="640")
    parser.add_argument("--jobs", type=int, default=1, help="How many runs share the machine; set --threads to suit.")
    args, shared = parser.parse_known_args()
    shared += "--max_steps", args.max_steps, "--eval_steps", args.max_steps
    with ThreadPoolExecutor(args.jobs) as pool:
        scores = dict(zip(RUNS, pool.map(partial(validation_scores, args.folder, shared), RUNS.values()), strict=True))
    print("| Run | JGA | Combined |\n|---|---|---|")
    for name, found in scores.items():
        print(f"| {name} | {found['jga']} | {found.get('combined', '')} |")
    base = [scores[f"csil, seed {seed}"]["jga"] for seed in SEEDS]
    print(f"\nOver seeds, csil has a JGA of {statistics.mean(base):.2f} +/- {statistics.stdev(base):.2f}.")


if __name__ == "__main__":
    main()
