"""Squads, tags, bases and the caller's own data; and where a unit stands."""

import math
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
import shapely
import trimesh
from sight_tables import box, table, unit

import crestline
from crestline.geometry.primitives.stencils import Stencil, catches
from crestline.rules.fire.shapes import footprints_of
from crestline.terrain_models.table.internals import scale_of, squads_of

SAVED = Path(__file__).parents[2] / "release" / "format-1"
OVAL = {"shape": "oval", "size": [6, 2, 2]}
DATA = {"Wounds": 3.0, "wounds": "6ft", "a b": [True, {"Center": [1, "2"]}], "": {}, "note": "bell\x07\n"}


def test_a_unit_has_the_tags_of_its_type_and_of_those_above_it():
    types = {
        "marine": {"extends": "rifleman"},
        "chief": {"extends": "marine"},
        "ox": {"extends": "chief", "tags": ["beast"]},
    }
    built = table(unit_type=types, unit=[unit("A", "chief", (1, 1), tags=["Hero"]), unit("B", "ox", (2, 2))])
    assert [each.tags for each in built.units] == [("chief", "marine", "rifleman", "Hero"), ("ox", "beast")]


def test_squads_and_the_sides_of_zones_are_spelled_as_they_first_were():
    units = [
        unit(name, "rifleman", (n, 1), squad=squad, side="Red")
        for n, (name, squad) in enumerate(zip("ABC", ("First", None, "first"), strict=True))
    ]
    built = table(unit=units, zone=[{"side": "red", "outline": box(0, 0, 9, 9)}])
    assert {name: [each.name for each in models] for name, models in squads_of(built).items()} == {"First": ["A", "C"]}
    assert [(zone.name, zone.side, zone.geometry.area) for zone in built.zones] == [("zone 1", "Red", 81)]


@pytest.mark.parametrize(
    ("second", "fault"),
    [
        ("squad = 'able'", "'able' is also the name of a unit"),
        ("squad = 'First'\nside = 'Blue'", "split between sides"),
    ],
)
def test_a_bad_squad_is_named_with_its_line(second, fault, tmp_path):
    file = tmp_path / "table.toml"
    first = "name = 'Able'\nside = 'Red'\nsquad = 'First'\nat = [1, 1]"
    file.write_text(f"format = 1\nsize = [9, 9]\n[[unit]]\n{first}\n[[unit]]\nat = [2, 2]\n{second}\n")
    with pytest.raises(crestline.TableError, match=f"line 10: unit 2, squad: .*{fault}"):
        crestline.load(file)


@pytest.mark.parametrize("form", ["toml", "json"])
def test_data_is_kept_exactly(form, tmp_path):
    built = table(unit=[unit("A", "rifleman", (1, 1), data=DATA)], wood=[{"outline": box(5, 5, 9, 9), "data": DATA}])
    built.unit("A").data["a b"].clear()
    built.save(tmp_path / f"table.{form}")
    for each in (built, crestline.load(tmp_path / f"table.{form}"), pickle.loads(pickle.dumps(built))):
        assert repr(each.unit("A").data) == repr(each.features[0].data) == repr(DATA)


@pytest.mark.parametrize("data", [3, {"a": None}, {"a": [math.nan]}, {1: 2}, {"a": object()}])
def test_data_that_could_not_be_saved_is_refused(data):
    with pytest.raises(crestline.TableError, match="unit 'A', data: "):
        table(unit=[unit("A", "rifleman", (1, 1), data=data)])


def test_saving_keeps_the_comments_among_the_keys_of_a_skirmish(tmp_path):
    file = shutil.copytree(SAVED, tmp_path / "copy") / "skirmish.toml"
    comments = [line.partition("#")[2] for line in file.read_text().splitlines() if "#" in line]
    changed = crestline.load(file).change("Loft", base=3.8).change("Chapel", storeys=3).change("Well", at=(14, 12))
    openings = changed.to_dict()["wall"][0]["openings"]
    changed = changed.change("Yard wall", openings=[*openings, {"from": 0, "to": 1}]).change(
        "Scout", data=DATA, paid=0.5
    )
    changed.save(file)
    assert all(comment in file.read_text() for comment in comments)
    assert crestline.load(file) == changed


@pytest.mark.parametrize("facing", [0, 30, 90, 200])
def test_an_oval_is_seen_to_within_a_hundredth_of_its_true_curve(facing):
    """The eye looks due east along the face of a wall, which hides all that is south of y = 24."""
    reach = math.hypot(3 * math.cos(math.radians(facing)), math.sin(math.radians(facing)))
    for shown_by, is_visible in ((0.01, True), (-0.001, False)):
        oval = unit("B", "rifleman", (30, 24 - reach + shown_by), facing=facing, **OVAL)
        built = table(unit=[oval], building=[{"outline": box(10, 0, 20, 24), "height": 9}])
        assert crestline.sight(built, (5, 24, 1), "B").visible == is_visible


def test_an_oval_blocks_and_is_caught_by_its_curve_and_not_by_its_box():
    for shape, misses in (("oval", True), ("box", False)):
        units = [unit("A", "rifleman", (5, 20)), unit("B", "rifleman", (30, 20), **OVAL | {"shape": shape})]
        built = table(unit=units, settings={"units_block": True})
        assert crestline.sight(built, (29.8, 24, 1), (32, 21.8, 1)).visible == misses
        scale = scale_of(built)
        for centre, is_caught in (((31, 23), not misses), ((31.4, 20), True), ((30, 23.4), True)):
            disc = Stencil(shapely.Point(scale.snap_all(centre)), scale.snap(0.5))
            footprints = footprints_of(built.units[1:], scale)
            assert catches(disc, footprints, "overlap", np.zeros(1), np.zeros(1)).tolist() == [is_caught]
    assert built.change("B", shape="oval").unit("B").mesh.volume == pytest.approx(math.pi * 3 * 2, rel=0.002)


def block(west, south, east, north, bottom, top):
    return trimesh.creation.box(bounds=[(west, south, bottom), (east, north, top)])


def skin(mesh):
    """The same without its underside."""
    return trimesh.Trimesh(mesh.vertices, mesh.faces[mesh.face_normals[:, 2] > -0.9])


CONE = trimesh.creation.cone(radius=4, height=2, sections=8)
ARCH = block(-4, -1, -3, 1, 0, 3) + block(3, -1, 4, 1, 0, 3) + block(-4.1, -1.1, 4.1, 1.1, 2.5, 3.5)
RUIN = block(-4, -4, 4, 4, 0, 0.1) + block(-3.9, -0.1, 3.9, 0.1, 0.05, 4) + block(-3.8, 0.05, 3.8, 3, 2.8, 3)
TUNNEL = trimesh.Trimesh(
    [(x, y, 2 - abs(x) / 2) for x in (-4, 0, 4) for y in (-2, 2)], [(0, 2, 1), (1, 2, 3), (2, 4, 3), (3, 4, 5)]
)


@pytest.mark.parametrize(
    ("mesh", "offset", "z"),
    [
        pytest.param(CONE, (2, 0), 1, id="on a hill"),
        pytest.param(CONE, (0, 0), 2, id="on its peak"),
        pytest.param(skin(CONE), (2, 0), 1, id="on a hill with no underside"),
        pytest.param(block(-4, -4, 4, 4, 0, 1), (3.9, 3.9), 1, id="at the corner of a plateau"),
        pytest.param(ARCH, (0, 0), 0, id="under an arch"),
        pytest.param(TUNNEL, (0, 0), 0, id="under a roof that is one sheet"),
        pytest.param(RUIN, (0, 2), 0.1, id="on a ruin's base, under its floor"),
        pytest.param(block(-4, -0.1, 4, 0.1, 0, 4), (0, 0), 0, id="astride a wall"),
    ],
)
def test_where_a_unit_stands_on_a_printed_model(mesh, offset, z, tmp_path):
    mesh.export(tmp_path / "model.stl")
    model = {"path": str(tmp_path / "model.stl"), "at": [20, 20], "scale": 1}
    built = table(mesh=[model], unit=[unit("A", "rifleman", (20 + offset[0], 20 + offset[1]))])
    assert built.unit("A").z == pytest.approx(z, abs=1e-4)
    if z >= 1:
        assert crestline.sight(built, "A", (45, 21)).visible


@pytest.mark.parametrize("at", [(10, 20), (15, 21)])
def test_a_unit_on_the_outline_of_a_raised_bridge_is_on_its_deck(at):
    built = table(bridge=[{"path": [(10, 20), (20, 20)], "base": 2}], unit=[unit("A", "rifleman", at)])
    assert built.unit("A").z == 2.25
