"""Train the head that hears single sounds: `python -m models.sounds`, after the adapter's recipe."""

import argparse
import shutil
import sys
import time
from pathlib import Path

import numpy as np
import torch

from models.sounds import diphones, recombined, speech
from models.sounds.features import Encoder, encoded
from models.sounds.train import Example, fit
from voicegame import paths
from voicegame.errors import Problem


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m models.sounds", description=__doc__)
    parser.add_argument("--people", type=Path, required=True, help="real speech, with a manifest.tsv")
    parser.add_argument("--rhvoice", type=Path, required=True, help="RHVoice's data: voices/ and languages/")
    parser.add_argument("--adapter", type=Path, default=paths.bundled("models") / "adapter.npz")
    parser.add_argument("--start", type=Path, required=True, help="the head to begin from")
    parser.add_argument("--passes", type=int, default=3, help="in each run")
    parser.add_argument("--runs", type=int, default=3, help="each in other rooms and voices")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument(
        "--work", type=Path, default=paths.models() / "training", help="keeps speech and layers"
    )
    parser.add_argument("--out", type=Path, default=paths.bundled("models") / "sounds.npz")
    return parser.parse_args()


def run(args: argparse.Namespace) -> None:
    args.work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(args.threads)
    encoder = Encoder(args.adapter, args.threads)
    sources = (
        list(speech.real(args.people, args.work)),
        list(speech.synthetic(args.work, args.rhvoice.resolve())),
        list(recombined.speech(args.people, args.work, encoder, args.start)),
        list(diphones.speech(args.work)),
    )
    mean = args.work / "mean.npz"
    # A longer run only learns the training voices better. The mean of short ones does better on new voices.
    for done, seed in enumerate(range(args.seed, args.seed + args.runs)):
        examples = [
            Example((clip.code, clip.sounds), layers)
            for clips in sources
            for clip, layers in zip(clips, encoded(clips, encoder, seed, args.work), strict=True)
        ]
        hours = sum(len(each.layers) for each in examples) / 50 / 3600
        print(f"{time.strftime('%X')} run {done + 1}: {len(examples)} clips, {hours:.1f} hours", flush=True)
        head = fit(examples, args.passes, np.random.default_rng(seed), args.start)
        if done:
            head.load(mean, done / (done + 1))
        head.save(mean, encoder.checksum)
    shutil.copyfile(mean, args.out)


if __name__ == "__main__":
    try:
        run(arguments())
    except Problem as problem:
        sys.exit(str(problem))
