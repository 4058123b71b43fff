"""Train the adapter: `python -m models.recipe`, from the top of the checkout. See models/README.md."""

import argparse
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from models.recipe import corpus, people
from models.recipe.texts import ENGLISH
from models.recipe.train import Run, train
from models.sounds import speech
from voicegame import language, paths
from voicegame.errors import Problem

PROGRAMS = {"espeak-ng": "espeak-ng", "pico2wave": "libttspico-utils", "RHVoice-test": "rhvoice"}
# How often the sound scorer's speech is drawn. It is nearly clean, and must not crowd out the noisy.
WITH_SOUNDS = 0.4


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m models.recipe", description=__doc__)
    parser.add_argument("--people", type=Path, help="a folder of real speech, with a manifest.tsv")
    parser.add_argument("--rhvoice", type=Path, required=True, help="RHVoice's data: voices/ and languages/")
    parser.add_argument("--start", type=Path, help="an adapter to begin from, instead of plain Whisper")
    parser.add_argument(
        "--head", type=Path, default=paths.bundled("models") / "sounds.npz", help="a sound head to begin from"
    )
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--pace", type=float, default=1, help="scales the learning rates")
    parser.add_argument(
        "--add", nargs="+", default=(), choices=corpus.SIZES, help="teach --start only these kinds of speech"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument(
        "--work", type=Path, default=paths.models() / "training", help="keeps the speech and the checkpoint"
    )
    parser.add_argument("--out", type=Path, default=paths.bundled("models") / "adapter.npz")
    args = parser.parse_args()
    if args.add and not args.start:
        parser.error("--add needs --start")
    return args


def gather(args: argparse.Namespace) -> list[corpus.Utterance]:
    for program, package in PROGRAMS.items():
        if not shutil.which(program):
            raise Problem(f"{program} is missing: it is in Debian's package {package}")
    codes, rhvoice = language.available(), args.rhvoice.resolve()
    spoken = people.read(args.people, args.work) if args.people else []
    spoken += [each for code in codes for each in people.from_words(spoken, code, rhvoice, args.seed)]
    real = speech.real(args.people, args.work) if args.people else []
    spoken += [replace(each, weight=WITH_SOUNDS) for each in (*real, *speech.synthetic(args.work, rhvoice))]
    with ProcessPoolExecutor(args.threads, get_context("spawn")) as pool:
        jobs = [
            pool.submit(corpus.shard, args.work, rhvoice, *part, args.seed)
            for part in corpus.plan([*codes, ENGLISH])
        ]
        return spoken + [each for job in jobs for each in corpus.read(job.result())]


def main() -> None:
    args = arguments()
    args.work.mkdir(parents=True, exist_ok=True)
    run = Run(
        args.steps,
        args.seed,
        args.work / "checkpoint.pt",
        args.out,
        args.head,
        args.start,
        args.threads,
        args.pace,
        args.add,
    )
    try:
        train(gather(args), run)
    except Problem as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
