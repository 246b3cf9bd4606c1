"""What a line crosses, against points sampled along it, and at its ties."""

import random

import numpy as np
import pytest
import shapely
import trimesh
from sight_tables import box, table

import crestline

TOWN = table(
    hill=[{"contours": [box(5, 5, 25, 30), box(8, 8, 20, 20)]}],
    wood=[{"outline": {"centre": [24, 24], "size": [20, 12], "facing": 20, "shape": "oval"}}],
    road=[{"path": [(30, 0), (28, 48)]}],
    building=[{"outline": {"outer": box(34, 30, 46, 42), "holes": [box(38, 34, 42, 38)]}}],
    smoke=[{"outline": box(2, 28, 12, 40)}],
    ruin=[{"outline": {"centre": [36, 12], "size": [12, 9], "facing": 30}, "walls": "U"}],
)


def stretches(built, start, end):
    return [(round(c.enter, 4), round(c.leave, 4), c.through) for c in crestline.crossings(built, start, end).crossings]


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_points_along_the_line(seed):
    rng = random.Random(seed)
    start, end = (
        np.array([rng.uniform(0, 48), y, rng.uniform(0, 6)]) for y in (rng.uniform(0, 9), rng.uniform(30, 48))
    )
    result = crestline.crossings(TOWN, start, end)
    assert [each.enter for each in result.crossings] == sorted(each.enter for each in result.crossings)
    shares = np.linspace(0.001, 0.999, 2000)
    x, y, z = (start + shares[:, None] * (end - start)).T
    for feature in TOWN.features:
        expected, found = np.zeros((2, len(shares)), int)
        for prism in feature.prisms:
            in_plan = shapely.contains_xy(prism.geometry, x, y)
            expected = np.maximum(expected, in_plan * (1 + ((prism.bottom < z) & (z < prism.top))))
        for each in result.crossings:
            if each.name == feature.name:
                found[(each.enter < shares * result.range) & (shares * result.range < each.leave)] += 1 + each.through
        assert found.tolist() == expected.tolist(), feature.name


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        pytest.param((0, 10, 1), (30, 10, 1), [], id="along a face"),
        pytest.param((0, 20, 1), (20, 0, 1), [], id="past a corner"),
        pytest.param((0, 15, 2), (30, 15, 2), [(10, 20, False)], id="along the top"),
        pytest.param((0, 15, 0), (30, 15, 0), [(10, 20, True)], id="along the ground"),
        pytest.param((15, 15, 1), (18, 19, 1), [(0, 5, True)], id="wholly inside"),
        pytest.param((15, 15, 1), (15, 15, 5), [(0, 0, True), (0, 0, False)], id="straight up"),
    ],
)
def test_touching_is_not_crossing(start, end, expected):
    assert stretches(table(building=[{"outline": box(10, 10, 20, 20)}]), start, end) == expected


def test_a_mesh_is_gone_through_only_where_it_is_solid(tmp_path):
    pier = trimesh.creation.box(bounds=[(-4, -1, 0), (-3, 1, 3)])
    (pier + pier.copy().apply_translation((7, 0, 0))).export(tmp_path / "piers.stl")
    trimesh.Trimesh([(0, -2, 0), (0, 2, 0), (0, 0, 4)], [(0, 1, 2)]).export(tmp_path / "sheet.stl")
    piers, sheet = (
        table(mesh=[{"path": str(tmp_path / f"{name}.stl"), "at": [20, 20], "scale": 1}]) for name in ("piers", "sheet")
    )
    assert stretches(piers, (10, 20, 1.5), (30, 20, 1.5)) == [(6, 7, True), (7, 13, False), (13, 14, True)]
    assert stretches(piers, (10, 20, 3), (30, 20, 3)) == [(6, 14, False)]
    assert stretches(sheet, (10, 20, 1), (30, 20, 1)) == [(10, 10, True)]


@pytest.mark.parametrize(
    ("end", "fault"),
    [
        ((5, 5), r"end: .* Give \(x, y, z\)"),
        ("Able", "not a bare point"),
        ((99, 1, 1), "off the table"),
        ((1, 1, 1), "same point"),
    ],
)
def test_the_ends_are_two_bare_points_on_the_table(end, fault):
    with pytest.raises(crestline.QuestionError, match=fault):
        crestline.crossings(TOWN, (1, 1, 1), end)
