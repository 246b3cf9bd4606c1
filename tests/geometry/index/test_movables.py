"""Movables laid over an index, against an index that was built with them in it."""

import numpy as np
import pytest
import shapely

from crestline.geometry.index.movables import Movable, stacked
from crestline.geometry.index.regions import Region, Role
from crestline.geometry.index.scene import ANCHOR_X, ANCHOR_Y
from crestline.geometry.index.spatial_index import Index
from crestline.geometry.primitives.lattice import INCH
from crestline.rules.sight.batch_kernels import lines_clear

SIDE = 12
TERRAIN_ROLES = (Role.GROUND, Role.BLOCK, Role.OBSCURANT, Role.DRAPED)


def region(rng, role, owner):
    """Corners and heights are whole inches, so that ties are common."""
    shape = shapely.Point()
    while shape.area == 0:
        shape = shapely.MultiPoint(INCH * (rng.integers(0, SIDE - 2, 2) + rng.integers(0, 4, (5, 2)))).convex_hull
    bottom = int(rng.integers(0, 2)) * (role is Role.BODY)
    top = bottom + int(rng.integers(1, 3))
    return Region(shape, role, owner, top * INCH, bottom * INCH)


def laid_over(index, regions):
    """Each is made about an origin of its own, and put back in its place."""
    places = np.array([[*each.shape.bounds[:2], each.bottom] for each in regions], np.int64)
    movables = [
        Movable.of_region(Region(shapely.affinity.translate(each.shape, -x, -y), each.role, 0, each.top - z))
        for each, (x, y, z) in zip(regions, places.tolist(), strict=True)
    ]
    return index.with_movables(stacked(movables), places, np.array([each.owner for each in regions]))


def verdicts(index, starts, ends):
    clear = np.empty(len(starts), bool)
    lines_clear(index.scene, index.filter_index, index.work(), 2 * INCH, float(INCH), starts, ends, clear)
    return clear


def lines(rng):
    return rng.integers(0, [2 * SIDE + 1, 2 * SIDE + 1, 9], (2, 5000, 3)) / 2


@pytest.mark.parametrize("seed", range(24))
def test_lines_are_ruled_as_in_an_index_built_afresh(seed):
    rng = np.random.default_rng(seed)
    fixed = [region(rng, TERRAIN_ROLES[number % 4], number) for number in range(seed % 8)]
    clouds = [region(rng, Role.DRAPED, 10 + number) for number in range(2)]
    bodies = [region(rng, Role.BODY, 20 + number) for number in range(5)]
    beneath = Index(fixed, SIDE * INCH, SIDE * INCH)
    overlaid = laid_over(laid_over(beneath, clouds), bodies)
    starts, ends = lines(rng)
    expected = verdicts(Index(fixed + clouds + bodies, SIDE * INCH, SIDE * INCH), starts, ends)
    assert 0 < expected.sum() < verdicts(beneath, starts, ends).sum()
    assert (verdicts(overlaid, starts, ends) == expected).all()
    assert overlaid.filter_index.rasters is beneath.filter_index.rasters


def test_an_edge_through_an_anchor_has_the_scene_filed_afresh():
    rng = np.random.default_rng(0)
    fixed = [region(rng, Role.BLOCK, number) for number in range(3)]
    beneath = Index(fixed, SIDE * INCH, SIDE * INCH)
    x, y = beneath.scene.cells[0, [ANCHOR_X, ANCHOR_Y]].tolist()
    body = Region(shapely.box(x, y - INCH, x + 2 * INCH, y + INCH), Role.BODY, 3, 3 * INCH)
    starts, ends = lines(rng)
    expected = verdicts(Index([*fixed, body], SIDE * INCH, SIDE * INCH), starts, ends)
    assert (verdicts(laid_over(beneath, [body]), starts, ends) == expected).all()
