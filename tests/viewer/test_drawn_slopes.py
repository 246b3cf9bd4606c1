"""Slopes and roofs have their true shapes in the side view, the 3D scene and the page's data."""

import numpy as np
import pytest
from sight_tables import box, table

import crestline
from crestline.terrain_models import palette
from crestline.viewer.profile.cut import profile_of
from crestline.viewer.scene.model import SceneModel
from crestline.viewer.scene.terrain import model_terrain
from crestline.viewer.web.data.features import features_data


@pytest.fixture(scope="module")
def farm():
    return table(
        hill=[{"name": "Knoll", "profile": "sloped", "contours": [box(4, 4, 28, 28), box(10, 10, 22, 22)]}],
        wood=[{"name": "Copse", "outline": box(18, 14, 26, 18)}],
        road=[{"name": "Lane", "path": [[0, 7], [48, 12]]}],
        building=[{"name": "Barn", "outline": box(34, 10, 38, 22), "roof": "gable"}],
    )


def test_the_side_view_follows_the_slope(farm):
    ruling = crestline.sight(farm, (0, 16, 1), (48, 16, 1))
    tops = {}
    for section in profile_of(ruling).sections:
        tops.setdefault(section.name, []).extend(section.corners[2:])
    for name, height in (("Knoll", 0), ("Copse", 3)):
        along, top = np.transpose(tops[name])
        assert top == pytest.approx(farm.ground_height(along, 16) + height, abs=1e-3)
    assert max(tops["Barn"], key=lambda corner: corner[1]) == pytest.approx((36, 3), abs=1e-3)
    assert crestline.figure(ruling).axes


def test_a_road_lies_on_the_slope_in_3d(farm):
    model = SceneModel(farm)
    model_terrain(farm, model)
    colour = palette.feature_colour(farm.feature("Lane"), in_3d=True)
    (road,) = [np.concatenate(triangles) for finish, triangles in model.surfaces.items() if finish.colour == colour]
    x, y, z = road.mean(axis=1).T
    assert z - farm.ground_height(x, y) == pytest.approx(np.full(len(z), 0.036), abs=1e-3)


def test_the_page_gets_a_prism_for_each_contour_and_one_for_a_roof(farm):
    prisms = {feature["name"]: feature["prisms"] for feature in features_data(farm, 1.0)}
    heights = [np.array(prism["slope"]["triangles"])[..., 2] for prism in prisms["Knoll"]]
    assert [(each.min(), each.max()) for each in heights] == [(0, 1), (1, 2)]
    assert [(prism["top"], "slope" in prism) for prism in prisms["Barn"]] == [(2, False), (3, True)]
    assert prisms["Copse"][0]["slope"]["thickness"] == 3
