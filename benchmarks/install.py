"""The first build of the index, against that of another install in the same run.

python -m benchmarks.install OTHER/bin/snippets [TURNS]
"""

import sys
import tempfile
from statistics import median

from benchmarks.referee.footprint import Cost, cost_of
from benchmarks.serving import SNIPPETS


def _first_build(*snippets: str) -> Cost:
    with tempfile.TemporaryDirectory() as empty:
        folders = {"SNIPPETS_CACHE_DIR": empty, "SNIPPETS_DATA_DIR": empty}
        return cost_of([*snippets, "corpora", "build"], **folders)


def main(other: str, turns: int) -> None:
    pairs = []
    # They take turns, so that a busy spell slows both.
    for _ in range(turns):
        pairs.append((_first_build(*SNIPPETS), _first_build(other)))
        for name, (seconds, cpu, peak) in zip(("This", "Other"), pairs[-1], strict=True):
            print(f"{name:6}{seconds:5.0f} s{cpu:5.0f} s of CPU{peak:6.0f} MB", flush=True)
    time, cpu, memory = (median(ours[at] / theirs[at] for ours, theirs in pairs) for at in range(3))
    print(f"This against the other: time {time:.2f}, CPU {cpu:.2f}, memory {memory:.2f}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [command]:
            main(command, 3)
        case [command, count] if count.isdecimal() and int(count):
            main(command, int(count))
        case _:
            sys.exit(__doc__)
