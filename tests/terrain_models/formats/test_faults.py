"""Ordinary files from other programs that are easy to misread, and what each should give."""

import json
from pathlib import Path

import pytest
import shapely

import crestline

FILES = Path(__file__).parent / "faults"
WEST, EAST = (8, 16.4), (25, 16.4)


def imported(name):
    return crestline.import_file(FILES / name)


def kinds(name):
    return [feature.kind for feature in imported(name).table.features]


def belt(path, width):
    return shapely.LineString(path).buffer(width / 2, cap_style="flat", join_style="mitre")


def route(table, start=WEST, goal=EAST, unit_type="sherman"):
    return crestline.route(table.add("unit", name="A", type=unit_type, at=start, facing=90), "A", goal)


@pytest.mark.parametrize(
    ("name", "millimetres", "triangles"),
    [
        ("bambu_negative.3mf", (100, 4, 50), 32),
        ("support_object.3mf", (100, 4, 50), 12),
        ("item_path.3mf", (130, 20, 120), 24),
        ("item_path_only.3mf", (20, 20, 120), 12),
        ("skin.glb", (100, 20, 50), 12),
        ("morph.glb", (100, 20, 100), 12),
        ("cam_mesh.glb", (300, 20, 50), 24),
        ("cam_parent.glb", (300, 20, 50), 24),
    ],
)
def test_models(name, millimetres, triangles):
    mesh = imported(name).table.features[0].mesh
    assert (mesh.extents * 25.4, len(mesh.faces)) == (pytest.approx(millimetres, abs=0.01), triangles)


@pytest.mark.parametrize(
    ("name", "kind", "shape"),
    [
        ("svg_affinity_artboard.svg", "building", shapely.box(10, 23, 14, 26)),
        ("svg_symbol.svg", "wood", shapely.box(10, 21, 15, 26)),
        ("svg_root_style_pc.svg", "wood", shapely.box(10, 20, 20, 26)),
        ("svg_root_style_max.svg", "wood", shapely.box(10, 20, 20, 26)),
        ("svg_switch.svg", "wood", shapely.box(10, 20, 20, 26)),
        ("svg_illustrator72.svg", "wood", shapely.box(10, 32, 20, 38)),
        ("svg_stroked_hedge_wood.svg", "wood", belt([(5, 31), (25, 11), (45, 31)], 2)),
        ("svg_css_late.svg", "road", belt([(0, 31), (20, 16), (48, 31)], 1)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_drawings(name, kind, shape):
    (feature,) = imported(name).table.features
    assert feature.kind == kind
    assert (feature.geometry ^ shape).area < 0.01 * shape.area


def test_a_walled_wood_is_both():
    assert {"wood", "wall"} <= set(kinds("osm_walled_wood.geojson"))


@pytest.mark.parametrize("name", ["underground", "roof", "construction_height", "demolished", "pipe_type"])
def test_what_is_not_on_the_ground_is_seen_and_driven_through_and_named(name):
    result = imported(f"osm_{name}.geojson")
    assert [feature.kind for feature in result.table.features if feature.kind != "road"] == ["building"] * 2
    assert crestline.sight(result.table, WEST, EAST).visible
    assert len(result.left_out) == 1


@pytest.mark.parametrize("name", ["proposed_bridge", "pipe_bridge", "stepping", "footbridge_outline"])
def test_a_tank_is_stopped_where_no_bridge_bears_it(name):
    assert not route(imported(f"osm_{name}.geojson").table).possible


@pytest.mark.parametrize("name", ["culvert", "culvert_river", "gate"])
def test_the_road_is_unbroken(name):
    assert route(imported(f"osm_{name}.geojson").table).moves == pytest.approx(1.42, abs=0.005)


def test_tiled_layers():
    island, offset = imported("tiled_island.tmx").table, imported("tiled_offset.tmx").table
    assert [island.hex(name).terrain for name in ("B1", "B2", "B3")] == [("river",), (), ("woods",)]
    assert offset.to_dict()["board"]["hexes"] == {"woods": ["A3"]}


@pytest.mark.parametrize("unit_type", ["sherman", "rifleman"])
def test_a_window_is_seen_through_but_nobody_passes_it_or_the_walls(unit_type):
    table = imported("uvtt_window.dd2vtt").table
    assert crestline.sight(table, (2, 5), (8, 5)).visible
    assert not route(table, (2, 5), (8, 5), unit_type).possible


def test_an_exported_wall_is_cut_at_the_maps_edge(tmp_path):
    crestline.export(crestline.load(FILES / "overhang.toml"), tmp_path / "a.uvtt")
    assert json.loads((tmp_path / "a.uvtt").read_bytes())["line_of_sight"] == [[{"x": 0, "y": 12}, {"x": 24, "y": 12}]]


def test_a_foundry_scene():
    assert [wall.path for wall in imported("foundry_scene.json").table.features] == [((1, 9), (9, 9))]


@pytest.mark.parametrize("name", ["prj_vertcs.asc", "cm.tif", "prj_old.asc", "PRJ_UPPER.asc"])
def test_heights_are_in_their_own_unit(name):
    result = imported(name)
    assert "from 328 ft to 52" in result.text
    assert result.table.size == pytest.approx((60, 40), rel=0.02)


def test_a_palette_is_a_picture():
    with pytest.raises(crestline.FileError, match="a picture with a palette"):
        imported("palette.tif")


def test_the_hidden_files_of_a_mac_are_no_tiles():
    assert "Its 4 pictures are web map tiles" in imported("mac_tiles").text


def test_files_of_pairs(run):
    assert "line 2: it has more cells" in run("can-see", "abbey-ridge", "--file", str(FILES / "long_row.csv"), status=2)
    assert run("can-see", "abbey-ridge", "--file", str(FILES / "newline_in_cell.csv")) == "hidden\n"
