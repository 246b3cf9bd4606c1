"""Terrain as models on a table. Decoration stays within the solids that sight goes by, so roofs are flat."""

from functools import singledispatch
from itertools import pairwise

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import areas
from crestline.geometry.primitives.prisms import Prism
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker, lighter, mixed
from crestline.terrain_models.table.features import Bridge, Building, Feature, Hill
from crestline.terrain_models.table.internals import ground_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import crested_hills
from crestline.viewer.scene.model import SceneModel, at_height, rings_of
from crestline.viewer.scene.shapes import ball, copies, rod, turned
from crestline.viewer.style.captions import is_named
from crestline.viewer.style.colours import KIND_COLOURS
from crestline.viewer.style.scatter import scattered, spaced_for

FILM = 0.012
"""Inches between things that are painted on the ground one over another."""

_GRASS, _UPLAND, _EARTH, _TIMBER = "#8fae62", "#d2cb8a", "#9b7f52", "#6b4a30"
_PLASTER, _TILES, _GLASS, _STONE = "#ece2cb", "#ad5f45", "#47535e", "#aaa498"
_LEAVES = ("#3f7a3c", "#4f8a42", "#62964a")
_PAINTS = {
    "swamp": (1, "#6f9478"),
    "lake": (2, "#5b9fcb"),
    "river": (2, "#5b9fcb"),
    "stream": (2, "#5b9fcb"),
    "road": (3, "#dcc9a0"),
    "ford": (4, "#aec7c4"),
}
_MOST_TREES, _MOST_WINDOWS = 2500, 40


@singledispatch
def model_terrain(table: Table, model: SceneModel) -> None:
    """Model the table and its features. Another kind of table registers its own way in `viewer.sheets`."""
    top = model.top
    model_table_top(table, model)
    levels = terrain_of(table).ground.levels
    for level in levels:
        grass = mixed(_GRASS, _UPLAND, level.level / max(len(levels), 4))
        model.prism(level.geometry.intersection(top), level.bottom, level.top, grass, _EARTH)
        model.shadow(level.geometry, level.bottom, (0, level.top - level.bottom))
        model.outline(level.geometry.intersection(top), level.top, darker(_EARTH, 0.1))
    wooded = sum(feature.geometry.area for feature in table.features if feature.kind == "wood")
    spacing = spaced_for(wooded, 1.65 * model.inch, _MOST_TREES)
    for feature in table.features:
        if not isinstance(feature, Hill):
            _feature(model, feature, top, spacing)
        if is_named(feature) and feature.kind not in ("wall", "hedge"):
            _name(table, model, feature, top)
    for hill in crested_hills(table):
        if top.intersects(shapely.Point(hill.summit)):
            _crest(model, hill)


def model_table_top(table: Table, model: SceneModel) -> None:
    top = model.top
    rim = 0.008 * max(table.size)
    model.flat(top, 0, _GRASS)
    model.prism(top.buffer(rim, join_style="mitre").difference(top), -2.5 * rim, 0, _TIMBER)


def model_wood(model: SceneModel, canopy: Prism, spacing: float) -> None:
    """Trees within the foliage, and a faint skin that shows how much of it counts."""
    shape, height = canopy.geometry, canopy.top - canopy.bottom
    model.flat(shape, canopy.bottom + FILM * model.inch / 2, darker(_LEAVES[0], 0.12))
    model.upright(shape, canopy.bottom, canopy.top, _LEAVES[1], opacity=0.2)
    model.flat(shape, canopy.top, _LEAVES[1], opacity=0.14)
    places = scattered(shape.buffer(-0.3 * spacing), spacing)
    if not len(places):
        places = shapely.get_coordinates(shapely.point_on_surface(shapely.get_parts(shape)))
    vary = np.random.default_rng(0).uniform(0.85, 1, (2, len(places)))
    radii = np.minimum(0.68 * spacing * vary[0], shapely.distance(shape.boundary, shapely.points(places)))
    sizes, roots = np.column_stack([radii, radii, height * vary[1]]), at_height(places, canopy.bottom)
    model.triangles(copies(turned([(0.14, 0), (0.1, 0.3)], 5), roots, sizes), palette.TRUNK)
    crown = copies(ball(), (0, 0, 0.58), (1, 1, 0.42))
    for number, leaves in enumerate(_LEAVES):
        model.triangles(copies(crown, roots[number :: len(_LEAVES)], sizes[number :: len(_LEAVES)]), leaves)


def model_building(model: SceneModel, shape: Shape, bottom: float, top: float) -> None:
    eaves = top - min(0.22 * model.inch, (top - bottom) / 5)
    model.shadow(shape, bottom, (0, top - bottom))
    model.upright(shape, bottom, eaves, _PLASTER)
    model.prism(shape, eaves, top, _TILES, darker(_TILES, 0.1))
    model.outline(shape, top, darker(_TILES))
    model.flat(shape.buffer(-0.3 * model.inch, join_style="mitre"), top + FILM * model.inch, lighter(_TILES, 0.12))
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
            model.triangles(copies(pane, at_height(centres, height), (1, 1, 1)), _GLASS)


def _feature(model: SceneModel, feature: Feature, top: Shape, spacing: float) -> None:
    if feature.kind not in KIND_COLOURS:
        model.triangles(feature.mesh.triangles, _STONE)
        return
    for whole in feature.prisms:
        piece = Prism(areas(whole.geometry.intersection(top)), whole.bottom, whole.top)
        if piece.geometry.is_empty:
            continue
        if feature.kind in _PAINTS:
            _paint(model, feature.kind, piece)
        elif feature.kind == "wood":
            model_wood(model, piece, spacing)
        elif isinstance(feature, Building):
            model_building(model, piece.geometry, piece.bottom, piece.top)
        elif isinstance(feature, Bridge):
            _bridge(model, feature, piece)
        else:
            colour = _LEAVES[0] if feature.kind == "hedge" else _STONE
            model.prism(piece.geometry, piece.bottom, piece.top, lighter(colour, 0.1), colour)
            model.outline(piece.geometry, piece.top, darker(colour))


def _paint(model: SceneModel, kind: str, piece: Prism) -> None:
    layer, colour = _PAINTS[kind]
    z = piece.top + layer * FILM * model.inch
    model.flat(piece.geometry, z, colour)
    if kind in ("lake", "river"):
        model.flat(piece.geometry.buffer(-0.6 * model.inch), z + FILM * model.inch / 2, darker(colour, 0.07))
    if kind == "swamp":
        spacing = spaced_for(piece.geometry.area, 1.3 * model.inch, 600)
        places = at_height(scattered(piece.geometry.buffer(-0.5 * model.inch), spacing), z)
        model.triangles(copies(rod(), places[::2], np.array([0.5, 0.32, FILM / 2]) * model.inch), "#74a6b4")
        model.triangles(copies(ball(), places[1::2], np.array([0.26, 0.26, 0.1]) * model.inch), "#5c7f43")


def _bridge(model: SceneModel, bridge: Bridge, deck: Prism) -> None:
    """A deck with painted kerbs. Piers and parapets would seem to block lines that they do not."""
    film = FILM * model.inch
    model.prism(deck.geometry, deck.bottom, deck.top + 5 * film, darker(_STONE, 0.25), _STONE)
    if bridge.base:
        model.flat(deck.geometry, deck.bottom, _STONE)
        for ground in ground_of(bridge).drape(deck.geometry, 0):
            if ground.top < deck.bottom:
                model.shadow(ground.geometry, ground.top, (deck.bottom - ground.top, deck.top - ground.top))
    if bridge.path and bridge.width:
        way = shapely.LineString(bridge.path).buffer(0.38 * bridge.width, cap_style="flat")
        model.flat(way.intersection(deck.geometry), deck.top + 6 * film, lighter(_STONE))


def _crest(model: SceneModel, hill: Hill) -> None:
    assert hill.summit is not None
    z, colour = hill.height + 5 * FILM * model.inch, darker(_EARTH, 0.3)
    spot = turned([(0.25 * model.inch, 0), (0.25 * model.inch, FILM * model.inch)], 16)
    model.triangles(copies(spot, (*hill.summit, z), (1, 1, 1)), colour)
    if hill.ridge:
        model.flat(shapely.LineString(hill.ridge).buffer(0.06 * model.inch).intersection(model.top), z, colour)


def _name(table: Table, model: SceneModel, feature: Feature, top: Shape) -> None:
    shape = (feature.contours[-1].geometry if isinstance(feature, Hill) else feature.geometry).intersection(top)
    if shape.area and (feature.kind != "building" or shape.area > 20 * model.inch**2):
        x, y = shape.representative_point().coords[0]
        standing = 0 if isinstance(feature, Hill) else table.ground_height(x, y)
        model.label(feature.name, (x, y, getattr(feature, "top", standing + feature.height)), tag=False)
