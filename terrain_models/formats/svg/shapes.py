"""The shapes that a browser would paint from an SVG file, as straight lines on its page.

This walks the tree as the SVG specification's rendering model does. Each element takes its style from the cascade, and
hands its children a coordinate system and a clip. Clones and symbols are walked where they are used.
"""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.terrain_models.errors import FileError, LimitError
from crestline.terrain_models.formats.common.entries import check_corners
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.common.roundtrip_metadata import ATTRIBUTE, DECORATION
from crestline.terrain_models.formats.svg import coordinates
from crestline.terrain_models.formats.svg.coordinates import ACROSS, DIAGONAL, DOWN, UnreadableError, Viewport, mapped
from crestline.terrain_models.formats.svg.outlines import SHAPES, inside, lines_of
from crestline.terrain_models.formats.svg.styles import Cascade, Style, colour_of, share, tag_of

ELEMENTS = 100_000
"""The most in a drawing, counting each clone's and each clip's."""

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_UNREAD = {"image": "A picture", "text": "Text", "flowRoot": "Text", "foreignObject": "Embedded content"}
_DRAWN = (*SHAPES, *_UNREAD, "g", "a", "switch", "svg", "use")
_MADE_UP_ID = re.compile(r"(path|rect|circle|ellipse|poly(gon|line)|line|g|use|svg|layer|group|vector)[\d\W_]*", re.I)
_IGNORED = {
    "mask": "Masks are ignored, so a masked shape is taken whole.",
    "filter": "Filters, such as blurs and shadows, are ignored.",
    **dict.fromkeys(("rotate", "scale", "translate"), "The CSS properties rotate, scale and translate are ignored."),
}


@dataclass(frozen=True)
class Drawn:
    """One element, in pixels. `names` run from its own out to its layer's, and `titles` leave out the layers'.

    `stroke` is the width of its stroke, or 0. Only what is within its `clip` shows, if it has one.
    """

    names: tuple[str, ...]
    titles: tuple[str, ...]
    carried: str | None
    lines: list[Floats]
    style: Style
    fill: tuple[float, ...] | None
    stroke: float
    clip: Shape | None

    @property
    def is_closed(self) -> bool:
        return all(len(line) > 3 and (line[0] == line[-1]).all() for line in self.lines)


@dataclass(frozen=True)
class _Setting:
    """What an element hands down to its children. `matrix` takes their coordinates to the page's."""

    viewport: Viewport
    matrix: Floats
    style: Style
    clip: Shape | None = None
    names: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    carried: str | None = None
    is_measuring: bool = False
    """Whether the shapes are wanted for a clip or a bounding box, where paint does not matter."""


def drawn_shapes(job: ImportJob, root: Element, cascade: Cascade, page: Floats, tolerance: float) -> Iterator[Drawn]:
    """Everything that is painted on a page of that size. Curves are followed to within `tolerance` pixels."""
    check_corners(job, sum(map(_fewest_corners, root.iter())))
    painter = _Painter(job, root, cascade, tolerance)
    corners = 0
    for shape in painter.walk(root, _Setting(Viewport(*page), np.eye(3), {})):
        check_corners(job, corners := corners + sum(map(len, shape.lines)))
        yield shape


class _Painter:
    def __init__(self, job: ImportJob, root: Element, cascade: Cascade, tolerance: float) -> None:
        self._job = job
        self._root = root
        self._cascade = cascade
        self._tolerance = tolerance
        self._by_id = {f"#{element.get('id')}": element for element in reversed(list(root.iter()))}
        self._visits = 0
        self._check_clones()

    def walk(self, element: Element, outer: _Setting, use: Style | None = None) -> Iterator[Drawn]:
        """`use` is the style of the clone through which an element was reached, if it is that clone's original."""
        tag = tag_of(element)
        if not (tag in _DRAWN or (tag == "symbol" and use is not None)) or not _passes_tests(element):
            return
        self._count(1)
        setting = self._named(element, outer, is_original=use is not None)
        style = setting.style
        if setting.carried == DECORATION:
            return
        if tag in _UNREAD:
            self._job.leave_out(_UNREAD[tag], "only shapes are read")
        elif style.get("display") == "none" or share(style.get("opacity", "1")) <= 0:
            self._leave_out(setting, "hidden")
        else:
            for key in _IGNORED.keys() & {key for key, value in style.items() if value != "none"}:
                self._job.assume(_IGNORED[key])
            setting = replace(setting, matrix=outer.matrix @ self._transform(element, setting, use))
            yield from self._contents(element, self._clipped(element, setting, use), use)

    def _contents(self, element: Element, setting: _Setting, use: Style | None) -> Iterator[Drawn]:
        tag = tag_of(element)
        if tag in SHAPES:
            yield from self._shape(element, setting)
        elif tag == "use":
            yield from self._clone(element, setting)
        else:
            if tag in ("svg", "symbol"):
                setting = self._in_viewport(element, setting, use or {})
            children = list(element)
            if tag == "switch":
                children = [child for child in children if tag_of(child) in _DRAWN and _passes_tests(child)][:1]
            for child in children:
                yield from self.walk(child, setting)

    def _named(self, element: Element, outer: _Setting, is_original: bool) -> _Setting:
        style = self._cascade.computed(element, outer.style)
        viewport = outer.viewport
        if style["font-size"] != outer.style.get("font-size") and re.match(r"[\d.]", style["font-size"]):
            size = viewport._replace(width=viewport.font_size).length(style["font-size"], ACROSS)
            viewport = viewport._replace(font_size=size)
        setting = replace(outer, style=style, viewport=viewport, carried=element.get(ATTRIBUTE) or outer.carried)
        if element is self._root or not (name := _name_of(element)):
            return setting
        is_title = element.get(f"{_INKSCAPE}groupmode") != "layer" and not (is_original and tag_of(element) == "symbol")
        return replace(setting, names=(name, *outer.names), titles=(name, *outer.titles) if is_title else outer.titles)

    def _shape(self, element: Element, setting: _Setting) -> Iterator[Drawn]:
        tag, style = tag_of(element), setting.style
        if style["visibility"] in ("hidden", "collapse"):
            self._leave_out(setting, "hidden")
            return
        linear = setting.matrix[:2, :2]
        tolerance = self._tolerance / max(float(np.abs(linear).max()), 1e-30)
        lines = lines_of(tag, style, lambda key, axis: self._length(element, setting, key, axis), tolerance)
        lines = [mapped(line, setting.matrix) for line in lines]
        self._count(sum(map(len, lines)) // 50)
        if not all((np.abs(line) < 1e12).all() for line in lines):
            raise ValueError("a coordinate is not a number")
        fill = colour_of(style, "fill") if tag != "line" else None
        stroke = (self._length(element, setting, "stroke-width", DIAGONAL) or 0) if colour_of(style, "stroke") else 0
        if style.get("vector-effect") != "non-scaling-stroke":
            stroke *= math.sqrt(abs(np.linalg.det(linear)))
        if not lines:
            self._leave_out(setting, "it has no length or area")
        elif fill is None and stroke <= 0 and not setting.is_measuring:
            self._leave_out(setting, "it has neither a fill nor a stroke, so nothing is painted")
        else:
            yield Drawn(setting.names, setting.titles, setting.carried, lines, style, fill, stroke, setting.clip)

    def _clone(self, use: Element, setting: _Setting) -> Iterator[Drawn]:
        original = self._by_id.get(_link(use))
        if original is None:
            self._job.leave_out(f"A clone of {_link(use)[:40]!r}", "its original is not in this file")
            return
        shift = coordinates.translation(*self._corner(use, setting))
        yield from self.walk(original, replace(setting, matrix=setting.matrix @ shift), setting.style)

    def _in_viewport(self, element: Element, setting: _Setting, use: Style) -> _Setting:
        """The coordinate system inside an `svg` or a `symbol`. A clone's size overrides its original's."""
        style, viewport, matrix = setting.style, setting.viewport, setting.matrix
        size = viewport.width, viewport.height
        if element is not self._root:
            sized = replace(setting, style={**style, **{key: use[key] for key in ("width", "height") if key in use}})
            width, height = self._length(element, sized, "width", ACROSS), self._length(element, sized, "height", DOWN)
            size = size[0] if width is None else width, size[1] if height is None else height
            matrix = matrix @ coordinates.translation(*self._corner(element, setting))
            if style.get("overflow", "hidden") not in ("visible", "auto"):
                setting = _within(setting, _moved(shapely.box(0, 0, *size), matrix))
        if (box := coordinates.view_box(style.get("viewBox"))) is not None:
            matrix = matrix @ coordinates.fitting(box, size, style.get("preserveAspectRatio", ""))
            size = box[2], box[3]
        return replace(setting, matrix=matrix, viewport=viewport._replace(width=size[0], height=size[1]))

    def _transform(self, element: Element, setting: _Setting, use: Style | None) -> Floats:
        style = setting.style
        if "transform" not in style or tag_of(element) == "symbol":
            return np.eye(3)
        west, north, box = 0.0, 0.0, setting.viewport
        if style.get("transform-box", "view-box") != "view-box" and element is not self._root:
            west, north, east, south = self._bounds(element, setting, use)
            box = box._replace(width=east - west, height=south - north)
        with self._reading(element, style, "transform-origin"):
            x, y = coordinates.origin_of(
                style.get("transform-origin", "center" if element is self._root else "0 0"), box
            )
        with self._reading(element, style, "transform"):
            return coordinates.about(coordinates.transform_of(style["transform"], box), west + x, north + y)

    def _clipped(self, element: Element, setting: _Setting, use: Style | None) -> _Setting:
        written = setting.style.get("clip-path", "none")
        link = re.search(r"""url\(\s*["']?(#[^"')]*)""", written)
        clip = self._by_id.get(link[1].strip()) if link else None
        if clip is None or tag_of(clip) != "clipPath":
            if written != "none":
                self._job.assume("A clip that is not a clipPath in this file is ignored.")
            return setting
        matrix = setting.matrix
        if tag_of(element) == "use":
            matrix = matrix @ coordinates.translation(*self._corner(element, setting))
        inner = _Setting(setting.viewport, matrix, self._cascade.computed(clip, {}), is_measuring=True)
        matrix = matrix @ self._transform(clip, inner, None)
        if clip.get("clipPathUnits") == "objectBoundingBox":
            west, north, east, south = self._bounds(element, setting, use)
            matrix = matrix @ coordinates.translation(west, north) @ coordinates.scaling(east - west, south - north)
        parts = [part for child in clip for part in self.walk(child, replace(inner, matrix=matrix))]
        areas = [cut_to(inside(part.lines, part.style["clip-rule"] == "evenodd"), part.clip) for part in parts]
        return _within(setting, shapely.union_all(areas))

    def _bounds(self, element: Element, setting: _Setting, use: Style | None) -> tuple[float, float, float, float]:
        """An element's bounding box, in its own coordinates."""
        own = replace(setting, matrix=np.eye(3), clip=None, is_measuring=True)
        lines = [line for part in self._contents(element, own, use) for line in part.lines]
        points = np.vstack(lines) if lines else np.zeros((1, 2))
        (west, north), (east, south) = points.min(axis=0), points.max(axis=0)
        return west, north, east, south

    def _corner(self, element: Element, setting: _Setting) -> tuple[float, float]:
        return self._length(element, setting, "x", ACROSS) or 0, self._length(element, setting, "y", DOWN) or 0

    def _length(self, element: Element, setting: _Setting, key: str, axis: int) -> float | None:
        if setting.style.get(key, "auto") == "auto":
            return None
        with self._reading(element, setting.style, key):
            return setting.viewport.length(setting.style[key], axis)

    @contextmanager
    def _reading(self, element: Element, style: Style, key: str) -> Iterator[None]:
        try:
            yield
        except UnreadableError:
            raise FileError(
                f"{self._job.path}: a {tag_of(element)} has {key}={style[key][:40]!r}, which cannot be read. "
                "Correct it; a decimal number is written 1.5."
            ) from None

    def _leave_out(self, setting: _Setting, why: str) -> None:
        if not setting.is_measuring:
            self._job.leave_out(repr(setting.names[0]) if setting.names else "A shape", why)

    def _count(self, elements: float) -> None:
        self._visits += math.ceil(elements)
        if self._visits > 2 * ELEMENTS:
            raise self._too_many()

    def _check_clones(self) -> None:
        """Refuse a drawing that would swell, sooner than walking it would."""

        @cache
        def weight(element: Element) -> float:
            original = self._by_id.get(_link(element)) if tag_of(element) == "use" else None
            own = 1 + len(element.get("d") or element.get("points") or "") / 500
            return own + (0 if original is None else weight(original)) + sum(map(weight, element))

        if weight(self._root) > ELEMENTS:
            raise self._too_many()

    def _too_many(self) -> LimitError:
        return LimitError(f"{self._job.path}: with its clones it has over {ELEMENTS:,} elements. Simplify it first.")


def cut_to(shape: Shape, clip: Shape | None) -> Shape:
    """A shape that only touches its clip is left as it is, so that rounding adds no corners."""
    if clip is None or shape.is_empty or clip.buffer(clip.length * 1e-9).covers(shape):
        return shape
    parts = shapely.get_parts(shapely.get_parts(shape & clip))
    kept = parts[shapely.get_dimensions(parts) == shapely.get_dimensions(shape)]
    return shapely.union_all(kept) if shape.area else shapely.line_merge(shapely.MultiLineString(list(kept)))


def _within(setting: _Setting, clip: Shape) -> _Setting:
    clip = shapely.make_valid(clip, method="structure", keep_collapsed=False)
    return replace(setting, clip=clip if setting.clip is None else setting.clip & clip)


def _moved(shape: Shape, matrix: Floats) -> Shape:
    return shapely.transform(shape, lambda points: mapped(points, matrix))


def _link(element: Element) -> str:
    return element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""


def _passes_tests(element: Element) -> bool:
    """Whether a browser in English, with no extensions, would draw an element."""
    languages = [language.strip().partition("-")[0] for language in element.get("systemLanguage", "en").split(",")]
    return "requiredExtensions" not in element.attrib and "en" in languages


def _name_of(element: Element) -> str:
    title = next((child.text for child in element if tag_of(child) == "title"), None)
    given = element.get(f"{_INKSCAPE}label") or element.get("{http://www.serif.com/}id") or element.get("data-name")
    own_id = re.sub(r"_x([0-9A-F]{2})_", lambda code: chr(int(code[1], 16)), element.get("id", ""))
    return (given or title or ("" if _MADE_UP_ID.fullmatch(own_id) else own_id.replace("_", " "))).strip()


def _fewest_corners(element: Element) -> int:
    """Counted far sooner than a path is read. A straight piece takes two numbers at most, and a curve seven."""
    outline = element.get("d") or element.get("points") or ""
    numbers = sum(1 for _ in re.finditer(r"[\d.]+(?:[eE][-+]?\d+)?", outline))
    return numbers // (7 if re.search("[acqsACQS]", outline) else 2)
