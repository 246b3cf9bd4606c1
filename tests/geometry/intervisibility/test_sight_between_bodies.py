"""Scenes whose answers can be worked out by hand. Lengths are written in inches."""

import math

import numpy as np
import pytest
import shapely
import trimesh

from crestline.geometry.intervisibility import fans, gaps, sight
from crestline.geometry.intervisibility.obstacles import Obstacles
from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.primitives.lattice import INCH
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.primitives.prisms import Prism

MILLIMETRE = INCH * 10 // 254
RADIUS = 16 / 25.4


def steps(*inches):
    return tuple(round(length * INCH) for length in inches)


def man(x, y, z=0):
    return Upright.round(*steps(x, y, z, 1.5), 32 * MILLIMETRE)


def block(west, south, east, north, bottom=0, top=math.inf):
    return Prism(shapely.box(*steps(west, south, east, north)), bottom * INCH, top * INCH)


def mesh(shape):
    return Mesh(np.rint(shape.vertices * INCH).astype(np.int64), np.array(shape.faces))


def cone(x, y, radius, height):
    return mesh(trimesh.creation.cone(radius, height, sections=8).apply_translation((x, y, 0)))


def ask(question, parts, observer, target, **options):
    """Each part is an obstacle of its own, and all of them count."""
    obstacles = Obstacles.of([[part] for part in parts])
    return question(obstacles, observer, target, counts=np.ones(len(parts), bool), **options)


def sees(*scene, **options):
    return ask(sight.find_line, *scene, **options).is_clear


def test_an_empty_table_hides_nothing():
    assert sees([], man(0, 0), man(9, 0))
    assert ask(sight.hidden_point, [], man(0, 0), man(9, 0)) is None


@pytest.mark.parametrize(("y", "expected"), [(24.4, True), (24.3, False)])
def test_the_edges_of_bases_see_past_a_screen(y, expected):
    assert sees([block(20, 19, 32, 25)], man(10, y), man(40, y)) == expected


def test_a_body_partly_in_a_screen_sees_away_from_it_but_not_across_it():
    assert sees([block(20, 19, 32, 25)], man(20, 22), man(10, 22))
    assert not sees([block(20, 19, 32, 25)], man(20, 22), man(40, 22))


@pytest.mark.parametrize(
    ("crack", "width", "expected"), [(0, 0, False), (0.01, 0, True), (0.03, 1, False), (0.05, 1, True)]
)
def test_a_crack_must_be_wider_than_the_line(crack, width, expected):
    walls = [block(5, -9, 5.2, 0.237), block(5, 0.237 + crack, 5.2, 9)]
    assert sees(walls, man(0, 0), man(9, 0), width=width * MILLIMETRE) == expected


def test_a_floor_hides_those_above_it_unless_it_has_a_hole():
    floor = block(-5, -5, 5, 5, 2.8, 3)
    holed = Prism(floor.geometry - block(0.3, 0.2, 0.31, 0.21).geometry, floor.bottom, floor.top)
    assert not sees([floor], man(0, 0), man(0, 0, 3))
    assert sees([holed], man(0, 0), man(0, 0, 3))


def test_the_obstacle_that_stops_most_lines_is_blamed_and_one_that_does_not_count_is_not():
    obstacles = Obstacles.of([[block(2, -9, 3, 9, top=0.5)], [block(5, -9, 6, 9)]]) + Obstacles.of_bodies([man(7, 0)])
    assert sight.find_line(obstacles, man(0, 0), man(9, 0.1), np.array([True, True, False])).blocker == 1
    assert sight.find_line(obstacles, man(0, 0), man(9, 0.1), np.array([True, False, True])).is_clear


def test_bodies_that_overlap_see_each_other():
    assert sees([block(0.2, -9, 0.3, 9)], man(0, 0), man(0.7, 0))


@pytest.mark.parametrize(("allowed", "top", "expected"), [(2, 9, True), (1.98, 9, False), (1, 1.4, True)])
def test_screens_share_an_allowance(allowed, top, expected):
    screens = [block(2, -9, 3, 9, top=top), block(2.5, -9, 3.5, 9, top=top), block(6, -9, 6.5, 9, top=top)]
    allowance = sight.Allowance(np.ones(3, bool), allowed * INCH)
    assert sees(screens, man(0, 0), man(9, 0), allowances=[allowance]) == expected


def test_a_line_finds_the_thin_part_of_a_screen():
    screens = [block(2, -9, 4, 9), block(6, -9, 7, 0.6)]
    allowances = [sight.Allowance(np.ones(2, bool), 2.1 * INCH)]
    assert sees(screens, man(0, 0), man(9, 0), allowances=allowances)
    assert ask(sight.hidden_point, screens, man(0, 0), man(9, 0), allowances=allowances) is not None


def test_bases_that_are_sunk_in_a_slope_do_not_see_each_other_through_it():
    hill = cone(0, 0, 10, 10)
    assert not sees([hill], man(-6, 0, 4), man(6, 0, 4))
    assert sees([hill], man(-1, 0, 9), man(1, 0, 9))


@pytest.mark.parametrize(("top", "expected"), [(1.48, True), (1.52, False)])
def test_an_open_mesh_blocks_by_its_faces(top, expected):
    sheet = trimesh.Trimesh([(5, -3, 0), (5, 3, 0), (5.5, 3, top), (5.5, -3, top)], [(0, 1, 2), (0, 2, 3)])
    assert sees([mesh(sheet)], man(0, 0), man(9, 0), width=MILLIMETRE) == expected


def test_a_mesh_body_is_seen_only_where_it_is():
    spire = Upright(*steps(9, 0, 0, 3, 1), mesh=cone(0, 0, 1, 3))
    eye = Upright(*steps(0, 0, 2))
    low_wall = block(7, -9, 7.1, 9, top=2)
    assert sees([low_wall, block(7, -9, 7.1, 0.2)], eye, spire)
    assert not sees([low_wall, block(7, -9, 7.1, 0.35)], eye, spire)
    assert ask(sight.masking, [low_wall], eye, spire) == (0,)


def test_a_low_wall_masks_the_body_behind_it_but_not_the_one_seen_over_it():
    wall = block(1, -9, 1.2, 9, top=1)
    assert ask(sight.masking, [block(4, 3, 5, 4), wall], man(9, 0), man(0, 0)) == (1,)
    assert ask(sight.masking, [wall], man(0, 0), man(9, 0)) == ()


def test_neither_the_floor_nor_a_wall_behind_masks():
    parts = [block(-9, -9, 20, 9, 2.8, 3), block(9 + RADIUS, -9, 10, 9)]
    assert ask(sight.hidden_point, parts, man(0, 0, 5), man(9, 0, 3), width=MILLIMETRE) is None


def test_obstacles_may_mask_only_together():
    sides = [block(1, -9, 1.2, 0), block(1, 0, 1.2, 9)]
    assert ask(sight.masking, sides, man(0, 0), man(30, 0)) == (0, 1)
    assert ask(sight.masking, sides[:1], man(0, 0), man(30, 0)) == ()


@pytest.mark.parametrize("top", [0.3, 0.75, 1.2])
def test_the_share_hidden_by_a_wall(top):
    share = ask(sight.share_hidden, [block(298, -9, 299, 9, top=top)], steps(0, 0, 0.75), man(300, 0))
    assert share == pytest.approx(top / 1.5, abs=0.015)


def test_places_are_ruled_as_bodies_standing_there_are():
    obstacles, counts = Obstacles.of([[block(4, -2, 5, 2)]]), np.array([True])
    places = np.array([steps(9, y, 0) for y in range(-8, 9)])
    seen = sight.seen_places(obstacles, man(0, 0), man(0, 0), places, counts)
    assert seen.tolist() == [abs(y) >= 4 for y in range(-8, 9)]


def fans_of(parts, shooter, target, **options):
    return ask(fans.fans, parts, shooter, target, points=fans.base_points(shooter, target), **options)


@pytest.mark.parametrize("target", [man(15, 11), Upright.box(*steps(15, 11, 0, 2, 2 * RADIUS, 2), 0)])
def test_a_fan_measures_from_the_parts_that_it_crosses(target):
    found = fans_of([block(12.5, 0, 14, 22, top=1), block(14, 13, 14.2, 14)], man(5, 11), target, width=MILLIMETRE)
    assert found.crossed[:, 0].all()
    assert not found.crossed[:, 1].any()
    assert found.to_target[:, 0] / INCH == pytest.approx(1 - RADIUS, abs=1e-4)
    assert found.to_shooter[0, 0] / INCH == pytest.approx(7.5 - RADIUS, abs=1e-4)
    assert found.from_both[0, 0] / INCH == pytest.approx(2.5 - RADIUS, abs=0.06)


@pytest.mark.parametrize(("end", "can_be_avoided"), [(10.45, True), (10.6, False)])
def test_some_point_of_the_base_may_miss_the_end_of_a_wall(end, can_be_avoided):
    found = fans_of([block(13.7, 0, 13.9, end)], man(5, 11), man(15, 11), width=MILLIMETRE)
    assert found.crossed.any()
    assert (not found.crossed.all()) == can_be_avoided


@pytest.mark.parametrize("in_plan", [True, False])
def test_a_fan_that_stops_measuring_early_is_on_the_same_side_of_each_threshold(in_plan):
    random = np.random.default_rng(3)
    corners = random.uniform((4, 9), (16, 13), (30, 2)).tolist()
    parts = [block(x, y, x + random.uniform(0.1, 2), y + random.uniform(0.1, 2)) for x, y in corners]
    parts += [cone(13.5, 11, 1, 3), cone(8, 11, 1, 3)]
    ends = man(5, 11, 0 if in_plan else 1), man(15, 11)
    exact = fans_of(parts, *ends, in_plan=in_plan)
    quick = fans_of(parts, *ends, in_plan=in_plan, thresholds=fans.Thresholds(0.5 * INCH, 2.0 * INCH, 1.0 * INCH))
    assert (quick.to_shooter != exact.to_shooter).any()
    assert (quick.crossed == exact.crossed).all()
    for limit in (0.5 * INCH, INCH, 2 * INCH):
        assert ((quick.to_target <= limit) == (exact.to_target <= limit)).all()
    for limit in (0.5 * INCH, INCH):
        assert ((quick.from_both > limit) == (exact.from_both > limit)).all()


def test_a_fan_ends_at_a_target_whose_side_is_edge_on():
    tank = Upright.box(*steps(15, 12.001, 0, 2, 2, 2), 0)
    found = ask(fans.fans, [block(16.2, 0, 16.4, 22)], man(5, 11), tank, points=[steps(5, 11)], width=MILLIMETRE)
    assert not found.crossed.any()


def test_a_fan_from_above_passes_over_a_far_wall_and_through_a_near_one():
    walls = [block(9, 0, 9.2, 22, top=1), block(13.7, 0, 13.9, 22, top=1), cone(10, 11, 1, 1), cone(12, 11, 1, 3)]
    found = fans_of(walls, man(5, 11, 4), man(15, 11), in_plan=False)
    assert found.crossed[0].tolist() == [False, True, False, True]


def test_gaps_are_between_the_rims():
    tank = Upright.box(*steps(10, 0, 0, 2.5, 3, 4.5), 90)
    assert gaps.gap(man(0, 0), man(25.2, 0)) / INCH == pytest.approx(23.9402, abs=1e-4)
    assert gaps.gaps_in_plan([man(0, 0), tank], [tank])[:, 0] / INCH == pytest.approx([7.75 - RADIUS, 0])


def test_touching_an_outline_leaves_a_base_on_its_own_side():
    area = block(0, 0, 9, 9).geometry
    men = [man(x, 4) for x in (-RADIUS, 0.001 - RADIUS, RADIUS - 0.001, RADIUS)]
    boxes = [Upright.box(*steps(x, 4, 0, 1, 2, 2), 0) for x in (-1, -0.999, 0.999, 1)]
    is_within, is_wholly_within = gaps.within(men + boxes, [area])
    assert is_within[:, 0].tolist() == [False, True, True, True] * 2
    assert is_wholly_within[:, 0].tolist() == [False, False, False, True] * 2
    assert [gaps.is_wholly_near(man(x - 3, 4), area, 3 * INCH) for x in (RADIUS, RADIUS - 0.001)] == [True, False]
