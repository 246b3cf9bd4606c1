"""The kernel against the answer in fractions. `python tests/geometry/raycast/test_exact.py N` checks N lines."""

import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest

import crestline

sys.path.append(str(Path(__file__).parents[2] / "support"))

from oracle import Scene

LINES = 250


def disagreements(seed, folder):
    """The lines of one scene that are ruled wrongly either way, and how many are clear."""
    scene = Scene(seed, unit=(0.1, 1, 0.7, 13.37)[seed % 4], folder=folder if seed % 3 == 0 else None)
    table, lines = crestline.load(scene.table), scene.lines(LINES)
    starts, ends = (np.array(points) * scene.unit for points in zip(*lines, strict=True))
    expected = np.array([scene.is_clear(*line) for line in lines])
    wrong = (crestline.clear_lines(table, starts, ends) != expected) | (
        crestline.clear_lines(table, ends, starts) != expected
    )
    for row in range(0, LINES, 25):
        wrong[row] |= crestline.sight(table, starts[row], ends[row]).visible != expected[row]
    return [(seed, lines[row], bool(expected[row])) for row in np.flatnonzero(wrong)], int(expected.sum())


@pytest.mark.parametrize("first", range(0, 96, 12))
def test_tie_ridden_lines_agree_with_fractions_both_ways(first, tmp_path):
    found = [disagreements(seed, tmp_path) for seed in range(first, first + 12)]
    assert [line for wrong, _ in found for line in wrong] == []
    assert 0.15 < sum(clear for _, clear in found) / (12 * LINES) < 0.85


def test_a_building_that_touches_a_contour_at_a_corner_does_not_stand_on_it(tmp_path):
    assert [disagreements(seed, tmp_path)[0] for seed in (1051, 1768, 2422, 2684)] == [[]] * 4


def test_an_upright_line_through_a_corner_that_many_buildings_share_is_free_above_the_lowest():
    rim = [[24 + 10 * np.cos(turn), 24 + 10 * np.sin(turn)] for turn in np.linspace(0, 2 * np.pi, 41)]
    houses = [{"outline": [[24, 24], rim[n], rim[n + 1]], "height": 2 + (n * 7 % 40) / 10} for n in range(40)]
    table = crestline.load({"format": 1, "size": [48, 48], "building": houses})
    starts = [[24, 24, z] for z in (1.999, 2, 3)]
    assert crestline.clear_lines(table, starts, [[24, 24, 9]] * 3).tolist() == [False, True, True]


def test_lines_sorted_by_place_on_a_large_table_keep_their_rows():
    rng = np.random.default_rng(1)
    houses = [{"outline": {"centre": at, "size": [30, 20]}} for at in rng.uniform(0, 600, (30, 2))]
    table = crestline.load({"format": 1, "size": [600, 600], "building": houses})
    starts, ends = rng.uniform(0, (600, 600, 3), (2, 40_000, 3))
    a_few_at_a_time = [crestline.clear_lines(table, *some) for some in np.split(np.array([starts, ends]), 8, axis=1)]
    clear = crestline.clear_lines(table, starts, ends)
    assert (clear == np.concatenate(a_few_at_a_time)).all()
    assert 0.2 < clear.mean() < 0.8
    ends[31_234, 0] = np.nan
    with pytest.raises(crestline.QuestionError, match=r"ends\[31234\]"):
        crestline.clear_lines(table, starts, ends)


if __name__ == "__main__":
    faults = 0
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(int(sys.argv[1]) // LINES):
            for fault in disagreements(1000 + number, scratch)[0]:
                faults += 1
                print(*fault)
    print(f"{int(sys.argv[1]):,} lines, {faults} wrong")
    sys.exit(bool(faults))
