"""Laying a piece of the real world on the table: its projection, crop and scale."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.formats.common.foreign import need
from crestline.terrain_models.formats.common.job import USUAL_TABLE, Document, ImportJob
from crestline.terrain_models.formats.common.options import FOOT
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.ruleset import Scales

DEGREES = "OGC:CRS84"
"""Longitude, then latitude."""

RULES_FEET_PER_INCH = 100
_SMALLEST_INCHES = 24
"""A map that would come out smaller at the rules' own scale is enlarged."""

Bounds = tuple[float, float, float, float]


class Plane:
    """Metres east and true north of a centre. A file with no coordinate system (`crs`) is taken to be in metres."""

    def __init__(self, crs: str | None, centre: tuple[float, float]) -> None:
        """`centre` is a longitude and latitude if there is a `crs`."""
        self.crs, self.centre = crs, centre
        if crs is not None:
            self._there = _transformer(crs, f"+proj=aeqd +lon_0={centre[0]} +lat_0={centre[1]} +datum=WGS84")

    @classmethod
    def about(cls, crs: str | None, point: Floats) -> "Plane":
        """The plane centred on a point given in the file's coordinates."""
        x, y = point if crs is None else _moved(_transformer(crs, DEGREES), point[None], "FORWARD")[0]
        if not (math.isfinite(x + y) and (crs is None or abs(y) <= 90)):
            raise ValueError(f"({point[0]:g}, {point[1]:g}) is nowhere on Earth")
        return cls(crs, (round(float(x if crs is None else (x + 180) % 360 - 180), 7), round(float(y), 7)))

    def from_file(self, points: Floats) -> Floats:
        return points - self.centre if self.crs is None else _moved(self._there, points, "FORWARD")

    def to_file(self, points: Floats) -> Floats:
        return points + self.centre if self.crs is None else _moved(self._there, points, "INVERSE")


@dataclass(frozen=True)
class Frame:
    """A table centred on a plane, with `metres` of ground to each of its units."""

    plane: Plane
    size: tuple[float, float]
    feet_per_inch: float
    metres: float

    def to_table(self, points: Floats) -> Floats:
        return self.plane.from_file(points) / self.metres + np.divide(self.size, 2)

    def to_file(self, points: Floats) -> Floats:
        return self.plane.to_file((points - np.divide(self.size, 2)) * self.metres)

    def heading(self, job: ImportJob, *, located: bool = True) -> Document:
        keys = ("easting", "northing") if self.plane.crs is None else ("longitude", "latitude")
        location = {"location": dict(zip(keys, self.plane.centre, strict=True))} if located else {}
        return job.heading(self.size) | location | {"settings": {"feet_per_inch": self.feet_per_inch}}


def frame_for(job: ImportJob, crs: str | None, corners: Floats) -> Frame:
    """The frame for a map with these four corners, in order round its edge, in its own coordinates."""
    if job.base is not None and "location" in document_of(job.base):
        return _frame_of_base(job, crs)
    options, whole = job.options, corners
    if options.crop is not None:
        corners = corners_of(options.crop)
    middle = corners.mean(axis=0) if options.centre is None else np.array(options.centre)
    (west, south), (east, north) = whole.min(axis=0), whole.max(axis=0)
    if not (west <= middle[0] <= east and south <= middle[1] <= north):
        raise QuestionError(
            f"{job.path}: ({middle[0]:.9g}, {middle[1]:.9g}) is off the map. Give --centre or --crop in the file's "
            f"own coordinates: x from {west:.9g} to {east:.9g}, and y from {south:.9g} to {north:.9g}."
        )
    plane = Plane.about(crs, middle)
    sides = plane.from_file((corners + np.roll(corners, 1, axis=0)) / 2)
    feet = 2 * np.minimum(-sides.min(axis=0), sides.max(axis=0)) / FOOT
    if not (feet > 1e-3).all() or not np.isfinite(feet).all():
        raise QuestionError(f"{job.path}: that part of the map has no area. Check the file, --crop and --centre.")
    feet_per_inch, size = _scale_and_size(job, feet)
    job.check_size(size)
    return Frame(plane, size, feet_per_inch, feet_per_inch * FOOT / job.inch)


def _scale_and_size(job: ImportJob, feet: Floats) -> tuple[float, tuple[float, float]]:
    """Feet to the inch and the table's size, for a map so many feet across."""
    scale, size = job.options.feet_per_inch, job.size
    if scale is None and size is not None:
        scale = float(f"{(feet / size).min() * job.inch:.4g}")
    elif scale is None:
        scale = round_up((feet / USUAL_TABLE).max())
        if scale < RULES_FEET_PER_INCH and feet.max() / RULES_FEET_PER_INCH >= _SMALLEST_INCHES:
            scale = RULES_FEET_PER_INCH
    whole = feet / scale * job.inch
    if size is None:
        most = whole if job.options.crop else np.minimum(whole, np.multiply(USUAL_TABLE, job.inch))
        size = (max(round(float(most[0]), 1), job.inch), max(round(float(most[1]), 1), job.inch))
    across, deep = np.multiply(size, scale * FOOT / job.inch / 1000)
    part = "the whole map" if (whole < np.multiply(size, 1.01)).all() and not job.options.crop else "a crop of the map"
    job.assume(
        f"1 in is {scale:,g} ft, so the table holds {across:.3g} × {deep:.3g} km: {part}, north up "
        "(--feet-per-inch, --size, --centre, --crop)."
    )
    return int(scale) if scale == int(scale) else scale, size


def _frame_of_base(job: ImportJob, crs: str | None) -> Frame:
    assert job.base is not None
    location = document_of(job.base)["location"]
    keys = ("easting", "northing") if crs is None else ("longitude", "latitude")
    if any(location.get(key) is None for key in keys):
        raise QuestionError(
            f"{job.path}: to lay it over the table, the table's `location` needs {keys[0]} and {keys[1]}. "
            "Give both maps the same kind of coordinates; an ESRI grid takes its own from a .prj file beside it."
        )
    scale = job.base.rules.section(Scales).feet_per_inch
    job.assume(f"It is placed by the table's `location`, at 1 in to {scale:,g} ft.")
    return Frame(Plane(crs, (location[keys[0]], location[keys[1]])), job.base.size, scale, scale * FOOT / job.inch)


def corners_of(bounds: Bounds) -> Floats:
    west, south, east, north = bounds
    return np.array([(west, south), (east, south), (east, north), (west, north)], np.float64)


def round_up(value: float, figures: tuple[float, ...] = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)) -> float:
    """The next round number.

    >>> round_up(1720), round_up(0.11)
    (2000.0, 0.12)
    """
    power = math.floor(math.log10(value))
    return next(n for figure in (*figures, 10) if (n := float(f"{figure}e{power}")) >= value * (1 - 1e-9))


def is_geographic(crs: str) -> bool:
    from pyproj import CRS

    return bool(CRS(crs).is_geographic)


def _transformer(source: str, target: str) -> Any:
    need("gis", "geographic coordinates", "pyproj")
    from pyproj import Transformer

    with _offline():
        return Transformer.from_crs(source, target, always_xy=True)


def _moved(transformer: Any, points: Floats, direction: str) -> Floats:
    with _offline():
        return np.column_stack(transformer.transform(points[:, 0].tolist(), points[:, 1].tolist(), direction=direction))


@contextmanager
def _offline() -> Iterator[None]:
    """PROJ downloads datum grids if its environment allows."""
    from pyproj import network

    allowed = network.is_network_enabled()
    network.set_network_enabled(False)
    try:
        yield
    finally:
        network.set_network_enabled(allowed)
