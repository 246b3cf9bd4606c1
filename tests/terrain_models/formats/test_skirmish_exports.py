"""Ruins, openings, floors, smoke, zones and objectives in each exported format."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest
import trimesh

import crestline
from crestline.terrain_models.formats.geojson import writer as geojson
from crestline.terrain_models.formats.models.solids import solids
from crestline.terrain_models.formats.svg import writer as svg
from crestline.terrain_models.formats.uvtt import writer as uvtt

EVERY_KEY = Path(__file__).parents[2] / "release/format-1/skirmish.toml"
YARD = {
    "format": 1,
    "size": [30, 20],
    "wall": [
        {
            "name": "Yard wall",
            "path": [[2, 10], [2, 2], [10, 2]],
            "height": 3,
            "openings": [{"from": 1, "to": 2, "sill": 1, "top": 2}, {"from": 7, "to": 10, "top": 2}],
        }
    ],
    "floor": [
        {"name": "Loft", "outline": {"centre": [5, 5], "size": [2, 2]}, "base": 2.8, "tags": ["light"]},
        {"name": "Plinth", "outline": {"centre": [5, 15], "size": [2, 2]}, "base": 0, "height": 1},
    ],
    "smoke": [{"name": "Cloud", "outline": {"centre": [14, 15], "size": [2, 2]}}],
    "zone": [{"name": "West", "side": "Red", "outline": [[0, 0], [4, 0], [4, 20], [0, 20]]}],
    "objective": [{"name": "Well", "at": [15, 10]}],
}
RUINED = YARD | {"ruin": [{"name": "Chapel", "outline": {"centre": [22, 8], "size": [9, 5], "facing": 30}}]}


@pytest.mark.parametrize("form", ["svg", "geojson"])
@pytest.mark.parametrize("source", ["ruined-town", "pump-yard", EVERY_KEY])
def test_every_key_comes_back_to_the_letter(tmp_path, form, source):
    table = crestline.load(source)
    crestline.export(table, tmp_path / f"table.{form}")
    result = crestline.import_file(tmp_path / f"table.{form}", tmp_path / "back.toml")
    back, original = result.table.to_dict(), table.to_dict()
    for mesh in (*back.get("mesh", ()), *original.get("mesh", ())):
        mesh["path"] = Path(mesh["path"]).name
    assert back == original
    assert not result.left_out


def transformed(bring, **transforms):
    root = ElementTree.fromstring(svg.encode(crestline.load(RUINED)))
    for element in root.iter():
        if transform := transforms.get(element.get("{http://www.inkscape.org/namespaces/inkscape}label")):
            element.set("transform", transform)
    return bring("table.svg", ElementTree.tostring(root))


def test_a_ruin_a_zone_and_an_objective_can_be_moved_in_the_svg(bring):
    half_turn = "translate(1 -2) rotate(180 22 12)"
    back = transformed(bring, Chapel=half_turn, West="translate(3 0)", Well="translate(0 4) rotate(40 15 10)").table
    assert back.to_dict()["ruin"][0]["outline"] == {"centre": [23, 10], "size": [9, 5], "facing": 210}
    assert (back.zones[0].side, back.zones[0].geometry.bounds) == ("Red", (3, 0, 7, 20))
    assert back.to_dict()["objective"] == [{"name": "Well", "at": [15, 6]}]


@pytest.mark.parametrize("change", ["skewX(10)", "translate(44 0) scale(-1 1)"])
def test_a_ruin_that_is_skewed_or_mirrored_stays_as_it_was_and_says_so(bring, change):
    result = transformed(bring, Chapel=change)
    assert result.table.to_dict()["ruin"] == RUINED["ruin"]
    assert result.left_out[0].startswith("The new shape of 'Chapel'")


def test_geojson_spells_out_a_ruins_parts_for_other_programs():
    features = [feature["properties"] for feature in json.loads(geojson.encode(crestline.load(RUINED)))["features"]]
    parts = {keys["kind"]: keys for keys in features if keys.get("part_of") == "Chapel"}
    assert (parts["wall"]["height"], parts["floor"]["base"]) == pytest.approx((6, 2.8))


def test_universal_vtt_has_a_gap_for_a_door_and_a_portal_for_a_window():
    written = json.loads(uvtt.encode(crestline.load(YARD), lambda *_: b""))

    def on_table(points):
        return [(point["x"], 20 - point["y"]) for point in points]

    *walls, plinth = map(on_table, written["line_of_sight"])
    assert walls == [[(2, 10), (2, 9)], [(2, 8), (2, 3)], [(4, 2), (10, 2)]]
    assert set(plinth) == {(4, 14), (6, 14), (6, 16), (4, 16)}
    assert [on_table(portal["bounds"]) for portal in written["portals"]] == [[(2, 9), (2, 8)]]
    assert not any(portal["closed"] for portal in written["portals"])
    assert len(written["objects_line_of_sight"]) == 1


def test_solids_have_their_openings_and_no_smoke():
    volumes = {solid.name: solid.mesh.volume / 25.4**3 for solid in solids(crestline.load(YARD))}
    assert volumes.keys() == {"table", "Yard wall", "Loft", "Plinth"}
    assert volumes["Yard wall"] == pytest.approx(0.2 * (16 * 3 - 1 * 1 - 3 * 2), rel=1e-3)


def test_glb_has_markers_and_smoke_that_is_seen_through(tmp_path):
    crestline.export(crestline.load(YARD), tmp_path / "yard.glb")
    nodes = trimesh.load(tmp_path / "yard.glb").geometry
    assert {name for name, node in nodes.items() if node.visual.material.alphaMode == "BLEND"} == {"Cloud", "West"}
    assert (nodes["Well"].metadata["kind"], nodes["Loft"].metadata["tags"]) == ("objective", ["light"])


def test_the_set_up_sheet_measures_them(tmp_path):
    crestline.export(crestline.load(RUINED), tmp_path / "yard.pdf")
    text = " ".join(pypdf.PdfReader(tmp_path / "yard.pdf").pages[1].extract_text().split())
    for words in (
        "Open from 7 to 10 along it",
        "It has 1 window",
        "top at 3, light",
        "Deployment zone",
        "Objective at",
    ):
        assert words in text
