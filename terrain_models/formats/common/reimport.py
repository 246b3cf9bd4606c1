"""A drawing that Crestline exported, on its way back. What was not touched gets its entry again, to the letter."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import heading as direction_of
from crestline.terrain_models.document.documents import files_named, moved
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.errors import CrestlineError, QuestionError
from crestline.terrain_models.formats.common import roundtrip_metadata
from crestline.terrain_models.formats.common.entries import DrawnShape, entries
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.table.ruins import RUIN

UNTOUCHED_INCHES = 0.002
"""Editors round what they save. A shape that has moved less than this has not been moved."""

_AS_DRAWN = "Shapes that were changed after the export are taken as they are now drawn."

_SHAPE_KEYS = ("kind", "outline", "contours", "part_of", "level")


def adopt_units(job: ImportJob, heading: Document) -> None:
    units = SCALES[heading.get("units", "in")].name
    if (job.base or job.options.units) and units != job.units:
        raise QuestionError(
            f"{job.path}: its lengths are in {units}, and cannot go on a table in {job.units}. Keep to {units}."
        )
    job.units = units


def carried_figure(job: ImportJob, keys: Document, shape: Shape, label: str) -> DrawnShape:
    """The figure for a shape that carries an entry. If the two differ, the shape wins."""
    kind = keys["kind"]
    entry = {key: value for key, value in keys.items() if key != "kind" and value is not None}
    try:
        was = roundtrip_metadata.drawn(entry, kind, SCALES[job.units])
    except (CrestlineError, LookupError, TypeError, ValueError):
        was = shapely.Point()
    if kind == RUIN:
        return DrawnShape(kind, label, shape, _redrawn_ruin(job, entry, was, shape, label), exact=True)
    untouched = _same(was, shape, UNTOUCHED_INCHES * job.inch)
    if not untouched:
        job.assume(_AS_DRAWN)
    if kind in roundtrip_metadata.PLACED:
        return DrawnShape(
            kind, label, shape, entry | ({} if untouched else {"at": job.rounded(shape.centroid.coords[0])}), exact=True
        )
    if untouched:
        return DrawnShape(kind, label, was, entry, entry.get("level"), exact=True)
    kept = {key: value for key, value in entry.items() if key not in (*_SHAPE_KEYS, "path", "summit", "ridge")}
    return DrawnShape(kind, label, shape, kept | _moved_crest(job, entry, was, shape), entry.get("level"))


def _redrawn_ruin(job: ImportJob, entry: Document, was: Shape, shape: Shape, label: str) -> Document:
    """A ruin's entry, with its box moved, turned and stretched as the corners of its shape were."""
    before, after = shapely.get_coordinates(was), shapely.get_coordinates(shape)
    tolerance = UNTOUCHED_INCHES * job.inch
    if before.shape == after.shape and np.abs(before - after).max() <= tolerance:
        return entry
    if not (len(before) == len(after) == 5 and _is_box(after, 10 * tolerance)):
        job.leave_out(f"The new shape of {label}", "a ruin is a box, which can be moved, turned and stretched only")
        return entry
    job.assume(_AS_DRAWN)
    box = entry["outline"]
    old_sides, new_sides = np.diff(before[:3], axis=0), np.diff(after[:3], axis=0)
    turn = np.degrees(np.arctan2(*new_sides[0]) - np.arctan2(*old_sides[0]))
    width_first = np.argsort(np.abs(old_sides @ direction_of(box.get("facing", 0))))
    redrawn = {
        "centre": job.rounded(after[:4].mean(axis=0)),
        "size": job.rounded(np.hypot(*new_sides[width_first].T)),
        "facing": round(float(box.get("facing", 0) + turn), 1) % 360,
    }
    return entry | {"outline": redrawn}


def _is_box(ring: Floats, tolerance: float) -> bool:
    """Whether four corners make a rectangle anticlockwise, as they do unless it has been mirrored."""
    from_middle = np.hypot(*(ring[:4] - ring[:4].mean(axis=0)).T)
    return bool(np.ptp(from_middle) <= tolerance and shapely.LinearRing(ring).is_ccw)


def _same(was: Shape, shape: Shape, tolerance: float) -> bool:
    if was.is_empty or shape.is_empty or shapely.get_dimensions(was) != shapely.get_dimensions(shape):
        return False
    if was.geom_type == "LineString":
        first, second = (shapely.get_coordinates(shapely.remove_repeated_points(line)) for line in (was, shape))
        return first.shape == second.shape and bool(np.abs(first - second).max() <= tolerance)
    if was.geom_type == "Point":
        return bool(was.distance(shape) <= tolerance)
    if shapely.equals_exact(was.normalize(), shape.normalize(), tolerance):
        return True
    edges = was.boundary, shape.boundary
    return all(one.buffer(tolerance, quad_segs=2).covers(other) for one, other in (edges, edges[::-1]))


def _moved_crest(job: ImportJob, entry: Document, was: Shape, shape: Shape) -> Document:
    """A summit or ridge goes with its contour, as long as it stays on it."""
    keys = {}
    for key in {"summit", "ridge"} & entry.keys() if was.area and shape.area else ():
        points = np.add(entry[key], np.subtract(shape.centroid.coords[0], was.centroid.coords[0]))
        if shapely.contains_xy(shape, points.reshape(-1, 2)).any():
            keys[key] = job.rounded(points)
        else:
            job.leave_out(f"The {key} of {entry.get('name', 'a hill')}", "no longer on its top contour")
    return keys


def restored(job: ImportJob, heading: Document, figures: Sequence[DrawnShape], size: Sequence[float]) -> Document:
    """The table file from a heading, and the figures in the drawing, old and new."""
    document = {key: value for key, value in heading.items() if key not in ("contours", "folder")}
    if roundtrip_metadata.is_board(document):
        job.assume("It is a hex board that Crestline exported, and comes back as it was, whatever was drawn on it.")
    else:
        job.assume("It is a table that Crestline exported, with its own size, rules and units.")
        if np.abs(np.subtract(document["size"], size)).max() > UNTOUCHED_INCHES * job.inch:
            document["size"] = job.heading(size)["size"]
        contours = [figure for figure in figures if figure.kind == "hill"]
        whole = all(f.exact for f in contours) and len({_place(f) for f in contours}) == len(contours) == heading.get(
            "contours", 0
        )
        rest = [loosened(figure) for figure in figures if not (whole and figure.kind == "hill")]
        document |= entries(job, rest, size) | ({"hill": _regrouped(contours)} if whole else {})
        number_copies(document["unit"])
    return moved(document, _home(job, heading, files_named(document)), job.folder)


def _home(job: ImportJob, heading: Document, names: set[str]) -> Path:
    """The folder that the table's paths start from: the drawing's, if the files are there, or else the table's own."""
    beside, old = job.path.parent.resolve(), str(heading.get("folder", ""))
    is_local = Path(old).is_absolute() and not old.startswith(("//", "\\"))
    return Path(old) if is_local and not all((beside / name).is_file() for name in names) else beside


def _place(contour: DrawnShape) -> tuple[Any, Any]:
    return contour.keys.get("part_of", 0), contour.keys.get("level", 1)


def loosened(figure: DrawnShape) -> DrawnShape:
    """An untouched contour keeps its outline, but must find its level again among others that have changed."""
    if figure.kind == "hill" and figure.exact:
        return replace(figure, exact=False, outline=figure.keys["contours"][0])
    return figure


def _regrouped(contours: Sequence[DrawnShape]) -> list[Document]:
    hills = []
    for _, group in itertools.groupby(sorted(contours, key=_place), lambda contour: _place(contour)[0]):
        stack = [contour.keys for contour in group]
        hill = stack[-1] | {"level": stack[0].get("level", 1), "contours": [keys["contours"][0] for keys in stack]}
        hills.append({key: value for key, value in hill.items() if key != "part_of" and (key, value) != ("level", 1)})
    return hills


def number_copies(units: list[Document]) -> None:
    """A unit that was duplicated in a drawing, or imported twice, needs a name of its own."""
    taken, seen = {unit.get("name") for unit in units}, set()
    for unit in units:
        if (name := unit.get("name")) and name in seen:
            unit["name"] = next(new for n in itertools.count(2) if (new := f"{name} {n}") not in taken)
            taken.add(unit["name"])
        seen.add(name)
