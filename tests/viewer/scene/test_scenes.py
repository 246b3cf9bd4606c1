"""The table in 3D, and the demo."""

import numpy as np
import pytest
import shapely
from machine import need_opengl
from PIL import Image

import crestline
from crestline.cli.app import main
from crestline.terrain_models.errors import SetupError
from crestline.viewer.scene.composing import compose
from crestline.viewer.scene.model import SceneModel
from crestline.viewer.scene.terrain import model_terrain
from crestline.viewer.scene.units import model_unit

EMPTY = crestline.load({"format": 1, "size": [30, 20]})


def corners_of(model):
    return np.concatenate([part for parts in model.surfaces.values() for part in parts]).reshape(-1, 3)


def test_a_unit_is_drawn_in_its_side_s_colour_where_the_camera_says(tmp_path):
    table = EMPTY.add("unit", type="mk-iv", side="Red", at=[22, 5]).add("unit", type="truck", side="Blue", at=[6, 14])
    need_opengl()
    crestline.render(table, tmp_path / "a.png", size=(480, 300), labels=False)
    image = Image.open(tmp_path / "a.png")
    _, camera = compose(table, None, "angle", None, None, 1.6)
    places = camera.project([(22, 5, 0.9), (15, 10, 0), (6, 14, 1)], 1.6) * (240, -150) + (240, 150)
    assert image.size == (480, 300)
    assert [np.argmax(image.getpixel((int(x), int(y)))) for x, y in places] == [0, 1, 2]


@pytest.mark.parametrize(("camera", "bearing"), [("angle", None), ("angle", 250), ("above", None), ("above", 90)])
def test_the_whole_table_is_in_the_picture(camera, bearing):
    _, aim = compose(EMPTY, None, camera, None, bearing, 1.6)
    assert 0.8 < np.abs(aim.project([(0, 0, 0), (30, 0, 0), (30, 20, 0), (0, 20, 0)], 1.6)).max() < 1


@pytest.mark.parametrize("kind", ["wood", "building"])
def test_decoration_stays_within_what_blocks_sight(kind):
    table = EMPTY.add(kind, outline=[[5, 5], [20, 5], [20, 9], [10, 9], [10, 15], [5, 15]], height=2.5)
    model_terrain(table, model := SceneModel(table))
    raised = corners_of(model)[corners_of(model)[:, 2] > 0.1]
    assert raised[:, 2].max() == pytest.approx(2.5, abs=0.02)
    assert shapely.dwithin(table.features[0].geometry, shapely.points(raised), 0.02).all()


def test_every_miniature_is_the_size_of_its_body():
    for name, profile in EMPTY.rules.unit_types.items():
        table = EMPTY.add("unit", type=name, at=[10, 10], facing=90)
        model_unit(model := SceneModel(table), table.units[0])
        length, width, height = np.ptp(corners_of(model), axis=0)
        assert (width, height) == pytest.approx(profile.size[1:], abs=0.03), name
        assert length == pytest.approx(profile.size[0] * (1.21 if profile.gun else 1), abs=0.05), name


def test_through_a_unit_s_eyes_only_what_it_sees_is_shown():
    table = EMPTY.add("building", outline={"centre": [15, 10], "size": [4, 4]})
    for name, at in (("Looker", [3, 10]), ("Hidden", [25, 10]), ("Seen", [25, 19])):
        table = table.add("unit", name=name, at=at, facing=90)
    model, camera = compose(table, None, "angle", "Looker", None, 1.6)
    assert camera.position == (3, 10, 0.85)
    assert [label.text for label in model.labels] == ["Seen"]


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ({"camera": "abov"}, "Did you mean 'above'"),
        ({"eyes": "Nobody"}, "no unit is called"),
        ({"bearing": float("nan")}, "degrees"),
        ({"size": (0, 10**6)}, "100 to 4096"),
        ({"size": "big"}, "100 to 4096"),
    ],
)
def test_bad_options_are_named(tmp_path, options, remedy):
    with pytest.raises(crestline.CrestlineError, match=remedy):
        crestline.render(EMPTY, tmp_path / "a.png", **options)


def test_a_window_with_no_display_names_the_fix(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(SetupError, match="crestline render"):
        crestline.view(EMPTY)


def test_when_vtk_dies_the_demo_still_rules_and_draws_its_page(tmp_path, monkeypatch, capsys):
    (dying := tmp_path / "stage.py").write_text("import os; os._exit(139)")
    monkeypatch.setattr("crestline.viewer.scene.stage.__file__", str(dying))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="0"):
        main(["demo"])
    said = capsys.readouterr().out
    assert "Able cannot see Anton. The crest of Hill 60 is between them" in said
    assert "libegl1 libgl1-mesa-dri" in said
    assert [path.name for path in (tmp_path / "crestline-demo").iterdir()] == ["ruling.png"]


def test_the_battlefield_has_every_feature_and_the_rulings_that_its_comments_promise():
    table = crestline.load("abbey-ridge")
    kinds = "hill wood swamp lake building river stream road ford bridge wall hedge"
    assert {feature.kind for feature in table.features} == set(kinds.split())
    assert crestline.sight(table, "Able", "Anton").blocker.kind == "crest"
    assert crestline.sight(table, "Baker", "Bruno").exposure == 1
    assert crestline.sight(table, "Baker", "Caesar").hull_down
    assert crestline.sight(table, "Grenadiers", "Duck").visible
