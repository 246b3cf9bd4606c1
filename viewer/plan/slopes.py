"""Light and shade on hills and pitched roofs in plan. As on any map, the sun is in the north-west."""

from collections.abc import Sequence

import numpy as np
import shapely
from matplotlib.colors import to_rgb
from matplotlib.image import AxesImage

from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.terrain_models import palette
from crestline.terrain_models.table.features import Building, Feature
from crestline.terrain_models.table.internals import scale_of, true_shape
from crestline.viewer.plan.base import BUILT, GROUND, Plan
from crestline.viewer.style.relief import HeightMap, Sun

_SUN = Sun(east=1, north=-1, fall=1.8)
_CELLS = 600
_DARKEST = 0.3
_FULL_LEAN = 0.45
"""The gradient at which a face has most of its shade."""


def shade_ground(plan: Plan) -> None:
    ground = HeightMap(plan.table, plan.window, _CELLS)
    slopes = ground.hillshade(_SUN)
    dark = 0.3 * np.maximum(-slopes, 0) + 0.2 * ground.shadows(_SUN) + 0.08 * ground.hollows()
    light = 0.4 * np.maximum(slopes, 0) - dark
    tones = np.where(light[..., None] > 0, to_rgb(palette.PAPER), to_rgb(palette.TONES["shade"]))
    pixels = (np.dstack([tones, np.abs(light).clip(0, 1)]) * 255).astype(np.uint8)
    # An image that is added, and not shown, leaves the axes' limits and aspect alone.
    image = AxesImage(plan.axes, origin="lower", extent=ground.extent, interpolation="bilinear", zorder=GROUND + 0.01)
    image.set_data(pixels)
    plan.axes.add_image(image)


def draw_roofs(plan: Plan, features: Sequence[Feature]) -> None:
    steps = scale_of(plan.table).steps
    for building in (feature for feature in features if isinstance(feature, Building)):
        colour = palette.feature_colour(building)
        for roof in true_shape(building).reliefs:
            lights = _light_on(roof.tops).round(2)
            for light in np.unique(lights).tolist():
                pitch = shapely.union_all(shapely.polygons(roof.tops[lights == light, :, :2] / steps))
                shaded = palette.mixed(colour, palette.PAPER if light > 0 else palette.INK, _DARKEST * abs(light))
                plan.fill(pitch, shaded, palette.darker(colour), 0.6, zorder=BUILT + 0.01)


def _light_on(triangles: Ints) -> Floats:
    """From −1, for a face that leans right away from the light, to 1."""
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    return np.asarray(np.tanh(normals[:, :2] @ -_SUN.way / normals[:, 2] / _FULL_LEAN))
