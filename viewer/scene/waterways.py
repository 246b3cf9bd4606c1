"""Water and bridges in 3D. All but the deck is paint: piers and parapets would seem to block lines that they do not."""

from itertools import pairwise

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.prisms import Prism
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker, lighter
from crestline.terrain_models.table.features import Bridge
from crestline.terrain_models.table.table import Table
from crestline.viewer.scene.model import FILM, SceneModel, at_height
from crestline.viewer.scene.slopes import paint_ground
from crestline.viewer.style.waterways import BANK_INCHES, RIPPLE_INCHES, bridge_plan, ripples, water_under, waters_of

_FOAM_INCHES = 0.05
_MOST_ARCHES = 60


def model_water(table: Table, model: SceneModel) -> None:
    """All of it as one, so that a river runs into a lake with no bank between them."""
    waters, inch = waters_of(table), model.inch
    if not waters:
        return
    whole = shapely.union_all([water.geometry for water in waters])
    paint_ground(table, model, whole.buffer(BANK_INCHES * inch, 3).difference(whole), 1.3, palette.BANK)
    for colour in dict.fromkeys(palette.feature_colour(water, in_3d=True) for water in waters):
        own = [water.geometry for water in waters if palette.feature_colour(water, in_3d=True) == colour]
        paint_ground(table, model, shapely.union_all(own), 2, colour, texture="water")
    waves = shapely.linestrings(np.concatenate([ripples(water, RIPPLE_INCHES * inch) for water in waters]))
    crests = shapely.union_all(shapely.buffer(waves, 0.022 * inch, quad_segs=1, cap_style="flat")).intersection(whole)
    paint_ground(table, model, crests, 2.5, palette.FOAM, opacity=0.55)
    paint_ground(table, model, whole.difference(whole.buffer(-_FOAM_INCHES * inch, 3)), 2.5, palette.FOAM, opacity=0.55)


def model_bridge(table: Table, model: SceneModel, bridge: Bridge, deck: Prism, colour: str) -> None:
    film, parts = FILM * model.inch, bridge_plan(bridge)
    road, kerb = deck.top + 5 * film, deck.top + 8 * film
    model.prism(deck.geometry, deck.bottom, road, darker(colour, 0.08), colour)
    model.flat(deck.geometry, deck.bottom, colour)
    model.flat(parts.joints & model.top, road + film, darker(colour, 0.25))
    model.prism(parts.parapets & model.top, road, kerb, lighter(colour, 0.6), darker(colour, 0.3))
    model.outline(parts.parapets & model.top, kerb, darker(colour, 0.5))
    if deck.top > deck.bottom:
        _arches(model, bridge, deck, darker(colour, 0.6))
    if not bridge.base:
        _footings(table, model, bridge, parts.wings, parts.cutwaters, colour)


def _footings(table: Table, model: SceneModel, bridge: Bridge, wings: Shape, cutwaters: Shape, colour: str) -> None:
    """A deck that lies on the ground is lifted off it by a painted shadow on the water, and by painted stonework."""
    assert bridge.width
    water = water_under(table, bridge)
    stone = wings.union(areas(cutwaters.intersection(water)))
    shadow = bridge.geometry.buffer(0.17 * bridge.width, 1).intersection(water)
    paint_ground(table, model, shadow, 3, palette.INK, opacity=0.5)
    paint_ground(table, model, stone.buffer(0.02 * bridge.width, 1), 4, darker(colour, 0.5))
    paint_ground(table, model, stone, 4.6, lighter(colour, 0.5))


def _arches(model: SceneModel, bridge: Bridge, deck: Prism, colour: str) -> None:
    """An arcade, painted on both sides of a raised deck."""
    assert bridge.path
    assert bridge.width
    depth = deck.top - deck.bottom
    angles = np.linspace(0, np.pi, 9)
    for start, end in pairwise(np.array(bridge.path, float)):
        length = float(np.hypot(*(end - start)))
        count = min(int(length / (2.4 * depth)), _MOST_ARCHES)
        if not count:
            continue
        half = (end - start) / count * 0.4
        curve = np.column_stack([np.outer(np.cos(angles), half), 0.75 * depth * np.sin(angles)])
        fan = np.stack([np.zeros_like(curve[1:]), curve[:-1], curve[1:]], 1)
        out = (end - start)[::-1] * (1, -1) / length * (bridge.width / 2 + FILM * model.inch / 2)
        middles = np.linspace(start, end, 2 * count + 1)[1::2]
        centres = np.concatenate([middles + out, middles - out])
        centres = centres[shapely.contains_xy(model.top, *centres.T)]
        model.triangles(fan + at_height(centres, deck.bottom)[:, None, None], colour, lit=False)
