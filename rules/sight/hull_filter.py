"""A filter for `hull_down`: whether a tank's turret and hull show in each cell, from bounds on the horizon.

                                       +---+
    eye  . . . . . . . . . . . . . .+--+---+--+     The horizon at the tank's front lies between two bounds. The
                       +--+         |  hull   |     bins across its front give bounds on the share of the hull
    -------------------+--+---------+---------+--   that shows.

The tank faces the enemy to within half a degree, and is taken to have room to stand. The filter answers `MAYBE` unless
a full ruling would surely agree with it. That ruling's shares are estimates, so they are given a margin.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import in_parallel, inlined, inner, kernel
from crestline.geometry.index.marks import clear_marks
from crestline.geometry.index.scene import footing
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.bodies import HEIGHT, LOWER, LOWER_HEIGHT, PEAK, RADIUS, X, Y, Z
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.viewshed.horizon_map import (
    HorizonMap,
    bin_place,
    bin_width,
    blank_map,
    horizon_at,
    map_quarter,
    open_slits,
    ring_at,
)
from crestline.geometry.viewshed.spans import Interval, slopes_to
from crestline.rules.sight import figures
from crestline.rules.sight.crest import first_crest
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.field import Field
from crestline.rules.sight.grids import PostGrid
from crestline.rules.sight.shelter import take_places
from crestline.rules.sight.slope_grids import map_slopes
from crestline.rules.sight.sweeps import marking, start_sweeps
from crestline.rules.sight.tank_shapes import MAYBE, NO, PLAY, YES, PlanBox, TankShape, Verdicts, shape_of

_SHARE_MARGIN = 0.012
_HAIR = 0.001
"""Of a bin."""
_BINS_ACROSS_TANK = 7
"""At the far corner of the table."""
_CELLS_IN_CHUNK = 1 << 14


class PartsShown(NamedTuple):
    """For each cell, whether any of the turret shows, and whether too much of the hull does."""

    turret: Verdicts
    hull: Verdicts
    is_lone: bool
    """With one enemy, a hidden turret or a bare hull rules a cell out, and its verdicts are not looked into further."""


class _Sighted(NamedTuple):
    """The tank from the eye: the bearing of its centre in bins, its distance, and the heights of its levels."""

    bearing: float
    distance: float
    feet: float
    deck: float
    top: float


def filter_cells(grid: PostGrid, tank: Figure, enemy: Figure, cells: Ints, *, is_lone: bool) -> PartsShown:
    """What an enemy sees of a tank that faces it in each of some cells, as far as the filter can tell."""
    context = grid.context
    count = len(cells)
    showing = PartsShown(np.full(count, MAYBE, np.uint8), np.full(count, MAYBE, np.uint8), is_lone)
    if count == 0 or not (grid.can_be_swept or context.index.has_slopes):
        return showing
    shape = shape_of(grid, tank)
    lower, upper = _horizon_maps(grid, tank, enemy, 2 * shape.hull.outer_width / _BINS_ACROSS_TANK)

    def filter_some(start: int, stop: int) -> None:
        rows = np.array([enemy.row, tank.row, tank.row])
        some = slice(start, stop)
        verdicts = PartsShown(showing.turret[some], showing.hull[some], is_lone)
        _filter_cells(context.field, context.work, rows, shape, lower, upper, grid.places_of(cells[some]), verdicts)

    in_parallel(filter_some, count, _CELLS_IN_CHUNK)
    if context.index.has_slopes:  # Part of a hull may be sunk in the slope, and what shows is then a larger share.
        showing.hull[(showing.hull == NO) & ((showing.turret != NO) | (not is_lone))] = MAYBE
    return showing


def _horizon_maps(grid: PostGrid, tank: Figure, enemy: Figure, detail: float) -> tuple[HorizonMap, HorizonMap]:
    """The lower map leaves out the tank's own body, and what the enemy stands in, since it may see back."""
    context = grid.context
    scene = context.field.scene
    x, y = enemy.row[figures.PLAN].tolist()
    reach = math.hypot(max(x, scene.width - x), max(y, scene.height - y))
    lower, upper = (blank_map(reach, detail, is_upper=is_upper) for is_upper in (False, True))
    if context.index.has_slopes:
        map_slopes(context, enemy, tank, lower, upper)
        return lower, upper
    view = grid.viewpoint(enemy)
    quarters = grid.quarters_round(enemy)
    with marking(context, enemy):
        for quarter, state in start_sweeps(context, quarters):
            map_quarter(scene, state, view, quarter, upper)
    try:
        _mark_all_that_may_be_ignored(context.field, context.work, enemy.row, tank.row)
        for quarter, state in start_sweeps(context, quarters):
            map_quarter(scene, state, view, quarter, lower)
    finally:
        clear_marks(context.work)
    open_slits(lower, context.index.faces, x, y)
    return lower, upper


@kernel
def _mark_all_that_may_be_ignored(field: Field, work: Workspace, enemy: Ints, tank: Ints) -> None:
    take_places(field, work, enemy, tank, True)


@kernel
def _filter_cells(
    field: Field,
    work: Workspace,
    rows: Ints,
    tank: TankShape,
    lower: HorizonMap,
    upper: HorizonMap,
    places: Ints,
    showing: PartsShown,
) -> None:
    """`rows` has the enemy, and two copies of the tank. These become the discs just round it and just within it."""
    scene = field.scene
    containing_regions = work.containing_regions[0]
    enemy, outer_disc, inner_disc = rows[0], rows[1], rows[2]
    _make_round(outer_disc, math.ceil(math.hypot(tank.hull.outer_length, tank.hull.outer_width)))
    _make_round(inner_disc, int(min(tank.hull.inner_length, tank.hull.inner_width)))
    eye = enemy[Z] + enemy[figures.EYE]
    heeds_crests = enemy[figures.SORT] != figures.POINT
    for cell in range(len(places)):
        x, y = places[cell, 0], places[cell, 1]
        east, north = float(x - enemy[X]), float(y - enemy[Y])
        distance = math.sqrt(east * east + north * north)
        if distance < outer_disc[RADIUS] + 2 * PLAY:
            continue
        z = footing(scene, x, y, True, containing_regions)
        feet = float(z - eye)
        sighted = _Sighted(
            bin_place(lower, east, north), distance, feet, feet + outer_disc[LOWER_HEIGHT], feet + outer_disc[HEIGHT]
        )
        turret = _whether_turret_shows(tank, sighted, lower, upper)
        if not tank.is_boxes:
            hull = turret
        elif turret == NO and showing.is_lone:
            hull = NO
        else:
            hull = _whether_hull_shows(tank, sighted, lower, upper)
        is_ruled_out = showing.is_lone and hull == YES

        # The crest rule goes by the footprint, and a larger one is never hidden where a smaller is not.
        if heeds_crests and not is_ruled_out and (turret != NO or hull != NO):
            inner_disc[X], inner_disc[Y], inner_disc[Z] = x, y, z
            if first_crest(scene, field.crests, enemy, inner_disc, containing_regions)[0] >= 0:
                outer_disc[X], outer_disc[Y], outer_disc[Z] = x, y, z
                at_most = (
                    NO if first_crest(scene, field.crests, enemy, outer_disc, containing_regions)[0] >= 0 else MAYBE
                )
                turret = min(turret, at_most)
                hull = min(hull, at_most)
        showing.turret[cell] = turret
        showing.hull[cell] = hull


@inlined
def _make_round(figure: Ints, radius: int) -> None:
    for column in range(LOWER, PEAK):
        figure[column] = 0
    figure[RADIUS] = radius


@inlined
def _inverse_distances(box: PlanBox, distance: float) -> Interval:
    """Of any point of a part."""
    return Interval(1 / _furthest(box, distance + box.outer_length), 1 / (distance - box.outer_length))


@inlined
def _furthest(box: PlanBox, ahead: float) -> float:
    """The distance to a corner of a part, which is so far ahead of the eye."""
    return math.sqrt(ahead * ahead + box.outer_width * box.outer_width)


@inlined
def _outer_half_angle(box: PlanBox, distance: float) -> float:
    """No ray beyond this meets the part. An angle is less than its tangent."""
    return min(box.outer_width / (distance - box.outer_length), math.pi / 2)


@inlined
def _area_over(horizons: HorizonMap, distance: float, sighted: _Sighted, half_angle: float, slopes: Interval) -> float:
    """How much of a rectangle of the view is over the horizon at some distance, in radians times slope."""
    ring = ring_at(horizons, distance)
    half = half_angle / bin_width(horizons)
    first, last = sighted.bearing - half, sighted.bearing + half
    area = 0.0
    for number in range(math.floor(first), math.floor(last) + 1):
        height = slopes.most - max(horizon_at(horizons, number, ring), slopes.least)
        width = min(number + 1.0, last) - max(float(number), first)
        area += max(height, 0.0) * width
    return area * bin_width(horizons)


@inlined
def _area(half_angle: float, slopes: Interval) -> float:
    return 2 * half_angle * max(slopes.most - slopes.least, 0.0)


@inner
def _whether_turret_shows(tank: TankShape, sighted: _Sighted, lower: HorizonMap, upper: HorizonMap) -> int:
    """It does if the line to the middle of its top is clear."""
    turret, distance = tank.turret, sighted.distance
    steepest = slopes_to(sighted.top + PLAY, _inverse_distances(turret, distance)).most
    up_to_top = Interval(steepest - 1, steepest)
    if _area_over(lower, distance - turret.outer_length, sighted, _outer_half_angle(turret, distance), up_to_top) == 0:
        return NO
    ring = ring_at(upper, distance)
    first, last = math.floor(sighted.bearing - _HAIR), math.floor(sighted.bearing + _HAIR)
    horizon = max(horizon_at(upper, first, ring), horizon_at(upper, last, ring))
    return YES if tank.is_boxes and (sighted.top - PLAY) / distance > horizon else MAYBE


@inner
def _whether_hull_shows(tank: TankShape, sighted: _Sighted, lower: HorizonMap, upper: HorizonMap) -> int:
    """The hull's silhouette is its front; and from above, its deck up to the turret and to each side of that.

    Rectangles that cover these bound what may show, and rectangles within them bound what surely does.
    """
    hull, turret, distance = tank.hull, tank.turret, sighted.distance
    anywhere = _inverse_distances(hull, distance)
    to_front = _furthest(hull, distance - hull.inner_length)
    to_turret = _furthest(turret, distance - turret.inner_length)
    to_back = 1 / anywhere.least

    outer_angle = _outer_half_angle(hull, distance)
    turret_angle = turret.inner_width / to_turret  # An angle is more than its sine.
    deck = sighted.deck + PLAY
    bottom = slopes_to(sighted.feet, anywhere).least
    up_to_turret = Interval(bottom, slopes_to(deck, Interval(1 / to_turret, anywhere.most)).most)
    beside_turret = Interval(up_to_turret.most, slopes_to(deck, anywhere).most)
    most_area = _area(outer_angle, up_to_turret) + _area(outer_angle - turret_angle, beside_turret)

    # Shares are of solid angle, in which a steep slope counts for less.
    flattest = max(bottom, -beside_turret.most, 0.0)
    steepest = max(-bottom, beside_turret.most)
    squares = (1 + steepest * steepest) / (1 + flattest * flattest)
    foreshortening = squares * math.sqrt(squares)
    too_much = (tank.hull_share + _SHARE_MARGIN) * most_area * foreshortening

    front_angle = hull.inner_width / to_front
    front = Interval(1 / to_front, anywhere.most)
    front_face = Interval(slopes_to(sighted.feet, front).most, slopes_to(sighted.deck, front).least)
    least_seen = _area_over(upper, to_front, sighted, front_angle, front_face)
    if least_seen > too_much:
        return YES

    nearest = distance - hull.outer_length
    most_seen = _area_over(lower, nearest, sighted, outer_angle, Interval(bottom, beside_turret.most))
    if most_seen == 0:
        return NO
    most_seen -= _area_over(lower, nearest, sighted, turret_angle, beside_turret)

    back_angle = hull.inner_width / to_back
    past_turret_angle = min(_outer_half_angle(turret, distance), back_angle)
    fore_deck = Interval(max(front_face.least, front_face.most), sighted.deck / (distance - turret.outer_length))
    side_decks = Interval(max(fore_deck.least, fore_deck.most), sighted.deck / (distance + hull.inner_length))
    least_area = _area(front_angle, front_face)
    if sighted.deck < 0:
        least_area += _area(back_angle, fore_deck) + _area(back_angle - past_turret_angle, side_decks)
        least_seen += _area_over(upper, distance, sighted, back_angle, fore_deck)
        least_seen += _area_over(upper, to_back, sighted, back_angle, side_decks)
        least_seen -= _area_over(upper, to_back, sighted, past_turret_angle, side_decks)
    if least_seen > too_much:
        return YES
    return NO if most_seen * foreshortening < (tank.hull_share - _SHARE_MARGIN) * least_area else MAYBE
