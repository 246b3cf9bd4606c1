"""Squads, floors and ruins in plan and in 3D."""

import numpy as np
import pytest
import shapely
from matplotlib.figure import Figure

import crestline
from crestline.terrain_models.table.wall_plans import plan_of
from crestline.viewer.plan.whole import draw_plan
from crestline.viewer.scene.model import SceneModel
from crestline.viewer.scene.terrain import model_terrain
from crestline.viewer.scene.units import model_unit, model_units

EMPTY = crestline.load({"format": 1, "size": [30, 20]})


@pytest.fixture(scope="module")
def town():
    return crestline.load("ruined-town")


def corners_of(model):
    return np.concatenate([part for parts in model.surfaces.values() for part in parts]).reshape(-1, 3)


def test_the_plan_names_squads_and_ruins_once_and_says_who_is_upstairs(town):
    axes = Figure(figsize=(12, 9)).add_subplot()
    draw_plan(axes, town, featured=["Ash 3"]).finish()
    words = {text.get_text() for text in axes.texts}
    assert {"Ash", "Ash 3", "Cedar ↑6 in", "Chapel", "Blue zone"} <= words
    assert words.isdisjoint({"Ash 4", "Chapel wall", "Chapel floor 1"})


def test_the_scene_names_squads_once_and_leaves_out_a_hidden_one(town):
    model_units(town, model := SceneModel(town, featured=["Ash 3"]), {"Cedar 1", "Cedar 2", "Cedar 3"})
    labels = [label.text for label in model.labels if label.text.startswith(("Ash", "Cedar"))]
    assert sorted(labels) == ["Ash", "Ash 3"]


def test_a_window_over_a_door_is_a_door_in_plan():
    openings = [{"from": 1, "to": 3, "top": 1}, {"from": 2, "to": 5, "sill": 2}]
    (wall,) = EMPTY.add("wall", path=[[0, 5], [10, 5]], width=1, height=3, openings=openings).features
    assert [shape.area for shape in plan_of(wall)] == pytest.approx([8, 2, 2])


@pytest.mark.parametrize(("is_cutaway", "at", "opacity"), [(True, 5, 0.35), (True, 15, 1), (False, 5, 1)])
def test_a_floor_is_seen_through_only_in_a_cutaway_with_a_model_beneath(is_cutaway, at, opacity):
    table = EMPTY.add("floor", outline={"centre": [5, 5], "size": [4, 4]}, base=2.8).add("unit", at=[at, 5])
    model_terrain(table, model := SceneModel(table, is_cutaway=is_cutaway))
    assert min(finish.opacity for finish in model.surfaces) == opacity


@pytest.mark.parametrize("kind", ["rifleman", "truck"])
def test_a_miniature_stays_on_its_oval_base(kind):
    table = EMPTY.add("unit", type=kind, at=[9, 9], shape="oval", size=[3, 1.6, 2], facing=40)
    model_unit(model := SceneModel(table), table.units[0])
    assert shapely.contains_xy(table.units[0].geometry.buffer(0.01), corners_of(model)[:, :2]).all()


def test_smoke_stays_within_what_blocks_sight():
    table = EMPTY.add("smoke", outline={"centre": [9, 9], "size": [5, 3], "shape": "oval"})
    model_terrain(table, model := SceneModel(table))
    raised = corners_of(model)[corners_of(model)[:, 2] > 0.1]
    assert raised[:, 2].max() == pytest.approx(3)
    assert shapely.contains_xy(table.features[0].geometry.buffer(0.01), raised[:, :2]).all()
