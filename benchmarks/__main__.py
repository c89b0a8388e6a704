"""Runs the benchmarks. Speeds are ratios to a yardstick that is timed in the same run."""

import argparse
import platform

from benchmarks import copying, environments, loops, memory, playouts, scaling, turns
from benchmarks.harness import skerry_output

BENCHMARKS = {
    "playouts": playouts.run,
    "loops": loops.run,
    "copying": copying.run,
    "memory": memory.run,
    "scaling": scaling.run,
    "environments": environments.run,
    "turns": turns.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of: {', '.join(BENCHMARKS)}")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the amount of work (default: 1)")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark {', '.join(sorted(unknown))}")
    print(f"{skerry_output('--version').strip()}, Python {platform.python_version()}, {platform.machine()}")
    for name in arguments.names or BENCHMARKS:
        BENCHMARKS[name](arguments.scale)


if __name__ == "__main__":
    main()
