"""Runs each peer beside Seedbed, and prints each ratio beside its target. README.md here has the method."""

import sys
from argparse import ArgumentParser, Namespace
from compileall import compile_dir
from pathlib import Path
from time import perf_counter

from bench import Bench
from command_rows import SLOW_COMMANDS, scale, startup
from learning_rows import learn, snowball
from matching_rows import matcher, preview, search
from parsing_rows import add, extract, sparse

import seedbed.bootstrap
import seedbed.db

ROWS = {
    row.__name__: row
    for row in (add, sparse, learn, startup, extract, matcher, snowball, scale, search, preview)
}
SEEDS = Path(__file__).parents[1] / "seeds" / "succession.toml"


def read_options() -> Namespace:
    parser = ArgumentParser(description=__doc__)
    option = parser.add_argument
    option(
        "--work", type=Path, required=True, help="a folder for samples and workspaces, which later runs reuse"
    )
    option("--only", nargs="+", choices=ROWS, default=list(ROWS), metavar="ROW", help=", ".join(ROWS))
    option("--text", type=Path, help="a large corpus, as .jsonl or .jsonl.gz")
    option("--seeds", type=Path, default=SEEDS, help="what to learn from --text")
    option("--events", type=Path, help="a folder with learn.jsonl, score.jsonl and seeds.toml")
    option(
        "--extract-from", nargs="+", choices=("score", "learn"), default=["score"], help="files of --events"
    )
    option("--pairs", type=Path, help="a folder with learn.jsonl, and seeds.toml with pairs")
    option("--snowball-python", type=Path, help="a Python that has snowball-extractor")
    option("--words", type=int, default=1_000_000)
    option("--large-words", type=int, default=10_000_000)
    option("--matcher-words", type=int, default=100_000)
    option("--skip", nargs="+", choices=SLOW_COMMANDS, default=[], help="commands to leave out of scale")
    return parser.parse_args()


def main() -> int:
    """A row that cannot run fails the whole, but only after the others have had their turn."""
    options, failures = read_options(), 0
    bench = Bench(options)
    # An installer has compiled the peers, and an editable install may not have compiled us.
    for package in (seedbed, seedbed.bootstrap, seedbed.db):
        compile_dir(package.__path__[0], quiet=1)
    for name in options.only:
        started = perf_counter()
        try:
            ROWS[name](bench)
        except Exception as error:
            failures += 1
            print(f"The row {name} did not run: {error!r}", file=sys.stderr)
        print(f"({name} took {perf_counter() - started:.0f} s)", file=sys.stderr)
    return failures


if __name__ == "__main__":
    sys.exit(main())
