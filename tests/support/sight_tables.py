"""Small tables for the tests of sight, and a worked case turned or put into other units."""

import cmath
import copy
import math

import crestline

_POINTS = {"outline", "outer", "holes", "contours", "path", "at", "centre", "summit", "ridge"}
_LENGTHS = {"size", "height", "width", "base", "z", "eye", "hull_height", "range", "clearance"}
_LENGTHS |= {"from", "to", "sill", "top", "storey_height", "floor_depth", "roof_height", "enter", "leave", "distance"}
_SETTINGS = {"wood_depth", "building_depth", "crest_reach", "own_cover_reach", "tolerance", "contour_height"}
_PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4}


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north]]


def unit(name, kind, at, **keys):
    return {"name": name, "type": kind, "at": list(at), **keys}


def table(**keys):
    return crestline.load({"format": 1, "size": [48, 48], **keys})


def _mapped(case, point, length):
    """A case with one function applied to each of its points, and another to each length."""

    def points(value):
        if isinstance(value, dict):
            return entry(value)
        if isinstance(value, str):
            return value
        if isinstance(value[0], int | float):
            return [*point(*value[:2]), *map(length, value[2:])]
        return [points(item) for item in value]

    def entry(value, key=None):
        if value is None:
            return None
        if key in _POINTS:
            return points(value)
        if isinstance(value, dict):
            return {name: entry(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [entry(item, key) for item in value]
        return length(value) if key in _LENGTHS | _SETTINGS else value

    question, *ends = case["ask"]
    return entry(copy.deepcopy(case)) | {"ask": [question, *map(points, ends)]}


def turned(case, degrees):
    """Clockwise, on the same square table for quarter turns and otherwise on one twice as large."""
    side = case["table"]["size"][0]
    quarters, odd = divmod(degrees, 90)
    turn, middle = (1, -1j, -1, 1j)[quarters] * cmath.exp(-1j * math.radians(odd)), side / 2 * (1 + 1j)

    def point(x, y):
        moved = (complex(x, y) - middle) * turn + middle * (2 if odd else 1)
        return moved.real, moved.imag

    def face(value):
        for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            face(item)
        if isinstance(value, dict) and ("type" in value or "centre" in value):
            value["facing"] = value.get("facing", 0) + degrees

    case = _mapped(case, point, lambda length: length)
    case["table"]["size"] = [side * (2 if odd else 1)] * 2
    face(case["table"])
    return case


def converted(case, units):
    factor = _PER_INCH[units] / _PER_INCH[case["table"].get("units", "in")]
    case = _mapped(case, lambda x, y: (x * factor, y * factor), lambda length: length * factor)
    case["table"]["units"] = units
    return case
