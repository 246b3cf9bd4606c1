"""Floors, doors, printed ruins and the climbs between storeys."""

import math

import numpy as np
import pytest
import shapely
import trimesh
from scipy.sparse.csgraph import dijkstra

import crestline

RADIUS = 16 / 25.4
EMPTY = {"format": 1, "size": [30, 30], "rules": "kill-team"}


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north]]


def floor(outline, top, **keys):
    return {"outline": outline, "base": top - 0.2, "height": 0.2, **keys}


def table_with(at, kind="infantry", others=(), tags=(), **terrain):
    unit = {"name": "U", "type": kind, "side": "Blue", "at": list(at[:2]), "tags": list(tags)}
    return crestline.load(EMPTY | terrain | {"unit": [unit | ({"z": at[2]} if at[2:] else {}), *others]})


def wall(*openings, height=5):
    return [{"name": "Wall", "path": [[15, 0], [15, 30]], "height": height, "openings": list(openings)}]


LOFT = [floor(box(10, 10, 20, 20), 3, name="Loft")]


def test_a_climb_costs_its_height_and_leaves_the_model_on_the_floor():
    table = table_with((8, 15), floor=LOFT)
    for way in (crestline.move(table, "U", [(11, 15, 3)]), crestline.route(table, "U", (11, 15, 3))):
        assert (way.moves, way.climbs, way.heights) == (pytest.approx(1), 1, (3,))
        assert [(leg.going, leg.z, leg.rise) for leg in way.legs] == [
            ("open", None, 0),
            ("climb", 3, 3),
            ("floor", 3, 0),
        ]
        assert table.after(way).unit("U").z == 3


def test_with_no_height_a_model_keeps_to_its_storey_as_far_as_it_goes():
    assert crestline.move(table_with((8, 15), floor=LOFT), "U", [(14, 15)]).heights == (0,)
    upstairs = table_with((12, 15, 3), floor=LOFT)
    assert crestline.route(upstairs, "U", (18, 15)).heights == (3,)
    down = crestline.move(upstairs, "U", [(9, 15)])
    assert (down.moves, down.heights) == (pytest.approx(1), (0,))
    assert upstairs.after(down).unit("U").z == 0


def test_the_way_up_from_beneath_is_round_the_edge():
    table = table_with((12, 15), floor=LOFT)
    assert crestline.move(table, "U", [(12, 15, 3)]).barrier.name == "Loft"
    assert crestline.route(table, "U", (12, 15, 3)).moves == pytest.approx(7 / 6, abs=1e-3)


def test_a_climb_that_is_longer_than_a_move_is_paid_for_over_two():
    table = table_with((6, 15), floor=[floor(box(10, 10, 20, 20), 9)])
    assert crestline.route(table, "U", (15, 15, 9)).heights == (0, 0, 9)
    for paid in (1 / 3, 4 / 3, 0):
        table = table.after(crestline.route(table, "U", (15, 15, 9)))
        assert table.unit("U").paid == pytest.approx(paid, abs=1e-3)
    assert (table.unit("U").at, table.unit("U").z) == (pytest.approx((15, 15), abs=0.01), 9)


def test_who_climbs_is_for_the_rule_set_to_say():
    def climbs(kind, **keys):
        return crestline.route(table_with((5, 15), kind, floor=LOFT, **keys), "U", (15, 15, 3))

    assert climbs("round-60").possible
    assert "cannot climb" in climbs("vehicle").reason
    assert "cannot climb" in climbs("round-60", rules="40k-10").reason
    assert climbs("round-60", rules="40k-10", tags=["Beast"]).possible
    assert climbs("rifleman", rules="grant").moves == pytest.approx(10 / 3 + 3 / 2)


def test_a_height_with_nothing_at_it_is_refused():
    with pytest.raises(crestline.QuestionError, match=r"nothing to stand on .* Give 0 or 3"):
        crestline.route(table_with((5, 15), floor=LOFT), "U", (15, 15, 2))


def test_a_roof_is_climbed_from_beside_its_building():
    table = table_with((5, 15), building=[{"outline": box(10, 10, 20, 20), "height": 2}])
    way = crestline.route(table, "U", (15, 15))
    assert (way.moves, way.heights[-1]) == (pytest.approx(2), 2)
    assert way.legs[1].start == pytest.approx((10 - RADIUS, 15), abs=1e-3)
    assert crestline.move(table, "U", [(15, 15, 2)]).moves == pytest.approx(2)


def test_a_walkway_takes_a_model_over_a_river():
    river = [{"path": [[15, 30], [15, 0]], "width": 4}]
    table = table_with((9, 15), river=river, floor=[floor(box(10, 14, 20, 16), 3)])
    assert crestline.route(table, "U", (21, 15)).moves == pytest.approx(3)


def test_a_low_slab_is_stepped_onto_and_a_hill_leads_onto_a_floor_of_its_height():
    slab = table_with((5, 15), "vehicle", floor=[floor(box(10, 5, 20, 25), 0.2)])
    assert crestline.move(slab, "U", [(14, 15)]).heights == crestline.route(slab, "U", (14, 15)).heights == (0.2,)
    hill = [{"contours": [box(2, 10, 10, 20)], "crest": False}]
    level = crestline.move(table_with((8, 15), hill=hill, floor=[floor(box(10, 10, 20, 20), 1)]), "U", [(14, 15)])
    assert (level.moves, level.climbs, level.heights) == (pytest.approx(1), 0, (1,))


def test_an_enemy_bars_only_its_own_storey_and_is_reached_there():
    enemy = {"name": "E", "type": "infantry", "side": "Red", "at": [15, 15], "z": 3}
    table = table_with((5, 15), others=[enemy], floor=LOFT)
    assert crestline.route(table, "U", (23, 15)).moves == pytest.approx(3)
    charge = crestline.route(table, "U", "E")
    assert (charge.moves, charge.heights[-1]) == (pytest.approx((13 - 2 * RADIUS) / 6, abs=1e-3), 3)


@pytest.mark.parametrize(
    ("opening", "is_door"),
    [
        ({"from": 14, "to": 16, "top": 2}, True),
        ({"from": 14, "to": 16, "top": 1.5}, True),
        ({"from": 14, "to": 16, "top": 1.4}, False),
        ({"from": 14.4, "to": 15.6, "top": 2}, False),
        ({"from": 14, "to": 16, "sill": 1, "top": 2}, False),
    ],
)
def test_a_door_must_be_high_and_wide_enough(opening, is_door):
    table = table_with((10, 15), wall=wall(opening))
    assert crestline.move(table, "U", [(20, 15)]).possible == is_door
    assert crestline.route(table, "U", (20, 20)).possible == is_door
    assert crestline.reach(table, "U", 2).polygon.contains(shapely.Point(18, 15)) == is_door


def test_a_tank_goes_through_a_gate_but_not_under_a_low_floor():
    gate = wall({"from": 13, "to": 17})
    assert crestline.route(table_with((10, 15), "sherman", rules="grant", wall=gate), "U", (20, 15)).length == 10
    low = table_with((5, 15), "vehicle", floor=[floor(box(10, 10, 20, 20), 2, name="Loft")])
    assert crestline.move(low, "U", [(25, 15)]).barrier.name == "Loft"


def test_a_low_wall_is_crossed_but_no_move_ends_on_it():
    table = table_with((9, 15), wall=wall(height=1))
    way = crestline.route(table, "U", (19, 15))
    assert way.length == 10
    assert way.stop[0] == pytest.approx(14.9 - RADIUS, abs=1e-3)
    assert not crestline.reach(table, "U", 2).polygon.contains(shapely.Point(15, 15))
    assert not crestline.route(table.with_settings(step_over=0.9), "U", (19, 15)).possible


@pytest.mark.parametrize(("rules", "kind"), [("grant", "rifleman"), ("kill-team", "infantry")])
def test_sheer_walls_bar_everyone_but_at_their_doors(rules, kind):
    table = table_with((10, 15), kind, rules=rules, wall=wall({"from": 20, "to": 22}, height=0.4))
    assert crestline.route(table, "U", (20, 15)).length == 10
    dungeon = table.with_settings(sheer_walls=True)
    assert crestline.move(dungeon, "U", [(20, 15)]).barrier.name == "Wall"
    assert crestline.route(dungeon, "U", (20, 15)).length > 14


def test_a_tag_can_take_a_model_through_walls(tmp_path):
    (tmp_path / "club.toml").write_text('extends = "kill-team"\n[movement]\nwall_passing_tags = ["ghost"]\n')
    for tags in (["ghost"], []):
        table = table_with((10, 15), tags=tags, wall=wall()).with_rules(tmp_path / "club.toml")
        assert crestline.route(table, "U", (20, 15)).possible == bool(tags)


@pytest.fixture(scope="module")
def printed_ruin(tmp_path_factory):
    """A wall along x = 15 with a doorway from y = 14 to 16, and a floor on its east side at a height of 3."""
    blocks = [((-4, -15, 0), (-3.7, -1, 5)), ((-4, 1, 0), (-3.7, 15, 5)), ((-4, -1, 2), (-3.7, 1, 5))]
    blocks.append(((-3.7, -4, 2.8), (4, 4, 3)))
    folder = tmp_path_factory.mktemp("ruin")
    trimesh.util.concatenate([trimesh.creation.box(bounds=block) for block in blocks]).export(folder / "ruin.stl")
    (folder / "table.toml").write_text(
        'format = 1\nsize = [30, 30]\nrules = "kill-team"\n'
        '[[mesh]]\nname = "Ruin"\npath = "ruin.stl"\nscale = 1\nat = [19, 15]\n'
        '[[unit]]\nname = "U"\ntype = "infantry"\nat = [10, 15]\n'
    )
    return crestline.load(folder / "table.toml")


def test_a_printed_ruins_walls_bar_the_way_and_its_doorway_does_not(printed_ruin):
    assert crestline.move(printed_ruin, "U", [(22, 15)]).heights == (0, 0)
    assert crestline.move(printed_ruin, "U", [(10, 18), (22, 18)]).barrier.name == "Ruin"
    assert not crestline.route(printed_ruin.change("U", size=[1, 1, 2.1]), "U", (22, 15)).possible


def test_a_printed_ruins_floor_is_climbed_to(printed_ruin):
    way = crestline.route(printed_ruin, "U", (22, 15, 3))
    assert (way.moves, way.heights[-1]) == (pytest.approx(17 / 6, abs=1e-3), 3)


def test_reach_gives_each_storey():
    region = crestline.reach(table_with((9, 15), floor=LOFT), "U", 1)
    ground, loft = region.storeys
    assert (ground.z, loft.z, loft.names) == (None, 3, ("Loft",))
    # Three inches are left after the climb, so this is a segment of a circle of that radius, 1 in from its centre.
    assert loft.area == pytest.approx(9 * math.acos(1 / 3) - math.sqrt(8), rel=0.02)
    assert ground.area == pytest.approx(36 * math.pi, rel=0.01)


def dense_answer(floors, pillars, start, goal):
    """The quickest time by a visibility graph on each storey, with climbs a tenth of an inch apart."""
    barred = shapely.union_all([pillar.buffer(RADIUS, quad_segs=6) for pillar in pillars])
    edges = [shapely.get_coordinates(plan.exterior.segmentize(0.1)) for plan, _ in floors]
    points = np.vstack([start[:2], goal[:2], shapely.get_coordinates(barred), *edges])
    nodes, blocks = [], []
    for plan, z in [(shapely.box(0, 0, 30, 30), 0), *floors]:
        free = (plan - barred).buffer(1e-6, join_style="mitre")
        shapely.prepare(free)
        own = np.flatnonzero(shapely.contains_xy(free, *points.T))
        first, second = np.triu_indices(len(own), 1)
        is_clear = shapely.covers(free, shapely.linestrings(np.stack([points[own[first]], points[own[second]]], 1)))
        blocks.append((len(nodes) + first[is_clear], len(nodes) + second[is_clear]))
        nodes += [(*points[number], z) for number in own]
    nodes = np.array(nodes)
    lengths = np.zeros((len(nodes), len(nodes)))
    for first, second in blocks:
        lengths[first, second] = np.linalg.norm(nodes[first] - nodes[second], axis=1) + 1e-9
    for plan, z in floors:
        for top in np.flatnonzero((nodes[:, 2] == z) & shapely.dwithin(plan.exterior, shapely.points(nodes), 1e-9)):
            below = np.flatnonzero((nodes[:, :2] == nodes[top, :2]).all(axis=1) & (nodes[:, 2] < z))
            if len(below):
                lengths[top, below[nodes[below, 2].argmax()]] = z - nodes[below, 2].max()
    first, last = (np.flatnonzero((nodes == place).all(axis=1))[0] for place in (start, goal))
    return dijkstra(lengths, directed=False, indices=first)[last] / 6


@pytest.mark.parametrize("seed", range(3))
def test_routes_and_reach_between_storeys_agree_with_a_dense_graph(seed):
    rng = np.random.default_rng(seed)

    def square(centre, half):
        return shapely.affinity.rotate(shapely.Point(centre).buffer(half, cap_style="square"), rng.uniform(0, 90))

    high = np.array([21, 15]) + rng.uniform(-2, 2, 2)
    floors = [(square((7, rng.uniform(8, 22)), 1.5), 3), (square(high + rng.uniform(-2, 2, 2), 2), 3)]
    floors.append((square(high, 1.2), 6))
    pillars = [square((13, y), 1.2) for y in rng.uniform(8, 22, 2)]
    start, goal = (*floors[0][0].centroid.coords[0], 3), (*high.tolist(), 6)
    table = table_with(
        start,
        floor=[floor(list(plan.exterior.coords), z) for plan, z in floors],
        building=[{"outline": list(pillar.exterior.coords), "height": 20} for pillar in pillars],
    )
    way = crestline.route(table, "U", goal)
    assert way.moves == pytest.approx(dense_answer(floors, pillars, start, goal), rel=0.005)
    assert crestline.move(table, "U", way.path).moves == way.moves
    for spare in (-0.02, 0.02):
        top = crestline.reach(table, "U", way.moves + spare).storeys[-1]
        assert (top.z == 6 and top.rings[-1].contains(shapely.Point(high))) == (spare > 0)


@pytest.mark.parametrize("rules", ["40k-10", "40k-11", "kill-team", "one-page-rules"])
@pytest.mark.parametrize(
    ("name", "unit", "enemy"), [("ruined-town", "Cedar 1", "Tern 1"), ("pump-yard", "Flint", "Adder")]
)
def test_a_model_crosses_a_bundled_table_from_floor_to_floor(rules, name, unit, enemy):
    table = crestline.load(name).with_rules(rules)
    way = crestline.route(table, unit, enemy)
    assert (way.heights[-1], min(way.heights)) == (3, 0)
    assert crestline.move(table, unit, way.path, sightings=False).moves == way.moves
