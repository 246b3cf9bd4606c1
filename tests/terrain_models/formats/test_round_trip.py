"""Exported GeoJSON and SVG come back as the same table, and an edit to the drawing counts."""

import json
import re
from xml.etree import ElementTree

import map_files as files
import pytest
import shapely
from map_files import square

import crestline
from crestline.terrain_models.formats.elevation import writer as heightmap
from crestline.terrain_models.formats.geojson import writer as geojson
from crestline.terrain_models.formats.svg import writer as svg

FORMS = {"geojson": geojson, "svg": svg}
TABLE = {
    "format": 1,
    "name": 'A <b>"table"</b> & Åsen',
    "units": "cm",
    "size": [120.5, 90],
    "settings": {"wood_depth": 7},
    "hill": [
        {"name": "Knoll", "contours": [square(30, 30, 20), square(20, 30, 5)], "summit": [21, 31]},
        {"level": 2, "contours": [{"centre": [40, 30], "size": [8, 5], "shape": "oval"}], "crest": False},
    ],
    "wood": [{"outline": {"outer": square(110, 60, 15), "holes": [square(110, 60, 2)]}, "height": 1 / 3}],
    "road": [{"name": "Lane", "path": [[0, 70], [60, 70], [60, 70], [120.5, 80]]}],
    "bridge": [{"path": [[70, 10], [70, 20]], "class": 2, "base": 3}],
    "unit": [{"name": "Able", "type": "sherman", "at": [80, 40], "facing": 33.33}, {"at": [0, 0]}],
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("source", ["abbey-ridge", "farmland", "steppe", TABLE])
def test_a_table_comes_back_to_the_letter(tmp_path, form, source):
    table = crestline.load(source)
    crestline.export(table, tmp_path / f"table.{form}")
    result = crestline.import_file(tmp_path / f"table.{form}")
    assert result.table.to_dict() == table.to_dict()
    assert not result.left_out


@pytest.mark.parametrize("form", FORMS)
def test_a_model_is_found_again_from_another_folder(bring, tmp_path, form):
    table = bring("models/ruin.stl", files.model("stl"), tmp_path / "table.toml").table
    back = bring(f"drawings/table.{form}", FORMS[form].encode(table), tmp_path / "back.toml").table
    assert back.to_dict() == table.to_dict()


def test_geojson_rings_follow_the_right_hand_rule():
    clockwise = TABLE | {"wood": [{"outline": square(110, 60, 5)[::-1]}]}
    shapes = shapely.get_parts(shapely.from_geojson(geojson.encode(crestline.load(clockwise))))
    assert all(shape.exterior.is_ccw for shape in shapes if shape.area)


def edited_svg(bring, edit):
    root = ElementTree.fromstring(svg.encode(crestline.load(TABLE)))
    labelled = {}
    for parent in root.iter():
        for child in parent:
            labelled.setdefault(child.get("{http://www.inkscape.org/namespaces/inkscape}label"), []).append(
                (parent, child)
            )
    edit(labelled)
    return bring("table.svg", ElementTree.tostring(root)).table


def test_moving_turning_widening_and_copying_in_the_svg(bring):
    def edit(labelled):
        for _, contour in labelled["Knoll"][1:]:
            contour.set("transform", "translate(0 -5)")
        layer, able = labelled["Able"][0]
        layer.append(ElementTree.fromstring(ElementTree.tostring(able)))
        able.set("transform", "translate(10 0) rotate(90 80 50)")
        labelled["Lane"][0][1].set("stroke-width", "8")
        ElementTree.SubElement(labelled["lakes"][0][1], "rect", x="70", y="30", width="4", height="4")

    table = edited_svg(bring, edit)
    assert (table.feature("Knoll").summit, table.ground_height(20, 38), table.ground_height(40, 30)) == (
        (21, 36),
        5.08,
        5.08,
    )
    assert (table.unit("Able").at, table.unit("Able").facing, table.unit("Able 2").facing) == ((90, 40), 123.3, 33.33)
    assert (table.feature("Lane").width, table.feature("lake 1").geometry.area) == (8, 16)
    assert table.to_dict()["wood"] == TABLE["wood"]


def test_contours_settle_when_the_one_below_is_deleted(bring):
    table = edited_svg(bring, lambda labelled: labelled["Knoll"][0][0].clear())
    assert [table.ground_height(x, 30) for x in (20, 30, 40)] == [2.54, 0, 2.54]


def test_an_editors_rounding_changes_nothing(bring):
    text = svg.encode(crestline.load(TABLE)).decode()
    rounded = re.sub(r' d="[^"]*"', lambda d: re.sub(r"\d+\.\d+", lambda n: f"{float(n[0]):.3f}", d[0]), text)
    assert bring("table.svg", rounded.encode()).table.to_dict() == crestline.load(TABLE).to_dict()


def test_the_geometry_and_properties_of_geojson_both_count(bring):
    data = json.loads(geojson.encode(crestline.load(TABLE)))
    wood = next(feature for feature in data["features"] if feature["properties"]["kind"] == "wood")
    wood["geometry"]["coordinates"] = [square(100, 20, 5)]
    wood["properties"] |= {"height": 9, "fid": 4, "width": None}
    back = bring("table.geojson", json.dumps(data).encode()).table.feature("wood 1")
    assert (back.geometry.bounds, back.height) == ((95, 15, 105, 25), 9)


def test_a_heightmap_comes_back_at_its_own_size_and_step(bring):
    table = crestline.load(TABLE)
    back = bring("heights.png", heightmap.encode(table)).table
    assert (back.size, back.length_unit) == (table.size, "cm")
    for ours, theirs in zip(table._terrain.ground.levels, back._terrain.ground.levels, strict=True):
        assert theirs.geometry.area == pytest.approx(ours.geometry.area, rel=0.1)


def test_a_table_file_is_copied(bring):
    assert bring("table.json", json.dumps(TABLE).encode()).table == crestline.load(TABLE)
