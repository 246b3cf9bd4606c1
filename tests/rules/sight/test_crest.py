"""The crest rule against the same rule worked in fractions, and the grids against the rule."""

import random
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pytest
from sight_tables import box, table, unit

import crestline
from crestline.terrain_models.table.hills import ridges_of

SIZE = 16
STEP = Fraction(1, 100)
"""A contour is too thin to hide anything. The summit is 1 in above the table top."""
PLUS = [(6, 1), (10, 1), (10, 6), (15, 6), (15, 10), (10, 10), (10, 15), (6, 15), (6, 10), (1, 10), (1, 6), (6, 6)]
HOOK = [(1, 1), (15, 1), (15, 15), (5, 15), (5, 11), (11, 11), (11, 5), (1, 5)]


def cross(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def dot(a, b, c):
    return (b[0] - a[0]) * (c[0] - a[0]) + (b[1] - a[1]) * (c[1] - a[1])


def between(a, b, share):
    return tuple(p + share * (q - p) for p, q in zip(a, b, strict=True))


def gap_squared(point, start, end):
    share = min(max(Fraction(dot(start, point, end)) / (dot(start, end, end) or 1), 0), 1)
    nearest = between(start, end, share)
    return dot(point, nearest, nearest)


class Figure(NamedTuple):
    """Its footprint is a box of twice `half` each way, rounded by `radius`."""

    at: tuple
    feet: Fraction
    height: Fraction
    half: tuple = (0, 0)
    radius: int = 0

    def is_within(self, reach, start, end):
        (x, y), (dx, dy) = self.at, self.half
        corners = [(x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)]
        gaps = [gap_squared(corner, start, end) for corner in corners]
        gaps += [max(abs(p - x) - dx, 0) ** 2 + max(abs(q - y) - dy, 0) ** 2 for p, q in (start, end)]
        meets_a_side = any(
            cross(start, end, c) * cross(start, end, d) < 0 and cross(c, d, start) * cross(c, d, end) < 0
            for c, d in pairwise(corners + corners[:1])
        )
        return meets_a_side or min(gaps) <= (reach + self.radius) ** 2


class Hilltop:
    """A hill on whole numbers, so that many questions are ties."""

    def __init__(self, seed):
        self.pick = pick = random.Random(seed)
        west, south = pick.randint(1, 4), pick.randint(1, 4)
        east, north = west + pick.choice([4, 6, 8, 10]), south + pick.choice([4, 6, 8, 10])
        self.outline = {0: PLUS, 1: HOOK}.get(seed % 6) or [tuple(p) for p in box(west, south, east, north)]
        hill = {"contours": [self.outline]}
        if seed % 6 in (2, 3):
            points = [(x, y) for x in range(west, east + 1) for y in range(south, north + 1)]
            ridge = pick.sample(points, pick.randint(3, 4))
            hill["ridge"] = ridge + ridge[:1] if seed % 12 == 2 else ridge
        if seed % 6 in (3, 4):
            hill["summit"] = (west + east) // 2 + pick.randint(-1, 1), (south + north) // 2 + pick.randint(-1, 1)
        self.reach = pick.choice([0, 1, 1, 2])
        settings = {"contour_height": float(STEP), "summit_height": float(1 - STEP), "crest_reach": self.reach}
        self.keys = {"hill": [hill], "settings": settings}

        made = table(**self.keys).features[0]
        self.summit = self.exact(made.summit)
        self.stretches = [pair for ridge in ridges_of(made) for pair in pairwise(map(self.exact, ridge))]
        self.crest = self.stretches or [(self.summit, self.summit)]

    @staticmethod
    def exact(point):
        return tuple(int(value) if value % 1 == 0 else Fraction(round(value * 254_000), 254_000) for value in point)

    def on_top(self, point):
        """All the sides run north or east."""
        x, y = point
        sides = [sorted(side) for side in pairwise(self.outline + self.outline[:1])]
        if any(c[0] <= x <= d[0] and c[1] <= y <= d[1] for c, d in sides):
            return False
        return sum(c[0] > x and c[1] <= y < d[1] for c, d in sides) % 2 == 1

    def crossings(self, a, b):
        """A part of the ridge that lies on the line crosses it if the ridge leaves that part on both sides."""
        both_ways = self.stretches + [(d, c) for c, d in self.stretches]
        for c, d in both_ways:
            one, other = cross(a, b, c), cross(a, b, d)
            if one < 0 < other:
                yield Fraction(cross(a, c, d)) / (other - one)
            if one == 0 != other:
                part = {c}
                for _ in self.stretches:
                    part |= {q for p, q in both_ways if p in part and cross(a, b, q) == 0}
                if any(p in part and cross(a, b, q) * other < 0 for p, q in both_ways):
                    yield Fraction(dot(a, c, b), dot(a, b, b))

    def places(self, a, b):
        """Each F, as a fraction of the way from A to B."""
        yield from self.crossings(a, b)
        if all(dot(point, a, b) < 0 for stretch in self.crest for point in stretch):
            yield Fraction(dot(a, self.summit, b)) / dot(a, b, b)

    def blocks(self, *ends):
        a, b = (end.at for end in ends)
        on_top = [end for end in ends if self.on_top(end.at)]
        start, stop = (end.feet if end in on_top else end.feet + end.height for end in ends)
        for share in self.places(a, b) if a != b else ():
            f = between(a, b, share)
            if 0 < share < 1 and start + share * (stop - start) < 1 and self.on_top(f):
                near = [(f, f), *self.crest]
                if not any(end.is_within(self.reach, *stretch) for end in on_top for stretch in near):
                    return True
        return False

    def place(self):
        return self.pick.randint(0, SIZE), self.pick.randint(0, SIZE)

    def post(self, at, height):
        return Figure(at, STEP * self.on_top(at), Fraction(height))


def test_posts_agree_with_fractions_both_ways():
    hidden = 0
    for seed in range(24):
        top = Hilltop(seed)
        ground = table(**top.keys)
        pairs = [(top.place(), top.place()) for _ in range(120)]
        eye, height = top.pick.choice([0.5, 0.75, 1]), top.pick.choice([0.5, 1, 1.5])
        expected = [not top.blocks(top.post(a, eye), top.post(b, height)) for a, b in pairs]
        first, second = zip(*pairs, strict=True)
        assert crestline.can_see(ground, first, second, eye=eye, height=height).tolist() == expected, seed
        assert crestline.can_see(ground, second, first, eye=height, height=eye).tolist() == expected, seed
        hidden += expected.count(False)
    assert hidden > 400


def test_units_agree_with_fractions_by_their_footprints_feet_and_tops():
    hidden = 0
    for seed in range(24):
        top = Hilltop(seed)
        figures, units = [], []
        for number in range(14):
            half, radius = top.pick.choice([((0, 0), 1), ((1, 2), 0), ((2, 1), 0)])
            feet = top.pick.choice([STEP, STEP, STEP, Fraction(1, 2), Fraction(1)])
            figures.append(Figure(top.place(), feet, Fraction(1, 2), half, radius))
            shape = {"size": [2 if radius else 4, 2, 0.5], "facing": 90 * (half[0] == 2), "z": float(feet)}
            units.append(unit(f"U{number}", "rifleman" if radius else "truck", figures[-1].at, **shape))
        for (one, other), visible in np.ndenumerate(crestline.matrix(table(**top.keys, unit=units)).visible):
            blocked = top.blocks(figures[one], figures[other])
            assert visible == (not blocked and one != other), (seed, one, other)
            hidden += blocked
    assert hidden > 300


def centres(shape, cell):
    rows, columns = np.indices(shape)
    return (np.column_stack([columns.ravel(), rows.ravel()]) + 0.5) * cell


def wrong_cells(seed):
    """Two hills that may overlap, in steps that put posts level with a summit. Many cells are on whole numbers."""
    top, other = Hilltop(seed), Hilltop(seed + 1003)
    pick = top.pick
    settings = {"contour_height": pick.choice([0.01, 0.5, 1]), "crest_reach": top.reach}
    hills = top.keys["hill"] + other.keys["hill"] * pick.randint(0, 1)
    ground = table(size=[SIZE + 4, SIZE + 4], hill=hills, settings=settings)
    wrong = []
    for _ in range(4):
        at, cell = top.place(), pick.choice([0.4, 2 / 9, 2 / 15])
        eye, height = pick.choice([0.5, 1, 2, 4]), pick.choice([0, 0.5, 0.9, 1, 1.5, 3])
        visible = crestline.viewshed(ground, {"at": at, "height": eye}, target_height=height, cell=cell).visible
        places = centres(visible.shape, cell)
        ruled = crestline.can_see(ground, np.broadcast_to(at, places.shape), places, eye=eye, height=height)
        wrong += [(seed, at, eye, height, cell, *place) for place in places[visible.ravel() != ruled][:1].tolist()]
    return wrong


def test_no_cell_of_a_viewshed_disagrees_with_the_rule():
    assert [fault for seed in range(24) for fault in wrong_cells(seed)] == []


def test_a_tall_post_shows_over_a_crest_unless_it_stands_on_the_top():
    """The line from 1.5 in up at x = 2.5 reaches the summit's 2 in at x = 20.5, so it rises 1 in every 36."""
    ground = table(size=[48, 21], hill=[{"contours": [box(10, 0, 31, 21)]}])
    heights = crestline.least_height(ground, {"at": (2.5, 10.5), "height": 1.5}, cell=1).heights[10]
    assert heights[:22] == pytest.approx(0)
    assert np.isinf(heights[22:31]).all()
    assert heights[31:] == pytest.approx(1.5 + (np.arange(31, 48) - 2) / 36, abs=1e-4)
