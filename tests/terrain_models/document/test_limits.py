"""Each stated limit, from both sides."""

import map_files
import numpy as np
import pytest

import crestline
from crestline.terrain_models import limits
from crestline.terrain_models.errors import LimitError


@pytest.mark.parametrize(("units", "side"), [("in", 2000), ("cm", 5080), ("mm", 50_800)])
def test_a_side(units, side):
    assert crestline.load({"format": 1, "units": units, "size": [10, side]}).size == (10, side)
    for beyond in (side + 0.001, 1e300):
        with pytest.raises(LimitError, match="2,000 in a side"):
            crestline.load({"format": 1, "units": units, "size": [10, beyond]})


def test_units(tmp_path):
    table = crestline.load({"format": 1, "size": [99, 99], "unit": [{"at": [5, 5]}] * 10_000})
    assert len(table.units) == 10_000
    with pytest.raises(LimitError, match="10,001 units, over the limit of 10,000"):
        table.add("unit", at=(1, 1))
    (tmp_path / "t.toml").write_text("format = 1\n" + "[[unit]]\n" * 500_000)
    with pytest.raises(LimitError, match="500,000 units"):
        crestline.load(tmp_path / "t.toml")


def test_vertices(monkeypatch):
    monkeypatch.setattr(limits, "VERTICES", 10_000)
    angles = np.linspace(0, 2 * np.pi, 10_000, endpoint=False)
    ring = 1000 + 900 * np.column_stack([np.cos(angles), np.sin(angles)])
    table = crestline.load({"format": 1, "size": [2000, 2000], "lake": [{"outline": np.vstack([ring, ring[0]])}]})
    assert table.features[0].geometry.area == pytest.approx(np.pi * 900**2)
    with pytest.raises(LimitError, match="10,002 vertices, over the limit of 10,000"):
        table.add("wall", path=[(0, 0), (1, 1)])


def test_ovals_count_by_their_corners():
    ovals = [{"contours": [{"centre": [5, 5], "size": [2, 2], "shape": "oval"}] * 15_626}]
    with pytest.raises(LimitError, match="1,000,064 vertices, over the limit of 1,000,000"):
        crestline.load({"format": 1, "size": [9, 9], "hill": ovals})


def test_the_file(tmp_path):
    path = tmp_path / "t.json"
    path.write_text('{"format": 1, "size": [9, 9]}'.ljust(limits.FILE_BYTES))
    assert crestline.load(path).size == (9, 9)
    with path.open("a") as file:
        file.write(" ")
    with pytest.raises(LimitError, match="50 MB"):
        crestline.load(path)
    path.unlink()


def test_a_host_of_units_is_counted_before_any_is_read():
    with pytest.raises(LimitError, match="10,001 units"):
        crestline.load({"format": 1, "size": [9, 9], "Units": [{"unread": 1}] * 10_001})


@pytest.mark.parametrize(
    ("entry", "vertices"),
    [
        ("[[wall]]\npath = [[1, 1], [2, 2]]\n", 2),
        ("[[wood]]\noutline = { center = [4, 4], size = [2, 2] }\n", 4),
        ("[[lake]]\noutline = [[1, 1], [3, 1],\n[3, 3], [1, 1]]\n", 3),
    ],
)
def test_a_host_of_vertices_is_counted_before_the_file_is_parsed(tmp_path, monkeypatch, entry, vertices):
    monkeypatch.setattr(limits, "VERTICES", 5 * vertices)
    words = entry.replace("\n", " ")
    text = f'format = 1\nname = "{words}"\nsize = [9, 9]\n# {words}\n' + entry * 5
    (tmp_path / "t.toml").write_text(text)
    assert len(crestline.load(tmp_path / "t.toml").features) == 5
    (tmp_path / "t.toml").write_text(f"{text}{entry}never parsed")
    with pytest.raises(LimitError, match=f"limit of {5 * vertices} vertices"):
        crestline.load(tmp_path / "t.toml")


def test_the_triangles_of_every_copy_of_a_model(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_TRIANGLES", 24)
    (tmp_path / "box.stl").write_bytes(map_files.model("stl"))
    body = {"path": tmp_path / "box.stl"}
    table = crestline.load({"format": 1, "size": [9, 9], "mesh": [body | {"at": [3, 3]}] * 2})
    with pytest.raises(LimitError, match="limit of 24 triangles"):
        table.add("unit", at=(7, 7), mesh=body)
