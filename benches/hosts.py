"""Runs each host's calls on release 1.0 and on this tree, and prints the costs. Start it with scripts/bench hosts."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

Call = tuple[str, str, str]

LEAST_SPEEDUPS: dict[Call, float] = {
    ("dotnet", "tarot_duel", "sanitize"): 4,
    ("mono", "tarot_duel", "sanitize"): 4,
    ("swift", "tarot_duel", "sanitize"): 4,
    ("kotlin", "dreamcats", "applyAction"): 2,
    ("kotlin", "tarot_duel", "applyAction"): 2,
}


def costs(root: Path, host: str) -> dict[Call, list[str]]:
    """The microseconds of each call, and its garbage if the host can tell."""
    own_folders = {name: value for name, value in os.environ.items() if name != "CARGO_TARGET_DIR"}
    command = ["bash", f"benches/hosts/{host}.sh"]
    printed = subprocess.run(command, cwd=root, env=own_folders, check=True, stdout=subprocess.PIPE, text=True).stdout
    rows = [line.split("\t") for line in printed.splitlines() if "\t" in line]
    return {(runtime, game, call): figures for runtime, game, call, *figures in rows}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench hosts", description=__doc__)
    parser.add_argument("hosts", nargs="*", default=["csharp", "kotlin", "swift"])
    parser.add_argument("--check", action="store_true", help="exit with 1 if a target is missed")
    parser.add_argument("--released", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()

    all_met = True
    for host in options.hosts:
        released = costs(options.released, host)
        for call, figures in costs(Path(__file__).parent.parent, host).items():
            speedup = float(released[call][0].split()[0]) / float(figures[0].split()[0])
            is_met = speedup >= LEAST_SPEEDUPS.get(call, 0)
            all_met &= is_met
            print(
                *call, *figures, "on 1.0:", *released[call], f"{speedup:.1f}x", "" if is_met else "MISSED", flush=True
            )
    return int(options.check and not all_met)


if __name__ == "__main__":
    sys.exit(main())
