"""Moving on sloped hills and pitched roofs."""

import math

import numpy as np
import pytest
import shapely
from random_terrain import blob
from scipy.ndimage import map_coordinates
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

import crestline

SQUARE = [[10, 10], [30, 10], [30, 30], [10, 30]]
INNER = [[15, 15], [25, 15], [25, 25], [15, 25]]


def table_with(at, others=(), kind="rifleman", **terrain):
    unit = {"name": "U", "type": kind, "side": "US", "at": list(at[:2])} | ({"z": at[2]} if at[2:] else {})
    return crestline.load({"format": 1, "size": [40, 40], "unit": [unit, *others]} | terrain)


def sloped(*contours, **keys):
    return [{"profile": "sloped", "contours": list(contours), **keys}]


@pytest.mark.parametrize(
    ("hill", "start", "end", "gain"),
    [
        (sloped(SQUARE), (9, 20), (15, 20), 0.5),
        (sloped(SQUARE), (5, 20), (35, 20), 1),
        (sloped(SQUARE), (5, 13), (35, 13), 0.3),
        (sloped(SQUARE), (20, 20), (5, 20), 0),
        (sloped(SQUARE), (5, 10), (35, 10), 0),
        (sloped(SQUARE), (5, 5), (20, 20), 1),
        (sloped(SQUARE, INNER), (5, 20), (35, 20), 2),
        (sloped(SQUARE, INNER, crest=False), (5, 20), (35, 20), 1),
        ([*sloped(SQUARE), {"contours": [INNER], "crest": False}], (5, 20), (35, 20), 1),
    ],
)
def test_each_step_of_height_gained_costs_what_a_contour_does(hill, start, end, gain):
    way = crestline.move(table_with(start, hill=hill), "U", [end])
    assert way.moves == pytest.approx(math.dist(start, end) / 3 + gain / 2, abs=1e-4)


def test_a_move_ends_on_the_slope_and_a_move_at_a_time_takes_as_long():
    table = table_with((10, 20), hill=sloped(SQUARE))
    whole = crestline.move(table, "U", [(19, 20)])
    assert whole.stop[0] == pytest.approx(10 + 1 / (1 / 3 + 0.05), abs=1e-4)
    for stop, height in zip(whole.stops, whole.heights, strict=True):
        table = table.after(crestline.move(table, "U", [(19, 20)]))
        unit = table.unit("U")
        assert (*unit.at, unit.z, unit.paid) == pytest.approx((*stop, height, 0), abs=1e-4)
        assert height == pytest.approx((stop[0] - 10) / 10, abs=1e-4)


def test_reach_is_shorter_uphill():
    region = crestline.reach(table_with((10, 20), hill=sloped(SQUARE)), "U", 2).polygon
    west, _, east, _ = (region & shapely.LineString([(0, 20), (40, 20)])).bounds
    assert (west, east) == pytest.approx((4, 10 + 2 / (1 / 3 + 0.05)), abs=0.06)


def test_an_enemy_on_a_slope_is_in_the_way():
    enemy = {"name": "E", "type": "rifleman", "side": "German", "at": [15, 20]}
    table = table_with((5, 20), [enemy], hill=sloped(SQUARE))
    assert crestline.move(table, "U", [(19, 20)], sightings=False).barrier.name == "E"


def by_grid(table, start, goal):
    """The quickest time on a grid of the ground's heights, with steps in 80 directions."""
    side = 81
    x, y = np.indices((side, side))
    heights = np.array([[table.ground_height(east / 2, north / 2) for north in range(side)] for east in range(side)])
    steps = [(i, j) for i in range(-5, 6) for j in range(-5, 6) if math.gcd(i, j) == 1]
    costs, starts, ends = [], [], []
    for i, j in steps:
        fits = (x + i >= 0) & (x + i < side) & (y + j >= 0) & (y + j < side)
        along = [map_coordinates(heights, [x[fits] + i * t, y[fits] + j * t], order=1) for t in np.linspace(0, 1, 6)]
        costs.append(math.hypot(i, j) / 6 + 2 * np.maximum(np.diff(along, axis=0), 0).sum(axis=0))
        starts.append((x * side + y)[fits])
        ends.append(starts[-1] + i * side + j)
    graph = csr_array((np.concatenate(costs), (np.concatenate(starts), np.concatenate(ends))))
    first, last = (2 * (east * side + north) for east, north in (start, goal))
    return dijkstra(graph, indices=first)[last]


@pytest.mark.parametrize("seed", range(3))
def test_routes_over_slopes_agree_with_a_grid(seed):
    rng = np.random.default_rng(seed)
    outline = blob(rng, np.array([20, 20]), 13, 7)
    hill = sloped(outline.tolist(), (20 + (outline - 20) / 2).tolist())
    table = table_with((3, 19), hill=hill, settings={"climb_moves": 2})
    for goal in ((37, 22), (24, 23)):
        way = crestline.route(table, "U", goal)
        assert way.moves == pytest.approx(by_grid(table, (3, 19), goal), rel=0.008)


@pytest.mark.parametrize(("rules", "kind"), [("grant", "rifleman"), ("kill-team", "infantry")])
def test_a_unit_on_a_pitched_roof_stands_on_the_pitch(rules, kind):
    house = [{"outline": {"centre": [20, 20], "size": [6, 4]}, "height": 2, "roof": "gable", "roof_height": 1}]
    table = table_with((20, 20, 3), kind=kind, building=house, rules=rules)
    assert table.after(crestline.move(table, "U", [(20, 21)])).unit("U").z == pytest.approx(2.5)
    down = crestline.move(table, "U", [(20, 24)])
    assert ([leg.going for leg in down.legs], down.heights[-1]) == (["roof", "descent", "open"], 0)
    up = crestline.route(table.change("U", at=(20, 26), z=None), "U", (20, 21, 2.5))
    assert (up.climbs, up.heights[-1]) == (1, pytest.approx(2.5))


@pytest.mark.parametrize(("base", "stopped_at"), [(2.8, None), (2.0, 15)])
def test_a_slope_that_rises_under_a_floor_takes_away_the_headroom(base, stopped_at):
    """The ground is 0.5 high at x = 15, and the model is 1.5 tall."""
    hill = {"profile": "sloped", "contours": [{"centre": [20, 20], "size": [20, 20]}]}
    floor = {"outline": [[8, 18], [18, 18], [18, 22], [8, 22]], "base": base}
    keys = {"format": 1, "size": [40, 40], "rules": "40k-10", "hill": [hill], "floor": [floor]}
    table = crestline.load(keys | {"unit": [{"name": "A", "type": "infantry", "at": [5, 20]}]})
    assert crestline.move(table, "A", [(14, 20)]).possible
    way = crestline.move(table, "A", [(19, 20)])
    assert (way.barrier and way.barrier.at[0]) == (stopped_at and pytest.approx(stopped_at, abs=0.7))
