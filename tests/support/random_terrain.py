"""Seeded tables for the tests of movement, and the same tables turned or in other units."""

import math

import numpy as np
import shapely

import crestline

SIDE = 48
TYPES = ("sherman", "rifleman", "truck", "dukw", "cavalry")
POINT_MOVER = {"settings": {"takes_room": False, "units_obstruct": False}}
_POINTS = ("outline", "contours", "path", "at")


def blob(rng, centre, radius, corners=7):
    angles = (np.arange(corners) + rng.uniform(0, 0.8, corners)) * math.tau / corners
    radii = radius * rng.uniform(0.45, 1, corners)
    return (centre + np.column_stack([np.cos(angles), np.sin(angles)]) * radii[:, None]).round(3)


def winding(rng, upright):
    points = np.column_stack([np.linspace(-3, SIDE + 3, 5), rng.uniform(12, 36) + rng.uniform(-6, 6, 5)]).round(2)
    return (points[:, ::-1] if upright else points).tolist()


def mixed(rng, kinds=("hill", "wood", "swamp", "building", "road", "stream", "river")):
    """A table with some of each kind, overlapping as they fall."""
    table = {"format": 1, "size": [SIDE, SIDE]}
    for kind in kinds:
        if kind in ("road", "stream", "river"):
            table.setdefault(kind, []).append({"path": winding(rng, kind != "road")})
            continue
        for _ in range(2):
            centre = rng.uniform(4, SIDE - 4, 2)
            ring = blob(rng, centre, {"hill": 11, "building": 3}.get(kind, 7))
            entry = {"contours": [ring.tolist(), ((ring + centre) / 2).round(3).tolist()], "crest": False}
            table.setdefault(kind, []).append(entry if kind == "hill" else {"outline": ring.tolist()})
    if "river" in kinds:
        for kind, (x, y) in zip(("ford", "bridge"), table["river"][0]["path"][1::2], strict=True):
            table[kind] = [{"path": [[x - 3, y], [x + 3, y + 0.5]]}]
    return table


def clear_places(rng, table, count):
    features = crestline.load(table).features
    taken = shapely.union_all([f.geometry for f in features if f.kind not in ("hill", "road")])
    places = rng.uniform(0.5, SIDE - 0.5, (40 * count, 2)).round(2)
    return places[~shapely.dwithin(taken, shapely.points(places), 0.01)][:count].tolist()


def with_unit(table, kind, at, **keys):
    return table | {"unit": [{"name": "U", "type": kind, "at": [float(at[0]), float(at[1])], **keys}]}


def mapped(table, change, **keys):
    """A table with `change` applied to every point."""

    def each(value):
        return [each(item) for item in value] if isinstance(value[0], list) else change(value)

    def entry(old):
        return {key: each(value) if key in _POINTS else value for key, value in old.items()}

    lists = {
        key: [entry(old) for old in value] for key, value in table.items() if isinstance(value, list) and key != "size"
    }
    return table | lists | keys


def turning(degrees):
    """Turns a point about the middle of the table, into the middle of one twice as large."""
    turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))

    def change(point):
        turned = complex(point[0] - SIDE / 2, point[1] - SIDE / 2) * turn
        return [turned.real + SIDE, turned.imag + SIDE]

    return change
