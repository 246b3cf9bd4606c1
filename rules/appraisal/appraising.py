"""`appraise`: how the ground serves each side, judged from the zones alone."""

from collections.abc import Iterator

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Bools, Shape
from crestline.rules.appraisal import wording
from crestline.rules.appraisal.result import Appraisal, FireLane, SideAppraisal
from crestline.rules.appraisal.spots import Spots
from crestline.rules.appraisal.ways import Approaches
from crestline.rules.core.arguments import refuse
from crestline.rules.core.questions import question
from crestline.rules.core.words import counted
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.internals import scale_of, with_keys
from crestline.terrain_models.table.table import Table

_LANES_FOR_A_SIDE = 3
_LANES_APART = 0.2
"""Two lanes are different if either pair of their ends is this share of the table's shorter side apart."""


@question
def appraise(table: Table) -> Appraisal:
    """Report how exposed each side's zone is, what it sees, its ways to the objectives, and whom the table favours.

    The units on the table are ignored. The rule set's usual model looks, is looked at and moves.
    """
    zones = _zones_by_side(table)
    model_type = table.rules.section(SightRules).stand_in
    bare = with_keys(table, unit=[{"name": f"a {model_type}", "type": model_type, "at": (0, 0)}])
    (model,) = bare.units
    spots = Spots(bare, model, list(zones.values()))
    spots_of = {side: spots.within(zone) for side, zone in zones.items()}

    sides = {}
    for side, zone in zones.items():
        own = spots_of[side]
        enemies = np.logical_or.reduce([theirs for other, theirs in spots_of.items() if other != side])
        watchers = spots.sees[enemies].sum(axis=0)
        approaches = Approaches(bare, model, spots, zone, watchers / max(enemies.sum(), 1))
        moves: dict[str, float | None] = {}
        covered_moves: dict[str, float | None] = {}
        for objective in table.objectives:
            quickest = approaches.quickest(objective.at)
            covered = approaches.most_covered(objective.at, quickest) if quickest else None
            # The covered way may start elsewhere in the zone, and so turn out to be the quicker of the two.
            moves[objective.name] = min(quickest.moves, covered.moves) if quickest and covered else None
            covered_moves[objective.name] = covered.moves if covered else None
        sides[side] = SideAppraisal(
            exposed_share=float(np.count_nonzero(watchers[own]) / max(int(own.sum()), 1)),
            seen_share=float(spots.share_of_table(spots.sees[own].sum(axis=0) > 0)),
            moves=moves,
            covered_moves=covered_moves,
        )

    lanes = [lane for side, own in spots_of.items() for lane in _lanes(spots, side, own, min(table.size))]
    lanes.sort(key=lambda lane: -lane.length)
    favours, balance = wording.balance(sides)
    view_shares = np.where(spots.has_room, spots.share_of_table(spots.sees), np.nan)
    return Appraisal(
        text=wording.report(sides, balance, lanes, scale_of(table).say),
        sides=sides,
        favours=favours,
        balance=balance,
        lanes=tuple(lanes),
        model=model.type,
        view_shares=view_shares[: spots.count].reshape(spots.shape),
    )


def _zones_by_side(table: Table) -> dict[str, Shape]:
    """All of each side's zones as one shape, cut to the table."""
    shapes: dict[str, list[Shape]] = {}
    for zone in table.zones:
        if zone.side is not None:
            shapes.setdefault(zone.side, []).append(zone.geometry)
    if len(shapes) < 2:
        raise refuse(
            table,
            f"an appraisal needs zones for two sides, and this table has them for {counted(len(shapes), 'side')}. "
            "Add a [[zone]] with a `side` and an `outline` for each.",
        )
    top = shapely.box(0, 0, *table.size)
    return {side: shapely.union_all(parts) & top for side, parts in shapes.items()}


def _lanes(spots: Spots, side: str, own: Bools, shorter_side: float) -> Iterator[FireLane]:
    """The longest line from a zone, and then the longest that are not much like any already given."""
    observers, targets = np.nonzero(spots.sees[own])
    starts, ends = spots.places[own][observers], spots.places[targets]
    lengths = np.hypot(*(ends - starts).T)
    apart = _LANES_APART * shorter_side
    for _ in range(_LANES_FOR_A_SIDE):
        if not lengths.any():
            return
        longest = int(lengths.argmax())
        (start_x, start_y), (end_x, end_y) = starts[longest].tolist(), ends[longest].tolist()
        yield FireLane(side=side, start=(start_x, start_y), end=(end_x, end_y), length=float(lengths[longest]))
        is_alike = (np.hypot(*(starts - starts[longest]).T) < apart) & (np.hypot(*(ends - ends[longest]).T) < apart)
        lengths[is_alike] = 0
