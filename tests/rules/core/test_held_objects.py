"""Meshes, rule sets and grids of heights that a caller holds in memory give what their files would."""

import pickle

import numpy as np
import pytest
import pyvista
import trimesh

import crestline
from crestline.rules.core.loading import load_untrusted
from crestline.terrain_models.document.serialise import toml_text

EMPTY = crestline.load({"format": 1, "size": [40, 30]})
SLAB = trimesh.creation.box((2, 6, 3))
CLUB = {
    "name": "club",
    "Extends": "grant",
    "sight": {"wood depth": "10 cm"},
    "unit_type": {"ogre": {"extends": "truck"}},
}


def assert_travels(table, folder):
    """Through a file of each kind, a pickle and a stranger's request."""
    for name in ("saved.toml", "saved.json"):
        table.save(folder / name)
        assert crestline.load(folder / name) == table
    assert pickle.loads(pickle.dumps(table)) == load_untrusted(table.to_dict()) == table


@pytest.mark.parametrize("key", ["mesh", "path"])
@pytest.mark.parametrize(
    "mesh",
    [SLAB, trimesh.Scene(SLAB), pyvista.Cube(x_length=2, y_length=6, z_length=3)],
    ids=lambda m: type(m).__name__,
)
def test_a_mesh_stands_on_the_table_at_its_own_size(mesh, key, tmp_path):
    table = EMPTY.add("mesh", name="Slab", at=(20, 15), **{key: mesh})
    solid = table.feature("Slab").mesh
    assert solid.bounds.tolist() == [[19, 12, 0], [21, 18, 3]]
    assert solid.volume == pytest.approx(36)
    assert_travels(table, tmp_path)


def test_a_mesh_is_a_unit_s_body_as_its_file_would_be(tmp_path):
    SLAB.export(tmp_path / "slab.stl")
    keys = {"name": "Ogre", "type": "truck", "at": (20, 15), "facing": 90}
    filed = EMPTY.add("unit", mesh={"path": tmp_path / "slab.stl", "scale": 1}, **keys)
    for table in (EMPTY.add("unit", mesh=SLAB, **keys), filed.change("Ogre", mesh={"path": SLAB})):
        assert table.unit("Ogre").size == filed.unit("Ogre").size == (6, 2, 3)
        assert table.change("Ogre", at=(9, 9)).unit("Ogre").mesh.bounds.tolist() == [[6, 8, 0], [12, 10, 3]]
        assert_travels(table, tmp_path)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({}, "`path` is missing"),
        ({"mesh": trimesh.Trimesh()}, "vertices: it is empty"),
        ({"mesh": pyvista.Line()}, "faces: it is empty"),
        ({"vertices": np.eye(3), "faces": [[0, 1, 3]]}, "names a vertex that is not there"),
        ({"vertices": np.eye(3), "faces": [[0, 1, 1.5]]}, "faces: .* not all rows of three"),
        ({"vertices": np.eye(3) * np.nan, "faces": [[0, 1, 2]]}, "vertices: .* not all rows of three"),
        ({"vertices": np.eye(3), "faces": [[0, 1, 2]], "path": "a.stl"}, "both a `path`"),
    ],
)
def test_a_bad_mesh_is_refused(keys, fault):
    with pytest.raises(crestline.TableError, match=f"mesh 1.*{fault}"):
        EMPTY.add("mesh", at=(20, 15), **keys)


def test_a_mapping_is_the_rule_set_that_its_file_would_be(tmp_path):
    (tmp_path / "club.toml").write_text(toml_text(CLUB))
    table = EMPTY.with_rules(CLUB)
    assert table.rules == EMPTY.with_rules(tmp_path / "club.toml").rules
    assert table.rules.settings["wood_depth"] == pytest.approx(10 / 2.54, abs=1e-4)
    assert_travels(table.add("unit", type="ogre", at=(3, 3)), tmp_path)
    with pytest.raises(crestline.RulesError, match=r"rules: sight, wood_dpth: .*wood_depth"):
        EMPTY.with_rules({"extends": "grant", "sight": {"wood_dpth": 1}})


def test_a_mapping_that_extends_a_file_names_that_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club.toml").write_text(toml_text(CLUB))
    (tmp_path / "games").mkdir()
    document = EMPTY.to_dict() | {"rules": {"EXTEND": "club.toml "}}
    crestline.load(document).save("games/first.toml")
    assert "ogre" in crestline.load("games/first.toml").rules.unit_types
    with pytest.raises(crestline.TableError, match="may not name a file"):
        load_untrusted(document)


def test_an_array_of_heights_is_cut_into_contours():
    rows, columns = np.mgrid[0:30, 0:40]
    heights = np.maximum(35 - 4 * np.hypot(rows - 9.5, columns - 9.5), 0)
    given = heights.copy()
    table = crestline.import_file(given, size=(40, 30), step="10m").table
    step = table.rules.settings["contour_height"]
    assert table.ground_height([10, 15, 10], [20, 20, 10]).tolist() == [3 * step, step, 0]
    assert (given == heights).all()
    for bad in (heights[0], [[1, 2], [3]], [["a", "b"], ["c", "d"]]):
        with pytest.raises(crestline.FileError, match="Give a grid of heights"):
            crestline.import_file(bad)
