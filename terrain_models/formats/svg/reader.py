"""SVG drawings. The page is the table, and a shape's kind is in its own name or in that of its group or layer."""

import json
import math
from dataclasses import replace

import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common import reimport, roundtrip_metadata
from crestline.terrain_models.formats.common.entries import DrawnShape, entries
from crestline.terrain_models.formats.common.foreign import need, parse_xml
from crestline.terrain_models.formats.common.job import Document, ImportJob, as_name
from crestline.terrain_models.formats.common.ribbons import centre_line
from crestline.terrain_models.formats.common.vocabulary import keys_for, read_label
from crestline.terrain_models.formats.svg.outlines import inside
from crestline.terrain_models.formats.svg.shapes import Drawn, cut_to, drawn_shapes
from crestline.terrain_models.formats.svg.sizing import page_of, page_scale
from crestline.terrain_models.formats.svg.styles import Cascade, share, tag_of
from crestline.terrain_models.table.kinds import KINDS
from crestline.terrain_models.table.ruins import RUIN

_CURVE_INCHES = 0.01
_HAIRLINE_INCHES = 0.1
"""A thinner stroke only shows where a line runs, and says nothing of its width."""

_NEARLY_CLOSED = 0.15
"""A line is an outline that was not quite closed if its ends are within this share of its length."""

_CAPS = {"round": "round", "square": "square"}
_JOINS = {"round": "round", "bevel": "bevel"}
_WHITE = (1, 1, 1)


def read_svg(job: ImportJob, content: bytes) -> Document:
    root = parse_xml(job.path, content, "an SVG drawing")
    if tag_of(root) != "svg":
        raise FileError(f"{job.path}: the file is mislabelled: it is XML, but not an SVG drawing. Check its name.")
    need("svg", "SVG", "svgelements", "cssselect2", "tinycss2")
    heading = json.loads(root.attrib.pop(roundtrip_metadata.ATTRIBUTE, "null"))
    cascade = Cascade(job, root)
    page = page_of(job, root, cascade.declared(root), content)
    if heading is not None:
        reimport.adopt_units(job, heading)
    elif page.is_metric and not (job.size or job.options.units):
        job.units = page.unit
    scale = page_scale(job, page, quiet=heading is not None)
    size = job.size or tuple(page.pixels * scale)
    job.check_size(size)

    def on_table(points: Floats) -> Floats:
        return (points - (0, page.pixels[1])) * (scale, -scale)

    whole_page = shapely.box(0, 0, *page.pixels * scale)
    figures = []
    for drawn in drawn_shapes(job, root, cascade, page.pixels, _CURVE_INCHES * job.inch / scale):
        lines = [on_table(line) for line in drawn.lines]
        shape = replace(drawn, lines=lines, stroke=drawn.stroke * scale, clip=shapely.transform(drawn.clip, on_table))
        if figure := _returned(job, shape) if shape.carried else _named(job, shape, whole_page):
            figures.append(figure)
    if heading is not None:
        return reimport.restored(job, heading, figures, size)
    if not figures:
        job.advice.append(
            "Nothing in it is named as terrain. Name layers or objects `hill 1`, `woods`, `river` and so on."
        )
    return job.heading(size) | entries(job, [reimport.loosened(figure) for figure in figures], size)


def _named(job: ImportJob, shape: Drawn, page: Shape) -> DrawnShape | None:
    labels = [read_label(name) for name in shape.names]
    title = repr(shape.names[0]) if shape.names else "An unnamed shape"
    deciding = next((label for label in labels if label.sure), None) or next((lab for lab in labels if lab.kind), None)
    if deciding is None or deciding.kind is None:
        job.leave_out(title, "neither it nor its layer is named as terrain, such as `hill 2`, `woods` or `river`")
        return None
    kind = deciding.kind
    if kind == "lake" and not (shape.fill or shape.is_closed) and "water" in " ".join(shape.names).lower():
        kind = "river"
    outline = cut_to(_shape_for(job, kind, shape), shape.clip)
    if outline.area and (outline & page).area > 0.999 * page.area:
        if shape.fill and shape.fill[:3] == _WHITE:
            job.leave_out(title, "a white shape over the whole page is its background")
            return None
        job.advice.append(f"{title} is a {kind} over the whole table. If it is only a background, rename or hide it.")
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


def _shape_for(job: ImportJob, kind: str, shape: Drawn) -> Shape:
    """An area, or lines for a kind that follows one, unless it is drawn by its edges."""
    if not KINDS[kind].is_strip and kind != "hill" and _is_brush_stroke(job, shape):
        job.assume("An area drawn as an open line with no fill is a belt as wide as its stroke.")
        return _stroked(shape)
    if KINDS[kind].is_strip and not (shape.fill and (shape.is_closed or not shape.stroke)):
        return _lines(shape)
    area = inside(shape.lines, shape.style["fill-rule"] == "evenodd" or not shape.fill)
    if KINDS[kind].is_strip and area.is_empty:
        return _lines(shape)
    encloses = KINDS[kind].may_enclose and shape.stroke and area.geom_type == "Polygon"
    return _lines(shape) if encloses and not _is_thin(area) else area


def _is_brush_stroke(job: ImportJob, shape: Drawn) -> bool:
    if shape.fill or shape.stroke < _HAIRLINE_INCHES * job.inch:
        return False
    return any(math.dist(line[0], line[-1]) > _NEARLY_CLOSED * shapely.LineString(line).length for line in shape.lines)


def _stroked(shape: Drawn) -> Shape:
    return _lines(shape).buffer(
        shape.stroke / 2,
        cap_style=_CAPS.get(shape.style["stroke-linecap"], "flat"),
        join_style=_JOINS.get(shape.style["stroke-linejoin"], "mitre"),
        mitre_limit=max(share(shape.style["stroke-miterlimit"]), 1),
    )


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
