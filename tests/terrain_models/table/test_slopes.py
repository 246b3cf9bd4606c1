"""The surface of sloped hills, and pitched roofs."""

import numpy as np
import pytest
import shapely
from sight_tables import box, table, turned
from sloped_tables import blob

import crestline
from crestline.terrain_models.table.internals import terrain_of

CROSS = shapely.union(shapely.box(4, 20, 44, 28), shapely.box(20, 4, 28, 44)).exterior.coords[:-1]
HORSESHOE = [[6, 6], [42, 6], [42, 42], [32, 42], [32, 16], [16, 16], [16, 42], [6, 42]]
RAGGED = blob(np.random.default_rng(1), np.array([24, 24]), 20, 40)

HILLS = {
    "branching": [{"contours": [CROSS]}],
    "spurs": [{"contours": [CROSS, box(22, 22, 26, 26)]}],
    "valley": [{"contours": [box(2, 2, 46, 46), HORSESHOE]}],
    "saddle": [{"contours": [box(4, 14, 44, 34), box(8, 20, 16, 28)]}, {"level": 2, "contours": [box(32, 20, 40, 28)]}],
    "hole": [{"contours": [{"outer": box(6, 6, 42, 42), "holes": [box(20, 20, 28, 28)]}]}],
    "shared edge": [{"contours": [box(6, 6, 42, 42), box(6, 16, 30, 32), box(6, 20, 20, 28)]}],
    "notch closed by the contour below": [{"contours": [box(2, 2, 46, 42), HORSESHOE]}],
    "table's edge": [{"contours": [box(0, 0, 40, 48), box(0, 10, 26, 38), box(0, 18, 12, 30)]}],
    "overlapping": [{"contours": [box(6, 6, 26, 26)]}, {"contours": [box(20, 20, 42, 42), box(28, 28, 36, 36)]}],
    "oval": [{"contours": [{"centre": [24, 24], "size": [40, 16], "facing": 20, "shape": "oval"}]}],
    "ragged": [{"contours": [RAGGED.tolist(), (24 + (RAGGED - 24) / 2).tolist()]}],
}
PLACES = np.random.default_rng(0).uniform(0, 48, (300, 2))


def sloped(hills, **keys):
    return table(hill=hills, settings={"hill_profile": "sloped"}, **keys)


def heights(ground, places):
    return np.array([ground.ground_height(*place) for place in places])


@pytest.mark.parametrize("name", HILLS)
def test_the_surface_is_closed_and_has_no_terrace_or_spike(name):
    ground = sloped(HILLS[name])
    assert all(hill.mesh.is_volume for hill in ground.features)
    tops = np.concatenate([hill.mesh.triangles[hill.mesh.face_normals[:, 2] > 1e-9] for hill in ground.features])
    plan = shapely.union_all([hill.geometry for hill in ground.features])
    assert shapely.area(shapely.polygons(tops[..., :2])).sum() == pytest.approx(plan.area, rel=1e-5)
    assert not (np.ptp(tops[..., 2], axis=1) == 0)[tops[:, 0, 2] % 1 == 0].any()
    normals = np.cross(tops[:, 1] - tops[:, 0], tops[:, 2] - tops[:, 0])
    assert (np.hypot(*normals[:, :2].T) / normals[:, 2]).max() < 1.5


@pytest.mark.parametrize("name", HILLS)
def test_the_ground_is_within_the_step_of_its_contour(name):
    steps = heights(table(hill=HILLS[name]), PLACES)
    slopes = heights(sloped(HILLS[name]), PLACES)
    assert ((steps - 1 < slopes) & (slopes <= steps)).all()


@pytest.mark.parametrize("name", [name for name in HILLS if name != "table's edge"])
@pytest.mark.parametrize("degrees", [90, 217])
def test_the_surface_turns_with_the_table(name, degrees):
    case = {"table": sloped(HILLS[name]).to_dict(), "ask": ["sight", *PLACES.tolist()], "expect": {}}
    other = turned(case, degrees)
    expected = heights(crestline.load(case["table"]), PLACES)
    assert heights(crestline.load(other["table"]), other["ask"][1:]) == pytest.approx(expected, abs=0.002)


def test_a_convex_top_is_a_cone():
    corners = np.array([[10, 10], [22, 8], [34, 10], [38, 24], [30, 36], [12, 34]])
    ground = sloped([{"contours": [corners.tolist()], "summit": [26, 27]}])
    feet = (corners + np.roll(corners, 1, axis=0)) / 2
    assert heights(ground, (feet + 3 * np.array([26, 27])) / 4) == pytest.approx([0.75] * 6, abs=1e-5)


def test_a_saddle_is_lower_than_its_peaks_and_higher_than_its_flanks():
    west, middle, east, north = heights(sloped(HILLS["saddle"]), [(16, 24), (24, 24), (32, 24), (24, 30)])
    assert west == east == 1 > middle > north > 0


def test_a_hill_that_the_edge_of_the_table_cuts_does_not_dip_there():
    ground = sloped(HILLS["table's edge"])
    along_edge = heights(ground, [(0, y) for y in range(0, 20, 2)])
    assert (np.diff(along_edge) >= 0).all()
    assert along_edge[-1] == 2


def test_units_and_roads_lie_on_the_slope():
    ground = sloped([{"contours": [box(4, 4, 44, 44)]}], road=[{"path": [[0, 24], [24, 24]]}], unit=[{"at": [9, 24]}])
    assert ground.units[0].z == 0.25
    road = ground.feature("road 1").mesh.vertices
    assert road[:, 2] == pytest.approx(heights(ground, road[:, :2]), abs=1e-4)


def test_a_sloped_hill_stands_on_a_stepped_one():
    hills = [{"contours": [box(4, 4, 44, 44)]}, {"level": 2, "profile": "sloped", "contours": [box(14, 14, 34, 34)]}]
    assert heights(table(hill=hills), [(10, 24), (19, 24), (24, 24)]).tolist() == [1, 1.5, 2]


def test_changing_the_setting_makes_the_terrain_again():
    stepped = table(hill=HILLS["oval"])
    assert terrain_of(stepped.with_settings(hill_profile="sloped")).index.has_slopes
    assert not terrain_of(stepped).index.has_slopes


@pytest.mark.parametrize(("roof", "volume"), [("flat", 80), ("gable", 80 + 30), ("hip", 80 + 18 + 8)])
def test_a_roof_is_part_of_its_buildings_solid(roof, volume):
    keys = {} if roof == "flat" else {"roof_height": 1.5}
    (house,) = table(
        building=[{"outline": {"centre": [9, 9], "size": [4, 10], "facing": 33}, "roof": roof, **keys}]
    ).features
    assert (house.mesh.is_volume, house.top, house.roof) == (True, 2, roof)
    assert house.mesh.volume == pytest.approx(volume, abs=0.01)


def test_a_neighbours_corner_on_its_wall_does_not_spoil_a_roof():
    houses = [{"outline": box(0, 0, 10, 4), "roof": "hip"}, {"outline": [[3, 4], [6, 4], [6, 9]]}]
    assert table(building=houses).features[0].mesh.bounds[1, 2] == 3


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"outline": HORSESHOE, "roof": "gable"}, "gable roof needs a rectangle, and its outline has 8 corners. Draw"),
        ({"outline": HILLS["hole"][0]["contours"][0], "roof": "hip"}, "has a hole"),
        ({"outline": [[0, 0], [9, 0], [13, 4], [4, 4]], "roof": "hip"}, "45° out of square"),
        ({"outline": box(0, 0, 9, 4), "roof_height": 1}, "a flat roof has no `roof_height`. Add"),
    ],
)
def test_a_roof_that_cannot_be_built_is_named_with_the_remedy(keys, words):
    with pytest.raises(crestline.CrestlineError, match=f"Barn.*{words}") as caught:
        table(building=[{"name": "Barn", **keys}])
    assert caught.value.keys[:2] == ("building", 0)
