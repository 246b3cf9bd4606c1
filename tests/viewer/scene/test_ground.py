"""Light, tint, water, bridges and crests in 3D."""

import numpy as np
import pytest
import shapely

import crestline
from crestline.terrain_models import palette
from crestline.viewer.scene.composing import compose, scenery_of
from crestline.viewer.style.relief import HeightMap, Sun

EMPTY = crestline.load({"format": 1, "size": [30, 20]})
TIERS = [[[x, x], [20 - x, x], [20 - x, 20 - x], [x, 20 - x]] for x in (4, 7)]
HILL = EMPTY.add("hill", contours=TIERS)


def corners(model, colour=None):
    parts = [part for finish, parts in model.surfaces.items() if colour in (None, finish.colour) for part in parts]
    return np.concatenate(parts).reshape(-1, 3)


def brightness(model, texture, x, y):
    pixels = model.textures[texture][::-1]
    row, column = np.array([y, x]) / model.textured_size[::-1] * pixels.shape[:2]
    return pixels[int(row), int(column)].mean()


@pytest.mark.parametrize("profile", ["stepped", "sloped"])
def test_the_raster_has_the_heights_that_rulings_use(profile):
    table = HILL.with_settings(hill_profile=profile)
    ground = HeightMap(table, (2, 1, 22, 19), 200)
    rows, columns = np.indices(ground.shape)
    errors = np.abs(ground.heights - table.ground_height(2.05 + columns / 10, 1.05 + rows / 10))
    assert np.percentile(errors, 90) < 0.05


def test_a_step_casts_a_shadow_as_long_as_the_sun_makes_it():
    shadows = HeightMap(HILL, (0, 0, 30, 20), 300).shadows(Sun(east=1, north=0, fall=0.5))
    west, top, near, far = shadows[55, [30, 100, 175, 186]]
    assert near > 0.9
    assert max(west, top, far) < 0.1


def test_higher_ground_is_lighter_and_a_house_shades_the_grass():
    model = scenery_of(HILL.add("building", outline=[[22, 2], [25, 2], [25, 6], [22, 6]]))
    assert np.diff([brightness(model, "ground", x, 10) for x in (2, 5.5, 10)]).min() > 10
    assert brightness(model, "daylight", 26, 5) < 0.75 * brightness(model, "daylight", 21, 5)


def test_a_road_is_painted_up_the_face_of_each_step():
    table = HILL.add("road", path=[[0, 10], [10, 10]], width=2)
    colour = palette.darker(palette.feature_colour(table.features[1], in_3d=True), 0.1)
    faces = corners(scenery_of(table), colour).reshape(-1, 3, 3)
    areas = np.linalg.norm(np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0]), axis=1) / 2
    assert areas.sum() == pytest.approx(2 * 2 * 1)


def test_a_roof_over_a_step_is_the_same_as_on_the_flat():
    def roof(table):
        model = scenery_of(table.add("building", outline=[[2, 8], [9, 8], [9, 12], [2, 12]]))
        return corners(model, palette.lighter(palette.feature_colour(house, in_3d=True), 0.12))[:, :2]

    house = EMPTY.add("building", outline=TIERS[0]).features[0]
    assert np.array_equal(roof(HILL), roof(EMPTY))


@pytest.mark.parametrize("keys", [{}, {"base": 1, "height": 0.8}])
def test_nothing_of_a_river_or_a_bridge_stands_outside_the_deck(keys):
    table = EMPTY.add("river", path=[[15, -1], [15, 21]]).add("bridge", path=[[11, 9], [15, 10], [19, 10]], **keys)
    points, bridge = corners(scenery_of(table)), table.features[1]
    raised = points[points[:, 2] > 0.1]
    assert len(raised) > 0 if keys else len(raised) == 0
    assert shapely.dwithin(bridge.geometry, shapely.points(raised), 0.02).all()
    assert ((raised[:, 2] >= 1) & (raised[:, 2] <= bridge.top + 0.1)).all()


@pytest.mark.parametrize("keys", [{}, {"ridge": [[7, 10], [13, 10]]}, {"summit": [8, 9]}])
def test_a_crest_is_shown_on_request_as_high_as_it_blocks(keys):
    table = EMPTY.add("hill", contours=TIERS, **keys).with_settings(summit_height=1.5)
    assert palette.CREST not in {finish.colour for finish in scenery_of(table).surfaces}
    tent = corners(compose(table, None, "angle", None, None, 1.6, crests=True)[0], palette.CREST)
    assert (tent[:, 2].min(), tent[:, 2].max()) == (2, 3.5)
    assert shapely.intersects_xy(shapely.Polygon(TIERS[1]), tent[:, :2]).all()


@pytest.mark.parametrize(("profile", "words"), [("stepped", ["600 ft", "550 ft"]), ("sloped", ["550 ft"])])
def test_contours_are_labelled_in_true_elevations(profile, words):
    table = HILL.with_settings(hill_profile=profile, table_top_feet=500)
    assert [text for text, _ in scenery_of(table).elevations] == words
    assert set(words) <= {text.get_text() for text in crestline.figure(table).axes[0].texts}
