"""The shapes in an SVG file, flattened to straight lines and with every transform applied."""

import io
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element, tostring

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.terrain_models.errors import FileError, LimitError
from crestline.terrain_models.formats.common.entries import check_corners
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.common.roundtrip_metadata import ATTRIBUTE, DECORATION

ELEMENTS = 100_000
"""The most in a drawing, counting each clone's."""

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_NAME, _LAYER = "data-import-name", "data-import-layer"
_UNREAD = {"image": "A picture", "text": "Text", "flowRoot": "Text"}
_UNSEEN = ("symbol", "marker", "mask", "metadata", "foreignObject")
_SHAPES = {"rect": ("width", "height"), "circle": ("r",), "ellipse": ("rx", "ry"), "line": (), "use": ()}
"""The shapes that are given by lengths, with those that each must have."""

_MEASURES = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2"}
_LENGTH = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?(px|pt|pc|in|cm|mm|%)?|auto", re.IGNORECASE)
_MADE_UP_ID = re.compile(r"(path|rect|circle|ellipse|poly(gon|line)|line|g|use|svg|layer|group|vector)[\d\W_]*", re.I)


@dataclass(frozen=True)
class Drawn:
    """One element, in pixels. `names` run from its own out to its layer's, and `titles` leave out the layers'."""

    names: tuple[str, ...]
    titles: tuple[str, ...]
    carried: str | None
    lines: list[Floats]
    filled: bool
    even_odd: bool
    stroke: float

    @property
    def is_closed(self) -> bool:
        return all(len(line) > 3 and (line[0] == line[-1]).all() for line in self.lines)


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def drawn_shapes(job: ImportJob, root: Element, tolerance: float) -> Iterator[Drawn]:
    """Everything visible. Curves are followed to within `tolerance` pixels."""
    import svgelements

    _check_clones(job, root)
    check_corners(job, sum(map(_fewest_corners, root.iter())))
    _check_measures(job, root)
    _prepare(root)
    source = io.BytesIO(tostring(root))
    corners = 0
    for shape in _walk(
        job,
        svgelements.SVG.parse(source, reify=False, parse_display_none=True, on_error="raise"),
        (),
        (),
        None,
        tolerance,
    ):
        check_corners(job, corners := corners + sum(map(len, shape.lines)))
        yield shape


def _check_clones(job: ImportJob, root: Element) -> None:
    by_id = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def weight(element: Element) -> float:
        link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""
        if tag_of(element) == "use" and link not in by_id:
            job.leave_out(f"A clone of {link[:40]!r}", "its original is not in this file")
            element.attrib.clear()
        cloned = weight(by_id[link]) if tag_of(element) == "use" and link in by_id else 0
        return 1 + len(element.get("d") or element.get("points") or "") / 500 + cloned + sum(map(weight, element))

    if weight(root) > ELEMENTS:
        raise LimitError(f"{job.path}: with its clones it has over {ELEMENTS:,} elements. Simplify it first.")


def _fewest_corners(element: Element) -> int:
    """Counted far sooner than a path is read. A straight piece takes two numbers at most, and a curve seven."""
    outline = element.get("d") or element.get("points") or ""
    numbers = sum(1 for _ in re.finditer(r"[\d.]+(?:[eE][-+]?\d+)?", outline))
    return numbers // (7 if re.search("[acqsACQS]", outline) else 2)


def _check_measures(job: ImportJob, root: Element) -> None:
    """Svgelements makes up a number where it cannot read one."""
    for element in root.iter():
        tag = tag_of(element)
        for key in _MEASURES.intersection(element.keys()) if tag in _SHAPES else ():
            if not _LENGTH.fullmatch(value := element.attrib[key].strip()):
                raise FileError(
                    f"{job.path}: a {tag} has {key}={value[:40]!r}, which cannot be read. "
                    "Correct it; a decimal number is written 1.5."
                )
        if tag in _SHAPES and not element.attrib.keys() >= set(_SHAPES[tag]):
            job.leave_out(f"A {tag}", f"it lacks its {' or '.join(_SHAPES[tag])}")
            element.tag, element.attrib = "g", {}


def _prepare(root: Element) -> None:
    """Note each element's name, and keep from svgelements the pictures that it would open and what is never drawn."""
    for element in list(root.iter()):
        title = next((child.text for child in element if tag_of(child) == "title"), None)
        given = element.get(f"{_INKSCAPE}label") or element.get("{http://www.serif.com/}id") or element.get("data-name")
        own_id = re.sub(r"_x([0-9A-F]{2})_", lambda code: chr(int(code[1], 16)), element.get("id", ""))
        name = given or title or ("" if _MADE_UP_ID.fullmatch(own_id) else own_id.replace("_", " "))
        element.set(_NAME, "" if element is root else name.strip())
        element.set(_LAYER, str(element.get(f"{_INKSCAPE}groupmode") == "layer"))
        if tag_of(element) in _UNREAD:
            element.attrib = {_NAME: _UNREAD[tag_of(element)], _LAYER: "", ATTRIBUTE: element.get(ATTRIBUTE, "")}
            element.tag, element[:] = "other", []
        elif tag_of(element) in _UNSEEN:
            wrapped = Element("svg" if "viewBox" in element.attrib else "g", element.attrib)
            wrapped.extend(element if tag_of(element) == "symbol" else [])
            element.tag, element.attrib, element[:] = "defs", {}, [wrapped]
        elif tag_of(element) in ("a", "switch"):
            element.tag = "g"


def _walk(
    job: ImportJob, node: Any, names: tuple[str, ...], titles: tuple[str, ...], carried: str | None, tolerance: float
) -> Iterator[Drawn]:
    import svgelements

    own = node.values.get("attributes", {})
    if name := own.get(_NAME):
        names, titles = (name, *names), titles if own.get(_LAYER) == "True" else (name, *titles)
    carried = own.get(ATTRIBUTE) or carried
    is_group, is_shape = isinstance(node, svgelements.Group | svgelements.Use), isinstance(node, svgelements.Shape)
    if carried == DECORATION:
        return
    if own.get("tag") == "other":
        job.leave_out(name, "only shapes are read")
    elif own.get("display") == "none" or (is_shape and node.values.get("visibility") in ("hidden", "collapse")):
        job.leave_out(repr(names[0]) if names else "A shape", "hidden")
    elif is_group or is_shape:
        if any(own.get(key, "none") != "none" for key in ("clip-path", "mask")):
            job.assume("Clips and masks are ignored, so each shape is taken whole.")
        if "transform" in own and re.search("[1-9]|center|right|bottom", own.get("transform-origin", "")):
            job.assume("`transform-origin` is ignored, which misplaces a shape. Apply its transform in the editor.")
        if is_shape:
            yield _flattened(node, names, titles, carried, tolerance)
        for child in node if is_group else ():
            yield from _walk(job, child, names, titles, carried, tolerance)


def _flattened(
    node: Any, names: tuple[str, ...], titles: tuple[str, ...], carried: str | None, tolerance: float
) -> Drawn:
    import svgelements

    turn = np.array([[node.transform.a, node.transform.b], [node.transform.c, node.transform.d]], np.float64)
    near = tolerance / max(float(np.abs(turn).max()), 1e-30)
    lines: list[list[Any]] = []
    for segment in node.segments(transformed=False):
        if isinstance(segment, svgelements.Move):
            lines.append([])
        elif isinstance(segment, svgelements.Curve):
            rough = np.hypot(*np.diff(np.asarray(segment.npoint(np.linspace(0, 1, 5))), axis=0).T).sum()
            fine = segment.npoint(np.linspace(0, 1, 3 + min(int(2 * math.sqrt(rough / near)), 300)))
            lines[-1].extend(shapely.LineString(fine).simplify(near, preserve_topology=False).coords[1:-1])
        lines[-1].append((segment.end.x, segment.end.y))
    placed = [
        np.array(line, np.float64) @ turn + (node.transform.e, node.transform.f) for line in lines if len(line) > 1
    ]
    if not all((np.abs(line) < 1e12).all() for line in placed):
        raise ValueError("a coordinate is not a number")
    stretch = 1 if node.values.get("vector-effect") == "non-scaling-stroke" else math.sqrt(abs(np.linalg.det(turn)))
    stroke = float(node.stroke_width) * stretch if _paints(node, "stroke") else 0
    return Drawn(
        names, titles, carried, placed, _paints(node, "fill"), node.values.get("fill-rule") == "evenodd", stroke
    )


def _paints(node: Any, key: str) -> bool:
    return node.values.get(key) not in ("none", "transparent") and node.values.get(f"{key}-opacity") != "0"


def inside(lines: list[Floats], even_odd: bool) -> Shape:
    """The area that SVG would fill."""
    rings = [line if (line[0] == line[-1]).all() else np.vstack([line, line[:1]]) for line in lines if len(line) > 2]
    rings = [ring for ring in rings if len(ring) > 3]
    if len(rings) == 1 and (simple := shapely.Polygon(rings[0])).is_valid:
        return simple
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([shapely.LineString(ring) for ring in rings])]))
    if not len(faces):
        return shapely.Polygon()
    starts, ends = np.vstack([ring[:-1] for ring in rings]), np.vstack([ring[1:] for ring in rings])
    windings = np.array([_winding(starts, ends, np.array(face.representative_point().coords[0])) for face in faces])
    return shapely.union_all(faces[(windings % 2 if even_odd else windings) != 0])


def _winding(starts: Floats, ends: Floats, point: Floats) -> int:
    (ax, ay), (bx, by) = (starts - point).T, (ends - point).T
    side = ax * by - ay * bx
    return int(((ay <= 0) & (by > 0) & (side > 0)).sum() - ((ay > 0) & (by <= 0) & (side < 0)).sum())
