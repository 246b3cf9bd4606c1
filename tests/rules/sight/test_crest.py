"""The crest rule against its four tests worked in fractions, and where summits and ridges are put."""

import random
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
import shapely
from sight_tables import box, table, turned, unit

import crestline

SIZE = 16


def cross(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def dot(a, b, c):
    return (b[0] - a[0]) * (c[0] - a[0]) + (b[1] - a[1]) * (c[1] - a[1])


class Hilltop:
    """A box of a hill on whole numbers, so that most questions are ties. Contours are too thin to hide anything."""

    def __init__(self, seed):
        self.pick = pick = random.Random(seed)
        self.west, self.south = pick.randint(1, 4), pick.randint(1, 4)
        self.east, self.north = self.west + pick.choice([4, 6, 8, 10]), self.south + pick.choice([4, 6, 8, 10])
        self.step, self.reach = Fraction(1, 100), pick.choice([0, 1, 1, 2])
        self.summit = x, y = (self.west + self.east) // 2, (self.south + self.north) // 2
        hill = {"contours": [box(self.west, self.south, self.east, self.north)]}
        if seed % 2:
            self.summit = hill["summit"] = x, y = x + pick.randint(-1, 1), y + pick.randint(-1, 1)
        wide, deep = self.east - self.west, self.north - self.south
        dx, dy = max(wide - deep, 0) // 2, max(deep - wide, 0) // 2
        self.ridge = [(x - dx, y - dy), (x + dx, y + dy)] if 2 * max(wide, deep) >= 3 * min(wide, deep) else []
        if seed % 4 == 1:
            self.ridge = hill["ridge"] = [(0, pick.randint(0, SIZE)), (x, y), (pick.randint(0, SIZE), SIZE)]
        self.keys = {"hill": [hill], "settings": {"contour_height": float(self.step), "crest_reach": self.reach}}

    def on_top(self, point):
        return self.west < point[0] < self.east and self.south < point[1] < self.north

    def places(self, a, b):
        """Each F, as a fraction of the way from A to B."""
        if dot(self.summit, a, b) < 0:
            yield Fraction(dot(a, self.summit, b), dot(a, b, b))
        sides = [cross(a, b, point) for point in self.ridge]
        for (c, d), (one, other) in zip(pairwise(self.ridge), pairwise(sides), strict=True):
            if one * other < 0:
                yield Fraction(cross(a, c, d), other - one)
        if len(sides) == 3 and sides[1] == 0 and sides[0] * sides[2] < 0:
            yield Fraction(dot(a, self.ridge[1], b), dot(a, b, b))

    def blocks(self, ends, feet, halves):
        """`halves` is half the width and length of each end's footprint, and then the radius that rounds it."""
        a, b = ends
        for share in self.places(a, b):
            f = [p + share * (q - p) for p, q in zip(a, b, strict=True)]
            cresting = any(
                self.on_top(end)
                and sum(max(abs(f[axis] - end[axis]) - half[axis], 0) ** 2 for axis in (0, 1))
                <= (self.reach + half[2]) ** 2
                for end, half in zip(ends, halves, strict=True)
            )
            below = feet[0] + share * (feet[1] - feet[0]) < self.step + 1
            if 0 < share < 1 and self.on_top(f) and below and not cresting:
                return True
        return False

    def ends(self):
        return [tuple(self.pick.randint(0, SIZE) for _ in "xy") for _ in "ab"]


def test_posts_agree_with_fractions_both_ways():
    hidden = 0
    for seed in range(60):
        top = Hilltop(seed)
        ground, pairs = table(**top.keys), [top.ends() for _ in range(200)]
        expected = [not top.blocks(ends, [0, 0], [(0, 0, 0)] * 2) for ends in pairs]
        first, second = zip(*pairs, strict=True)
        assert crestline.can_see(ground, first, second).tolist() == expected, seed
        assert crestline.can_see(ground, second, first).tolist() == expected, seed
        hidden += expected.count(False)
    assert hidden > 2000


def test_units_agree_with_fractions_by_their_footprints_and_feet():
    hidden = 0
    for seed in range(24):
        top = Hilltop(seed)
        places = [top.ends()[0] for _ in range(24)]
        feet = [top.step + top.pick.choice([0, 0, 0, 1, 2]) for _ in places]
        halves = [top.pick.choice([(0, 0, 1), (1, 2, 0), (2, 1, 0)]) for _ in places]
        units = [
            unit(f"U{n}", "rifleman" if half[2] else "truck", at, z=float(z), facing=90 * (half[0] == 2))
            | {"size": [2 if half[2] else 4, 2, 1]}
            for n, (at, z, half) in enumerate(zip(places, feet, halves, strict=True))
        ]
        for pair, visible in np.ndenumerate(crestline.matrix(table(**top.keys, unit=units)).visible):
            blocked = top.blocks(*([each[n] for n in pair] for each in (places, feet, halves)))
            assert visible == (not blocked and pair[0] != pair[1]), (seed, pair)
            hidden += blocked
    assert hidden > 1000


HORSESHOE = [[10, 10], [12, 10], [12, 16], [16, 16], [16, 10], [18, 10], [18, 18], [10, 18]]
SHAPES = {
    "horseshoe": HORSESHOE,
    "chevron": [[20, 30], [8, 10], [11, 10], [20, 26], [29, 10], [32, 10]],
    "square ring": {"outer": box(10, 10, 30, 30), "holes": [box(14, 14, 26, 26)]},
    "round ring": {
        "outer": {"centre": [20, 20], "size": [20, 20], "shape": "oval"},
        "holes": [{"centre": [20, 20], "size": [12, 12], "shape": "oval"}],
    },
    "rhombus": [[10, 20], [20, 15], [30, 20], [20, 25]],
    "triangle": [[10, 15], [30, 21], [10, 27]],
    "oval": {"centre": [20, 20], "size": [15, 10], "shape": "oval"},
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_crest_that_could_lie_two_ways_turns_with_the_table(shape):
    case = {"table": {"format": 1, "size": [48, 48], "hill": [{"contours": [SHAPES[shape]]}]}, "ask": ["sight"]}
    hill = crestline.load(case["table"]).features[0]
    for degrees in (90, 180, 270, 37, 211):
        moved = turned(case | {"ask": ["sight", hill.summit, *(hill.ridge or ())]}, degrees)
        found = crestline.load(moved["table"]).features[0]
        assert found.summit == pytest.approx(moved["ask"][1], abs=0.01), degrees
        if hill.ridge or found.ridge:
            assert shapely.hausdorff_distance(*map(shapely.LineString, (found.ridge, moved["ask"][2:]))) < 0.01, degrees


def test_the_innermost_point_is_as_far_in_as_can_be():
    radius = 2 * 2**0.5 / (1 + 2**0.5)
    summit = table(hill=[{"contours": [HORSESHOE]}]).features[0].summit
    assert summit == pytest.approx((10 + radius, 18 - radius), abs=0.001)


@pytest.mark.parametrize(("length", "ridge"), [(14.99, None), (15, ((17.5, 20), (22.5, 20)))])
def test_a_ridge_begins_at_half_as_long_again(length, ridge):
    assert table(hill=[{"contours": [{"centre": [20, 20], "size": [length, 10]}]}]).features[0].ridge == ridge
