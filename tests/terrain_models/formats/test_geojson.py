"""GeoJSON from other programs."""

import contourpy
import map_files as files
import numpy as np
import pytest
import shapely
from map_files import feature, geojson, square

import crestline
from crestline.terrain_models.errors import QuestionError


def test_open_lines_closed_lines_and_a_hollow(bring):
    #   0 | 1 | 2   (3)      a peak at (30, 22)
    #     |   |    (1 (0))   a hollow at (30, 8)
    result = bring("lines.geojson", files.ISOLINES, size=(40, 30))
    places = [(5, 15), (15, 15), (25, 15), (30, 22), (33, 8), (30, 8)]
    assert [result.table.ground_height(*place) for place in places] == [0, 1, 2, 3, 1, 0]
    assert result.table.rules.settings["contour_feet"] == pytest.approx(10 / files.FOOT, abs=1e-3)
    assert len(result.left_out) == 2


def test_a_level_may_be_in_any_property_that_is_not_a_style(bring):
    rings = [
        feature("LineString", square(20, 20, half), pressure=value, **{"stroke-width": half})
        for value, half in ((0.24, 12), (0.5, 8), (2.5, 4))
    ]
    assert bring("a.geojson", geojson(*rings)).table.ground_height(20, 20) == 3
    with pytest.raises(QuestionError, match="Did you mean 'pressure'"):
        bring("a.geojson", geojson(*rings), level_key="presure")


def test_a_close_survey_is_thinned_to_the_step(bring):
    rings = [feature("Polygon", [square(35, 35, 31 - n)], ELEV_FT=10 * n) for n in range(1, 31)]
    assert bring("a.geojson", geojson(*rings)).table.ground_height(35, 35) == 10
    table = bring("a.geojson", geojson(*rings), step=50).table
    assert [contour.geometry.bounds[0] for contour in table.features[0].contours] == [9, 14, 19, 24, 29, 34]


def test_heights_may_be_third_coordinates(bring):
    rings = [feature("LineString", [[*xy, z] for xy in square(20, 20, half)]) for z, half in ((10, 9), (20, 5))]
    assert bring("a.geojson", geojson(*rings)).table.ground_height(20, 20) == 2


def test_table_coordinates_with_kinds(bring):
    content = geojson(
        feature("Polygon", [square(10, 10, 5), square(10, 10, 1)], kind="woods", height=4),
        feature("Polygon", [square(30, 10, 8)], kind="hill"),
        feature("Polygon", [square(30, 10, 3)], kind="hill", level=2),
        feature("LineString", [[0, 20], [40, 20]], highway="track"),
        feature("Point", [3, 3], kind="unit", name="Able", type="jeep"),
    )
    table = bring("a.json", content).table
    assert (table.size, table.ground_height(30, 10), table.unit("Able").type) == ((42, 24), 2, "jeep")
    assert (table.feature("wood 1").geometry.area, table.feature("wood 1").height) == (96, 4)


def test_a_village_lies_over_its_imported_ground(bring, tmp_path):
    bring("dem.tif", files.geotiff(files.knoll()), tmp_path / "ground.toml")
    result = bring("village.geojson", files.VILLAGE, tmp_path / "both.toml", onto=tmp_path / "ground.toml")
    table = crestline.load(tmp_path / "both.toml")
    assert {f.kind for f in table.features} == {"hill", "wood", "building", "river", "road", "bridge", "ford"}
    wood = table.feature("Åsen").geometry.centroid
    assert (wood.x / table.size[0], wood.y / table.size[1]) == pytest.approx((1 / 3, 0.4), abs=0.002)
    assert table.feature("building 1").height == 2
    for crossing in ("bridge 1", "ford 1"):
        assert not shapely.intersects_xy(table.feature("river 1").geometry, table.feature(crossing).path).any()
    assert result.left_out == ("amenity=bench: no kind of terrain matches its properties.",)


def test_projected_coordinates_lie_over_a_grid_with_none(bring):
    ground = bring("a.asc", files.esri(files.knoll())).table
    wood = geojson(feature("Polygon", [square(500_304.8, 4_400_609.6, 30.48)], natural="wood"))
    assert bring("a.geojson", wood, onto=ground).table.feature("wood 1").geometry.bounds == (9, 19, 11, 21)
    with pytest.raises(QuestionError, match="same kind of coordinates"):
        bring("a.geojson", files.VILLAGE, onto=ground)


def test_a_declared_system_is_used(bring):
    crs = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32632"}}
    wood = geojson(feature("Polygon", [square(500_000, 6_000_000, 500)], natural="wood"), crs=crs)
    assert bring("a.geojson", wood).table.to_dict()["location"]["longitude"] == 9


@pytest.mark.parametrize("seed", range(4))
def test_lines_traced_from_a_surface_give_its_heights_back(bring, seed):
    dice = np.random.default_rng(seed)
    waves = dice.uniform(-0.3, 0.3, (4, 2)), dice.uniform(0, 6, 4)

    def surface(points):
        return np.sin(points @ waves[0].T + waves[1]).sum(axis=-1)

    xs, ys, levels = np.linspace(0, 48, 97), np.linspace(0, 36, 73), np.arange(-4, 5)
    tracer = contourpy.contour_generator(xs, ys, surface(np.stack(np.meshgrid(xs, ys), axis=-1)))
    lines = [feature("LineString", line.tolist(), elevation=int(z)) for z in levels for line in tracer.lines(z)]
    table = bring("lines.geojson", geojson(*lines), coordinates="table").table
    places = dice.uniform(0, (48, 36), (200, 2))
    places = places[np.abs(surface(places) - np.rint(surface(places))) > 0.05]
    lowest = min(line["properties"]["elevation"] for line in lines) - 1
    assert [table.ground_height(*place) for place in places] == (np.floor(surface(places)) - lowest).tolist()


def test_numbers_on_other_map_features_make_no_hills(bring):
    content = geojson(
        feature("Polygon", [square(10, 60, 0.001)], man_made="tower", height=30),
        *(feature("LineString", square(10, 60, n / 1000), zone=n) for n in (2, 3)),
        feature("Polygon", [square(10, 60, 0.004)], natural="wood"),
    )
    assert [found.kind for found in bring("a.geojson", content).table.features] == ["wood"]


def test_keys_and_words_may_be_capitalised_as_in_a_shapefile(bring):
    content = geojson(
        feature("Polygon", [square(10, 10, 3)], KIND="Wood", NAME="Copse", HEIGHT="127 mm", WIDTH=""),
        feature("Polygon", [square(20, 10, 3)], Natural="Wetland"),
        feature("Point", [3, 3], Kind="Unit", Type="Mk IV"),
    )
    result = bring("a.geojson", content)
    assert [(f.kind, f.name, f.height) for f in result.table.features] == [
        ("wood", "Copse", 5),
        ("swamp", "swamp 1", 0),
    ]
    assert (result.table.units[0].type, result.left_out) == ("mk-iv", ())


def test_a_value_that_cannot_be_read_is_listed(bring):
    content = geojson(
        feature("Polygon", [square(40, 10, 3)], kind="wood", height="n/a"),
        *(feature("Polygon", [square(10, 10, 9 - n)], ele=ele) for n, ele in enumerate(["30.48 m", "200ft", "high"])),
    )
    result = bring("a.geojson", content)
    assert (result.table.ground_height(10, 10), result.table.rules.settings["contour_feet"]) == (2, 100)
    assert [line[:34] for line in result.left_out] == [
        "Feature 4: its ele is 'high', whic",
        "The height of Feature 1: 'n/a' can",
    ]


def test_a_map_may_lie_across_the_180th_meridian(bring):
    woods = [feature("Polygon", [square(x, -16.8, 0.003)], natural="wood") for x in (179.99, -179.99)]
    west, east = bring("a.geojson", geojson(*woods)).table.features
    assert (west.geometry.bounds[0], east.geometry.area) == pytest.approx((0, west.geometry.area), rel=0.01, abs=0.1)


def test_a_river_mapped_as_water_is_no_lake(bring):
    banks = [[10, 60.001], [10.02, 60.001], [10.02, 60.0015], [10, 60.0015], [10, 60.001]]
    (water,) = bring("a.geojson", geojson(feature("Polygon", [banks], natural="water", water="river"))).table.features
    assert water.kind == "river"


def test_one_point_is_a_place_on_the_table(bring):
    assert bring("a.geojson", geojson(feature("Point", [3, 4], kind="unit"))).table.units[0].at == (3, 4)
