"""The answers to questions of movement. Lengths are in the table's units, and time is in moves."""

from dataclasses import dataclass, field

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.results import Result

XY = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Leg:
    """A part of a path with one kind of going. A climb or a descent is a leg of its own.

    That has no length, unless the model must stand off from what it climbs.
    """

    going: str
    """`open`, `climb`, `roof`, `floor`, `descent`, or the kind of feature that sets the pace, such as `road`."""
    name: str | None
    """The feature, if there is one."""
    start: XY
    end: XY
    points: tuple[XY, ...]
    """From `start` to `end`, with the bends between."""
    length: float
    moves: float
    z: float | None = None
    """The height of the floor, roof or deck on which the leg ends; None on the ground."""
    rise: float = 0.0
    """The height gained by a climb to a floor or a roof, or lost by a descent from one, which is negative."""
    uphill: float = 0.0
    """The height gained on slopes along the leg. Its `moves` include what that costs."""


@dataclass(frozen=True, kw_only=True)
class Barrier:
    """What stops a unit, and where. `kind` is the file's key, which for another unit is `unit`."""

    name: str
    kind: str
    at: XY


@dataclass(frozen=True, kw_only=True)
class BridgeCrossing:
    """A bridge on the path, and the chances of getting over it."""

    name: str
    at: XY
    bridge_class: int
    too_heavy_by: int
    """In classes; 0 when the bridge bears the unit."""
    cross_chance: float
    collapse_chance: float
    loss_chance: float
    odds: dict[str, float]
    """The chance of each outcome, by its name in the rule set. They add up to 1."""


@dataclass(frozen=True, kw_only=True)
class Drift:
    """How far a swimming unit may be carried downstream, and where it then lands, for each face of the die."""

    name: str
    at: XY
    """Where it lands if it does not drift."""
    distances: tuple[float, ...]
    landings: tuple[XY, ...]


@dataclass(frozen=True, kw_only=True)
class FirstSight:
    """Where an enemy first sees the mover, and how far along the path that is."""

    enemy: str
    at: XY
    length: float
    moves: float


@dataclass(frozen=True, kw_only=True)
class ModelMove(Result):
    """What one model's path costs. If it cannot be made, the legs, stops and sightings go as far as the barrier."""

    possible: bool
    reason: str | None
    """Why the path cannot be made; None if it can."""
    unit: str
    start: XY
    path: tuple[tuple[float, ...], ...]
    """The waypoints after the start. One that is on another storey has its height as a third number."""
    moves: float | None
    """None if the path cannot be made."""
    length: float
    climbs: int
    stop: XY
    """Where the first move ends."""
    stops: tuple[XY, ...]
    """Where each move ends."""
    heights: tuple[float, ...]
    """The height of the unit's feet at each stop."""
    facings: tuple[float, ...]
    """The way that it faces at each stop, which is as near the way that it was going as there is room for."""
    paid: float
    """The moves paid towards the climb or crossing in hand when the first move ends; 0 if there is none."""
    legs: tuple[Leg, ...]
    barrier: Barrier | None
    bridges: tuple[BridgeCrossing, ...]
    drifts: tuple[Drift, ...]
    seen_by: tuple[FirstSight, ...]
    """The enemies that see the mover somewhere on the path, earliest first; empty if that was not asked."""
    exposed_moves: float | None
    """The time spent in sight of any enemy; None if sightings were not asked for."""


@dataclass(frozen=True, kw_only=True)
class Move(ModelMove):
    """What a path costs, for a unit or a squad."""

    models: tuple[ModelMove, ...] = ()
    """For a squad, each model's own move, in the order in which they are made. The other keys are the slowest's."""
    coherent: bool | None = None
    """For a squad, whether it is in coherency after the first move; None if the rule set has no such rule."""


@dataclass(frozen=True, kw_only=True)
class Route(Move):
    """The best way to `to`, priced as `move` prices it. With no way there, `path` is empty."""

    to: XY


@dataclass(frozen=True, kw_only=True)
class StoreyReach:
    """The part of a reach that is on one storey."""

    z: float | None
    """The height of the floors or roofs; None for the ground."""
    names: tuple[str, ...]
    rings: tuple[Shape, ...] = field(repr=False)
    area: float


@dataclass(frozen=True, kw_only=True)
class Reach(Result):
    """The ground that a unit can get to."""

    unit: str
    start: XY
    moves: float
    polygon: Shape = field(repr=False)
    rings: tuple[Shape, ...] = field(repr=False)
    """The region within one move, within two, and so on. The last is `polygon`."""
    area: float
    furthest: float
    """How far from the start the region extends, as the crow flies."""
    storeys: tuple[StoreyReach, ...] = ()
    """The same region storey by storey, from the lowest. It is empty if all of it is on the ground."""
