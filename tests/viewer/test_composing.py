"""Objects to compose with, and pictures of several things at once."""

import io
import json

import numpy as np
import pytest
import shapely
from matplotlib.figure import Figure
from sight_tables import box, table, unit

import crestline
from crestline.cli.app import main

BARNS = [{"name": "Barn", "outline": box(x, 10, x + 4, 20), "height": 3} for x in (20, 30)]
UNITS = [
    unit("Able", "sherman", (10, 15), side="US"),
    unit("Lurker", "rifleman", (27, 15), side="German"),
    unit("Bruno", "mk-iv", (12, 40), side="German"),
]
TABLE = table(building=BARNS, unit=UNITS)


def test_the_parts_are_named_and_in_the_tables_units_with_z_up():
    scene, blocks = TABLE.to_trimesh(), TABLE.to_pyvista()
    assert list(scene.geometry) == blocks.keys() == ["Able", "Lurker", "Bruno", "Barn", "Barn (2)", "table"]
    assert scene.geometry["Barn (2)"].bounds.tolist() == [[30, 10, 0], [34, 20, 3]]
    assert tuple(blocks["Barn (2)"].bounds) == (30, 34, 10, 20, 0, 3)
    assert blocks["Able"].user_dict["kind"] == "unit"


def test_several_results_and_a_callers_shapes_are_drawn_together():
    parts = [crestline.sight(TABLE, "Able", "Lurker"), crestline.reach(TABLE, "Bruno"), shapely.box(1, 2, 3, 4)]

    def shapes(subject):
        file = io.BytesIO()
        crestline.picture(subject, file, format="geojson")
        return [shapely.geometry.shape(each["geometry"]) for each in json.loads(file.getvalue())["features"]]

    *together, own = shapes(parts)
    assert together == shapes(parts[0]) + shapes(parts[1])
    assert own.equals(parts[2])
    file = io.BytesIO()
    crestline.picture([TABLE, shapely.MultiPoint([(5, 5), (6, 6)])], file)
    assert file.getvalue().startswith(b"\x89PNG")


def test_a_briefing_leaves_out_what_the_side_cannot_see():
    def words(subject, side):
        page = crestline.figure(subject, side=side)
        assert isinstance(page, Figure)
        return " ".join(text.get_text() for text in page.findobj(lambda artist: hasattr(artist, "get_text")))

    for subject in (TABLE, crestline.viewshed(TABLE, "Able", cell=1)):
        assert "Lurker" in words(subject, None)
        assert "Bruno" in words(subject, "us")
        assert "Lurker" not in words(subject, "us")


@pytest.mark.parametrize(
    ("subject", "file", "options", "words"),
    [
        ([shapely.Point(1, 1)], io.BytesIO(), {}, "no table to draw on"),
        ([TABLE, TABLE.remove("Able")], io.BytesIO(), {}, "different tables"),
        ([TABLE, "Able"], io.BytesIO(), {}, "A str cannot be drawn"),
        (TABLE, io.StringIO(), {}, "mode 'wb'"),
        (TABLE, io.BytesIO(), {"format": "gif"}, "png or svg or pdf"),
        (TABLE, io.BytesIO(), {"side": "French"}, "no side is called 'French'"),
    ],
)
def test_what_cannot_be_drawn_is_named(subject, file, options, words):
    with pytest.raises(crestline.CrestlineError, match=words):
        crestline.picture(subject, file, **options)


def test_a_plotter_holds_the_table_and_is_not_yet_shown():
    scene = crestline.plotter(TABLE, off_screen=True, labels=False)
    west, east, south, north, _, top = scene.bounds
    assert np.allclose([west, east, south, north, top], [0, 48, 0, 48, 3], atol=1.5)
    scene.close()


def test_the_command_line_draws_a_briefing(tmp_path):
    TABLE.save(tmp_path / "barns.toml")
    question = ["viewshed", str(tmp_path / "barns.toml"), "Able", "--cell", "1"]

    def page(*options):
        with pytest.raises(SystemExit, match="0"):
            main([*question, "--picture", str(tmp_path / "page.svg"), *options])
        return (tmp_path / "page.svg").read_text(encoding="utf-8")

    assert "Lurker" in page()
    assert "Lurker" not in page("--briefing", "US")
