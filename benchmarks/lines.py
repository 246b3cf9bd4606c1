"""A million lines: against Embree, on two threads, and on larger tables."""

import json
import subprocess
import sys
from functools import partial

import crestline
from benchmarks import battlefield
from benchmarks.peers import Embree
from benchmarks.timing import heading, race, row, threads
from crestline.terrain_models.table.internals import terrain_of

COUNT = 1_000_000
_LOAD = """
import json, resource, sys, time
start = time.perf_counter()
import crestline
imported = time.perf_counter()
table = crestline.load(json.load(sys.stdin))
loaded = time.perf_counter()
crestline.clear_lines(table, [[1, 1, 1]], [[9, 9, 1]])
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")) if sys.platform == "linux" else ""
megabytes = int(peak.split()[1]) / 1024 if peak else resource.getrusage(0).ru_maxrss / 2**20
print(loaded - imported, time.perf_counter() - start, megabytes)
"""


def against_embree() -> None:
    solid, wooded = (crestline.load(battlefield.document(solid_woods=woods)) for woods in (True, False))
    lines, wood_lines = battlefield.random_lines(solid, COUNT), battlefield.random_lines(wooded, COUNT)
    ours, ours_in_woods = (
        partial(crestline.clear_lines, solid, *lines),
        partial(crestline.clear_lines, wooded, *wood_lines),
    )
    embree, rays = Embree(solid), Embree.rays(*lines)
    raw, wrapped = partial(embree.clear, *rays), partial(embree.clear_through_trimesh, *rays)

    def on_two() -> None:
        with threads(2):
            ours()

    with threads(1):
        times = race(ours, ours_in_woods, raw, wrapped, on_two)
    clear = ours()
    heading(f"A million lines, {clear.mean():.0%} of them clear", "ns a line", "Time ÷ ours", "Answers that differ")
    names = (
        "`clear_lines`, solid woods",
        "`clear_lines`, real woods",
        "raw embreex",
        "trimesh with Embree",
        "`clear_lines`, two threads",
    )
    differing = "", "", int((raw() != clear).sum()), int((wrapped() != clear).sum()), ""
    for name, seconds, count in zip(names, times, differing, strict=True):
        row(name, f"{seconds * 1e9 / COUNT:.0f}", f"{seconds / times[0]:.2f}", count)


def on_larger_tables() -> None:
    tables = {area: crestline.load(battlefield.document(area)) for area in (1, 10, 100)}
    rivals = [
        partial(crestline.clear_lines, table, *battlefield.random_lines(table, COUNT, 48)) for table in tables.values()
    ]
    with threads(1):
        times = race(*rivals)
    heading(
        "Area",
        "Edges",
        "ns a line of up to 48 in",
        "Time ÷ the first",
        "`load`, s",
        "With the import and the first line, s",
        "Peak MB",
    )
    for (area, table), seconds in zip(tables.items(), times, strict=True):
        text = json.dumps(table.to_dict())
        load = subprocess.run([sys.executable, "-c", _LOAD], input=text, capture_output=True, text=True, check=True)
        loading, took, megabytes = map(float, load.stdout.split())
        edges = len(terrain_of(table).index.scene.edges)
        row(
            f"× {area}",
            f"{edges:,}",
            f"{seconds * 1e9 / COUNT:.0f}",
            f"{seconds / times[0]:.2f}",
            f"{loading:.1f}",
            f"{took:.1f}",
            f"{megabytes:.0f}",
        )


def main() -> None:
    against_embree()
    print()
    on_larger_tables()
