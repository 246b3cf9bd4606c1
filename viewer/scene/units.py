"""Units as miniatures. Each fills the body that sight goes by; only gun barrels reach outside it.

A miniature is drawn facing north, in a box from −½ to ½ across and along, and from 0 to 1 high.
"""

from collections.abc import Callable, Collection, Iterator
from functools import singledispatch

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models import palette
from crestline.terrain_models.palette import darker, lighter
from crestline.terrain_models.table.internals import has_own_model, squads_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import TURRET_LENGTH, TURRET_WIDTH, Unit
from crestline.viewer.scene.lighting import SUN
from crestline.viewer.scene.model import FILM, SceneModel, at_height
from crestline.viewer.scene.shapes import ball, block, copies, rod, turned
from crestline.viewer.scene.slopes import DrapedModel
from crestline.viewer.style.captions import number_in_squad

Parts = Iterator[tuple[Floats, str]]


_MOST_IN_DETAIL = 500


@singledispatch
def model_units(table: Table, model: SceneModel, left_out: Collection[str]) -> None:
    """Model and label the units. Another kind of table may register its own way."""
    for number, unit in enumerate(table.units):
        if unit.name not in left_out:
            model_unit(model, unit, plain=number >= _MOST_IN_DETAIL)
            if number < _MOST_IN_DETAIL:
                _set_off(table, model, unit)
    for squad, models in squads_of(table).items():
        shown = [unit for unit in models if unit.name not in left_out and _goes_by_its_squad(model, unit)]
        if shown:
            # From the usual camera, a label over the most northerly model hides none of the others.
            _label(model, squad, max(shown, key=lambda unit: unit.at[1]))


def _set_off(table: Table, model: SceneModel, unit: Unit) -> None:
    """Give a unit a shadow at its feet, and keep labels off it. It moves in a window, so it is in no texture."""
    corners = shapely.get_coordinates(unit.geometry.convex_hull)
    model.figures.append(np.vstack([at_height(corners, unit.z), at_height(corners, unit.z + unit.size[2])]))
    cast = SUN.way * min(0.45 * unit.size[2], 0.3 * unit.size[1])
    shadow = shapely.MultiPoint([*corners, *(corners + cast)]).convex_hull.buffer(0.04 * model.inch, 2)
    is_on_slope = terrain_of(table).ground.is_sloping(shadow) and unit.z <= table.ground_height(*unit.at)
    surface, z = (DrapedModel(table, model), 0) if is_on_slope else (model, unit.z)
    surface.flat(shadow & model.top, z + 7 * FILM * model.inch, palette.INK, 0.3, lit=False)


def _goes_by_its_squad(model: SceneModel, unit: Unit) -> bool:
    return number_in_squad(unit) is not None and unit.name not in model.featured


def _label(model: SceneModel, name: str, unit: Unit) -> None:
    model.label(name, (*unit.at, unit.z + unit.size[2]), model.sides[unit.side])


def model_unit(model: SceneModel, unit: Unit, plain: bool = False) -> None:
    colour = model.sides[unit.side]
    if not _goes_by_its_squad(model, unit):
        _label(model, unit.name, unit)
    miniature = _miniature(unit)
    if miniature is None:
        model.triangles(unit.mesh.triangles, lighter(colour, 0.1))
        return
    east, north = heading(unit.facing)
    length, width, height = unit.size
    turn = np.array([(north * width, -east * width, 0), (east * length, north * length, 0), (0, 0, height)])
    for corners, paint in (_box if plain else miniature)(unit, lighter(colour, 0.1)):
        model.triangles(corners @ turn + (*unit.at, unit.z), paint)


def _miniature(unit: Unit) -> Callable[[Unit, str], Parts] | None:
    """None for a unit whose body is a model of its own."""
    if has_own_model(unit):
        return None
    miniature = _by_category(unit)
    has_its_own_base = miniature is _figure and unit.shape == "round"
    return miniature if has_its_own_base or unit.shape == "box" else _on_a_base


def _on_a_base(unit: Unit, colour: str) -> Parts:
    """A miniature that is made small enough for its corners to stay on a round or oval base."""
    thickness = 0.06
    yield turned([(0.5, 0), (0.5, thickness)], 32), darker(colour, 0.2)
    miniature = _by_category(unit)
    is_mounted = miniature in (_figure, _rider)
    shrunk = (0.6, 0.9, 1 - thickness) if is_mounted else (0.7, 0.7, 1 - thickness)
    for corners, paint in (_rider if is_mounted else miniature)(unit, colour):
        yield corners * shrunk + (0, 0, thickness), paint


def _by_category(unit: Unit) -> Callable[[Unit, str], Parts]:
    if unit.hull_height:
        return _tank
    return {"infantry": _figure, "cavalry": _rider, "gun": _gun, "tank": _tank}.get(unit.profile.category, _lorry)


def _box(unit: Unit, colour: str) -> Parts:
    yield block((-0.5, 0.5), (-0.5, 0.5), (0, 1)), colour


def _barrel(unit: Unit, start: float, end: float, z: float) -> Floats:
    bore = 0.05 * unit.size[1]
    return copies(rod(1), (0, (start + end) / 2, z), (0.05, (end - start) / 2, bore / unit.size[2]))


def _wheels(unit: Unit, axles: Collection[float], radius: float, out: float = 0.41) -> Floats:
    centres = [(side, y, radius) for side in (-out, out) for y in axles]
    return copies(rod(0), centres, (0.09, radius * unit.size[2] / unit.size[0], radius))


def _tank(unit: Unit, colour: str) -> Parts:
    hull = (unit.hull_height or unit.size[2]) / unit.size[2]
    for side in ((-0.49, -0.25), (0.25, 0.49)):
        yield block(side, (-0.5, 0.5), (0, 0.5 * hull)), palette.RUBBER
    yield _wheels(unit, np.linspace(-0.38, 0.38, 5), 0.21 * hull), palette.STEEL
    yield block((-0.25, 0.25), (-0.48, 0.48), (0.1 * hull, 0.5 * hull)), darker(colour)
    yield block((-0.5, 0.5), (-0.5, 0.5), (0.5 * hull, hull), slope=0.1), colour
    yield block((-0.28, 0.28), (-0.45, -0.28), (hull, hull + 0.01)), darker(colour)
    if unit.hull_height:
        across, along = TURRET_WIDTH / 2, TURRET_LENGTH / 2
        yield block((-across, across), (-along, along), (hull, 0.985), slope=0.04), lighter(colour, 0.22)
        yield copies(rod(), (0.1, -0.06, 0.985), (0.16, 0.16 * unit.size[1] / unit.size[0], 0.015)), darker(colour)
    if unit.profile.gun:
        yield _barrel(unit, 0, 0.72, (1 + hull) / 2 if unit.hull_height else 0.8), darker(colour, 0.5)


def _lorry(unit: Unit, colour: str) -> Parts:
    yield _wheels(unit, (-0.3, 0.32), 0.19), palette.RUBBER
    if unit.profile.category == "half-track":
        yield block((-0.5, 0.5), (-0.46, 0.05), (0, 0.3)), palette.RUBBER
    yield block((-0.47, 0.47), (-0.5, 0.5), (0.2, 0.62), slope=0.03), colour
    yield block((-0.45, 0.45), (0.08, 0.3), (0.62, 0.93), slope=0.05), palette.WINDSCREEN
    yield block((-0.47, 0.47), (0.08, 0.26), (0.93, 1)), colour
    yield block((-0.5, 0.5), (-0.5, 0.08), (0.62, 1)), lighter(colour, 0.25)


def _gun(unit: Unit, colour: str) -> Parts:
    yield _wheels(unit, (0.02,), 0.3), palette.RUBBER
    yield block((-0.5, 0.5), (0.1, 0.15), (0.15, 1), slope=0.02), colour
    yield block((-0.16, 0.16), (-0.15, 0.15), (0.2, 0.8)), colour
    for trail in ((-0.3, -0.18), (0.18, 0.3)):
        yield block(trail, (-0.5, 0.05), (0, 0.22)), colour
    yield _barrel(unit, -0.1, 0.7, 0.7), darker(colour, 0.5)


def _figure(unit: Unit, colour: str) -> Parts:
    yield turned([(0.5, 0), (0.5, 0.07)], 24), darker(colour, 0.2)
    yield copies(rod(), [(-0.15, 0, 0.24), (0.15, 0, 0.24)], (0.14, 0.16, 0.2)), darker(colour)
    yield turned([(0.34, 0.4), (0.42, 0.68), (0.2, 0.76)]) * (1, 0.7, 1), colour
    yield copies(ball(), (0, 0, 0.84), (0.19, 0.19, 0.1)), palette.SKIN
    yield turned([(0.27, 0.87), (0.21, 0.96), (0.08, 1)]), darker(colour, 0.2)
    yield block((0.2, 0.3), (-0.1, 0.45), (0.56, 0.62)), palette.RUBBER


def _rider(unit: Unit, colour: str) -> Parts:
    yield copies(rod(), [(x, y, 0.18) for x in (-0.25, 0.25) for y in (-0.32, 0.2)], (0.1, 0.04, 0.18)), palette.HORSE
    yield copies(ball(), [(0, -0.06, 0.45), (0, 0.36, 0.62)], [(0.5, 0.44, 0.16), (0.22, 0.14, 0.16)]), palette.HORSE
    for corners, paint in list(_figure(unit, colour))[1:]:
        yield corners * (1, 0.4, 0.66) + (0, -0.03, 0.34), paint
