"""The searches that together cover a mover's choices among roofs, decks and the ground.

One search runs on one sheet (see `footing`). Most tables need only the ground's. A roof that can be stepped onto adds a
sheet, and each deck that can be passed under doubles them. A mover that starts under a deck goes in two stages: out
from beneath it, and on from whichever point of its outline is best.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.clearance import THIN
from crestline.geometry.paths.weighted_mesh import Outset
from crestline.geometry.primitives.lattice import INCH, Floats
from crestline.rules.movement.footing import steps_onto
from crestline.rules.movement.going import Mover
from crestline.rules.movement.journey import Journey, Passage
from crestline.rules.movement.surfaces import surface_of
from crestline.terrain_models.table.features import Bridge, Feature

_MOST_UNDERPASSES = 3
"""Every choice of over and under is tried for so many of the nearest decks. So is going under all of them."""

_EXIT_GAP, _MOST_EXITS = INCH / 4, 200


class SheetSearch(NamedTuple):
    mover: Mover
    outset: Outset


class Scope(NamedTuple):
    """Only the surfaces on a way from the start to `towards` that is no longer than `length` can matter."""

    towards: Floats
    length: float = math.inf
    has_decks: bool = True
    """False if it is known that no deck is worth passing under."""


def plain_sheet(journey: Journey, mover: Mover) -> SheetSearch:
    """The sheet that the mover starts on. It allows boarding a deck from its side, so it may be too quick."""
    return SheetSearch(mover, Outset(journey.traveller.start[None], paid=journey.traveller.unit.paid))


def sheets_for(journey: Journey, mover: Mover, scope: Scope) -> Iterator[SheetSearch]:
    """The sheets to search for a mover as it starts. A way that is found on one must still be priced."""
    outset = plain_sheet(journey, mover).outset
    decks = _underpasses(journey, mover, scope) if scope.has_decks else []
    railed = frozenset(map(id, decks))
    exits = _exits(journey) if mover.beneath else None
    for aloft in dict.fromkeys([_roofs_in_step(journey, mover, scope), mover.aloft, frozenset()]):
        for beneath in _choices([id(deck) for deck in decks]):
            sheet = replace(mover, aloft=aloft, beneath=beneath, railed=railed)
            if mover.beneath & railed <= beneath:
                yield SheetSearch(
                    replace(sheet, beneath=beneath | mover.beneath, railed=railed - mover.beneath), outset
                )
            if exits and len(exits.points) and not mover.beneath & beneath:
                yield SheetSearch(sheet, exits)


def passes_side_of_deck(passage: Passage) -> bool:
    """Whether a path meets the side of a deck where the mover could go beneath."""
    return any(
        country.mover.fits_under(country.patches[step.face], bridge)
        for step, country in zip(passage.priced.steps, passage.countries, strict=False)
        for bridge in country.patches[step.face].rims
    )


def _length_by(journey: Journey, feature: Feature, scope: Scope) -> float:
    """No way by a feature is shorter than this."""
    steps = journey.traveller.scale.steps
    ends = shapely.points(np.array([journey.traveller.start, scope.towards]) / steps)
    return float(shapely.distance(feature.geometry, ends).sum() * steps)


def _choices(decks: list[int]) -> list[frozenset[int]]:
    nearest = decks[:_MOST_UNDERPASSES]
    some = [frozenset(chosen) for count in range(len(nearest) + 1) for chosen in combinations(nearest, count)]
    return list(dict.fromkeys([*some, frozenset(decks)]))


def _underpasses(journey: Journey, mover: Mover, scope: Scope) -> list[Bridge]:
    """The decks that it fits under, the least out of its way first."""
    rims = ((patch, bridge) for patch in journey.terrain.patches for bridge in patch.rims)
    decks = {id(bridge): bridge for patch, bridge in rims if mover.fits_under(patch, bridge)}
    lengths = {key: _length_by(journey, deck, scope) for key, deck in decks.items() if not mover.is_refused_by(deck)}
    return [decks[key] for key in sorted(lengths, key=lengths.__getitem__) if lengths[key] <= scope.length]


def _roofs_in_step(journey: Journey, mover: Mover, scope: Scope) -> frozenset[int]:
    """The surface that it is on, and every roof that it could step onto from there or from ground as high."""
    aloft = mover.aloft
    while True:
        on_them = replace(mover, aloft=aloft)
        more = {
            id(roof)
            for beside, roof in journey.terrain.edges_of_roofs
            if (beside.level or beside.rims or aloft)
            and (surface := surface_of(roof))
            and steps_onto(mover, surface, on_them.feet(beside, on_them.going(beside)))
            and _length_by(journey, roof, scope) <= scope.length
        }
        if more <= aloft:
            return aloft
        aloft |= more


def _exits(journey: Journey) -> Outset:
    """The places just outside the decks that it starts under, to which it can go straight, and the cost to each."""
    terrain, start = journey.terrain, journey.traveller.start
    decks = terrain.shape_of([feature for feature in terrain.features if id(feature) in journey.mover.beneath])
    outline = decks.buffer(THIN, join_style="mitre").boundary
    points = shapely.get_coordinates(outline.segmentize(max(_EXIT_GAP, outline.length / _MOST_EXITS)))
    nearest = shapely.get_coordinates(shapely.shortest_line(outline, shapely.points(start)))[:1]
    points = np.unique(np.rint(np.vstack([points, nearest])), axis=0)
    points = points[terrain.subdivision.faces_at(points) >= 0]
    costs = np.array([journey.price(np.array([start, point]), dares=False).priced.cost for point in points])
    return Outset(points[np.isfinite(costs)], costs[np.isfinite(costs)])
