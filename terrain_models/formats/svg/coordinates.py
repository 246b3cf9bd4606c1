"""SVG's coordinate systems: lengths, transforms and viewports. A matrix is 3 × 3, and acts on columns."""

import math
import re
from typing import NamedTuple

import numpy as np

from crestline.geometry.primitives.lattice import Floats

PIXELS = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6, "pt": 96 / 72, "pc": 16, "px": 1, "": 1}
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"

_MEASURE = re.compile(rf"({NUMBER})(%|[a-zA-Z]*)")
_FUNCTION = re.compile(r"([a-zA-Z]+)\s*\(([^()]*)\)[\s,]*")
_DEGREES = {"": 1, "deg": 1, "rad": 180 / math.pi, "grad": 0.9, "turn": 360}
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_ALIGNMENTS = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
ACROSS, DOWN, DIAGONAL = range(3)


class UnreadableError(ValueError):
    """A value in a drawing that means nothing to us."""


class Viewport(NamedTuple):
    """What percentages and ems are counted in."""

    width: float
    height: float
    font_size: float = 16

    def length(self, text: str, axis: int) -> float:
        """
        >>> Viewport(200, 100).length("25%", DOWN), Viewport(200, 100).length("0.5in", ACROSS)
        (25.0, 48.0)
        """
        whole = (self.width, self.height, math.hypot(self.width, self.height) / math.sqrt(2))[axis]
        return _measured(text, PIXELS | {"%": whole / 100, "em": self.font_size, "ex": self.font_size / 2, "rem": 16})


def _measured(text: str, units: dict[str, float]) -> float:
    found = _MEASURE.fullmatch(text.strip())
    if found is None or found[2].lower() not in units:
        raise UnreadableError(text)
    return float(found[1]) * units[found[2].lower()]


def translation(x: float, y: float) -> Floats:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], np.float64)


def scaling(x: float, y: float) -> Floats:
    return np.diag([x, y, 1.0])


def mapped(points: Floats, matrix: Floats) -> Floats:
    return np.asarray(points @ matrix[:2, :2].T + matrix[:2, 2])


def transform_of(text: str, viewport: Viewport) -> Floats:
    """A list of transforms, as the attribute or as CSS writes it."""
    matrix = np.eye(3)
    if text.strip() == "none":
        return matrix
    if _FUNCTION.sub("", text).strip():
        raise UnreadableError(text)
    for name, listed in _FUNCTION.findall(text):
        values = [found[0] for found in _MEASURE.finditer(listed)]
        matrix = matrix @ _function(name.lower(), values, viewport)
    return matrix


def _function(name: str, values: list[str], viewport: Viewport) -> Floats:
    def angle(text: str) -> float:
        return math.radians(_measured(text, _DEGREES))

    def factor(text: str) -> float:
        return _measured(text, {"": 1, "%": 0.01})

    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return np.vstack([np.reshape([factor(value) for value in values], (3, 2)).T, (0, 0, 1)])
        case "translate", [x, y]:
            return translation(viewport.length(x, ACROSS), viewport.length(y, DOWN))
        case "translate" | "translatex", [x]:
            return translation(viewport.length(x, ACROSS), 0)
        case "translatey", [y]:
            return translation(0, viewport.length(y, DOWN))
        case "scale", [_] | [_, _]:
            return scaling(factor(values[0]), factor(values[-1]))
        case "scalex", [x]:
            return scaling(factor(x), 1)
        case "scaley", [y]:
            return scaling(1, factor(y))
        case "rotate", [turn]:
            cosine, sine = math.cos(angle(turn)), math.sin(angle(turn))
            return np.array([[cosine, -sine, 0], [sine, cosine, 0], [0, 0, 1]])
        case "rotate", [turn, x, y]:
            return about(_function(name, [turn], viewport), factor(x), factor(y))
        case "skewx" | "skew", [x]:
            return _function("skew", [x, "0"], viewport)
        case "skewy", [y]:
            return _function("skew", ["0", y], viewport)
        case "skew", [x, y]:
            return np.array([[1, math.tan(angle(x)), 0], [math.tan(angle(y)), 1, 0], [0, 0, 1]])
    raise UnreadableError(name)


def about(matrix: Floats, x: float, y: float) -> Floats:
    return translation(x, y) @ matrix @ translation(-x, -y)


def origin_of(text: str, box: Viewport) -> tuple[float, float]:
    """A `transform-origin`, from the corner of its reference box."""
    first, second, *_ = (*text.lower().split(), "center", "center")
    if first in ("top", "bottom") or second in ("left", "right"):
        first, second = second, first
    return box.length(_SIDES.get(first, first), ACROSS), box.length(_SIDES.get(second, second), DOWN)


def view_box(text: str | None) -> Floats | None:
    """Its corner and its size; None if there is none, or it is one that a browser would ignore."""
    numbers = np.array(re.findall(NUMBER, text or ""), np.float64)
    return numbers if len(numbers) == 4 and (numbers[2:] > 0).all() else None


def fitting(box: Floats, size: tuple[float, float], aspect: str) -> Floats:
    """The matrix that shows a view box in a viewport, by its `preserveAspectRatio`."""
    scales = np.divide(size, box[2:])
    if "none" not in aspect:
        scales[:] = scales.max() if "slice" in aspect else scales.min()
    aligned = re.search("x(Min|Mid|Max)Y(Min|Mid|Max)", aspect)
    shares = [_ALIGNMENTS[word] for word in aligned.groups()] if aligned else [0.5, 0.5]
    corner = (size - box[2:] * scales) * shares - box[:2] * scales
    return translation(*corner) @ scaling(*scales)
