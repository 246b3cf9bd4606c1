"""Heights come out the same in whatever unit a file holds them, and SRTM tiles are placed by their names."""

import map_files as files
import numpy as np
import pytest
import rasterio

import crestline

METRES = files.knoll()
ON_A_GRID = (30, 0, 1_000_000, 0, -30, 200_000)


def ground(imported):
    return next(line for line in imported.assumed if line.startswith("The ground runs")).partition(".")[0]


def tiff(values, crs, unit=None):
    with rasterio.MemoryFile() as memory:
        shape = {"width": values.shape[1], "height": values.shape[0], "count": 1, "dtype": "float32"}
        with memory.open(driver="GTiff", crs=crs, transform=rasterio.Affine(*ON_A_GRID), **shape) as file:
            file.write(values.astype(np.float32), 1)
            if unit:
                file.units = [unit]
        return memory.read()


@pytest.mark.parametrize(
    ("crs", "unit", "metres"),
    [
        ("EPSG:32618", "mm", 0.001),
        ("EPSG:32618", "Decimetre", 0.1),
        ("EPSG:32618", "ftUS", files.FOOT),
        ("EPSG:2263", "m", 1),
        ("EPSG:2263+5703", None, 1),
        ("EPSG:26918+8228", None, files.FOOT),
        ("EPSG:32618+5715", None, -1),
    ],
)
def test_a_geotiffs_vertical_unit_is_its_own(bring, crs, unit, metres):
    expected = ground(bring("a.tif", tiff(METRES, "EPSG:32618"), smooth=0))
    assert ground(bring("b.tif", tiff(METRES / metres, crs, unit), smooth=0)) == expected


def test_values_that_are_no_length_are_doubted(bring):
    assert "'degree', which is no length" in bring("slope.tif", tiff(METRES, "EPSG:32618", "degree")).advice[0]


@pytest.mark.parametrize(
    ("text", "size", "unit"),
    [
        ("Projection UTM\nZone 13\nDatum WGS84\nZunits FEET\nUnits METERS\nParameters", 60, "feet"),
        ("Projection UNKNOWN\nZunits METERS\nUnits FEET\nParameters", 60 * files.FOOT, "metres"),
        ('LOCAL_CS["Site",LOCAL_DATUM["Peg",0],UNIT["Foot",0.3048]]', 60 * files.FOOT, "feet"),
    ],
)
def test_a_prj_may_be_old_or_local_and_in_any_case(bring, tmp_path, text, size, unit):
    (tmp_path / "SURVEY.Prj").write_text(text)
    imported = bring("survey.asc", files.esri(METRES), feet_per_inch=100)
    assert imported.table.size[0] == pytest.approx(size, rel=0.01)
    assert f"heights are in {unit}" in imported.assumed[1]


def test_a_prj_that_cannot_be_read_is_named(bring, tmp_path):
    (tmp_path / "a.prj").write_text("PROJCS[oops")
    with pytest.raises(crestline.FileError, match=r"a\.prj: it does not describe"):
        bring("a.asc", files.esri(METRES))


def test_an_srtm_tile_is_placed_by_its_name_with_north_first(bring):
    heights = np.full((121, 121), 60, ">i2")
    heights[20:40, 80:100] = 500
    heights[100, 10] = -32768
    table = bring("s34w071.HGT", heights.tobytes()).table
    assert table.to_dict()["location"] == {"longitude": -70.5, "latitude": -33.5}
    assert [table.ground_height(*np.multiply(table.size, at)) > 0 for at in [(0.75, 0.75), (0.75, 0.25)]] == [1, 0]
    with pytest.raises(crestline.FileError, match="only its name says where"):
        bring("tile.hgt", heights.tobytes())
