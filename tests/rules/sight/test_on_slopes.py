"""The questions of sight agree with one another on sloping ground."""

import sys

import numpy as np
import pytest
from sloped_tables import rough_table

import crestline
from crestline.rules.sight.context import context_of
from crestline.rules.sight.grids import PostGrid
from crestline.rules.sight.hull_filter import PartsShown
from crestline.rules.sight.tank_shapes import MAYBE

CELL = 0.25


def centres(shape):
    rows, columns = np.indices(shape).reshape(2, -1)
    return (np.column_stack([columns, rows]) + 0.5) * CELL


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("height", [0, 0.9])
def test_a_viewshed_is_the_verdict_on_each_post(seed, height):
    table = crestline.load(rough_table(seed))
    for name, shelter in (("rifleman 1", "building 1"), ("rifleman 2", "wood 1")):
        inside = table.feature(shelter).geometry.buffer(-0.3).exterior.coords[0]
        table = table.change(name, at=np.clip(inside, 0, table.size))
    for observer in (*(unit.name for unit in table.units[:4]), (18.125, 12.125, 4)):
        seen = crestline.viewshed(table, observer, cell=CELL, target_height=height).visible
        grid = PostGrid.over(context_of(table), CELL, height)
        one_by_one = grid.sees(context_of(table).figure(observer, "observer"), centres(seen.shape))
        assert np.flatnonzero(seen.ravel() != one_by_one).tolist() == []


@pytest.mark.parametrize("seed", [1, 2])
def test_a_post_shows_from_its_least_height_and_not_below(seed):
    table = crestline.load(rough_table(seed))
    eye = (18, 12, table.ground_height(18, 12) + 2.2)
    least = crestline.least_height(table, eye, cell=CELL).heights
    places, least = centres(least.shape), least.ravel()
    hidden = np.flatnonzero((least > 0.01) & (least < 50))[::40]
    assert len(hidden) > 10
    ground = np.array([table.ground_height(*place) for place in places[hidden]])
    for change, is_seen in ((0.002, True), (-0.002, False)):
        tops = np.column_stack([places[hidden], ground + least[hidden] + change])
        assert (crestline.clear_lines(table, [eye] * len(tops), tops) == is_seen).all()


@pytest.mark.parametrize("seed", [1, 2, 4])
def test_a_body_is_visible_whenever_a_line_reaches_its_axis(seed):
    table = crestline.load(rough_table(seed))
    eyes = np.random.default_rng(seed).uniform((0, 0, 1), (36, 24, 5), (25, 3))
    for unit in table.units[:3]:
        axis = [(*unit.at, unit.z + share * unit.size[2]) for share in np.linspace(0.1, 0.9, 9)]
        for eye in eyes:
            if crestline.clear_lines(table, [eye] * len(axis), axis).any():
                assert crestline.sight(table, tuple(eye), unit.name).exposure > 0


@pytest.mark.parametrize("seed", [0, 1, 4])
def test_the_filter_for_hull_down_changes_no_cell(seed, monkeypatch):
    table = crestline.load(rough_table(seed))
    filtered = crestline.hull_down(table, "sherman 0", "sherman 1", cell=1).hull_down

    def all_in_doubt(grid, tank, enemy, cells, *, is_lone):
        return PartsShown(*np.full((2, len(cells)), MAYBE, np.uint8), is_lone)

    monkeypatch.setattr(sys.modules["crestline.rules.sight.hull_down"], "filter_cells", all_in_doubt)
    assert (crestline.hull_down(table, "sherman 0", "sherman 1", cell=1).hull_down == filtered).all()


def test_sees_follows_the_slope_as_the_matrix_does():
    table = crestline.load(rough_table(3))
    places = np.random.default_rng(0).uniform(1, 23, (len(table.units), 2))
    moved = table
    for unit, place in zip(table.units, places, strict=True):
        moved = moved.change(unit.name, at=place)
    assert (crestline.sees(table, [places])[0] == crestline.matrix(moved).visible).all()
