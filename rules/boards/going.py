"""What each step costs a counter, how steps pack into moves, and the search for the quickest ways."""

import heapq
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeVar

from crestline.rules.boards.settings import Cost, HexMovement
from crestline.rules.boards.words import house, printed
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.boards.internals import board_terrain, cell_under
from crestline.terrain_models.boards.terrain import pair

_Kind = TypeVar("_Kind", bound=str)

LEAVING = "leaving a"

SLACK = 1e-9
"""Costs and allowances may be thirds, which floats hold only nearly."""


@dataclass(frozen=True)
class HexStep:
    """Into one hex. `cost` is in movement factors, or in hexes on foot; `effort` is what it takes of the allowance."""

    cost: float = 0
    effort: float = 0
    terrain: str = "clear"
    road_rate: bool = False
    barrier: str | None = None


class Time(NamedTuple):
    """The moves that are over, and what is spent of the next."""

    moves: int
    spent: float


START = Time(0, 0)


@dataclass(frozen=True)
class Arrival:
    """One way to a hex."""

    cell: int
    cost: float
    previous: "Arrival | None" = field(repr=False, compare=False)

    def cells(self) -> list[int]:
        """From the start."""
        way = [self]
        while way[-1].previous is not None:
            way.append(way[-1].previous)
        return [arrival.cell for arrival in reversed(way)]


class HexMover:
    """One counter on one board."""

    def __init__(self, board: Board, counter: Counter, *, use_roads: bool = True) -> None:
        self.counter, self.terrain = counter, board_terrain(board)
        self.rules = board.rules.section(HexMovement)
        self.is_vehicle = counter.category == "vehicle"
        self._use_roads = use_roads
        self._going = self.rules.grounds[self.rules.ground]
        if self.is_vehicle:
            share: float = getattr(self._going, printed(board, counter, "mobility", counter.mobility))
            self.allowance = printed(board, counter, "movement", counter.movement) * share
        elif counter.category == "cavalry":
            self.allowance = printed(board, counter, "movement", counter.movement)
        else:
            known = counter.mobility == "foot" and counter.category == "infantry" and counter.movement is None
            self.allowance = float(known or printed(board, counter, "movement", counter.movement) > 0)

    @staticmethod
    def is_rated(counter: Counter) -> bool:
        return counter.movement is not None and (counter.mobility is not None or counter.category != "vehicle")

    def step(self, start: int, end: int) -> HexStep:
        terrain = self.terrain
        on_road = pair(start, end) in terrain.road_sides
        barrier = self._barrier(start, end, on_road)
        if barrier is not None:
            return HexStep(barrier=barrier)
        kinds = terrain.kinds(end)
        if not self.is_vehicle:
            clear = set(kinds) <= {"hilltop"}
            by_road = on_road and self._use_roads and not clear
            pace = self.rules.quick_march_hexes if self.counter.rifle and (clear or by_road) else 1
            return HexStep(1, 1 / pace, "road" if by_road else ", ".join(kinds) or "clear", by_road and pace > 1)
        cost, ground = self._cross_country(start, end)
        road = self._figure(self.rules.enter["clear" if self._going.roads_are_clear else "road"])
        needs_road = on_road and self._barrier(start, end, False) is not None
        by_road = on_road and (needs_road or (self._use_roads and road < cost))
        if by_road:
            cost, ground = road, "road"
        extra, side = self._dearest(self.rules.cross, terrain.marks(start, end))
        ground += f", over a {side}" if extra else ""
        return HexStep(cost + extra, cost + extra, ground, by_road and not self._going.roads_are_clear)

    def after(self, time: Time, effort: float) -> Time:
        """Factors left over are lost. A hex that costs more than the allowance takes whole moves until it is paid.

        What the counter has already paid counts towards such a hex only if that is its first step.
        """
        if time.spent + effort <= self.allowance + SLACK:
            return Time(time.moves, time.spent + effort)
        over = time.moves + (time.spent > 0)
        if effort <= self.allowance + SLACK:
            return Time(over, effort)
        paid = self.counter.paid if time == START else 0
        owed = max(math.ceil(effort / self.allowance - SLACK) - paid, 1)
        return Time(over + owed - 1, self.allowance)

    def moves(self, time: Time) -> float:
        return round(time.moves + time.spent / self.allowance, 9) if self.allowance else 0.0

    def search(self, *, moves: float = math.inf, to: int | None = None) -> dict[int, Arrival]:
        """The quickest way to each hex within some moves, quickest first, stopping early at `to`.

        Of ways that are as quick, it is the cheapest. A slower but cheaper way to a hex is followed too, since the
        quicker may lose its lead in factors left over.
        """
        found: dict[int, Arrival] = {}
        cheapest: dict[int, float] = {}
        step_between = cache(self.step)
        followed: list[Arrival | None] = [None]
        waiting: list[tuple[Time, float, int, int]] = [(START, 0, cell_under(self.counter), 0)]
        while waiting and to not in found:
            time, cost, cell, previous = heapq.heappop(waiting)
            if cost >= cheapest.get(cell, math.inf) - SLACK:
                continue
            cheapest[cell] = cost
            followed.append(arrival := Arrival(cell, cost, followed[previous]))
            found.setdefault(cell, arrival)
            for near in self.terrain.atlas.neighbours(cell):
                to_beat = cheapest.get(near, math.inf)
                if cost < to_beat and (step := step_between(cell, near)).barrier is None:
                    later = self.after(time, step.effort)
                    if cost + step.cost < to_beat and self.moves(later) <= moves:
                        heapq.heappush(waiting, (later, cost + step.cost, near, len(followed) - 1))
        return found

    def unrated(self, start: int, end: int) -> set[str]:
        """The terrain on a step for which the rule set has no figure, and which therefore costs nothing extra."""
        rules = self.rules
        rated = {"hilltop", *rules.enter, *rules.leave, *rules.multiply, *rules.road_only, *rules.vehicle_road_only}
        sides = {"slope", "hilltop", "woods", "town", *rules.cross, *rules.barred_sides, *rules.vehicle_road_only_sides}
        unrated = set(self.terrain.kinds(end)) - rated
        return unrated | {f"a {kind} hexside" for kind in self.terrain.marks(start, end) if kind not in sides}

    def _barrier(self, start: int, end: int, on_road: bool) -> str | None:
        terrain, rules, names = self.terrain, self.rules, self.terrain.atlas.names
        if not self.allowance:
            return "It has no movement allowance."
        for kind in terrain.marks(start, end):
            side = f"the {kind} hexside {names[start]}/{names[end]}"
            if kind in rules.barred_sides:
                return f"Nobody crosses {side}{house(rules, 'barred_sides')}."
            if self.is_vehicle and not on_road and kind in rules.vehicle_road_only_sides:
                return f"Vehicles cannot cross {side}, which has no road."
        if on_road:
            return None
        for cell in (end, start) if start in terrain.road_cells else (end,):
            kinds = terrain.kinds(cell)
            for kind in kinds:
                if kind in rules.road_only and not (rules.fordable and "ford" in kinds):
                    return f"The {kind} in {names[cell]} is crossed only by road{house(rules, 'road_only')}."
        for kind in terrain.kinds(end) if self.is_vehicle else ():
            if kind in rules.vehicle_road_only:
                return f"Vehicles enter the {kind} in {names[end]} only by road{house(rules, 'vehicle_road_only')}."
        return None

    def _cross_country(self, start: int, end: int) -> tuple[float, str]:
        rules, behind, ahead = self.rules, self.terrain.kinds(start), self.terrain.kinds(end)
        cost, ground = self._dearest(rules.enter, ahead)
        if ground is None:
            cost, ground = self._figure(rules.enter["clear"]), "clear"
        for kind, factor in rules.multiply.items():
            if kind in ahead:
                cost, ground = cost * factor, f"{ground} {kind}"
        left = () if "ford" in behind else tuple(kind for kind in behind if kind not in ahead)
        extra, place = self._dearest(rules.leave, left)
        return cost + extra, f"{ground}, {LEAVING} {place}" if extra else ground

    def _dearest(self, costs: Mapping[_Kind, Cost], kinds: tuple[str, ...]) -> tuple[float, str | None]:
        listed = ((self._figure(cost), kind) for kind, cost in costs.items() if kind in kinds)
        return max(listed, default=(0, None))

    def _figure(self, cost: Cost) -> float:
        return cost.truck if self.counter.mobility == "truck" else cost.other
