"""Seeded scenes against a dense search that shares no code with the kernels. The scenes are in inches.

`python tests/geometry/intervisibility/test_against_dense_search.py N` checks N scenes of each kind.
"""

import math
import sys
from typing import NamedTuple

import numpy as np
import shapely
import trimesh

from crestline.geometry.backend.tiers import batch
from crestline.geometry.intervisibility import fans, sight
from crestline.geometry.intervisibility.obstacles import Obstacles
from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.primitives.lattice import INCH
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.primitives.prisms import Prism

HALF_GAP = 0.005
SLACK = 2e-5
"""More than the lattice moves anything."""


class Slab(NamedTuple):
    """A box, turned by an angle about the upright through its centre."""

    centre: np.ndarray
    half_size: np.ndarray
    angle: float

    @property
    def axes(self):
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])

    def stops(self, starts, ends, growth):
        first, last = (starts - self.centre) @ self.axes.T, (ends - self.centre) @ self.axes.T
        half_size = self.half_size + growth
        with np.errstate(divide="ignore", invalid="ignore"):
            low, high = (-half_size - first) / (last - first), (half_size - first) / (last - first)
        return np.maximum(np.minimum(low, high).max(axis=1), 0) <= np.minimum(np.maximum(low, high).min(axis=1), 1)

    def part(self, as_mesh):
        box = trimesh.creation.box(2 * self.half_size) if as_mesh else None
        signs = np.array([[1, 1, -1], [-1, 1, -1], [-1, -1, 1], [1, -1, 1]])
        corners = box.vertices if as_mesh else signs * self.half_size
        corners = np.rint((self.centre + corners @ self.axes) * INCH).astype(np.int64)
        if as_mesh:
            return Mesh(corners, np.array(box.faces))
        return Prism(shapely.Polygon(corners[:, :2]), corners[0, 2], corners[2, 2])


def wall_with_window(rng, centre, angle, half_width, half_height, half_thickness):
    """Two piers, a sill and a lintel, which touch."""
    along = np.array([-math.sin(angle), math.cos(angle), 0])
    up = np.array([0, 0, 1])
    length, height = rng.uniform(1, 4), rng.uniform(0.5, 3)
    pier = np.array([half_thickness, length, half_height + 2 * height])
    sill = np.array([half_thickness, half_width, height])
    piers = [Slab(centre + side * (half_width + length) * along, pier, angle) for side in (-1, 1)]
    return piers + [Slab(centre + side * (half_height + height) * up, sill, angle) for side in (-1, 1)]


def random_body(rng, x, y):
    place = [round(length * INCH) for length in (x, y, rng.choice([0, 0, 1, 3]), rng.uniform(0.8, 2.5))]
    across, along = rng.uniform(1, 3, 2) * INCH
    shape = rng.choice(["round", "oval", "box"])
    if shape == "round":
        return Upright.round(*place, across)
    return getattr(Upright, shape)(*place, across, along, rng.uniform(0, 360))


def random_bodies(rng):
    bearing, distance = rng.uniform(0, math.tau), rng.choice([rng.uniform(4.3, 6), rng.uniform(6, 25)])
    return random_body(rng, 0, 0), random_body(rng, distance * math.cos(bearing), distance * math.sin(bearing))


def points_on_sides(rng, body, count, inset=HALF_GAP):
    """A third of them are on the top edge and a third on the bottom one, where the last lines to survive end."""
    rim = body.footprint.buffer(-inset * INCH).exterior
    plan = shapely.get_coordinates(shapely.line_interpolate_point(rim, np.linspace(0, 1, 200), normalized=True))
    heights = np.clip(rng.uniform(-1, 2, count) * body.height, inset * INCH, body.height - inset * INCH)
    return np.column_stack([plan[rng.integers(200, size=count)], body.z + heights]) / INCH


def random_slabs(rng, observer, target):
    """Walls with windows, and floors, somewhere between two bodies."""
    start, end = (np.array([body.x, body.y, body.z + body.height / 2]) / INCH for body in (observer, target))
    slabs = []
    for _ in range(rng.integers(1, 4)):
        centre = start + rng.uniform(0.2, 0.8) * (end - start) + rng.normal(0, 0.7, 3)
        slabs += wall_with_window(rng, centre, rng.uniform(0, math.tau), *rng.uniform(0.05, 0.6, 2), 0.1)
    for _ in range(rng.integers(3)):
        centre = start + rng.uniform(0, 1) * (end - start) + rng.normal(0, 1, 3)
        slabs.append(Slab(centre, np.array([*rng.uniform(1, 4, 2), 0.1]), rng.uniform(0, math.tau)))
    return slabs


def are_clear(slabs, starts, ends, growth):
    return ~np.any([slab.stops(starts, ends, growth) for slab in slabs], axis=0)


def holds(body, point):
    x, y, z = point
    return body.z <= z <= body.z + body.height and body.core.distance(shapely.Point(x, y)) <= body.radius + 1


def as_obstacles(parts):
    return Obstacles.of([[part] for part in parts]), np.ones(len(parts), bool)


def check_random_scene(seed):
    """Returns whether the target is visible. Every fifth scene is of meshes, and every third has a line with width."""
    rng = np.random.default_rng(seed)
    observer, target = random_bodies(rng)
    if seed % 7 == 0:  # One stands over the other.
        x, y = rng.integers(-2 * INCH, 2 * INCH, 2).tolist()
        target = target.moved_to(x, y, observer.z + 3 * INCH)
    slabs = random_slabs(rng, observer, target)
    as_mesh = seed % 5 == 4
    half_width = 0.02 if seed % 3 == 0 and not as_mesh else 0
    obstacles, counts = as_obstacles([slab.part(as_mesh) for slab in slabs])
    line, blocker = sight.find_line(obstacles, observer, target, counts, round(2 * half_width * INCH))
    if line is None:
        starts, ends = points_on_sides(rng, observer, 6000), points_on_sides(rng, target, 6000)
        assert not are_clear(slabs, starts, ends, HALF_GAP + np.array([half_width, half_width, 0])).any(), seed
        assert 0 <= blocker < len(slabs), seed
        return False
    assert holds(observer, line[0]), seed
    assert holds(target, line[1]), seed
    start, end = np.array(line)[:, None] / INCH
    assert are_clear(slabs, start, end, np.array([half_width, half_width, 0]) / math.sqrt(2) - SLACK), seed
    return True


def check_pinhole(seed):
    """A line is chosen first. Two walls and a floor are then pierced to leave it 0.005 in on every side."""
    rng = np.random.default_rng(seed)
    observer, target = random_bodies(rng)
    start, end = (points_on_sides(rng, body, 1)[0] * INCH for body in (observer, target))
    if seed % 4 == 0:
        observer = Upright(*(round(value) for value in start))
    way = end - start
    slot = shapely.LineString([(start - way)[:2], (end + way)[:2]]).buffer(HALF_GAP * INCH, cap_style="flat")
    parts = []
    for share in rng.uniform(0.4, 0.6, 2):
        angle = math.atan2(way[1], way[0]) + rng.uniform(-0.7, 0.7)
        wall = Slab((start + share * way) / INCH, np.array([0.05, 9, 1]), angle).part(as_mesh=False).geometry
        opening = wall & slot
        shares = (shapely.get_coordinates(opening) - start[:2]) @ way[:2] / (way[:2] @ way[:2])
        heights = start[2] + shares * way[2]
        parts += [Prism(wall - slot, -math.inf, math.inf), Prism(wall, -math.inf, heights.min() - HALF_GAP * INCH)]
        parts.append(Prism(wall, heights.max() + HALF_GAP * INCH, math.inf))
    floor_z = start[2] + 0.3 * way[2]
    parts.append(Prism(shapely.Point(start[:2]).buffer(3 * INCH, quad_segs=2) - slot, floor_z, floor_z + INCH / 10))
    obstacles, counts = as_obstacles(parts)
    assert sight.find_line(obstacles, observer, target, counts).is_clear, seed
    assert sight.find_line(obstacles, target, observer, counts).is_clear, seed


def check_full_visibility(seed):
    """Returns whether the target is fully visible."""
    rng = np.random.default_rng(seed)
    observer, target = random_bodies(rng)
    slabs = random_slabs(rng, observer, target)
    slabs = [slabs[number] for number in rng.choice(len(slabs), 2, replace=False)]
    obstacles, counts = as_obstacles([slab.part(as_mesh=seed % 5 == 4) for slab in slabs])
    hidden = sight.hidden_point(obstacles, observer, target, counts)
    if hidden is not None:
        assert holds(target, hidden), seed
        assert not are_clear(slabs, points_on_sides(rng, observer, 3000), np.array([hidden]) / INCH, HALF_GAP).any(), (
            seed
        )
        return False
    points = points_on_sides(rng, target, 40)
    rays = shapely.linestrings([[(observer.x, observer.y), point[:2] * INCH] for point in points])
    is_facing = shapely.length(shapely.intersection(rays, target.footprint)) < 4 * HALF_GAP * INCH
    eyes = points_on_sides(rng, observer, 1500, inset=0)
    for point in points[is_facing]:
        # Where a slab cuts through the observer, the only eye that sees may be inside the observer.
        nearer = eyes + rng.uniform(0, 1, (len(eyes), 1)) * (np.roll(eyes, 1, axis=0) - eyes)
        assert are_clear(slabs, np.vstack([eyes, nearer]), point[None], -0.03).any(), seed
    return True


def check_fan(seed):
    """Returns how many slabs are crossed. The dense answer is from points along lines to the target's near side."""
    rng = np.random.default_rng(seed)
    shooter, target = random_bodies(rng)
    slabs = random_slabs(rng, shooter, target)
    obstacles, counts = as_obstacles([slab.part(as_mesh=False) for slab in slabs])
    apex = fans.base_points(shooter, target)[0]
    found = fans.fans(obstacles, shooter, target, apex[None], counts, in_plan=False)

    rim = points_on_sides(rng, target, 60, inset=0)[:, :2] * INCH
    rays = shapely.linestrings([[apex, point] for point in rim])
    rim = rim[shapely.length(shapely.intersection(rays, target.footprint)) < HALF_GAP * INCH]
    start, ends = np.append(apex, shooter.z), np.column_stack([rim, np.full(len(rim), target.z)])
    points = (start + np.linspace(0, 1, 300)[:, None, None] * (ends - start)).reshape(-1, 3)
    for number, slab in enumerate(slabs):
        is_inside = (abs((points / INCH - slab.centre) @ slab.axes.T) < slab.half_size - 0.03).all(axis=1)
        inside = points[is_inside]
        if not len(inside):
            continue
        to_shooter, to_target = (
            np.hypot(shapely.distance(shapely.points(inside[:, :2]), body.footprint), inside[:, 2] - body.z)
            for body in (shooter, target)
        )
        assert found.to_shooter[0, number] <= to_shooter.min() + HALF_GAP * INCH, seed
        assert found.to_target[0, number] <= to_target.min() + HALF_GAP * INCH, seed
        assert found.from_both[0, number] >= np.minimum(to_shooter, to_target).max() - HALF_GAP * INCH, seed
    for number in np.flatnonzero(found.crossed[0]):
        assert slabs[number].stops(start[None] / INCH, ends / INCH, 0.3).any(), seed
    return found.crossed.sum()


def test_every_line_is_clear_and_no_gap_is_missed():
    assert 0.3 < np.mean([check_random_scene(seed) for seed in range(90)]) < 0.9


def test_a_pinhole_is_found_from_either_end():
    for seed in range(60):
        check_pinhole(seed)


def test_a_hidden_point_is_hidden_and_a_fully_visible_body_has_none():
    assert 0.1 < np.mean([check_full_visibility(seed) for seed in range(60)]) < 0.9


def test_a_fan_crosses_what_its_lines_do():
    assert sum(check_fan(seed) for seed in range(25)) > 25


def test_plain_python_gives_the_same_lines_and_points_as_machine_code(monkeypatch):
    def answers(seed):
        rng = np.random.default_rng(seed)
        bodies = random_bodies(rng)
        obstacles, counts = as_obstacles([slab.part(as_mesh=seed == 4) for slab in random_slabs(rng, *bodies)])
        return sight.find_line(obstacles, *bodies, counts), sight.hidden_point(obstacles, *bodies, counts)

    compiled = [answers(seed) for seed in (1, 2, 3, 4, 5)]
    monkeypatch.setattr(sight, "search_pairs", sight.search_pairs.__wrapped__)
    monkeypatch.setattr(sight, "search_surface", sight.search_surface.__wrapped__)
    assert [answers(seed) for seed in (1, 2, 3, 4, 5)] == compiled


if __name__ == "__main__":
    with batch():
        for check in (check_random_scene, check_pinhole, check_full_visibility, check_fan):
            for number in range(int(sys.argv[1])):
                check(1000 + number)
            print(check.__name__, "agrees")
