"""A board as a free table: levels become contours, and woods, towns and marked sides become models."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.boards.courses import centre_line, channels, way_over
from crestline.terrain_models.boards.terrain import BoardTerrain, pair
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.origin import Origin
from crestline.terrain_models.table.ruleset import Scales
from crestline.terrain_models.table.table import Table

Keys = dict[str, Any]

BODIES: dict[str, Keys] = {
    "tank": {"category": "tank", "size": [2.9, 1.3, 1.25], "hull_height": 0.8},
    "armoured-car": {"category": "armoured-car", "size": [2.5, 1.1, 1.2], "hull_height": 0.85},
    "truck": {"category": "soft-skinned", "size": [3.1, 1.2, 1.3]},
    "gun": {"category": "gun", "size": [2.4, 0.9, 0.7]},
    "cavalry": {"category": "cavalry", "size": [1.3, 0.5, 1.3]},
    "infantry": {"category": "infantry", "size": [0.5, 0.5, 0.9], "shape": "cylinder"},
}
"""The model that stands for each sort of counter, in inches at BODY_SCALE. It has no gun, armour or speed."""
BODY_SCALE = 76

BANKS = {"town": 1, "dune": 0.35, "ridge": 0.35, "crest": 0.35}
"""The sides that become walls, and their heights as shares of a house's. A turret shows over the low ones."""

_OVERHANG = 1.3
"""How far, in hexes, a road or river runs on from the edge of the board, so as to clear the edge of the table."""

_BARE: WeakKeyDictionary[BoardTerrain, Table] = WeakKeyDictionary()
"""Each layout's table without units, so that moving a counter does not convert the terrain again."""


def free_table(
    layout: BoardTerrain, counters: Sequence[Counter], name: str, scale: Scale, scales: Scales, origin: Origin
) -> Table:
    # A unit at the centre of a woods hex can be seen from outside it, as on the board.
    settings = scales.model_dump(exclude={"house"}) | {"crest": "off", "wood_depth": _share(layout, 0.6)}
    heading = {"format": 1, "name": name, "units": scale.name, "size": list(layout.atlas.size), "rules": "grant"}
    heading["settings"] = settings
    origin = replace(origin, label=f"{origin.label}, as a free table", text=None)
    bare = _BARE.get(layout)
    if bare is None:
        bare = _BARE[layout] = Table(heading | _features(layout), origin)
    shrink = scale.from_inches(1) * BODY_SCALE / scales.model_scale
    types = {body: _resized(BODIES[body], shrink) for body in sorted({_body(counter) for counter in counters})}
    units = {"unit_type": types, "unit": list(_units(layout, counters))} if counters else {}
    return Table(bare._document | heading | units, origin, bare)


def _features(layout: BoardTerrain) -> Keys:
    tall = {"height": layout.rules.tree_height}
    features = {
        "hill": list(_hills(layout)),
        "wood": [*(area | tall for area in _areas(layout, "woods")), *_belts(layout, "woods", 0.12, tall)],
        "swamp": [*_areas(layout, "swamp"), *_areas(layout, "marsh")],
        "lake": list(_belts(layout, "pond", 0.25, {})),
        "building": list(_houses(layout)),
        "river": list(_channels(layout, "river", 0.5)),
        "stream": list(_channels(layout, "gully", 0.15)),
        "road": list(_roads(layout)),
        "ford": [_crossing(layout, "ford", cell) for cell in layout.having("ford")],
        "bridge": [_crossing(layout, "bridge", cell) for cell in layout.having("river") if cell in layout.road_cells],
        "wall": list(_banks(layout)),
    }
    return {kind: entries for kind, entries in features.items() if entries}


def _share(layout: BoardTerrain, share: float) -> float:
    """A share of a hex's width."""
    return round(layout.rules.hex_width * share, 4)


def _outline(polygon: Shape) -> Any:
    outer, *holes = (shapely.get_coordinates(ring)[:-1].tolist() for ring in shapely.get_rings(polygon))
    return {"outer": outer, "holes": holes} if holes else outer


def _patches(layout: BoardTerrain, *kinds: str) -> Iterator[tuple[str, Any]]:
    """The first hex's name, and the outline, of each connected patch of some kinds of terrain."""
    waiting = dict.fromkeys(layout.having(*kinds))
    for first in list(waiting):
        if first in waiting:
            del waiting[first]
            patch = [first]
            for cell in patch:
                for near in layout.atlas.neighbours(cell):
                    if near in waiting:
                        del waiting[near]
                        patch.append(near)
            yield layout.atlas.names[first], _outline(layout.atlas.region(patch))


def _areas(layout: BoardTerrain, kind: str) -> Iterator[Keys]:
    return ({"name": f"{kind} {name}", "outline": outline} for name, outline in _patches(layout, kind))


def _hills(layout: BoardTerrain) -> Iterator[Keys]:
    for level, kinds in enumerate([("slope", "hilltop"), ("hilltop",)], 1):
        for name, outline in _patches(layout, *kinds):
            yield {"name": f"{kinds[0]} {name}", "level": level, "contours": [outline], "crest": False}


def _marked(layout: BoardTerrain, kind: str) -> Iterator[tuple[str, list[list[float]]]]:
    """The name and ends of each side with a mark, unless a hex beside it already stands for the same thing."""
    for (first, second), kinds in layout.sides.items():
        if kind in kinds and kind not in (*layout.kinds(first), *layout.kinds(second)):
            name = f"{kind} {layout.atlas.names[first]}/{layout.atlas.names[second]}"
            yield name, [list(end) for end in layout.atlas.side_ends(first, second)]


def _belts(layout: BoardTerrain, kind: str, width: float, keys: Keys) -> Iterator[Keys]:
    for name, ends in _marked(layout, kind):
        belt = shapely.LineString(ends).buffer(_share(layout, width / 2), quad_segs=3)
        yield {"name": name, "outline": _outline(shapely.transform(belt, lambda xy: np.round(xy, 4)))} | keys


def _banks(layout: BoardTerrain) -> Iterator[Keys]:
    for kind, share in BANKS.items():
        height = round(layout.rules.house_height * share, 4)
        for name, ends in _marked(layout, kind):
            yield {"name": name, "path": ends, "width": _share(layout, 0.06), "height": height}


def _houses(layout: BoardTerrain) -> Iterator[Keys]:
    """One house across each of a town hex's three axes, leaving the roads and the middle free."""
    steps = layout.atlas.grid.steps
    for cell in layout.having("town"):
        for number, axis in enumerate((0, 2, 4), 1):
            for step in (steps[axis], -steps[axis]):
                if pair(cell, cell + step) not in layout.road_sides:
                    east, north = np.subtract(layout.atlas.centre(cell + step), layout.atlas.centre(cell))
                    outline = {
                        "centre": layout.atlas.towards(cell, cell + step, 0.35),
                        "size": [_share(layout, 0.38), _share(layout, 0.22)],
                        "facing": round(math.degrees(math.atan2(east, north))) % 360,
                    }
                    name = f"town {layout.atlas.names[cell]} house {number}"
                    yield {"name": name, "outline": outline, "height": layout.rules.house_height}
                    break


def _channels(layout: BoardTerrain, kind: str, width: float) -> Iterator[Keys]:
    for chain in channels(layout, kind):
        name = f"{kind} {'/'.join(layout.atlas.names[cell] for cell in chain[:2])}"
        yield {"name": name, "path": centre_line(layout, chain, _OVERHANG), "width": _share(layout, width)}


def _roads(layout: BoardTerrain) -> Iterator[Keys]:
    return ({"path": centre_line(layout, road, _OVERHANG), "width": _share(layout, 0.16)} for road in layout.roads)


def _crossing(layout: BoardTerrain, kind: str, cell: int) -> Keys:
    return {"name": f"{kind} {layout.atlas.names[cell]}", "path": way_over(layout, cell), "width": _share(layout, 0.22)}


def _body(counter: Counter) -> str:
    if counter.category != "vehicle":
        return counter.category
    return "truck" if not counter.armoured else "armoured-car" if counter.mobility in ("wheeled", "truck") else "tank"


def _resized(body: Keys, factor: float) -> Keys:
    lengths = {
        key: np.round(np.multiply(body[key], factor), 4).tolist() for key in ("size", "hull_height") if key in body
    }
    return body | lengths


def _units(layout: BoardTerrain, counters: Sequence[Counter]) -> Iterator[Keys]:
    """A lone unit stands at the centre of its hex, and a stack in a ring round it."""
    stacks: dict[int, list[str]] = {}
    for counter in counters:
        stacks.setdefault(counter._cell, []).append(counter.name)
    for counter in counters:
        stack, (x, y) = stacks[counter._cell], layout.atlas.centre(counter._cell)
        radius = _share(layout, 0.2) if len(stack) > 1 else 0
        angle = math.radians(counter.facing - 90) + math.tau * stack.index(counter.name) / len(stack)
        at = [round(x + radius * math.sin(angle), 4), round(y + radius * math.cos(angle), 4)]
        side = {} if counter.side is None else {"side": counter.side}
        yield {"name": counter.name, "type": _body(counter), **side, "at": at, "facing": counter.facing}
