"""Terrain as models on a table. Decoration stays within the solids that sight goes by."""

from functools import singledispatch
from itertools import pairwise

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.prisms import Prism
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker, lighter, mixed
from crestline.terrain_models.table.features import (
    Bridge,
    Building,
    Feature,
    Floor,
    Hill,
    ModelFeature,
    Wall,
    standing_shape,
)
from crestline.terrain_models.table.internals import scale_of, true_shape
from crestline.terrain_models.table.kinds import Look, kind_named
from crestline.terrain_models.table.table import Table
from crestline.viewer.scene.ground import highest_tint, label_contours, model_ground
from crestline.viewer.scene.lighting import CELLS, light_ground
from crestline.viewer.scene.model import FILM, SceneModel, at_height, rings_of
from crestline.viewer.scene.shapes import ball, copies, rod, turned
from crestline.viewer.scene.slopes import DrapedModel, grounded, model_block, model_roof, paint_ground
from crestline.viewer.scene.structures import model_cloud, model_floor, model_markers, model_masonry
from crestline.viewer.scene.waterways import model_bridge, model_water
from crestline.viewer.style.captions import worth_naming
from crestline.viewer.style.relief import HeightMap
from crestline.viewer.style.scatter import scattered, spaced_for

_FILMS = {Look.MARSH: 1, Look.TRACK: 3, Look.FIELD: 3.5, Look.SHALLOWS: 4}
"""How many films above the ground each flat look is painted. Water is at 2."""

_MOST_TREES, _MOST_WINDOWS = 2500, 40


@singledispatch
def model_terrain(table: Table, model: SceneModel) -> None:
    """Model the table and its features. Another kind of table registers its own way in `viewer.sheets`."""
    ground = HeightMap(table, (0, 0, *table.size), CELLS)
    model_ground(table, model, ground.triangles)
    model_water(table, model)
    wooded = sum(feature.geometry.area for feature in table.features if kind_named(feature.kind).look is Look.TREES)
    spacing = spaced_for(wooded, 1.65 * model.inch, _MOST_TREES)
    for feature in table.features:
        if not isinstance(feature, Hill):
            _feature(table, model, feature, spacing)
    for feature in worth_naming(table.features):
        if not isinstance(feature, Wall | Floor):
            _name(table, model, feature, model.top)
    model_markers(table, model)
    label_contours(table, model)
    light_ground(model, ground, highest_tint(table))


def _trees(model: SceneModel, canopy: Prism, spacing: float, colour: str) -> None:
    """Trees within the foliage, and a faint skin that shows how much of it counts."""
    shades = palette.leaf_colours(colour)
    shape, height = canopy.geometry, canopy.top - canopy.bottom
    model.flat(shape, canopy.bottom + FILM * model.inch / 2, darker(shades[0], 0.05), texture="daylight")
    model.upright(shape, canopy.bottom, canopy.top, shades[1], opacity=0.14)
    model.flat(shape, canopy.top, shades[1], opacity=0.1)
    places = scattered(shape.buffer(-0.3 * spacing), spacing)
    if not len(places):
        places = shapely.get_coordinates(shapely.point_on_surface(shapely.get_parts(shape)))
    vary = np.random.default_rng(0).uniform(0.85, 1, (2, len(places)))
    radii = np.minimum(0.68 * spacing * vary[0], shapely.distance(shape.boundary, shapely.points(places)))
    sizes, roots = np.column_stack([radii, radii, height * vary[1]]), at_height(places, canopy.bottom)
    model.triangles(copies(turned([(0.14, 0), (0.1, 0.3)], 5), roots, sizes), palette.TRUNK)
    crown = copies(ball(), (0, 0, 0.58), (1, 1, 0.42))
    for number, leaves in enumerate(shades):
        model.triangles(copies(crown, roots[number :: len(shades)], sizes[number :: len(shades)]), leaves)


def _house(model: SceneModel, house: Building, roof: str, is_pitched: bool) -> None:
    """One that stands across a step has a prism for each level, but is drawn whole, so that its roof has no seams."""
    shape, top = areas(house.geometry.intersection(model.top)), house.top
    floor = top - house.height
    eaves = top if is_pitched else top - min(0.22 * model.inch, house.height / 5)
    model.upright(shape, min(prism.bottom for prism in house.prisms), eaves, palette.PLASTER)
    if not is_pitched:
        model.prism(shape, eaves, top, roof, darker(roof, 0.1))
        model.outline(shape, top, darker(roof))
        model.flat(shape.buffer(-0.3 * model.inch, join_style="mitre"), top + FILM * model.inch, lighter(roof, 0.12))
    storeys = min(int((eaves - floor) / (0.8 * model.inch)), 8)
    for ring in rings_of(shape):
        for start, end in pairwise(ring):
            _windows(model, start, end, np.linspace(floor, eaves, 2 * storeys + 1)[1::2])


def _windows(model: SceneModel, start: Floats, end: Floats, heights: Floats) -> None:
    length = float(np.hypot(*(end - start)))
    if count := min(int(length / model.inch), _MOST_WINDOWS):
        way = (end - start) / length
        centres = np.linspace(start, end, 2 * count + 1)[1::2] + way[::-1] * (1, -1) * FILM * model.inch
        corners = [(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)]
        pane = np.reshape([(*way * across * 0.16, up * 0.22) for across, up in corners], (2, 3, 3)) * model.inch
        for height in heights:
            model.triangles(copies(pane, at_height(centres, height), (1, 1, 1)), palette.WINDOW)


def _feature(table: Table, model: SceneModel, feature: Feature, spacing: float) -> None:
    kind = kind_named(feature.kind)
    colour = palette.feature_colour(feature, in_3d=True)
    if kind.look.is_flat:
        _paint(table, model, feature, colour)
        return
    if isinstance(feature, ModelFeature):
        model.triangles(feature.mesh.triangles, colour)
        return
    prisms, reliefs = true_shape(feature)
    is_pierced = isinstance(feature, Wall) and bool(feature.openings)
    if isinstance(feature, Building) or is_pierced:
        for relief in reliefs:
            (model_block if is_pierced else model_roof)(model, relief, scale_of(table).steps, colour)
    elif reliefs:
        model = DrapedModel(table, model)
        prisms = (Prism(standing_shape(feature), 0, feature.height),)
    if isinstance(feature, Building):
        _house(model, feature, colour, is_pitched=bool(reliefs))
        return
    for whole in prisms:
        piece = Prism(areas(whole.geometry.intersection(model.top)), whole.bottom, whole.top)
        if piece.geometry.is_empty:
            continue
        if isinstance(feature, Bridge):
            model_bridge(table, model, feature, piece, colour)
        elif isinstance(feature, Floor):
            model_floor(table, model, piece, colour)
        elif kind.is_cloud:
            model_cloud(model, piece, colour)
        elif kind.look is Look.TREES:
            _trees(model, piece, spacing, colour)
        else:
            model_masonry(model, piece, colour, is_pierced)


def _paint(table: Table, model: SceneModel, feature: Feature, colour: str) -> None:
    look, shape = kind_named(feature.kind).look, areas(feature.geometry.intersection(model.top))
    if look is Look.WATER or shape.is_empty:
        return
    paint_ground(table, model, shape, _FILMS[look], colour, opacity=0.7 if look is Look.SHALLOWS else 1)
    if look is Look.TRACK:
        # The verge is under every road, so that none is drawn across a junction.
        paint_ground(table, model, shape.buffer(0.1 * model.inch, 2), 1.6, mixed(colour, palette.TRUNK, 0.5))
    for surface, patch, height in grounded(table, model, shape) if look in (Look.FIELD, Look.MARSH) else ():
        z = height + _FILMS[look] * FILM * model.inch
        if look is Look.FIELD:
            surface.outline(patch, z + FILM * model.inch, darker(colour, 0.4))
        else:
            _marsh(surface, patch, z)


def _marsh(model: SceneModel, shape: Shape, z: float) -> None:
    spacing = spaced_for(shape.area, 1.3 * model.inch, 600)
    places = at_height(scattered(shape.buffer(-0.5 * model.inch), spacing), z)
    model.triangles(copies(rod(), places[::2], np.array([0.5, 0.32, FILM / 2]) * model.inch), palette.PUDDLE)
    model.triangles(copies(ball(), places[1::2], np.array([0.26, 0.26, 0.1]) * model.inch), palette.TUSSOCK)


def _name(table: Table, model: SceneModel, feature: Feature, top: Shape) -> None:
    shape = (feature.contours[-1].geometry if isinstance(feature, Hill) else feature.geometry).intersection(top)
    if table.objectives:
        shape = shape.difference(
            shapely.MultiPoint([objective.at for objective in table.objectives]).buffer(model.inch)
        )
    if shape.area and (kind_named(feature.kind).look is not Look.HOUSE or shape.area > 20 * model.inch**2):
        x, y = shape.representative_point().coords[0]
        standing = 0 if isinstance(feature, Hill) else table.ground_height(x, y)
        if isinstance(feature, Bridge) or kind_named(feature.kind).is_ford:  # Its name would hide it.
            y = max(shape.bounds[1] - 2.2 * model.inch, 0)
        model.label(feature.name, (x, y, getattr(feature, "top", standing + feature.height)), tag=False)
