"""Sloped hills and pitched roofs in plan: each face is shaded as if lit from the north-west."""

from collections.abc import Sequence

import numpy as np
import shapely
from matplotlib.colors import to_rgb
from PIL import Image, ImageDraw, ImageFilter

from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.terrain_models import palette
from crestline.terrain_models.table.features import Building, Feature
from crestline.terrain_models.table.internals import scale_of, terrain_of, true_shape
from crestline.viewer.plan.base import BUILT, GROUND, Plan

_TOWARDS_LIGHT = np.array([-0.8, 0.6])
_DARKEST = 0.3
_FULL_LEAN = 0.45
"""The gradient at which a face has most of its shade."""
_PIXELS = 900
_BLUR_PIXELS = 2
_MID_GREY = 127


def shade_slopes(plan: Plan) -> None:
    """The shade is one picture, since faces that were drawn one by one would show their seams."""
    ground = terrain_of(plan.table).ground
    shown = plan.frame.intersection(shapely.box(0, 0, *plan.table.size))
    if not ground.is_sloping(shown):
        return
    west, south, east, north = shown.bounds
    pixel = max(east - west, north - south) / _PIXELS
    image = Image.new("L", (max(round((east - west) / pixel), 1), max(round((north - south) / pixel), 1)), _MID_GREY)
    triangles = ground.surface(shown)
    corners = (triangles[..., :2] / ground.scale.steps - (west, south)) / pixel
    greys = np.rint(_MID_GREY * (1 + _light_on(triangles))).astype(int)
    pen = ImageDraw.Draw(image)
    for face, grey in zip(corners.reshape(-1, 6).tolist(), greys.tolist(), strict=True):
        pen.polygon(face, fill=grey)
    light = np.asarray(image.filter(ImageFilter.GaussianBlur(_BLUR_PIXELS))) / _MID_GREY - 1
    tones = np.where(light[..., None] > 0, to_rgb(palette.PAPER), to_rgb(palette.INK))
    wash = np.dstack([tones, _DARKEST * np.abs(light)])
    extent = west, east, south, north
    plan.axes.imshow(wash, extent=extent, origin="lower", aspect=plan.axes.get_aspect(), zorder=GROUND + 0.01)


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
    return np.asarray(np.tanh(normals[:, :2] @ _TOWARDS_LIGHT / normals[:, 2] / _FULL_LEAN))
