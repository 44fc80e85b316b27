"""Train a model: `accelerate launch train.py --output_dir OUT`. `--help` lists the settings."""

import sys

from turnstate.apps.cli import main

if __name__ == "__main__":
    main(["train", *sys.argv[1:]])
