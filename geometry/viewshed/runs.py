"""A set of grid lines, kept as runs in order.

It is held in an array of integers: the number of boundaries, then each run's first line and the line after its last.
So lines 2, 3, 4 and 9 are `[4, 2, 5, 9, 10]`.
"""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.primitives.lattice import Ints

_BOUNDARIES = 0


class LineRun(NamedTuple):
    """The lines from `first` up to `end`, which is left out. There are none unless `first < end`."""

    first: int
    end: int


@inlined
def boundary_count(runs: Ints) -> int:
    return int(runs[_BOUNDARIES])


@inlined
def boundary_at(runs: Ints, number: int) -> int:
    return int(runs[number + 1])


@inlined
def run_count(runs: Ints) -> int:
    return boundary_count(runs) >> 1


@inlined
def run_at(runs: Ints, number: int) -> LineRun:
    return LineRun(boundary_at(runs, 2 * number), boundary_at(runs, 2 * number + 1))


@inlined
def clear_runs(runs: Ints) -> None:
    runs[_BOUNDARIES] = 0


@inlined
def copy_runs(source: Ints, copy: Ints) -> None:
    for place in range(boundary_count(source) + 1):
        copy[place] = source[place]


@inner
def add_run(runs: Ints, run: LineRun) -> None:
    """Add a run at the far end of a set, joining it to the runs that it meets."""
    first, end = run
    if first >= end:
        return
    kept = boundary_count(runs)
    while kept and runs[kept] >= first:
        first = min(first, runs[kept - 1])
        end = max(end, runs[kept])
        kept -= 2
    runs[kept + 1] = first
    runs[kept + 2] = end
    runs[_BOUNDARIES] = kept + 2
