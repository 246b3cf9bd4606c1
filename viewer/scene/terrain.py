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
from crestline.terrain_models.table.hills import ridges_of
from crestline.terrain_models.table.internals import ground_of, scale_of, terrain_of, true_shape
from crestline.terrain_models.table.kinds import Kind, Look, kind_named
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import crested_hills
from crestline.viewer.scene.model import FILM, SceneModel, at_height, rings_of
from crestline.viewer.scene.shapes import ball, copies, rod, turned
from crestline.viewer.scene.slopes import DrapedModel, grounded, model_block, model_roof, model_slopes
from crestline.viewer.scene.structures import model_cloud, model_floor, model_markers, model_masonry
from crestline.viewer.style.captions import worth_naming
from crestline.viewer.style.scatter import scattered, spaced_for

_FILMS = {Look.MARSH: 1, Look.WATER: 2, Look.TRACK: 3, Look.FIELD: 3.5, Look.SHALLOWS: 4}
"""How many films above the ground each flat look is painted."""

_SHORE = 0.6
"""Inches from the bank to where broad water is painted deeper."""

_MOST_TREES, _MOST_WINDOWS = 2500, 40


@singledispatch
def model_terrain(table: Table, model: SceneModel) -> None:
    """Model the table and its features. Another kind of table registers its own way in `viewer.sheets`."""
    top = model.top
    model_table_top(table, model)
    ground = terrain_of(table).ground
    levels = ground.levels
    grasses = {each.level: mixed(palette.GRASS, palette.UPLAND, each.level / max(len(levels), 4)) for each in levels}
    model_slopes(table, model, grasses)
    for level in ground.terraces:
        grass = grasses[level.level]
        model.prism(level.geometry.intersection(top), level.bottom, level.top, grass, palette.EARTH)
        model.shadow(level.geometry, level.bottom, (0, level.top - level.bottom))
        model.outline(level.geometry.intersection(top), level.top, darker(palette.EARTH, 0.1))
    wooded = sum(feature.geometry.area for feature in table.features if kind_named(feature.kind).look is Look.TREES)
    spacing = spaced_for(wooded, 1.65 * model.inch, _MOST_TREES)
    for feature in table.features:
        if not isinstance(feature, Hill):
            _feature(table, model, feature, spacing)
    for feature in worth_naming(table.features):
        if not isinstance(feature, Wall | Floor):
            _name(table, model, feature, top)
    model_markers(table, model)
    for hill in crested_hills(table):
        if top.intersects(shapely.Point(hill.summit)):
            _crest(model, hill)


def model_table_top(table: Table, model: SceneModel) -> None:
    top = model.top
    rim = 0.008 * max(table.size)
    model.flat(top, 0, palette.GRASS)
    model.prism(top.buffer(rim, join_style="mitre").difference(top), -2.5 * rim, 0, palette.TIMBER)


def _trees(model: SceneModel, canopy: Prism, spacing: float, colour: str) -> None:
    """Trees within the foliage, and a faint skin that shows how much of it counts."""
    shades = palette.leaf_colours(colour)
    shape, height = canopy.geometry, canopy.top - canopy.bottom
    model.flat(shape, canopy.bottom + FILM * model.inch / 2, darker(shades[0], 0.12))
    model.upright(shape, canopy.bottom, canopy.top, shades[1], opacity=0.2)
    model.flat(shape, canopy.top, shades[1], opacity=0.14)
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


def _house(model: SceneModel, block: Prism, roof: str, is_pitched: bool) -> None:
    shape, bottom, top = block.geometry, block.bottom, block.top
    eaves = top if is_pitched else top - min(0.22 * model.inch, (top - bottom) / 5)
    model.shadow(shape, bottom, (0, top - bottom))
    model.upright(shape, bottom, eaves, palette.PLASTER)
    if not is_pitched:
        model.prism(shape, eaves, top, roof, darker(roof, 0.1))
        model.outline(shape, top, darker(roof))
        model.flat(shape.buffer(-0.3 * model.inch, join_style="mitre"), top + FILM * model.inch, lighter(roof, 0.12))
    storeys = min(int((eaves - bottom) / (0.8 * model.inch)), 8)
    for ring in rings_of(shape):
        for start, end in pairwise(ring):
            _windows(model, start, end, np.linspace(bottom, eaves, 2 * storeys + 1)[1::2])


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
    if isinstance(feature, Wall | Floor):
        _cast_shadow(table, model, feature)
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
    for whole in prisms:
        piece = Prism(areas(whole.geometry.intersection(model.top)), whole.bottom, whole.top)
        if piece.geometry.is_empty:
            continue
        if isinstance(feature, Bridge):
            _bridge(model, feature, piece, colour)
        elif isinstance(feature, Floor):
            model_floor(table, model, piece, colour)
        elif kind.is_cloud:
            model_cloud(model, piece, colour)
        elif kind.look.is_flat:
            _paint(model, kind, piece, colour)
        elif kind.look is Look.TREES:
            _trees(model, piece, spacing, colour)
        elif kind.look is Look.HOUSE:
            _house(model, piece, colour, is_pitched=bool(reliefs))
        else:
            model_masonry(model, piece, colour, is_pierced)


def _cast_shadow(table: Table, model: SceneModel, feature: Wall | Floor) -> None:
    """Only what is tall casts one, which shows its height. A slab's would darken the models beneath it."""
    if feature.height >= model.inch and not (isinstance(feature, Floor) and feature.base):
        for surface, shape, z in grounded(table, model, feature.geometry):
            surface.shadow(shape, z, (0, feature.height))


def _paint(model: SceneModel, kind: Kind, piece: Prism, colour: str) -> None:
    z = piece.top + _FILMS[kind.look] * FILM * model.inch
    model.flat(piece.geometry, z, colour)
    if kind.look is Look.FIELD:
        model.outline(piece.geometry, z + FILM * model.inch, darker(colour, 0.4))
    is_broad = not kind.is_strip or kind.width > 2 * _SHORE
    if kind.look is Look.WATER and is_broad:
        model.flat(piece.geometry.buffer(-_SHORE * model.inch), z + FILM * model.inch / 2, darker(colour, 0.07))
    if kind.look is Look.MARSH:
        spacing = spaced_for(piece.geometry.area, 1.3 * model.inch, 600)
        places = at_height(scattered(piece.geometry.buffer(-0.5 * model.inch), spacing), z)
        model.triangles(copies(rod(), places[::2], np.array([0.5, 0.32, FILM / 2]) * model.inch), palette.PUDDLE)
        model.triangles(copies(ball(), places[1::2], np.array([0.26, 0.26, 0.1]) * model.inch), palette.TUSSOCK)


def _bridge(model: SceneModel, bridge: Bridge, deck: Prism, colour: str) -> None:
    """A deck with painted kerbs. Piers and parapets would seem to block lines that they do not."""
    film = FILM * model.inch
    model.prism(deck.geometry, deck.bottom, deck.top + 5 * film, darker(colour, 0.25), colour)
    if bridge.base:
        model.flat(deck.geometry, deck.bottom, colour)
        for ground in ground_of(bridge).lay(deck.geometry, 0).prisms:
            if ground.top < deck.bottom:
                model.shadow(ground.geometry, ground.top, (deck.bottom - ground.top, deck.top - ground.top))
    if bridge.path and bridge.width:
        way = shapely.LineString(bridge.path).buffer(0.38 * bridge.width, cap_style="flat")
        model.flat(way.intersection(deck.geometry), deck.top + 6 * film, lighter(colour))


def _crest(model: SceneModel, hill: Hill) -> None:
    assert hill.summit is not None
    z, colour = hill.height + 5 * FILM * model.inch, darker(palette.EARTH, 0.3)
    spot = turned([(0.25 * model.inch, 0), (0.25 * model.inch, FILM * model.inch)], 16)
    model.triangles(copies(spot, (*hill.summit, z), (1, 1, 1)), colour)
    if hill.ridge:
        stripe = shapely.MultiLineString(ridges_of(hill)).buffer(0.06 * model.inch)
        model.flat(stripe.intersection(model.top), z, colour)


def _name(table: Table, model: SceneModel, feature: Feature, top: Shape) -> None:
    shape = (feature.contours[-1].geometry if isinstance(feature, Hill) else feature.geometry).intersection(top)
    if table.objectives:
        shape = shape.difference(
            shapely.MultiPoint([objective.at for objective in table.objectives]).buffer(model.inch)
        )
    if shape.area and (kind_named(feature.kind).look is not Look.HOUSE or shape.area > 20 * model.inch**2):
        x, y = shape.representative_point().coords[0]
        standing = 0 if isinstance(feature, Hill) else table.ground_height(x, y)
        model.label(feature.name, (x, y, getattr(feature, "top", standing + feature.height)), tag=False)
