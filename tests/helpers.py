"""Small models and short ways to write dialogues."""

import copy
import json
import os
import re
import resource
import string
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from transformers import AutoModel, BertConfig, BertTokenizer

from turnstate.corpora.sample import sample_split
from turnstate.tracking.turns import Spoken

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared" / "data"
needs_corpora = pytest.mark.skipif(not SHARED.exists(), reason="the real corpora are not here")


def user(content, state=None):
    return {"role": "user", "content": content} | ({} if state is None else {"state": state})


def assistant(content, **labels):
    return {"role": "assistant", "content": content, **labels}


def spoken(*messages):
    """Messages as a turn's window holds them."""
    return [Spoken(message["role"], message["content"]) for message in messages]


def on_torch(pipeline):
    """A copy of a pipeline that runs on torch in float32, and so calls the encoder's hooks."""
    plain = copy.copy(pipeline)
    plain.is_fast = False
    plain.tracker = plain.build_tracker()
    return plain


def write_lines(path, entries):
    path.write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    return path


def tiny_encoder(size=64, layers=1):
    """A random BERT whose vocabulary is the sample corpus's words, with letters for all others."""
    text = " ".join(m["content"] for dialogue in sample_split("train") for m in dialogue["messages"]).lower()
    words = sorted(set(re.findall(r"\b[a-z]{2,}\b", text)) | {"none", "dontcare", "pricerange"})
    letters = string.ascii_lowercase + string.digits
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.punctuation, *letters]
    tokens += [*(f"##{letter}" for letter in letters), *words]
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=size,
        num_hidden_layers=layers,
        num_attention_heads=4,
        intermediate_size=2 * size,
        initializer_range=0.1,
    )
    return AutoModel.from_config(config), BertTokenizer(vocab={token: index for index, token in enumerate(tokens)})


def _run(args, env=None, **options):
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}), **options)


def python(*args, **options):
    """Run Python in another process, and give its standard output."""
    done = _run(args, **options)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def failure(*args, **options):
    """The same for a run that must fail without a traceback, giving its last message."""
    done = _run(args, **options)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr.strip().splitlines()[-1]


def disk_of(size):
    """Options for a process in which no file can grow past `size` bytes."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def same(one, other, tolerance=2e-3):
    """Whether two results are equal, but for rounding in their confidences."""
    return one | {"confidence": pytest.approx(one["confidence"], abs=tolerance)} == other
