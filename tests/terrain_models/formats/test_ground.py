"""Real ground. The knoll stands three quarters of the way east and seven tenths of the way north."""

from itertools import pairwise

import map_files as files
import numpy as np
import pytest
import shapely

import crestline
from crestline.terrain_models.errors import FileError, LimitError, QuestionError

KNOLL = files.knoll()


def summit(table):
    (hill,) = table.features
    return np.divide(hill.summit, table.size)


def test_contours_lie_at_whole_steps_with_the_first_row_north(bring):
    table = bring("knoll.asc", files.esri(KNOLL)).table
    assert table.size == (60, 40)
    assert summit(table) == pytest.approx((0.75, 0.7), abs=0.005)
    # 1,005 + 180 exp(-(r / 6)²) ft passes 1,050, 1,100 and 1,150 ft at these radii.
    radii = [6 * np.sqrt(np.log(180 / rise)) for rise in (45, 95, 145)]
    assert [np.sqrt(c.geometry.area / np.pi) for c in table.features[0].contours] == pytest.approx(radii, abs=0.2)


def test_an_esri_header_may_be_in_capitals_and_give_the_centre(bring):
    centred = files.esri(KNOLL, 30, corner=(15, 15)).replace(b"llcorner", b"llcenter").upper()
    assert bring("a.asc", centred).table == bring("a.asc", files.esri(KNOLL, 30, corner=(0, 0))).table


@pytest.mark.parametrize(("nodata", "declared"), [(0, 0), (-9999, -1), (-3.4e38, -1), (9000, 9000)])
def test_no_data_is_neither_a_pit_nor_a_peak(bring, nodata, declared):
    holed = KNOLL.copy()
    holed[25:35, 5:20] = holed[11:13, 44:46] = nodata
    result = bring("holed.asc", files.esri(holed, nodata=declared))
    (hill,) = result.table.features
    assert [len(contour.geometry.interiors) for contour in hill.contours] == [0, 0, 0]
    assert "no data" in result.text


def test_pixels_in_degrees_are_measured_on_the_ground(bring):
    table = bring("dem.tif", files.geotiff(KNOLL)).table
    # At 60° north a degree is 55.80 km east and 111.41 km north.
    assert table.size == pytest.approx((0.03 * 55_795 / 30.48, 0.01 * 111_412 / 30.48), abs=0.1)
    assert summit(table) == pytest.approx((0.75, 0.7), abs=0.005)
    assert table.to_dict()["location"] == {"longitude": 10.015, "latitude": 60.005}


def test_a_grid_may_start_in_the_south_or_run_past_180_degrees(bring):
    for content in (
        files.geotiff(KNOLL[::-1], (0.0005, 0, 10, 0, 0.00025, 60)),
        files.geotiff(KNOLL, (0.0005, 0, 179.99, 0, -0.00025, 60.01)),
        files.geotiff(KNOLL, (0.0005, 0, 250, 0, -0.00025, 60.01)),
    ):
        assert summit(bring("dem.tif", content).table) == pytest.approx((0.75, 0.7), abs=0.005)


def test_a_grid_in_feet_has_its_heights_in_feet(bring):
    content = files.geotiff(KNOLL / files.FOOT, (100, 0, 1_968_500, 0, -100, 200_000), "EPSG:2272")
    table = bring("state-plane.tif", content).table
    assert (table.size, len(table.features[0].contours)) == ((60, 40), 3)


@pytest.mark.parametrize("encoding", ["terrarium", "terrain-rgb"])
def test_a_tile_is_known_by_its_colours_and_placed_by_its_name(bring, encoding):
    result = bring("tiles/14/8192/8191.png", files.tile(files.knoll(64, 64), encoding))
    assert encoding in result.text
    assert len(result.table.features[0].contours) == 3
    assert result.table.size[0] == pytest.approx(40_075_017 / 2**14 / 30.48, abs=0.1)
    assert result.table.to_dict()["location"]["longitude"] == pytest.approx(180 / 2**14, abs=1e-7)


def test_a_grey_picture_keeps_all_sixteen_bits(bring):
    content = files.picture(np.rint(KNOLL * 10).astype(np.uint16))
    table = bring("grey.png", content, heights=(0, 6553.5), ground_width="6000ft").table
    assert (table.size, len(table.features[0].contours)) == ((60, 40), 3)
    assert "--heights" in bring("grey.png", content).text


def test_a_photograph_is_not_ground(bring):
    noise = np.random.default_rng(1).integers(0, 256, (20, 20, 3), np.uint8)
    with pytest.raises(FileError, match="photograph"):
        bring("photo.png", files.picture(noise))


@pytest.mark.parametrize(("feet", "word", "step"), [(20, "too low", 2.5), (3000, "too high", 500)])
def test_a_step_that_does_not_suit_is_replaced_only_if_it_was_not_asked_for(bring, feet, word, step):
    content = files.esri(files.knoll(feet=feet))
    chosen, asked = bring("a.asc", content), bring("a.asc", content, step=50)
    assert word in chosen.advice[0]
    assert chosen.table.rules.settings["contour_feet"] == step
    assert f"Try --step {step}" in asked.advice[0]
    assert asked.table.rules.settings["contour_feet"] == 50


def test_too_many_contours_are_refused_with_a_better_step(bring):
    with pytest.raises(LimitError, match="Try --step 25"):
        bring("a.asc", files.esri(KNOLL), step="0.1m")


def test_a_plateau_has_no_crest(bring):
    mesa = np.minimum(files.knoll(feet=9000), 1120 * files.FOOT)
    (hill,) = bring("mesa.asc", files.esri(mesa)).table.features
    assert hill.summit is None


def test_cropping_and_other_units(bring):
    content, top = files.esri(KNOLL, corner=(0, 0)), (45 * 30.48, 28 * 30.48)
    table = bring("a.asc", content, centre=top, size=(50, 50), units="cm", feet_per_inch=100).table
    assert summit(table) == pytest.approx((0.5, 0.5), abs=0.01)
    assert table.ground_height(25, 25) == pytest.approx(3 * 2.54)
    assert bring("a.asc", content, crop=(914.4, 0, 1828.8, 1219.2)).table.size == (30, 40)
    with pytest.raises(QuestionError, match="off the map"):
        bring("a.asc", content, centre=(-5, 5))


@pytest.mark.parametrize(("seed", "options"), [(0, {}), (1, {"smooth": 0}), (2, {"units": "mm", "size": (900, 600)})])
def test_rough_and_steep_ground_gives_nested_contours(bring, seed, options):
    rough = np.kron(np.random.default_rng(seed).uniform(0, 120, (5, 7)), np.ones((6, 6)))
    table = bring("rough.asc", files.esri(rough), **options).table
    levels = [level.geometry for level in table._terrain.ground.levels]
    assert len(levels) > 4
    assert all(shapely.difference(upper, lower).area < 1e-6 for lower, upper in pairwise(levels))


def test_a_folder_of_tiles_is_joined_round_the_one_that_is_missing(tmp_path):
    whole = files.knoll(64, 64)
    for column, row in ((0, 0), (1, 0), (1, 1)):
        part = whole[32 * row : 32 * row + 32, 32 * column : 32 * column + 32]
        (tmp_path / f"15-{16384 + column}-{16382 + row}.png").write_bytes(files.tile(part, "terrarium"))
    result = crestline.import_file(tmp_path)
    assert summit(result.table) == pytest.approx((0.75, 0.7), abs=0.005)
    assert "% of the table has no data" in result.text


def test_a_gap_that_the_file_does_not_declare_is_filled_or_pointed_out(bring):
    def with_gap(value, key=b"NODATA_value", **options):
        heights = KNOLL.copy()
        heights[25:30, 5:15] = value
        return bring("a.asc", files.esri(heights, nodata=-1).replace(b"NODATA_value", key), **options)

    assert "give --nodata 0" in with_gap(0).advice[0]
    for result in (with_gap(0, nodata=0), with_gap(-999), with_gap(-99_999), with_gap(-1, b"NODATA")):
        assert (len(result.table.features[0].contours), result.advice) == (3, ())


@pytest.mark.parametrize("profile", ["stepped", "sloped"])
def test_the_table_records_the_elevation_of_its_top(bring, profile):
    table = bring("knoll.asc", files.esri(KNOLL), profile=profile).table
    settings = table.rules.settings
    # 4 in from its summit, the knoll is at 1,005 + 180 exp(-(4 / 6)²) ft: on the step at 1,100 ft.
    steps = table.ground_height(49, 28) / settings["contour_height"]
    elevation = settings["table_top_feet"] + steps * settings["contour_feet"]
    assert elevation == pytest.approx(1100 if profile == "stepped" else 1120, abs=3)
