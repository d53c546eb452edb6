"""Takes many walks, and shrinks the first that fails: python -m tests.walk [--seeds N]"""

import argparse
import logging
import sys
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from tests.walk.shrink import shrunk
from tests.walk.steps import plan
from tests.walk.walk import LENGTH, walk


def failure(steps):
    logging.getLogger("bot").setLevel(logging.ERROR)
    try:
        walk(steps)
    except AssertionError as error:
        return str(error)
    return None


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.walk", description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="how many; default: %(default)s")
    parser.add_argument("--first", type=int, default=1, help="default: %(default)s")
    arguments = parser.parse_args()
    seeds = range(arguments.first, arguments.first + arguments.seeds)
    with ProcessPoolExecutor() as pool:
        outcomes = pool.map(failure, (plan(seed, LENGTH) for seed in seeds))
        progress = tqdm(outcomes, total=len(seeds), disable=None)
        failures = {seed: why for seed, why in zip(seeds, progress, strict=True) if why}
    for seed, why in failures.items():
        print(f"seed {seed}: {why}")
    print(f"{len(seeds) - len(failures)} of {len(seeds)} walks are clean", flush=True)
    for seed, why in list(failures.items())[:1]:
        promise = why.partition(":")[0]
        steps = shrunk(plan(seed, LENGTH), lambda some: (failure(some) or "").startswith(promise))  # noqa: B023
        print(f"Seed {seed} shrinks to this, for tests/walk/test_walk.py:\nwalk({steps})")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
