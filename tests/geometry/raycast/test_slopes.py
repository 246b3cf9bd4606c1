"""Lines over slopes and roofs: against fractions, and the filters against the exact trace."""

import numpy as np
import pytest
from sloped_tables import SlopedScene, rough_table

import crestline
from crestline.geometry.backend.compiling import kernel
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.exact_trace import SOLID, trace
from crestline.geometry.raycast.obscurants import ABSENT, Depths
from crestline.rules.sight.context import context_of

LINES = 200


@pytest.mark.parametrize("first", range(0, 48, 12))
def test_tie_ridden_lines_agree_with_fractions_both_ways(first):
    clear = 0
    for seed in range(first, first + 12):
        scene = SlopedScene(seed, unit=(0.3, 3, 0.75)[seed % 3])
        table, lines = crestline.load(scene.table), scene.lines(LINES)
        starts, ends = (np.array(points) * scene.unit for points in zip(*lines, strict=True))
        expected = np.array([scene.is_clear(*line) for line in lines])
        for found in (crestline.clear_lines(table, starts, ends), crestline.clear_lines(table, ends, starts)):
            assert [(seed, lines[row]) for row in np.flatnonzero(found != expected)] == []
        clear += expected.sum()
    assert 0.15 < clear / (12 * LINES) < 0.85


@kernel
def traced(scene, work, lines, depth):
    clear = np.empty(len(lines), np.bool_)
    for row in range(len(lines)):
        x, y, z, ux, uy, uz = lines[row]
        clear[row] = trace(scene, work, Line(x, y, z, ux, uy, uz), Depths(depth, ABSENT)).verdict < SOLID
    return clear


@pytest.mark.parametrize("seed", range(6))
def test_the_filters_agree_with_the_exact_trace(seed):
    table = crestline.load(rough_table(seed))
    context = context_of(table)
    points = np.random.default_rng(seed).uniform(0, (36, 24, 2), (20_000, 3))
    points[::7, 2] = 0
    points[:, 2] += table.ground_height(*points[:, :2].T)
    starts, ends = np.split(context.scale.snap_all(points).astype(np.int64), 2)
    exact = traced(context.field.scene, context.work, np.hstack([starts, ends - starts]), context.field.wood_depth)
    assert (crestline.clear_lines(table, *np.split(points, 2)) == exact).all()
    assert 0.03 < exact.mean() < 0.9
