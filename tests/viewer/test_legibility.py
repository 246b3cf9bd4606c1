"""Pictures stay legible in a crowd, and to the colour-blind."""

import numpy as np
import pytest
import shapely
from matplotlib.colors import to_rgb

import crestline
from crestline.terrain_models import palette
from crestline.viewer.overlays.viewshed import DEAD, MODEL_IN_SIGHT

VISIONS = {
    "usual": np.eye(3),
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
}
"""Machado, Oliveira and Fernandes's simulations, on linear RGB."""

GROUNDS = [*palette.HEIGHT_RAMP, *(palette.level_colour(level, 4) for level in range(5))]


def lab(colour, vision):
    """CIELAB, in which a distance of 2 is just noticed."""
    rgb = np.array(to_rgb(colour))
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    to_xyz = np.array([(0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)])
    x, y, z = np.cbrt(to_xyz @ np.clip(VISIONS[vision] @ linear, 0, 1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("vision", VISIONS)
def test_washes_stand_out_from_every_ground_and_from_each_other(vision):
    strengths = {"warning": 0.7, "shade": DEAD, "clear": MODEL_IN_SIGHT, "info": 0.35}
    for ground in GROUNDS:
        washes = {
            tone: lab(palette.mixed(ground, palette.AREA_TONES[tone], s), vision) for tone, s in strengths.items()
        }
        for tone, wash in washes.items():
            assert np.linalg.norm(wash - lab(ground, vision)) > (45 if tone == "warning" else 12), (tone, ground)
        assert np.linalg.norm(washes["warning"] - washes["shade"]) > 25


def crowd(count):
    units = [
        {"name": f"Unit {n}", "type": "sherman", "side": "AB"[n % 2], "at": [8 + 6 * (n % 10), 5 + 4 * (n // 10)]}
        for n in range(count)
    ]
    return crestline.load({"format": 1, "size": [72, 48], "unit": units})


@pytest.mark.parametrize("count", [40, 100])
def test_a_tables_page_lists_every_unit(count):
    table = crowd(count)
    assert {unit.name for unit in table.units} <= {text.get_text() for text in crestline.figure(table).texts}


def test_forty_names_on_a_plan_hide_no_unit():
    table = crowd(40)
    axes = crestline.figure(table).axes[0]
    names = [text for text in axes.texts if text.get_text().startswith("Unit")]
    boxes = [shapely.box(*name.get_window_extent().transformed(axes.transData.inverted()).extents) for name in names]
    assert len(names) == 40
    assert not shapely.intersects(shapely.union_all([unit.geometry for unit in table.units]), boxes).any()
