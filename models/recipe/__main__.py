"""Train the adapter from nothing: `python -m models.recipe`, from the top of the checkout."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from models.recipe import corpus
from models.recipe.train import average, train
from voicegame import language, paths

# The second stage goes on from the first, and also drills phrases that are easily confused.
# The mean of the two hears people better than either: the second alone leans to synthetic voices.
FIRST_STEPS, SECOND_STEPS = 1000, 1900


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.recipe", description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of training steps")
    parser.add_argument("--work", type=Path, default=paths.models() / "training", help="keeps the speech")
    parser.add_argument("--out", type=Path, default=paths.bundled("models") / "adapter.npz")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)

    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        jobs = [
            pool.submit(corpus.shard, args.work, *part, args.seed)
            for part in corpus.plan(language.available())
        ]
        shards = sorted(job.result() for job in jobs)
    plain = [each for shard in shards if "contrasts" not in shard.name for each in corpus.read(shard)]
    contrasts = [each for shard in shards if "contrasts" in shard.name for each in corpus.read(shard)]
    first, second = args.work / "first.npz", args.work / "second.npz"
    train(plain, round(FIRST_STEPS * args.scale), args.seed, first)
    train(plain + contrasts, round(SECOND_STEPS * args.scale), args.seed + 1, second, first)
    average([first, second], args.out)


if __name__ == "__main__":
    main()
