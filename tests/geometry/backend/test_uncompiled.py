"""The kernels as plain Python, where numpy checks every array bound and warns of every overflow.

This file runs itself again, in a process that never compiles.
"""

import os
import subprocess
import sys

import numpy as np
import pytest
from oracle import Scene
from worked_cases import cases, check

import crestline

IS_UNCOMPILED = os.environ["CRESTLINE_COMPILE"] == "never"
LAYERS = 20

if not IS_UNCOMPILED:

    def test_all_of_it_passes_with_warnings_as_errors():
        command = [sys.executable, "-m", "pytest", "-q", "-W", "error", "-p", "no:cacheprovider", __file__]
        environment = os.environ | {"CRESTLINE_COMPILE": "never"}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout

else:

    @pytest.mark.parametrize("case", cases("*.json"))
    def test_a_worked_case(case):
        check(case)

    def test_a_ruling_that_needs_more_than_64_bits():
        ruling = crestline.sight(crestline.load("abbey-ridge"), "Able", "Anton")
        assert (ruling.visible, ruling.blocker.name) == (False, "Hill 60")

    @pytest.mark.parametrize("seed", range(8))
    def test_tie_ridden_lines_agree_with_fractions(seed, tmp_path):
        scene = Scene(seed, unit=(0.1, 1, 0.7, 13.37)[seed % 4], folder=tmp_path if seed % 3 == 0 else None)
        table, lines = crestline.load(scene.table), scene.lines(100)
        starts, ends = (np.array(points) * scene.unit for points in zip(*lines, strict=True))
        expected = [scene.is_clear(*line) for line in lines]
        assert crestline.clear_lines(table, starts, ends).tolist() == expected
        assert crestline.clear_lines(table, ends, starts).tolist() == expected
        assert crestline.sight(table, starts[0], ends[0]).visible == expected[0]

    @pytest.mark.parametrize("kind", ["building", "wood"])
    def test_deeply_stacked_terrain(kind):
        """Every layer shares one corner and two edges with the rest, and the tallest is 10 in high."""
        layers = [
            {"outline": [[4, 4], [8 + n / 16, 4], [8 + n / 16, 8], [4, 8]], "height": (n + 1) / 2}
            for n in range(LAYERS)
        ]
        table = crestline.load({"format": 1, "size": [16, 12], kind: layers})
        clear_by_line = {
            ((1, 6, 9.9), (15, 6, 9.9)): False,
            ((1, 6, 10), (15, 6, 10)): True,  # Along the top.
            ((1, 4, 0.1), (15, 4, 0.1)): True,  # Along the shared edge.
            ((2, 6, 0.1), (6, 2, 0.1)): True,  # Past the shared corner.
            ((2, 2, 0.1), (10, 10, 0.1)): False,  # In at the shared corner.
        }
        starts, ends = zip(*clear_by_line, strict=True)
        assert crestline.clear_lines(table, starts, ends).tolist() == list(clear_by_line.values())
        assert [crestline.sight(table, *line).visible for line in clear_by_line] == list(clear_by_line.values())
        assert not crestline.sight(table, (1, 6), (15, 6)).visible
        seen = crestline.viewshed(table, (1, 6), cell=1).visible
        assert (seen[6, 2], seen[6, 14]) == (True, False)
