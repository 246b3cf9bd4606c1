"""The ground in 3D: the table, its steps and slopes, their contours, and the crests."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely.affinity import translate

from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.primitives.reliefs import Relief
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker, mixed
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.hills import ridges_of
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.slopes import HillPlan, Slopes
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import crested_hills
from crestline.viewer.scene.lighting import SUN
from crestline.viewer.scene.model import FILM, SceneModel, at_height, walls_between
from crestline.viewer.scene.shapes import copies, turned
from crestline.viewer.style.contours import contours_to_label, is_index

_RIM = 0.008
"""The width of the table's frame, as a share of its longer side."""

_FEWEST_TINTS = 3.75
"""In steps. Lower tables do not use the whole ramp of tints, so that a knoll does not look like an alp."""

_LABEL_SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9)
"""How far along a contour its label may go, best first."""


def highest_tint(table: Table) -> float:
    """The height at which the ground has the last of its tints."""
    heights = [feature.height for feature in table.features if isinstance(feature, Hill)]
    return max([_FEWEST_TINTS * terrain_of(table).contour_height, *heights])


def model_ground(table: Table, model: SceneModel, surface: Floats) -> None:
    """`surface` is the ground as N × 3 × 3 triangles."""
    top, rim = model.top, _RIM * max(table.size)
    model.triangles(surface, palette.PAPER, texture="ground")
    model.prism(top.buffer(rim, join_style="mitre").difference(top), -2.5 * rim, 0, palette.TIMBER)
    for terrace in terrain_of(table).ground.terraces:
        shape, tint = (
            terrace.geometry.intersection(top),
            palette.on_ramp(palette.HEIGHT_RAMP, terrace.top / highest_tint(table)),
        )
        model.upright(shape, terrace.bottom, terrace.top, mixed(palette.EARTH, tint, 0.35))
        model.outline(shape, terrace.top + FILM * model.inch, darker(palette.EARTH, 0.15))
    _slopes(table, model)
    for hill in crested_hills(table):
        if top.intersects(shapely.Point(hill.summit)):
            _mark_crest(model, hill)


def model_table_shadow(table: Table, model: SceneModel) -> None:
    """A soft shadow on the backdrop, made of faint layers."""
    rim = _RIM * max(table.size)
    under = translate(model.top, *SUN.way * rim)
    for spread in np.linspace(0.6, 2.9, 10):
        model.flat(under.buffer(spread * rim, 4).difference(model.top), -2.5 * rim, palette.INK, 0.025, lit=False)


def label_contours(table: Table, model: SceneModel) -> None:
    """Labels keep to open ground, away from the table's edges."""
    inland = model.top.buffer(-min(table.size) / 20)
    covered = shapely.STRtree([feature.geometry for feature in table.features if not isinstance(feature, Hill)])
    for contour in contours_to_label(table, model.top, max(table.size) / 6, each=2):
        places = shapely.line_interpolate_point(contour.line, _LABEL_SHARES, normalized=True)
        is_free = shapely.contains(inland, places)
        is_free[covered.query(places, "dwithin", 2 * model.inch)[0]] = False
        if is_free.any():
            model.elevation(contour.words, at_height(shapely.get_coordinates(places[is_free]), contour.height))


def model_crests(table: Table, model: SceneModel) -> None:
    """Each crest as a faint tent, from the edge of its hill's top contour up to the height at which it blocks."""
    scale = scale_of(table)
    rise = scale.snap(table.rules.settings.get("summit_height") or 0)
    size = scale.snap(table.size[0]), scale.snap(table.size[1])
    for hill in crested_hills(table) if rise else ():
        assert hill.summit is not None
        top, ridges = hill.contours[-1], ridges_of(hill)
        lines = [scale.snap_all(ridge) for ridge in ridges]
        plan = HillPlan(1, [scale.to_lattice(top.geometry)], True, scale.snap_all([hill.summit])[0], lines, True)
        tent = Slopes([plan], rise, size).over(scale.to_lattice(model.top)) / scale.steps + (0, 0, top.top)
        model.triangles(tent, palette.CREST, opacity=0.3)
        model.segments(_cut_at(tent, top.top + rise / scale.steps * np.array([1 / 3, 2 / 3])), palette.CREST, 0.8)
        peak = top.top + rise / scale.steps
        for ridge in ridges:
            model.line(at_height(ridge, peak), darker(palette.CREST), 2.5)
        if model.top.intersects(shapely.Point(hill.summit)):
            model.line([(*hill.summit, top.top), (*hill.summit, peak)], darker(palette.CREST), 2.5)


def _slopes(table: Table, model: SceneModel) -> None:
    """The contours of the sloped hills, and their cliffs down to the table top."""
    terrain, scale = terrain_of(table), scale_of(table)
    if terrain.ground.slopes is None:
        return
    relief = Relief(terrain.ground.slopes.over(scale.to_lattice(model.top)))
    rim = relief.rim / scale.steps
    model.triangles(walls_between(rim * (1, 1, 0), rim), palette.EARTH)
    faces = relief.tops / scale.steps
    # A cut just below each contour finds the edge of a flat top too.
    below = terrain.contour_height / 1000
    for level in terrain.ground.sloped_levels:
        line = _cut_at(faces, [level.bottom - below]) + np.array([0, 0, 1.5 * FILM * model.inch])
        if is_index(table, level.bottom):
            model.segments(line, darker(palette.EARTH, 0.3), 1.1)
        else:
            model.segments(line, palette.FAINT_CONTOUR, 0.5)


def _cut_at(triangles: Floats, heights: Iterable[float]) -> Floats:
    """N × 2 × 3 ends of the lines along which triangles pass through some heights."""
    starts, ends = triangles, np.roll(triangles, -1, axis=1)
    lines = [np.empty((0, 2, 3))]
    for height in heights:
        crosses = (starts[..., 2] < height) != (ends[..., 2] < height)
        start, end = starts[crosses], ends[crosses]
        shares = (height - start[:, 2:]) / (end[:, 2:] - start[:, 2:])
        lines.append((start + shares * (end - start)).reshape(-1, 2, 3))
    return np.concatenate(lines)


def _mark_crest(model: SceneModel, hill: Hill) -> None:
    assert hill.summit is not None
    z, colour = hill.height + 5 * FILM * model.inch, darker(palette.EARTH, 0.15)
    spot = turned([(0.2 * model.inch, 0), (0.2 * model.inch, FILM * model.inch)], 16)
    model.triangles(copies(spot, (*hill.summit, z), (1, 1, 1)), colour)
    if hill.ridge:
        stripe = shapely.MultiLineString(ridges_of(hill)).buffer(0.04 * model.inch)
        model.flat(stripe.intersection(model.top), z, colour)
