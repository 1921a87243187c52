"""Prints the referee's speed and memory beside its peers. Name parts to run only those."""

import sys

from benchmarks.referee import footprint, scaling, slips, throughput

_PARTS = {
    "slips": slips.measure,
    "throughput": throughput.measure,
    "scaling": scaling.measure,
    "start": footprint.measure_start,
    "titles": footprint.measure_titles,
}

if unknown := set(sys.argv[1:]) - set(_PARTS):
    sys.exit(f"There is no part named {unknown.pop()}. The parts are {', '.join(_PARTS)}.")
for name in sys.argv[1:] or _PARTS:
    print(name)
    for line in _PARTS[name]():
        print(f"  {line}", flush=True)
