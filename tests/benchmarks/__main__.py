import argparse
import asyncio

from tests.benchmarks import (
    coach,
    crowds,
    league,
    lengths,
    opening,
    pages,
    principles,
    search,
    stored,
    traffic,
)

BENCHMARKS = {
    "pace": traffic.pace,
    "load": traffic.load,
    "fuller": traffic.fuller,
    "group": traffic.group,
    "capacity": traffic.capacity,
    "thinking": traffic.thinking,
    "reviews": coach.reviews,
    "hints": principles.hints,
    "principles": principles.principles,
    "follower": principles.follower,
    "puzzles": principles.puzzles,
    "settings": search.settings,
    "endgames": search.endgames,
    "league": league.league,
    "lengths": lengths.lengths,
    "opening": opening.opening,
    "motion": opening.motion,
    "page": pages.page,
    "pages": pages.pages,
    "crowd": crowds.crowd,
    "expiry": crowds.expiry,
    "ratings": crowds.ratings,
    "stored": stored.stored,
}


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.benchmarks",
        epilog="\n".join(f"{name:10} {run.__doc__}" for name, run in BENCHMARKS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: all")
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - BENCHMARKS.keys():
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    for name in names:
        print(f"{name}: {BENCHMARKS[name].__doc__}", flush=True)
        for label, figure in asyncio.run(BENCHMARKS[name]()).items():
            print(f"  {label:42} {round(figure, 3):g}", flush=True)


main()
