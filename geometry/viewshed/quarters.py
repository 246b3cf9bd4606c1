r"""The four quarters of a grid round an eye, each in the coordinates of someone facing it.

     \ . . . . . . . /   line 2      Depth runs away from the eye along one axis of the table, and offset runs
       \ . . . . . /     line 1      along the other. A ray is known by its `tan_azimuth`, offset ÷ depth, which
         \ . . . /       line 0      is from about −1 to 1. A line holds the cells at one depth, and a cell's
            eye                      place is its number along its line.

Lengths are in lattice steps.
"""

import math
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.viewshed.runs import LineRun

NORTH, SOUTH, EAST, WEST = range(4)

WIDEST_TAN_AZIMUTH = 1 + 1 / 4099
"""Quarters overlap a little, so that the diagonals, which are often full of cells' centres, are not on their edges."""
MARGIN = 2.0
"""Steps by which a cell's centre, once snapped, may stray from where the sweep takes it to be."""
LONG_STEP = 2.0**29
"""The depth of a step on the lattice that stands for a ray's direction."""


class Quarter(NamedTuple):
    """The part of a grid that lies in one direction from an eye at (x, y)."""

    direction: int
    x: int
    y: int
    pitch: float
    """The side of a cell."""
    cells_per_step: float
    first_depth: float
    """The depth of line 0."""
    first_offset: float
    """The offset of place 0, in every line."""
    lines: int
    places: int
    origin: int
    """The number in the whole grid of place 0 of line 0. The strides lead from there to the other cells."""
    line_stride: int
    place_stride: int


def quarters(x: int, y: int, pitch: float, rows: int, columns: int) -> list[Quarter]:
    """North, south, east and west of an eye, over a grid whose first centre is half a pitch from the origin."""
    return [_quarter(direction, x, y, pitch, rows, columns) for direction in (NORTH, SOUTH, EAST, WEST)]


def _quarter(direction: int, x: int, y: int, pitch: float, rows: int, columns: int) -> Quarter:
    lines_are_rows = direction in (NORTH, SOUTH)
    eye_along, eye_across = (y, x) if lines_are_rows else (x, y)
    grid_lines, places = (rows, columns) if lines_are_rows else (columns, rows)
    line_stride, place_stride = (columns, 1) if lines_are_rows else (1, columns)

    sign = 1 if direction in (NORTH, EAST) else -1
    just_ahead = (eye_along + sign * MARGIN) / pitch - 0.5
    if sign > 0:
        first_line = math.ceil(just_ahead)
        lines = grid_lines - first_line
    else:
        first_line = min(math.floor(just_ahead), grid_lines - 1)
        lines = first_line + 1
    return Quarter(
        direction=direction,
        x=x,
        y=y,
        pitch=pitch,
        cells_per_step=1 / pitch,
        first_depth=sign * ((first_line + 0.5) * pitch - eye_along),
        first_offset=pitch / 2 - eye_across,
        lines=max(lines, 0),
        places=places,
        origin=first_line * line_stride,
        line_stride=sign * line_stride,
        place_stride=place_stride,
    )


def snapped_lines(quarter: Quarter, xs: Ints, ys: Ints) -> tuple[Floats, Floats]:
    """The depth of each line and the offset of each place, from the grid's columns and rows on the lattice."""
    if quarter.direction in (NORTH, SOUTH):
        along, across = ys - quarter.y, xs - quarter.x
    else:
        along, across = xs - quarter.x, ys - quarter.y
    depths = along if quarter.direction in (NORTH, EAST) else -along[::-1]
    return depths[len(depths) - quarter.lines :].astype(np.float64), across.astype(np.float64)


@inner
def facing(quarter: Quarter, east: float, north: float) -> tuple[float, float]:
    """A direction as an offset and a depth. Two quarters come out as mirror images, which changes no verdict."""
    sign = -1 if quarter.direction in (SOUTH, WEST) else 1
    return (east, sign * north) if quarter.direction in (NORTH, SOUTH) else (north, sign * east)


@inner
def compass(quarter: Quarter, offset: float, depth: float) -> tuple[float, float]:
    """An offset and a depth as steps east and north: the inverse of `facing`."""
    sign = -1 if quarter.direction in (SOUTH, WEST) else 1
    return (offset, sign * depth) if quarter.direction in (NORTH, SOUTH) else (sign * depth, offset)


@inner
def tan_azimuths_of(
    start_offset: float, start_depth: float, end_offset: float, end_depth: float
) -> tuple[float, float]:
    """The first and last ray to meet a segment that does not point at the eye. Equal if it is not in the quarter."""
    if start_offset * end_depth > end_offset * start_depth:
        start_offset, end_offset = end_offset, start_offset
        start_depth, end_depth = end_depth, start_depth
    starts_inside = abs(start_offset) < start_depth * WIDEST_TAN_AZIMUTH
    ends_inside = abs(end_offset) < end_depth * WIDEST_TAN_AZIMUTH
    passes_ahead = start_offset < 0 < end_offset
    if not (starts_inside or ends_inside or passes_ahead):
        return WIDEST_TAN_AZIMUTH, WIDEST_TAN_AZIMUTH
    first = start_offset / start_depth if starts_inside else -WIDEST_TAN_AZIMUTH
    last = end_offset / end_depth if ends_inside else WIDEST_TAN_AZIMUTH
    return first, last


@inlined
def depth_of(quarter: Quarter, line: int) -> float:
    return quarter.first_depth + line * quarter.pitch


@inlined
def place_of(quarter: Quarter, tan_azimuth: float, depth: float) -> float:
    """Where a ray crosses the line at some depth. Cells' centres are at whole numbers."""
    return (tan_azimuth * depth - quarter.first_offset) * quarter.cells_per_step


@inlined
def cell_number(quarter: Quarter, line: int, place: int) -> int:
    """A cell's number in the whole grid."""
    return quarter.origin + line * quarter.line_stride + place * quarter.place_stride


@inner
def lines_between(quarter: Quarter, near: float, far: float, line_limit: int) -> LineRun:
    """Those of the first `line_limit` lines whose depth is from `near` to `far`."""
    first = (near - quarter.first_depth) * quarter.cells_per_step
    last = (far - quarter.first_depth) * quarter.cells_per_step
    first = min(max(first, 0.0), float(line_limit))
    last = min(max(last, -1.0), line_limit - 1.0)
    return LineRun(math.ceil(first), math.floor(last) + 1)
