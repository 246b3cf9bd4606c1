"""Each format is read back by a library that did not write it, or by its specification."""

import base64
import io
import json
import random
import re
import struct
from pathlib import Path

import numpy as np
import pypdf
import pytest
import shapely
import trimesh
from file_fuzzer import crowded_table
from PIL import Image

import crestline
from crestline.cli.app import main
from crestline.terrain_models.errors import FileError, LimitError, QuestionError

ODD_NAME = 'Barn <&"$x^$"> é'


def box(west, south, east, north):
    return [(west, south), (east, south), (east, north), (west, north)]


def small_table(units="in", inch=1):
    """A two-step hill in the south-west, a wall one step high across its edge, and two buildings corner to corner."""
    return crestline.load(
        {
            "format": 1,
            "units": units,
            "size": np.multiply([24, 16], inch),
            "hill": [{"name": "Knoll", "contours": np.multiply([box(-1, 0, 10, 6), box(2, 2, 6, 5)], inch)}],
            "building": [
                {"name": ODD_NAME, "outline": np.multiply(box(14, 10, 16, 12), inch)},
                {"name": "Able", "outline": np.multiply(box(16, 12, 18, 14), inch)},
            ],
            "wall": [{"path": np.multiply([(8, 3), (13, 3)], inch), "height": "1in"}],
            "wood": [{"outline": np.multiply(box(18, 1, 22, 5), inch)}],
            "road": [{"path": np.multiply([(0, 8), (24, 8)], inch)}],
            "unit": [{"name": "Able", "type": "sherman", "side": "US", "at": np.multiply([5, 12], inch)}],
        }
    )


@pytest.fixture(params=[("in", 1), ("mm", 25.4)], ids=["in", "mm"])
def table(request):
    return small_table(*request.param)


@pytest.fixture
def exported(tmp_path):
    def export(subject, form, **options):
        crestline.export(subject, tmp_path / f"out.{form}", **options)
        return tmp_path / f"out.{form}"

    return export


def test_glb_is_named_and_coloured_in_metres_with_y_up(table, exported):
    content = exported(table, "glb").read_bytes()
    tree = json.loads(content[20 : 20 + struct.unpack_from("<I", content, 12)[0]])
    nodes = {node["name"]: tree["meshes"][node["mesh"]] for node in tree["nodes"] if "mesh" in node}
    assert len(nodes) == 8
    assert (nodes["Able"]["extras"]["side"], nodes["road 1"]["extras"]["kind"]) == ("US", "road")
    corners = tree["accessors"][nodes[ODD_NAME]["primitives"][0]["attributes"]["POSITION"]]
    assert np.array([corners["min"], corners["max"]]) / 0.0254 == pytest.approx(np.array([[14, 0, -12], [16, 2, -10]]))
    wood = tree["materials"][nodes["wood 1"]["primitives"][0]["material"]]["pbrMetallicRoughness"]
    assert np.argmax(wood["baseColorFactor"][:3]) == 1
    assert trimesh.load(io.BytesIO(content), "glb").geometry["Knoll"].is_volume


@pytest.mark.parametrize("form", ["stl", "obj", "3mf"])
def test_solids_are_closed_and_in_millimetres(table, exported, form):
    mesh = trimesh.load_mesh(exported(table, form))
    assert mesh.is_volume
    assert mesh.bounds == pytest.approx(np.array([[0, 0, -3], [609.6, 406.4, 76.2]]))
    tank = 3.03 * 1.36 * (1 + 0.28 * 0.42)
    hill_buildings_wall_wood = 72 + 16 + 1 + 48
    assert (mesh.volume - 609.6 * 406.4 * 3) / 25.4**3 == pytest.approx(hill_buildings_wall_wood + tank, rel=1e-5)


def test_3mf_keeps_names(exported):
    assert {"table", "Knoll", ODD_NAME} <= trimesh.load(exported(small_table(), "3mf")).geometry.keys()


@pytest.mark.parametrize(
    "source", ["abbey-ridge", "farmland", Path(__file__).parents[2] / "release/format-1/table.toml"]
)
def test_whole_tables_make_closed_stl(exported, source):
    assert trimesh.load_mesh(exported(crestline.load(source), "stl")).is_volume


@pytest.mark.parametrize("seed", [3, 8, 9, 12, 14, 18])
def test_slivers_and_shared_edges_leave_stl_closed(exported, seed):
    assert trimesh.load_mesh(exported(crestline.load(crowded_table(random.Random(seed))), "stl")).is_volume


def test_the_heightmap_is_the_ground_north_up(table, exported):
    with Image.open(exported(table, "png")) as image:
        greys, facts = np.array(image), json.loads(image.text["crestline"])
    assert (greys.dtype, greys.shape) == (np.uint16, (341, 512))
    assert [greys[int((16 - y) / 16 * 341), int(x / 24 * 512)] for x, y in [(4, 3), (8, 1), (4, 13)]] == [
        65535,
        32768,
        0,
    ]
    assert facts["top"] == 2 * facts["step"] == table.ground_height("4in", "3in")


def test_universal_vtt_walls_lie_on_the_picture(exported):
    table = small_table("cm", 2.54)
    data = json.loads(exported(table, "dd2vtt").read_text())
    assert data["resolution"] == {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 24, "y": 16}, "pixels_per_grid": 70}
    barn, _, wall = ([(point["x"], point["y"]) for point in line] for line in data["line_of_sight"])
    assert shapely.Polygon(barn).equals(shapely.box(14, 4, 16, 6))
    assert (barn[0], wall) == (barn[-1], [(8, 13), (13, 13)])
    assert len(data["objects_line_of_sight"]) == 3
    picture = Image.open(io.BytesIO(base64.b64decode(data["image"])))
    assert picture.size == (24 * 70, 16 * 70)
    assert picture.getpixel((15 * 70, 5 * 70))[:3] == (0xB9, 0x76, 0x5C)


def test_the_pdf_measures_from_the_edges_and_cuts_at_true_size(exported):
    table = small_table("mm", 25.4)
    pages = pypdf.PdfReader(exported(table, "pdf", paper="Letter")).pages
    assert f"{ODD_NAME} 356 203 254 102" in " ".join(pages[1].extract_text().split())
    titles = [page.extract_text().split("Tile")[0].strip() for page in pages[2:]]
    assert titles == ["Knoll, contour 1"] * 2 + ["Knoll, contour 2"]
    assert (pages[-1].mediabox.width, pages[-1].mediabox.height) == (612, 792)
    paths = []
    for numbers, operator in pages[-1].get_contents().operations:
        paths += [[]] if operator == b"m" else []
        if operator in (b"m", b"l"):
            paths[-1].append([float(number) for number in numbers])
    assert any(np.ptp(path, axis=0) / 72 == pytest.approx([4, 3], abs=1e-4) for path in paths)


def test_too_many_patterns_are_refused_but_the_sheet_is_not(exported):
    table = crestline.load({"format": 1, "size": [2000, 2000], "hill": [{"contours": [box(0, 0, 1999, 1999)]}]})
    with pytest.raises(LimitError, match=r"500 pages.*--no-patterns"):
        exported(table, "pdf")
    assert len(pypdf.PdfReader(exported(table, "pdf", patterns=False)).pages) == 2


@pytest.mark.parametrize("form", ["glb", "stl", "3mf", "obj", "png", "uvtt", "pdf", "toml", "json"])
def test_a_bare_narrow_table(exported, form):
    assert exported(crestline.load({"format": 1, "size": [0.3, 7.5]}), form).stat().st_size > 20


def test_nothing_is_replaced_without_force(tmp_path, capsys):
    path = tmp_path / "t.TOML"
    path.write_text("mine")
    with pytest.raises(SystemExit, match="2"):
        main(["export", "abbey-ridge", "-o", str(path)])
    assert "--force" in capsys.readouterr().err
    assert path.read_text() == "mine"
    with pytest.raises(SystemExit, match="0"):
        main(["export", "abbey-ridge", "-o", str(path), "--force"])
    assert crestline.load(path) == crestline.load("abbey-ridge")
    assert list(tmp_path.iterdir()) == [path]


def test_bad_requests_write_nothing(exported, tmp_path):
    with pytest.raises(FileError, match=r"\.glb, \.stl"):
        exported(small_table(), "dwg")
    with pytest.raises(QuestionError, match="cannot be exported"):
        exported("abbey-ridge", "glb")
    with pytest.raises(QuestionError, match="paper"):
        exported(small_table(), "pdf", paper="a9")
    assert not list(tmp_path.iterdir())


def test_a_result_is_geojson_of_its_marks(exported):
    ruling = crestline.sight(small_table(), (12, 11, 1), (20, 11, 1))
    collection = json.loads(exported(ruling, "geojson").read_text())
    shapes = [shapely.geometry.shape(feature["geometry"]) for feature in collection["features"]]
    assert (collection["type"], collection["crestline"]["text"]) == ("FeatureCollection", ruling.text)
    assert any(shape.equals(shapely.Point(14, 11)) for shape in shapes)
    assert json.loads(exported(ruling, "json").read_text()) == ruling.to_dict()


def test_a_reach_is_exported_from_the_command_line(tmp_path):
    table = small_table()
    table.save(tmp_path / "t.toml")
    with pytest.raises(SystemExit, match="0"):
        main(["reach", str(tmp_path / "t.toml"), "Able", "--picture", str(tmp_path / "r.geojson")])
    first = json.loads((tmp_path / "r.geojson").read_text())["features"][0]
    assert first["properties"]["role"] == "polygon"
    assert shapely.geometry.shape(first["geometry"]).equals(crestline.reach(table, "Able").polygon)


@pytest.mark.parametrize(("form", "start"), [("geojson", b"{"), ("svg", b"<"), ("html", b"<!")])
def test_drawings_and_the_page_are_reached(exported, form, start):
    content = exported(small_table(), form).read_bytes()
    assert content.startswith(start)
    assert b"Knoll" in content


def test_the_set_up_sheet_counts_its_patterns_and_describes_shapes_truly(run, tmp_path, capsys):
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    star = (8, 8) + np.column_stack([np.cos(angles), np.sin(angles)]) * np.tile([3, 2], 20)[:, None]
    woods = [{"outline": {"centre": [20, 8], "size": size, "shape": "oval"}} for size in ([4, 4], [8, 3])]
    table = crestline.load({"format": 1, "size": [30, 20], "hill": [{"contours": [star]}], "wood": woods})
    table.save(tmp_path / "t.toml")
    with pytest.raises(SystemExit, match="0"):
        main(["export", "t.toml", "-o", "t.pdf"])
    plan, measurements, *patterns = (page.extract_text() for page in pypdf.PdfReader(tmp_path / "t.pdf").pages)
    assert (len(patterns), "take 1 page." in plan, "take 1 page." in capsys.readouterr().err) == (1, True, True)
    assert re.findall(r"(\w+), within", " ".join(measurements.split())) == ["Irregular", "Round", "Curved"]
