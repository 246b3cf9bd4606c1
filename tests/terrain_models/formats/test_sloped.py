"""Importing real ground as slopes, and exporting slopes and roofs."""

import numpy as np
import pytest
import trimesh
from pypdf import PdfReader
from sight_tables import box, table

import crestline

YS, XS = (np.indices((72, 108)) + 0.5) / 3
FEET = 900 + 160 * np.exp(-((XS - 12) ** 2 + (YS - 12) ** 2) / 50) + 3 * XS + 25 * np.sin(YS / 4)
FARM = {
    "hill": [{"profile": "sloped", "contours": [box(4, 4, 28, 28)]}],
    "building": [{"outline": box(32, 4, 42, 8), "roof": "gable", "roof_height": 1.5}],
}


def imported(**options):
    return crestline.import_file(FEET[::-1], height_unit="ft", ground_width="3600ft", size=(36, 24), **options)


def test_sloped_ground_follows_the_real_heights_to_the_edges_of_the_table():
    result = imported(profile="sloped")
    errors = result.table.ground_height(XS, YS) - FEET / 50
    errors -= np.median(errors)
    assert np.abs(errors).mean() < 0.04
    assert np.abs(errors).max() < 0.25
    assert "each inch above it for 50 ft" in result.text


def test_an_inch_of_sloped_ground_stands_for_as_much_and_costs_as_much_as_a_step():
    stepped, sloped = (imported(profile=profile).table.rules.settings for profile in ("stepped", "sloped"))
    for setting in ("contour_feet", "climb_moves"):
        assert sloped[setting] / sloped["contour_height"] == stepped[setting] / stepped["contour_height"]


def test_an_unknown_profile_is_refused():
    with pytest.raises(crestline.CrestlineError, match=r"--profile 'smooth'.*'stepped' or 'sloped'"):
        imported(profile="smooth")


@pytest.mark.parametrize("suffix", ["geojson", "svg"])
def test_a_drawing_keeps_its_slopes_and_roofs(suffix, tmp_path):
    crestline.export(table(**FARM), tmp_path / f"farm.{suffix}")
    back = crestline.import_file(tmp_path / f"farm.{suffix}").table
    assert (back.ground_height(10, 16), back.features[1].roof, back.features[1].roof_height) == (0.5, "gable", 1.5)


def test_a_heightmap_of_slopes_comes_back_sloped(tmp_path):
    crestline.export(table(**FARM), tmp_path / "farm.png")
    back = crestline.import_file(tmp_path / "farm.png").table
    assert back.ground_height([2, 10, 13], 16) == pytest.approx([0, 0.5, 0.75], abs=0.1)


def test_a_printed_table_has_the_true_shapes(tmp_path):
    crestline.export(table(**FARM), tmp_path / "farm.stl")
    solid = trimesh.load(tmp_path / "farm.stl")
    base = 48 * 48 * 3 / 25.4
    assert solid.is_volume
    assert solid.volume / 25.4**3 - base == pytest.approx(24 * 24 / 3 + 80 + 30, abs=0.01)


def test_the_set_up_sheet_says_what_slopes(tmp_path):
    crestline.export(table(**FARM), tmp_path / "farm.pdf", patterns=False)
    words = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / "farm.pdf").pages).split())
    assert "sloping up from this outline" in words
    assert "gable roof 1.5" in words
