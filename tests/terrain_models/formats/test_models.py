"""3D models."""

import map_files as files
import numpy as np
import pytest
import trimesh

import crestline
from crestline.terrain_models.formats.models.triangles import read_model


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    model = read_model(tmp_path / name)
    return model, trimesh.Trimesh(model.vertices, model.faces, process=False)


@pytest.mark.parametrize(
    ("form", "up", "millimetres"),
    [("stl", "z", 1), ("stl_ascii", "z", 1), ("obj", "y", 1), ("glb", "y", 1000), ("3mf", "z", 1)],
)
def test_a_box_is_closed_once_its_vertices_are_merged(tmp_path, form, up, millimetres):
    model, mesh = read(tmp_path, f"box.{form[:3].upper()}", files.model(form))
    assert (len(model.vertices), mesh.is_volume, mesh.volume) == (8, True, pytest.approx(50 * 25 * 75))
    assert (model.up, model.millimetres) == (up, millimetres)


def test_the_quirks_of_stl(tmp_path):
    binary, text = files.model("stl"), files.model("stl_ascii")
    named = b"solid my vertex solid\n" + text.partition(b"\n")[2]
    for content in (b"solid" + binary[5:], binary + b"\0\0", named, text.upper().replace(b"\n", b"\r\n")):
        assert len(read(tmp_path, "box.stl", content)[0].faces) == 12


def test_a_concave_face_keeps_its_door_and_relative_indices_count_back_from_their_line(tmp_path):
    _, mesh = read(tmp_path, "wall.obj", files.DOORWAY + b"v 0 0 5\nv 9 0 5\nv 0 2 5\nf -3/1 -2/1 -1/1\n")
    assert mesh.area == 7 + 9
    assert (mesh.face_normals[:, 2] == 1).all()


@pytest.mark.parametrize("form", ["glb", "3mf"])
def test_parts_are_put_in_their_places(tmp_path, form):
    scene = trimesh.Scene()
    scene.add_geometry(trimesh.creation.box(), "first")
    mirrored = trimesh.transformations.translation_matrix([5, 0, 0]) @ np.diag([-2, 1, 1, 1])
    scene.add_geometry(trimesh.creation.box(), "second", transform=mirrored)
    _, mesh = read(tmp_path, f"two.{form}", scene.export(file_type=form))
    assert (mesh.bounds[:, 0].tolist(), mesh.volume) == ([-0.5, 6], pytest.approx(3))


@pytest.mark.parametrize(
    ("form", "longest", "inches"),
    [("stl", 127, 5), ("obj", 2, 2), ("glb", 0.127, 5), ("glb", 5.7912, 3), ("stl", 50_000, 6)],
)
def test_a_sensible_scale(bring, form, longest, inches):
    (mesh,) = bring(f"ruin.{form}", files.model(form, (longest, longest / 2, longest / 2))).table.to_dict()["mesh"]
    assert mesh["scale"] * longest == pytest.approx(inches)


def test_the_path_starts_from_the_output(bring, tmp_path):
    (tmp_path / "tables").mkdir()
    bring("models/tank.stl", files.model("stl"), tmp_path / "tables/a.toml", as_unit="sherman")
    (unit,) = crestline.load(tmp_path / "tables/a.toml").to_dict()["unit"]
    assert (unit["type"], unit["mesh"]["path"]) == ("sherman", "../models/tank.stl")


def test_sight_goes_through_an_imported_doorway(bring):
    table = bring("wall.obj", files.DOORWAY).table
    places = [(6, 1), (5, 1), (6, 2.5)]
    lines = crestline.clear_lines(table, [(x, 1, z) for x, z in places], [(x, 11, z) for x, z in places])
    assert lines.tolist() == [True, False, False]


def wedge(form):
    """A cone 2 in long that points to the front of its format: +z with y up, and +y with z up."""
    inch = {"glb": 0.0254, "obj": 25.4, "stl": 25.4}[form]
    cone = trimesh.creation.cone(inch / 2, 2 * inch, sections=4)
    if form == "stl":
        cone.apply_transform(trimesh.transformations.rotation_matrix(-np.pi / 2, (1, 0, 0)))
    content = cone.export(file_type=form)
    return content.encode() if isinstance(content, str) else content


def tip(thing):
    corners = thing.mesh.vertices[:, :2]
    return corners[np.hypot(*(corners - corners.mean(axis=0)).T).argmax()].tolist()


@pytest.mark.parametrize("form", ["glb", "obj", "stl"])
def test_a_body_points_the_way_its_unit_faces_and_terrain_lies_as_drawn(bring, form):
    table = bring(f"car.{form}", wedge(form), as_unit="jeep").table
    assert (tip(table.unit("car")), table.unit("car").size) == ([6, 7], (2, 1, 1))
    assert tip(table.change("car", facing="E").unit("car")) == [7, 6]
    assert tip(bring(f"car.{form}", wedge(form)).table.feature("car")) == [6, 7 if form == "stl" else 5]


def test_a_body_drawn_sideways_says_where_its_front_is(bring, tmp_path):
    table = bring("car.stl", wedge("stl"), as_unit="jeep").table
    unit = table.change("car", mesh={"path": tmp_path / "car.stl", "front": "E"}).unit("car")
    assert (tip(unit), unit.size) == ([5, 6], (1, 2, 1))


@pytest.mark.parametrize("options", [{}, {"as_unit": "jeep"}])
def test_the_fingerprint_follows_the_model_and_not_its_padding(bring, options):
    contents = files.model("stl"), files.model("stl") + b"\0", files.model("stl", (50, 25, 74))
    first, again, other = (bring("a.stl", content, **options).table for content in contents)
    assert first.to_dict() == other.to_dict()
    assert first.fingerprint == again.fingerprint != other.fingerprint


@pytest.mark.parametrize("form", ["glb", "obj", "stl", "3mf"])
def test_an_exported_table_comes_back_upright_at_its_own_size(tmp_path, form):
    house = {"outline": {"centre": [90, 60], "size": [4, 4]}}
    crestline.export(crestline.load({"format": 1, "size": [108, 80], "building": [house]}), tmp_path / f"t.{form}")
    (model,) = crestline.import_file(tmp_path / f"t.{form}", centre=(54, 40)).table.features
    roof = model.mesh.vertices[model.mesh.vertices[:, 2] > 1]
    assert roof.mean(axis=0) == pytest.approx([90, 60, 2 + 3 / 25.4], abs=1e-3)


def test_the_same_body_may_be_added_twice(bring):
    first = bring("tank.stl", files.model("stl"), as_unit="jeep").table
    both = bring("tank.stl", files.model("stl"), as_unit="jeep", onto=first, centre=(2, 2)).table
    assert [unit.name for unit in both.units] == ["tank", "tank 2"]
