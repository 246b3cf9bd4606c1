"""Finding the contours among a map's features, and choosing which of them become the table's."""

import bisect
import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import areas
from crestline.terrain_models.document.spelling import caseless
from crestline.terrain_models.errors import LimitError, QuestionError, nearest, shown
from crestline.terrain_models.formats.common.isolines import areas_above
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.options import FOOT
from crestline.terrain_models.formats.common.stacking import hills_from_levels, sloped_hills
from crestline.terrain_models.formats.elevation import steps
from crestline.terrain_models.formats.geojson.features import MapFeature
from crestline.terrain_models.formats.geojson.osm_tags import telling_tag

_HEIGHT_KEY = re.compile(r"(contour_?)?(ele|elev|elevation|alt|altitude|height|contour|z)(_?(m|ft|feet|min))?", re.I)
_NOT_A_LEVEL = re.compile(r"stroke.*|fill.*|opacity|weight|width|.*id|index|.*length|.*_leng|.*area", re.IGNORECASE)
_HEIGHT = re.compile(r"(-?[\d.]+) ?(m|ft)")
_THIRD = "third coordinate"


class Contours(list[tuple[float, MapFeature]]):
    """Features with their values: real heights if `in_metres`, and otherwise only an order."""

    in_metres = False


def number_in(value: Any) -> float | None:
    try:
        return float(value) if not isinstance(value, bool) and abs(float(value)) < 1e9 else None
    except (TypeError, ValueError, OverflowError):
        return None


def split_contours(job: ImportJob, features: Sequence[MapFeature], total: int) -> tuple[Contours, list[MapFeature]]:
    """The features that have a level, and the rest. `total` counts the file's features of every kind."""
    likely = [f for f in features if f.shape.length and not telling_tag(f.tags) and "kind" not in f.tags]
    likely += [f for f in features if f.shape.length and f.tags.get("kind") == "contour"]
    key, contours = _level_key(job, likely, total), Contours()
    if key is None:
        return contours, list(features)
    contours.in_metres = bool(job.options.height_unit or _HEIGHT_KEY.fullmatch(key) or key == _THIRD)
    unit = job.options.height_unit or ("ft" if key.endswith(("ft", "feet")) else "m")
    meaning = f"heights in {'feet' if unit == 'ft' else 'metres'}" if contours.in_metres else "levels, one step each"
    job.assume(f"The values of {key!r} are {meaning} (--level-key, --height-unit).")
    for feature in likely:
        if (value := _value(feature, key)) is not None:
            own = _HEIGHT.fullmatch(str(feature.tags.get(key)))
            contours.append(
                (value * (FOOT if contours.in_metres and (own[2] if own else unit) == "ft" else 1), feature)
            )
    taken = {id(feature) for _, feature in contours}
    for feature in likely:
        if key in feature.tags and id(feature) not in taken:
            job.leave_out(feature.label, f"its {key} is {shown(feature.tags[key])}, which is not a number")
            taken.add(id(feature))
    return contours, [feature for feature in features if id(feature) not in taken]


def _value(feature: MapFeature, key: str) -> float | None:
    value = feature.height if key == _THIRD else feature.tags.get(key)
    band = re.fullmatch(r"(-?[\d.]+) ?- ?-?[\d.]+", str(value))  # Turf writes a band's range as "100-200".
    found = band or _HEIGHT.fullmatch(str(value))
    return number_in(found[1] if found else value)


def _level_key(job: ImportJob, features: Sequence[MapFeature], total: int) -> str | None:
    counts = Counter(key for feature in features for key in feature.tags if _value(feature, key) is not None)
    if (asked := job.options.level_key) is not None:
        if caseless(asked) not in counts:
            raise QuestionError(f"{job.path}: no contour has a number called {asked!r}. {nearest(asked, counts)}")
        return caseless(asked)
    keys = [key for key, _ in counts.most_common()]
    unread = [key for feature in features for key in feature.tags if key.startswith("ele")]
    named = [key for key in (*keys, *unread) if _HEIGHT_KEY.fullmatch(key) or key == "level"]
    if named:
        return named[0]
    if len({feature.height for feature in features} - {None}) > 1:
        return _THIRD
    varied = (key for key in keys if len({_value(feature, key) for feature in features} - {None}) > 1)
    return next((key for key in varied if 2 * counts[key] > total and not _NOT_A_LEVEL.fullmatch(key)), None)


def contour_hills(
    job: ImportJob, contours: list[tuple[float, Shape]], border: Shape | None, size: Sequence[float], in_metres: bool
) -> tuple[list[Document], Document]:
    """The hills, and the settings that say what their heights stand for. Open lines end on the `border` or an edge."""
    table = shapely.box(0, 0, *size)
    values = sorted({value for value, _ in contours})
    if len(values) > 10 * steps.LEVELS or (len(values) > steps.LEVELS and not in_metres):
        raise LimitError(
            f"{job.path}: it has {len(values):,} levels, and {steps.LEVELS} can be cut. Check --level-key."
        )
    reach = shapely.box(*shapely.total_bounds([table, *(shape for _, shape in contours)]))
    above = areas_above(job, contours, reach if border is None or not border.is_valid else border, table)
    grid = 0.1 if job.units == "mm" else 0.01
    cut = {value: areas(shapely.intersection(shape, table)) for value, shape in above.items()}
    values = [
        value for value, shape in cut.items() if shape.area and (border is None or shape.area < table.area * 0.9999)
    ]
    settings: Document = {}
    if in_metres and values:
        values, step = _stepped(job, values)
        settings = steps.scale_settings(step, (values[0] if values else 0) - step)
    levels, below = [], table
    for value in values:
        shape = cut[value] if border is None else shapely.make_valid(cut[value].simplify(2 * grid))
        below = areas(shapely.intersection(areas(shape), below, grid_size=grid / 10))
        levels.append(below)
    if job.options.profile == "sloped" and levels:
        return sloped_hills(job, [table, *levels]), settings
    return hills_from_levels(job, levels, size), settings


def _stepped(job: ImportJob, values: list[float]) -> tuple[list[float], float]:
    """The lines to use, and the step. Each of the table's contours is the first of the map's at or above it."""
    interval = float(np.diff(values).min()) if len(values) > 1 else steps.USUAL_STEP
    low, high = values[0] - interval, values[-1]
    if job.options.step is None:
        every = math.ceil((high - low) / interval / steps.MOST - 1e-6)
        step, heights = interval * every, np.arange(values[0], high + interval / 2, interval * every).tolist()
        thinned = f", which is one in {every} of the map's" if every > 1 else ", as on the map"
        job.assume(f"Contours are {steps.feet(step)} apart{thinned} (--step).")
    else:
        step = steps.choose_step(job, low, high)
        heights = steps.cuts(low, high, step)
    places = (bisect.bisect_left(values, height - interval / 1000) for height in heights)
    return [values[min(place, len(values) - 1)] for place in places], step
