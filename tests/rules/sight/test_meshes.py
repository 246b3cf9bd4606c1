"""Models as terrain and as bodies."""

import numpy as np
import pytest
import trimesh
from ray_casting import Skirmish
from sight_tables import box, table, unit

import crestline

BOARD = unit("Board", "truck", (30, 20), facing=270, size=[0.01, 2, 2])


@pytest.fixture
def model(tmp_path):
    """Writes boxes, each given by two corners, as one file; and gives the keys that put them back where they were."""

    def write(*boxes, name="Ruin", faces=slice(None)):
        mesh = trimesh.util.concatenate([trimesh.creation.box(bounds=bounds) for bounds in boxes])
        middle, base = mesh.bounds.mean(axis=0), mesh.bounds[0, 2]
        trimesh.Trimesh(mesh.vertices, mesh.faces[faces]).export(tmp_path / f"{name}.obj")
        return {"name": name, "path": str(tmp_path / f"{name}.obj"), "scale": 1, "up": "z", "at": middle[:2], "z": base}

    return write


def wall_with_window(south, north, sill, lintel):
    return [
        [(20, 10, 0), (20.01, south, 3)],
        [(20, north, 0), (20.01, 30, 3)],
        [(20, 10, 0), (20.01, 30, sill)],
        [(20, 10, lintel), (20.01, 30, 3)],
    ]


def body(keys):
    return {key: keys[key] for key in ("path", "scale", "up")}


def test_sight_goes_through_a_window(model):
    ground = table(mesh=[model(*wall_with_window(19.75, 20.25, 0.75, 1.25))], unit=[BOARD])
    through, beside = crestline.sight(ground, (10, 20, 1), "Board"), crestline.sight(ground, (10, 20, 1), (30, 22, 1))
    assert (through.visible, through.cover, through.exposure) == (True, "hard", pytest.approx(0.25, abs=0.01))
    assert (beside.blocker.name, beside.blocker.kind, beside.blocker.at) == ("Ruin", "mesh", (20, 21, 1))
    assert crestline.sight(ground, (10, 20, 1), (30, 20, 1)).clearance == pytest.approx(0.25)
    assert crestline.sight(ground, (10, 20, 1), (30, 20.499, 1)).close_call
    visible = crestline.viewshed(ground, (10, 20, 1), target_height=1, cell=0.2).visible
    assert np.flatnonzero(visible[:200, 160]).tolist() == list(range(97, 103))


def test_a_slit_of_a_hundredth_in_a_model_is_never_missed(model):
    for south in np.linspace(19.6, 20.4, 9) + 0.003:
        ground = table(mesh=[model(*wall_with_window(south, south + 0.01, 0.9, 0.91), name=f"{south}")], unit=[BOARD])
        ruling = crestline.sight(ground, (10, 20, 1), "Board")
        assert (ruling.visible, ruling.exposure) == (True, pytest.approx(0.0001, abs=0.0002)), south


def test_an_open_model_blocks_only_by_its_faces(model):
    room = [(18, 18, 0), (22, 22, 2)]
    closed, lidless = table(mesh=[model(room)]), table(mesh=[model(room, name="Open", faces=slice(1, None))])
    for ends in (((19, 20), (21, 20)), ((19, 20, 1), (21, 20, 1)), ((19, 20), (19.1, 20))):
        assert not crestline.sight(closed, *ends).visible
        assert crestline.sight(lidless, *ends).visible
    assert crestline.sight(closed, (19, 20, 1), (21, 20, 1)).clearance == pytest.approx(-1)
    assert not crestline.sight(lidless, (19, 20), (30, 20)).visible


def test_the_blocker_is_what_the_line_strikes_and_not_a_model_around_it(model):
    gate = model([(10, 10, 0), (11, 11, 5)], [(29, 29, 0), (30, 30, 5)], name="Gate")
    statue, shed = model([(19, 19, 0), (21, 21, 2)], name="Statue"), {"name": "Shed", "outline": box(24, 14, 26, 16)}
    ground = table(mesh=[gate, statue], building=[shed])
    assert crestline.sight(ground, (15, 20, 1), (25, 20, 1)).blocker.name == "Statue"
    assert crestline.sight(ground, (25, 15, 4), (25, 15.5, 0)).blocker.name == "Shed"


def test_a_point_in_the_crack_under_a_slope_is_not_inside_it(tmp_path):
    wedge = trimesh.creation.box(bounds=[(-2, -2, 0), (2, 2, 2)])
    wedge.vertices[:, 0] *= wedge.vertices[:, 2] / 2
    wedge.export(tmp_path / "wedge.obj")
    ground = table(mesh=[{"path": str(tmp_path / "wedge.obj"), "scale": 1, "up": "z", "at": [20, 20]}])
    assert crestline.sight(ground, (20, 20, 0), (10, 20)).mutual


def test_a_model_of_a_box_is_ruled_as_the_box(model):
    keys, partly = body(model([(0, 0, 0), (1.17, 3.13, 1.33)])), 0
    for seed in range(25):
        ground = crestline.load(Skirmish(seed).table).change("Target", type="truck")
        plain = crestline.sight(ground, "Man", "Target")
        if plain.range > 1.7:
            modelled = crestline.sight(ground.change("Target", mesh=keys), "Man", "Target")
            assert (modelled.visible, modelled.exposure) == (plain.visible, pytest.approx(plain.exposure, abs=0.01))
            partly += 0 < plain.exposure < 1
    assert partly > 5


def test_a_body_is_seen_by_its_mast_and_not_by_the_air_beside_it(model):
    mast = body(model([(0, 0, 0), (2, 2, 0.5)], [(0, 0, 0), (0.1, 0.1, 3)]))
    keys = {
        "unit": [unit("Radio", "truck", (30, 20), mesh=mast | {"front": "S"})],
        "wall": [{"path": [[20, 0], [20, 48]], "height": 1}],
    }
    assert crestline.sight(table(**keys), (10, 20, 1), "Radio").seen_at[2] == 3
    hidden = table(**keys, building=[{"outline": box(25, 20.5, 26, 30), "height": 5}])
    assert not crestline.sight(hidden, (10, 20, 1), "Radio").visible


def test_a_body_that_blocks_has_its_gaps(model):
    arch = body(model([(0, 0, 0), (1, 1, 2)], [(0, 3, 0), (1, 4, 2)], [(0, 0, 1.5), (1, 4, 2)]))
    ground = table(unit=[unit("Crane", "truck", (20, 20), mesh=arch)], settings={"units_block": True})
    assert crestline.sight(ground, (10, 20), (30, 20)).exposure == 1
    assert crestline.sight(ground, (10, 21.5), (30, 21.5)).blocker.name == "Crane"
    assert crestline.sight(ground, (10, 21.5), "Crane").mutual
