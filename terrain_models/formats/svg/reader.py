"""SVG drawings. The page is the table, and a shape's kind is in its own name or in that of its group or layer."""

import json
import math
import re
from dataclasses import replace
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common import reimport, roundtrip_metadata
from crestline.terrain_models.formats.common.entries import DrawnShape, entries
from crestline.terrain_models.formats.common.foreign import need, parse_xml
from crestline.terrain_models.formats.common.job import Document, ImportJob, as_name
from crestline.terrain_models.formats.common.ribbons import centre_line
from crestline.terrain_models.formats.common.vocabulary import keys_for, read_label
from crestline.terrain_models.formats.svg.shapes import Drawn, drawn_shapes, inside, tag_of
from crestline.terrain_models.table.kinds import KINDS
from crestline.terrain_models.table.ruins import RUIN

_PIXELS = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16, "px": 1, "": 1}
_CURVE_INCHES = 0.01
_HAIRLINE_INCHES = 0.1
"""A thinner stroke only shows where a line runs, and says nothing of its width."""

_SMALL_PAGE_INCHES = 18
_LARGEST_BARE_PAGE = 200
"""A page with no units and no side longer than this is counted in the table's units."""


def read_svg(job: ImportJob, content: bytes) -> Document:
    root = parse_xml(job.path, content, "an SVG drawing")
    if tag_of(root) != "svg":
        raise FileError(f"{job.path}: the file is mislabelled: it is XML, but not an SVG drawing. Check its name.")
    need("svg", "SVG", "svgelements")
    heading = json.loads(root.attrib.pop(roundtrip_metadata.ATTRIBUTE, "null"))
    page, unit = _page(job, root)
    if heading is not None:
        reimport.adopt_units(job, heading)
    elif unit in ("mm", "cm") and not (job.size or job.options.units or _is_in_half_inches(page)):
        job.units = unit
    scale = _scale(job, root, page, unit, quiet=heading is not None)
    size = job.size or tuple(page * scale)
    job.check_size(size)
    root.attrib |= {"width": repr(float(page[0])), "height": repr(float(page[1]))}
    figures = []
    for shape in drawn_shapes(job, root, _CURVE_INCHES * job.inch / scale):
        lines = [(line - (0, page[1])) * (scale, -scale) for line in shape.lines]
        shape = replace(shape, lines=lines, stroke=shape.stroke * scale)
        if figure := _returned(job, shape) if shape.carried else _named(job, shape):
            figures.append(figure)
    if heading is not None:
        return reimport.restored(job, heading, figures, size)
    if not figures:
        job.advice.append(
            "Nothing in it is named as terrain. Name layers or objects `hill 1`, `woods`, `river` and so on."
        )
    return job.heading(size) | entries(job, [reimport.loosened(figure) for figure in figures], size)


def _page(job: ImportJob, root: Element) -> tuple[Floats, str]:
    """The page's size in pixels, and the unit that it was given in."""
    view = _view(root)
    lengths = [
        re.fullmatch(r"\s*([\d.]+(?:e[-+]?\d+)?)\s*(in|cm|mm|pt|pc|px|)\s*", root.get(key, "").lower())
        for key in ("width", "height")
    ]
    sides = np.array([float(found[1]) * _PIXELS[found[2]] if found else np.nan for found in lengths])
    if view is not None and np.isnan(sides).any():
        sides = view * (1 if np.isnan(sides).all() else np.nanmax(sides / view))
    if not ((sides > 0) & (sides < 1e9)).all():
        raise FileError(f"{job.path}: the drawing has no page size. Give it a width and height, or a viewBox.")
    return sides, next((found[2] for found in lengths if found), "")


def _is_in_half_inches(page: Floats) -> bool:
    """Inkscape saves a page that was set up in inches as millimetres."""
    halves = 2 * page / _PIXELS["in"]
    return bool(np.abs(halves - np.round(halves)).max() < 0.01)


def _view(root: Element) -> Floats | None:
    numbers = root.get("viewBox", "").replace(",", " ").split()
    return np.array(numbers[2:], np.float64) if len(numbers) == 4 else None


def _scale(job: ImportJob, root: Element, page: Floats, unit: str, *, quiet: bool) -> float:
    """Table units to a pixel."""
    view = _view(root)
    if job.options.scale is not None:
        return job.options.scale * (1 if view is None else float((view / page).max()))
    real = job.inch / _PIXELS["in"]
    if quiet and job.options.size is None:
        return real
    if job.size is not None:
        scale, how = job.fit(tuple(page)), "is fitted to the table from its south-west corner"
    elif unit not in ("", "px"):
        scale, how = real, "is the table, at its real size"
        if page.max() < _SMALL_PAGE_INCHES * _PIXELS["in"]:
            job.advice.append("That is a small table. If the page is a plan of a larger one, give --size.")
    elif page.max() <= _LARGEST_BARE_PAGE:
        scale, how = 1, f"has no real units, so each of its own is 1 {job.units}"
    elif page.max() >= 2 * _SMALL_PAGE_INCHES * _PIXELS["in"]:
        scale, how = real, "is in pixels, at 96 to the inch"
    else:
        scale, how = job.fit(tuple(page)), "has no real units, so it is fitted to the usual table"
    job.assume(f"The page {how}: {page[0] * scale:.5g} × {page[1] * scale:.5g} {job.units} (--size, --scale).")
    return scale


def _named(job: ImportJob, shape: Drawn) -> DrawnShape | None:
    labels = [read_label(name) for name in shape.names]
    title = repr(shape.names[0]) if shape.names else "An unnamed shape"
    deciding = next((label for label in labels if label.sure), None) or next((lab for lab in labels if lab.kind), None)
    if deciding is None or deciding.kind is None:
        job.leave_out(title, "neither it nor its layer is named as terrain, such as `hill 2`, `woods` or `river`")
        return None
    kind = deciding.kind
    if kind == "lake" and not (shape.filled or shape.is_closed) and "water" in " ".join(shape.names).lower():
        kind = "river"
    outline = _shape_for(kind, shape)
    keys = _stroke_width(job, shape) if KINDS[kind].is_strip and shapely.get_dimensions(outline) == 1 else {}
    for label in reversed(labels):
        keys |= label.keys
    if kind == "hill":
        job.assume("Each contour stands on those that it is drawn inside.")
    inner = zip(shape.names, labels[: labels.index(deciding) + 1], strict=False)
    names = [{"name": as_name(label.name)} for text, label in inner if label.name and text in shape.titles]
    number = next((label.number for label in labels if label.kind == kind and label.number), None)
    return DrawnShape(kind, title, outline, (names[0] if names else {}) | keys_for(job, kind, title, keys), number)


def _stroke_width(job: ImportJob, shape: Drawn) -> Document:
    job.assume("A line is as wide as its stroke, but a hairline gets its kind's usual width.")
    return {"width": job.rounded(shape.stroke)} if shape.stroke >= _HAIRLINE_INCHES * job.inch else {}


def _shape_for(kind: str, shape: Drawn) -> Shape:
    """An area, or lines for a kind that follows one, unless it is drawn by its edges."""
    if KINDS[kind].is_strip and not (shape.filled and (shape.is_closed or not shape.stroke)):
        return _lines(shape)
    area = inside(shape.lines, shape.even_odd or not shape.filled)
    if KINDS[kind].is_strip and area.is_empty:
        return _lines(shape)
    encloses = KINDS[kind].may_enclose and shape.stroke and area.geom_type == "Polygon"
    return _lines(shape) if encloses and not _is_thin(area) else area


def _is_thin(area: Shape) -> bool:
    ribbon = centre_line(area)
    return ribbon is not None and ribbon[0].length > 3 * ribbon[1]


def _lines(shape: Drawn) -> Shape:
    return shapely.LineString(shape.lines[0]) if len(shape.lines) == 1 else shapely.MultiLineString(shape.lines)


def _returned(job: ImportJob, shape: Drawn) -> DrawnShape:
    keys = json.loads(shape.carried or "")
    kind, title = keys["kind"], repr(shape.names[0]) if shape.names else "A shape"
    if kind in roundtrip_metadata.PLACED:
        # Its outline is symmetrical, and starts from the middle of its front.
        centre = shapely.Polygon(shape.lines[0]).centroid
        east, north = shape.lines[0][0] - centre.coords[0]
        facing = math.degrees(math.atan2(east, north))
        turn = math.radians((facing - keys.get("facing", 0) + 180) % 360 - 180)
        if kind != "objective" and abs(turn) * math.hypot(east, north) > reimport.UNTOUCHED_INCHES * job.inch:
            keys["facing"] = round(facing, 1) % 360
        return reimport.carried_figure(job, keys, centre, title)
    if kind == RUIN:
        return reimport.carried_figure(job, keys, _lines(shape), title)
    if not roundtrip_metadata.is_strip(kind):
        return reimport.carried_figure(job, keys, inside(shape.lines, True), title)
    width = keys.get("width") or KINDS[kind].width * job.inch
    if shape.stroke and abs(shape.stroke - width) > reimport.UNTOUCHED_INCHES * job.inch:
        keys["width"] = job.rounded(shape.stroke)
    return reimport.carried_figure(job, keys, _lines(shape) if shape.stroke else inside(shape.lines, True), title)
